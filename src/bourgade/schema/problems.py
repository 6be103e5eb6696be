"""What is wrong with a scenario, where, and how to mend it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.text.locale import Domain

Place = tuple[str | int, ...]  # The keys and list indexes that lead to a value.

# The engine cannot run a scenario with a fatal problem. A flaw of design fails a file too, but not
# a record, so that stricter checks never break a saved game. A warning fails nothing.
Severity = Literal["fatal", "flaw", "warning"]

text = Domain("scenario")
_ = text.gettext

SHOWN_LENGTH = 40

_in_forms: ContextVar[bool] = ContextVar("in_forms", default=False)


@dataclass(frozen=True)
class Problem:
    """One mistake, worded in the reader's language."""

    path: Place
    message: str
    fix: str
    line: int | None = None
    area: str | None = None  # The area or hex to point at.
    severity: Severity = "fatal"

    @property
    def place(self) -> str:
        """The path as `map.hexes[3].areas[0]`."""
        steps = (f"[{step}]" if isinstance(step, int) else f".{plain(step)}" for step in self.path)
        return "".join(steps).removeprefix(".")

    def __str__(self) -> str:
        where = [_("line {number}").format(number=self.line)] if self.line else []
        if self.path:
            where.append(f"{self.place} ({self.area})" if self.area else self.place)
        what = f"{self.message} {self.fix}"
        return _("{place}: {what}").format(place=", ".join(where), what=what) if where else what

    def as_json(self) -> Json:
        return {
            "message": self.message,
            "fix": self.fix,
            "line": self.line,
            "path": list(self.path),
            "place": self.place,
            "area": self.area,
            "warning": self.severity == "warning",
            "text": str(self),
        }


class ScenarioError(BourgadeError):
    """A scenario is refused. The message lists every problem, one to a line."""

    def __init__(self, problems: list[Problem], source: str = "") -> None:
        self.problems = problems
        self.source = source
        heading = text.ngettext(
            "{source} has {count} mistake:", "{source} has {count} mistakes:", len(problems)
        ).format(source=source or _("The scenario"), count=len(problems))
        super().__init__("\n".join([heading, *(f"  {problem}" for problem in problems)]))

    def __reduce__(self) -> tuple[type["ScenarioError"], tuple[list[Problem], str]]:
        return ScenarioError, (self.problems, self.source)


@contextmanager
def for_forms() -> Iterator[None]:
    """Inside the block, fixes are worded for someone who may never see the file's text."""
    token = _in_forms.set(True)
    try:
        yield
    finally:
        _in_forms.reset(token)


def spelt(fix: str, example: str) -> str:
    """A fix, with how a file would spell it."""
    return either(fix, _("{fix} In the file: {example}").format(fix=fix, example=example))


def either(in_forms: str, in_text: str) -> str:
    """The wording for the editor's forms, or the one for a file's text."""
    return in_forms if _in_forms.get() else in_text


def refusal(message: str, fix: str, line: int | None = None) -> ScenarioError:
    """The error for a mistake that stops the reading."""
    return ScenarioError([Problem((), message, fix, line)])


def plain(words: str, length: int = SHOWN_LENGTH) -> str:
    """A user's text, cut short and safe to print on a terminal."""
    kept = "".join(letter if letter.isprintable() else "\ufffd" for letter in words[:length])
    return kept + "…" if len(words) > length else kept


def shown(value: object) -> str:
    """A user's value as a message quotes it."""
    if isinstance(value, str):
        return f'"{plain(value)}"'
    if isinstance(value, list):
        return "[…]"
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, int) and abs(value) > 10**18:
        return _("a huge number")
    if value is None or isinstance(value, bool | int | float):
        return json.dumps(value)
    return plain(str(value))


def listed(words: Iterable[object], most: int = 30) -> str:
    """Names joined by commas, the first ones only if there are many."""
    names = [plain(str(word)) for word in words]
    return ", ".join(names[:most]) + ("…" if len(names) > most else "")

"""From a file's content, or from raw data, to a checked document."""

from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from bourgade.core.game import Json, pause
from bourgade.scenario.decoding import decode, too_large
from bourgade.scenario.dialects import Dialect, dialect_of
from bourgade.scenario.outline import outline
from bourgade.scenario.stocking import Loan, Stocked
from bourgade.scenario.syntax import parse, too_deep, too_many_values
from bourgade.scenario.tidy import Tidier
from bourgade.schema.limits import MAX_BYTES, MAX_DEPTH, MAX_PROBLEMS, MAX_TEXT, MAX_VALUES
from bourgade.schema.problems import Place, Problem, ScenarioError, _, refusal
from bourgade.schema.shape import Shape
from bourgade.village.file.map_checks import HEXES


@dataclass
class Report:
    """All that was learnt of a scenario. `shape` is None if it could not be read at all."""

    problems: list[Problem]
    shape: Shape | None = None
    dialect: Dialect | None = None
    text: str = ""  # The file as valid TOML, once it could be read.
    typed_keys: dict[Place, str] = field(default_factory=dict)
    loans: list[Loan] = field(default_factory=list)

    @property
    def mistakes(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity != "warning"]

    def document(self, source: str = "") -> Json:
        """The canonical document, or ScenarioError if there is a mistake."""
        if self.mistakes or self.shape is None:
            raise ScenarioError(self.mistakes, source)
        return self.shape.document

    def previews(self) -> list[Json]:
        """The boards that the editor draws."""
        return self.dialect.part.previews(self.shape) if self.dialect and self.shape else []

    def typed_path(self, path: Place) -> Place:
        """A path as the file spells it."""
        return tuple(self.typed_keys.get(path[: i + 1], step) for i, step in enumerate(path))


def review_file(data: bytes | str) -> Report:
    """Check a file's content. The problems come in the order of their lines."""
    try:
        parsed = parse(decode(data))
    except ScenarioError as error:
        return Report(error.problems)
    report = review_data(parsed.data)
    report.text = parsed.text
    lines: dict[Place, int] = {}
    for entry in outline(parsed.text) if report.problems else ():
        for end in range(1, len(entry.path) + 1):
            lines.setdefault(entry.path[:end], entry.line)

    def located(problem: Problem) -> Problem:
        path = report.typed_path(problem.path)
        while path and path not in lines:
            path = path[:-1]
        return replace(problem, line=lines.get(path))

    problems = parsed.problems + [located(problem) for problem in report.problems]
    report.problems = sorted(problems, key=lambda problem: problem.line or 0)
    return report


def review_data(data: Any) -> Report:
    """Check data from anywhere. It is left untouched."""
    try:
        _check_size(data)
        dialect = dialect_of(data)
        loans: list[Loan] = []
        stocked = data
        if "decks" in dialect.model.model_fields:
            taken = Stocked(data, dialect.part.vocabulary)
            stocked, loans = taken.data, taken.loans
        tidier = Tidier(stocked, dialect)
        if tidier.document != data:
            _check_size(tidier.document)  # This longer form is what a record holds.
    except ScenarioError as error:
        return Report(_capped(error.problems))
    shape = Shape(tidier.document, dialect.model)
    told = {problem.path for problem in tidier.problems}
    problems = tidier.problems + [problem for problem in shape.problems if problem.path not in told]
    problems += islice(dialect.part.check(shape), 10 * MAX_PROBLEMS)
    problems = [_on_the_map(problem, shape) for problem in _capped(problems)]
    return Report(problems, shape, dialect, typed_keys=tidier.typed_keys, loans=loans)


def _capped(problems: list[Problem]) -> list[Problem]:
    if len(problems) <= MAX_PROBLEMS:
        return problems
    ranked = sorted(problems, key=lambda p: ("fatal", "flaw", "warning").index(p.severity))
    message = _("Only the first {limit} problems are listed.").format(limit=MAX_PROBLEMS)
    last = Problem((), message, _("Mend them, then check again."))
    return [*ranked[:MAX_PROBLEMS], replace(last, severity=ranked[MAX_PROBLEMS].severity)]


def _check_size(data: Any) -> None:
    if not isinstance(data, dict):
        raise refusal(_("This is not a scenario."), _('Start from a copy made by "bourgade new".'))
    pending: list[tuple[Place, Any]] = [((), data)]
    for path, value in pending:
        pause()
        if len(path) > MAX_DEPTH:
            raise refusal(*too_deep())
        if isinstance(value, dict | list) and len(pending) + len(value) > MAX_VALUES:
            raise refusal(*too_many_values())
        if isinstance(value, list):
            pending += [((*path, index), item) for index, item in enumerate(value)]
        elif isinstance(value, dict):
            if not all(isinstance(key, str) and len(key) <= MAX_TEXT for key in value):
                raise _too_long(path)
            pending += [((*path, key), item) for key, item in value.items()]
        elif isinstance(value, str) and len(value) > MAX_TEXT:
            raise _too_long(path)
    if sum(len(value) for _path, value in pending if isinstance(value, str)) > MAX_BYTES:
        raise too_large()


def _too_long(path: Place) -> ScenarioError:
    fix = _("Write 1 to {limit} letters.").format(limit=MAX_TEXT)
    return ScenarioError([Problem(path, _("This text is empty or too long."), fix)])


def _on_the_map(problem: Problem, shape: Shape) -> Problem:
    """Name the hex or area, where the problem lies in one."""
    path = problem.path
    if problem.area or path[:2] != HEXES or len(path) < 3:
        return problem
    name = shape.get(*path[:3], "at")
    if name and path[3:4] == ("areas",) and path[4:] in ((0,), (1,), (2,)):
        name += "abc"[int(path[4])]
    return replace(problem, area=name)

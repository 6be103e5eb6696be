"""The numbers of a scenario that a sweep can vary, by name."""

import re
from copy import deepcopy
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.text.locale import Domain

_ = Domain("workshop").gettext

MOST_SETTINGS = 200
VALUES = re.compile(r"(-?\d{1,6})(?:\.\.(-?\d{1,6}))?")

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Knob:
    """A number of the file, and the values to give it."""

    name: str
    path: Path
    values: list[int]


def numbers_of(node: Any, name: str = "", path: Path = ()) -> dict[str, Path]:
    """Each whole number of a document, by name. An entry of a list goes by its id, or from 1.

    >>> numbers_of({"sides": [{"id": "french", "orders": 2}], "setups": [{"peasants": 3}]})
    {'sides.french.orders': ('sides', 0, 'orders'), 'setups.1.peasants': ('setups', 0, 'peasants')}
    """
    if type(node) is int:
        return {} if name == ".format" else {name[1:]: path}
    found: dict[str, Path] = {}
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            label = key if isinstance(key, str) else key + 1
            if isinstance(key, int) and isinstance(child, dict):
                label = child.get("id", label)
            found |= numbers_of(child, f"{name}.{label}", (*path, key))
    return found


def knob_of(text: str, document: Json) -> Knob:
    """From `rounds=5..7` or `sides.griffin.orders=2,3`."""
    name, _equals, listed = (part.strip() for part in text.partition("="))
    numbers = numbers_of(document)
    name = _in_full(name, numbers)
    if name not in numbers:
        message = _("This scenario has no number called “{name}”.").format(name=name[:80])
        for close in get_close_matches(name[:80], numbers, 1, 0.4):
            message += " " + _("Did you mean {name}?").format(name=close)
        raise BourgadeError(message)
    values: list[int] = []
    for part in listed.split(",")[: MOST_SETTINGS + 1]:
        found = VALUES.fullmatch(part.strip())
        if not found or int(found[1]) > int(found[2] or found[1]):
            message = _("Give the values of {name} as in {name}=2..4 or {name}=1,3,5.")
            raise BourgadeError(message.format(name=name))
        values += range(int(found[1]), int(found[2] or found[1]) + 1)[: MOST_SETTINGS + 1]
    return Knob(name, numbers[name], list(dict.fromkeys(values)))


def _in_full(name: str, numbers: dict[str, Path]) -> str:
    """A file may write one entry for a list of one, and a bare number for a table.

    >>> _in_full("events.king.do.score", {"events.king.do.1.score": ()})
    'events.king.do.1.score'
    """
    pattern = r"(?:\.1)?\.".join(map(re.escape, name.split("."))) + r"(?:\.\w+)?"
    meant = [each for each in numbers if re.fullmatch(pattern, each)]
    return meant[0] if len(meant) == 1 else name


def with_values(document: Json, knobs: list[Knob], values: tuple[int, ...]) -> Json:
    """A copy of a document, with a value for each knob."""
    changed = deepcopy(document)
    for knob, value in zip(knobs, values, strict=True):
        node: Any = changed
        for key in knob.path[:-1]:
            node = node[key]
        node[knob.path[-1]] = value
    return changed

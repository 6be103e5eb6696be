"""What a rule set says of its files: the `PART` of its `file` package."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from bourgade.core.game import Json
from bourgade.schema.fields import Scenario
from bourgade.schema.problems import Problem
from bourgade.schema.shape import Shape
from bourgade.schema.vocabulary import Vocabulary


@dataclass(frozen=True)
class FilePart:
    models: Mapping[int, type[Scenario]]  # By the file's `format`.
    vocabulary: Vocabulary
    # Holds one part of a file against another. It reads only the parts that have no fault of
    # shape, so that one slip is reported once.
    check: Callable[[Shape], Iterable[Problem]]
    # What the editor draws: for each board, a `layout` and a `view`, even with mistakes about.
    previews: Callable[[Shape], list[Json]]

    # What the editor's map tools need to know.
    drawn_as: Mapping[str, str] = field(default_factory=dict)  # Pieces with another name in play.
    start_hexes: bool = False
    lone_units: tuple[str, ...] = ()  # Each is the whole of the side that has its name.
    summoned_units: tuple[str, ...] = ()  # They never start on the map.

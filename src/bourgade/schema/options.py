"""What a rule set lets players choose: the `PART` of its `options` module.

It is apart from the file's model, so that a built-in game loads without the checker.
"""

from collections.abc import Callable
from dataclasses import dataclass

from bourgade.core.game import Json


@dataclass(frozen=True)
class OptionsPart:
    """Each function takes a checked document, and gives the allowed values, the default first."""

    players: Callable[[Json], list[int]]
    blank_map: Callable[[Json], list[bool]]

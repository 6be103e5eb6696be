"""The numbers that stand for terrains, pieces and actions."""

from __future__ import annotations

from typing import Final

NONE: Final = -1  # No hex, no piece, no seat.

FACE_DOWN: Final = -1
PLAIN: Final = 0
MOUNTAIN: Final = 1
SEA: Final = 2
TERRAINS: Final = ["plain", "mountain", "sea"]

# A seat's Queen is the unit `seat * COURT`, and its Princes are the next three.
COURT: Final = 4

FAMILY_OF: Final[list[int]] = []  # By action, the first action of its family.


def _family(size: int) -> int:
    first = len(FAMILY_OF)
    FAMILY_OF.extend([first] * size)
    return first


# An action names an edge rather than a hex, so every board has the same ones.
PASS: Final = _family(1)
SELECT: Final = _family(COURT - 1)  # Plus the Prince.
MOVE: Final = _family(6)  # Plus the edge, clockwise from the north.
EXPLORE: Final = _family(6)  # Plus the edge.
PLANT: Final = _family(1)
REVEAL: Final = _family(len(TERRAINS))  # Plus the terrain.


def kind_of(unit: int) -> str:
    return "prince" if unit % COURT else "queen"

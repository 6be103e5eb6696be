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

# An action names an edge rather than a hex, so every board has the same twenty.
PASS: Final = 0
SELECT: Final = 1  # Plus 0 to 2, for the Prince.
MOVE: Final = 4  # Plus the edge, clockwise from the north.
EXPLORE: Final = 10  # Plus the edge.
PLANT: Final = 16
REVEAL: Final = 17  # Plus the terrain.
ACTION_COUNT: Final = 20


def kind_of(unit: int) -> str:
    return "prince" if unit % COURT else "queen"

"""Flat-topped hexes, named like spreadsheet cells: "C4" is column 2, row 3.

Odd columns (B, D, ...) sit half a hex lower. A hex has a radius of 1, and y grows downward.

>>> hex_name(neighbour(parse_hex("C4"), NORTH))
'C3'
"""

from __future__ import annotations

import math
import re
from typing import Final

Hex = tuple[int, int]  # Column and row, from 0.
Point = tuple[float, float]

NORTH: Final = 0
EDGES: Final = ("n", "ne", "se", "s", "sw", "nw")
HEIGHT: Final = math.sqrt(3)

_EVEN: Final = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)]
_ODD: Final = [(0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)]
_NAME: Final = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,2})")


def parse_hex(name: str) -> Hex:
    """The hex of a name such as "C4" or "AA12"; ValueError if it is none."""
    found = _NAME.fullmatch(name)
    if found is None:
        raise ValueError(f"{name!r} is not the name of a hex")
    column = 0
    for letter in found.group(1):
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(found.group(2)) - 1


def hex_name(at: Hex) -> str:
    column, row = at
    prefix = chr(ord("A") + column // 26 - 1) if column >= 26 else ""
    return f"{prefix}{chr(ord('A') + column % 26)}{row + 1}"


def neighbour(at: Hex, edge: int) -> Hex:
    """The hex across an edge; edges go clockwise from the north."""
    column, row = at
    across, down = (_ODD if column % 2 else _EVEN)[edge]
    return column + across, row + down


def distance(a: Hex, b: Hex) -> int:
    across = a[0] - b[0]
    down = (a[1] - a[0] // 2) - (b[1] - b[0] // 2)
    return (abs(across) + abs(down) + abs(across + down)) // 2


def centre(at: Hex) -> Point:
    return 1.5 * at[0], HEIGHT * (at[1] + 0.5 * (at[0] % 2))


def corner(at: Hex, index: int) -> Point:
    """Edge N runs clockwise from corner N to corner N + 1."""
    x, y = centre(at)
    angle = math.radians(60 * index - 120)
    return x + math.cos(angle), y + math.sin(angle)


def rounded(point: Point) -> list[float]:
    """A point as JSON."""
    return [round(point[0], 3) + 0.0, round(point[1], 3) + 0.0]


def outline(at: Hex) -> list[list[float]]:
    """The six corners as JSON."""
    return [rounded(corner(at, index)) for index in range(6)]

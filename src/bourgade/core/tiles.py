"""The shapes of tiles: how a hex is cut into areas, and which stretch of its rim each one has.

The rim is 18 stretches, three to an edge, clockwise from corner 0. A river takes the middle
stretch of the edges that it crosses, so the banks of two river tiles in a row touch.
"""

from __future__ import annotations

import math
from typing import Final

from bourgade.core.hexes import Hex, Point, centre, corner

STRETCHES: Final = 18
RIVER_WIDTH: Final = 0.3
BRIDGE_WIDTH: Final = 0.34
CURVE_POINTS: Final = 8

# The parts of a river tile, in the order of their areas.
BANK_A: Final = 0
BANK_B: Final = 1
WATER: Final = 2
DECK: Final = 3


def land_rim(parts: int, turn: int) -> list[int]:
    """The part that has each stretch, on a tile cut from corner to corner."""
    return [(stretch // 3 - turn) % 6 // (6 // parts) for stretch in range(STRETCHES)]


def river_rim(first: int, second: int) -> list[int]:
    """The same for a river between two edges. Bank a lies clockwise from the first."""
    span = (second - first) % 6 * 3
    rim = []
    for stretch in range(STRETCHES):
        past = (stretch - 3 * first - 1) % STRETCHES
        rim.append(WATER if past in (0, span) else BANK_A if past < span else BANK_B)
    return rim


def facing(stretch: int) -> int:
    """The neighbour's stretch that lies against this one."""
    return (stretch // 3 + 3) % 6 * 3 + 2 - stretch % 3


def land_polygons(at: Hex, parts: int, turn: int) -> list[list[Point]]:
    if parts == 1:
        return [[corner(at, index) for index in range(6)]]
    edges = 6 // parts
    hub = [centre(at)] if parts == 3 else []
    return [
        hub + [corner(at, turn + part * edges + index) for index in range(edges + 1)]
        for part in range(parts)
    ]


def river_line(at: Hex, first: int, second: int, offset: float = 0.0) -> list[Point]:
    """The river's course from the first edge to the second, shifted toward bank a."""
    start, end, hub = _middle(at, first), _middle(at, second), centre(at)
    line = []
    for index in range(CURVE_POINTS + 1):
        t = index / CURVE_POINTS
        near, far = _between(start, hub, t), _between(hub, end, t)
        x, y = _between(near, far, t)
        length = math.dist(near, far)
        line.append(
            (x + offset * (far[1] - near[1]) / length, y - offset * (far[0] - near[0]) / length)
        )
    return line


def river_polygons(at: Hex, first: int, second: int) -> list[list[Point]]:
    """Both banks, the water, and the deck of a bridge."""
    shore_a = river_line(at, first, second, RIVER_WIDTH / 2)
    shore_b = river_line(at, first, second, -RIVER_WIDTH / 2)
    span = (second - first) % 6
    bank_a = [corner(at, first + 1 + index) for index in range(span)] + shore_a[::-1]
    bank_b = [corner(at, second + 1 + index) for index in range(6 - span)] + shore_b
    half = CURVE_POINTS // 2
    end_a = river_line(at, first, second, RIVER_WIDTH * 0.85)[half]
    end_b = river_line(at, first, second, -RIVER_WIDTH * 0.85)[half]
    scale = BRIDGE_WIDTH / 2 / math.dist(end_a, end_b)
    dx, dy = (end_b[1] - end_a[1]) * scale, (end_a[0] - end_b[0]) * scale
    deck = [
        (end_a[0] + dx, end_a[1] + dy),
        (end_b[0] + dx, end_b[1] + dy),
        (end_b[0] - dx, end_b[1] - dy),
        (end_a[0] - dx, end_a[1] - dy),
    ]
    return [bank_a, bank_b, shore_a + shore_b[::-1], deck]


def centroid(polygon: list[Point]) -> Point:
    area = x = y = 0.0
    for index, (ax, ay) in enumerate(polygon):
        bx, by = polygon[(index + 1) % len(polygon)]
        cross = ax * by - bx * ay
        area += cross
        x += (ax + bx) * cross
        y += (ay + by) * cross
    return x / (3 * area), y / (3 * area)


def _middle(at: Hex, edge: int) -> Point:
    return _between(corner(at, edge), corner(at, edge + 1), 0.5)


def _between(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t

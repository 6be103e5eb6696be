"""The argument of a script's step: where it is in the program, for whom, against whom, about which
unit, and where.

Seats, units and areas are kept plus one, so that NOBODY, NOWHERE and no unit fit.
"""

from __future__ import annotations

from typing import Final

MOST_OPS: Final = 16384
SEATS: Final = 8
UNITS: Final = 1024  # More than the ids of all seats' units.


def scene(you: int, rival: int, here: int) -> int:
    """Add a place in the program to it, to make a step's argument."""
    return MOST_OPS * (you + 1 + SEATS * (rival + 1 + SEATS * UNITS * (here + 1)))


def about(arg: int, unit: int) -> int:
    """The same scene, about the unit with this id."""
    return arg + MOST_OPS * SEATS * SEATS * (unit - unit_of(arg))


def against(arg: int, rival: int) -> int:
    return arg + MOST_OPS * SEATS * (rival - rival_of(arg))


def at_area(arg: int, here: int) -> int:
    return arg + MOST_OPS * SEATS * SEATS * UNITS * (here - here_of(arg))


def unit_of(arg: int) -> int:
    return arg // (MOST_OPS * SEATS * SEATS) % UNITS - 1


def place_of(arg: int) -> int:
    return arg % MOST_OPS


def at_place(arg: int, place: int) -> int:
    return arg - arg % MOST_OPS + place


def you_of(arg: int) -> int:
    return arg // MOST_OPS % SEATS - 1


def rival_of(arg: int) -> int:
    return arg // (MOST_OPS * SEATS) % SEATS - 1


def here_of(arg: int) -> int:
    return arg // (MOST_OPS * SEATS * SEATS * UNITS) - 1

"""The argument of a script's step: where it is in the program, for whom, against whom, and where.

Seats and areas are kept plus one, so that NOBODY and NOWHERE fit.
"""

from __future__ import annotations

from typing import Final

MOST_OPS: Final = 4096
SEATS: Final = 8


def scene(you: int, rival: int, here: int) -> int:
    """Add a place in the program to it, to make a step's argument."""
    return MOST_OPS * (you + 1 + SEATS * (rival + 1 + SEATS * (here + 1)))


def place_of(arg: int) -> int:
    return arg % MOST_OPS


def at_place(arg: int, place: int) -> int:
    return arg - arg % MOST_OPS + place


def you_of(arg: int) -> int:
    return arg // MOST_OPS % SEATS - 1


def rival_of(arg: int) -> int:
    return arg // (MOST_OPS * SEATS) % SEATS - 1


def here_of(arg: int) -> int:
    return arg // (MOST_OPS * SEATS * SEATS) - 1

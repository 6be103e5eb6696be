"""The places, terrains, scenery and stock of the core game. A rule set adds more in its `Kit`."""

from __future__ import annotations

from typing import Final

NOBODY: Final = -1
NOWHERE: Final = -1
UNHELD: Final = 255  # The holder of an area that has none. It must fit in a byte.
_SEAT_BITS: Final = 3  # Room for four seats, and for one past the last.
MOST_SEATS: Final = 4
MOST_UNITS: Final = 48  # Of one side. Unlike sides take unlike slots, so a roster may have more.

# Where a unit is when it is in no area.
RESERVE: Final = -1
INFIRMARY: Final = -2
SHELTER: Final = -3  # Off the map but in play.
LOST: Final = -4
ABSENT: Final = -5  # This side has no such unit.

PLAIN: Final = 0
VILLAGE: Final = 1
WATER: Final = 2
HIDDEN: Final = 3
FIELD: Final = 4
ROCKY: Final = 5
HILL: Final = 6
FOREST: Final = 7
MARSH: Final = 8
TERRAINS: Final = ["plain", "village", "river", "", "field", "rocky", "hill", "forest", "marsh"]
# Sets of terrains, as bits.
HALTING: Final = 1 << FOREST | 1 << MARSH  # They end a move (C12).
COVERING: Final = 1 << FOREST | 1 << VILLAGE  # They give cover, and block direct fire (C15, C18).

# An area's gate: who may enter it, whoever holds it.
SHUT: Final = 0
OPEN: Final = 1
FLIERS_ONLY: Final = 2
GUARDED: Final = 3  # Open, but for the units that a scenario bars.
BLOCKED: Final = 4  # Added to OPEN or GUARDED, while a piece there keeps some units out (K1).

# A piece's number is in action ids, so it is fixed. The gaps are for rule sets and scenarios.
TREE: Final = 0
ROCK: Final = 1
BUSH: Final = 6
WALL: Final = 7
CHURCH: Final = 8
COTTAGE: Final = 9
SMALL_HOUSE: Final = 10
BIG_HOUSE: Final = 11
RALLY_POINT: Final = 15
MILL: Final = 16
WOODEN_BRIDGE: Final = 17
STONE_BRIDGE: Final = 18

ACTIVATION: Final = 0
CHARGE: Final = 1
INTERRUPTION: Final = 2
REACTIVATION: Final = 3
ORDERS: Final = 4  # The stock begins with the four kinds of order.
ORDER_NAMES: Final = ["activation", "charge", "interruption", "reactivation"]
XP: Final = 4
LEGEND: Final = 5
OWN_GOODS: Final = 6  # Where the goods of a rule set, then those of a scenario, begin.
CARD_DRAW: Final = 255  # A gain that is not kept in stock: a Legend card.

Bundle = list[tuple[int, int]]  # A price or a gain: goods, each with its amount.
NO_GOODS: Final[Bundle] = []


def with_seat(thing: int, seat: int) -> int:
    """One number for something, such as an area or a good, and the seat that it belongs to."""
    return (thing << _SEAT_BITS) + seat


def thing_in(packed: int) -> int:
    return packed >> _SEAT_BITS


def seat_in(packed: int) -> int:
    return packed & (1 << _SEAT_BITS) - 1

"""The numbers and names of terrains, pieces and what a player keeps in stock."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json

NOBODY: Final = -1
NOWHERE: Final = -1
UNHELD: Final = 255  # The holder of an area that has none. It must fit in a byte.

# Where a unit is when it is in no area.
RESERVE: Final = -1
INFIRMARY: Final = -2
SHELTER: Final = -3  # Off the map but in play: the stable.
LOST: Final = -4
ABSENT: Final = -5  # This side has no such unit.
PLACES: Final = ["", "reserve", "infirmary", "stable", "lost", "absent"]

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

# An area's gate: who may enter it, whoever holds it.
SHUT: Final = 0
OPEN: Final = 1
FLIERS_ONLY: Final = 2
GUARDED: Final = 3  # Open, but for the units that a scenario bars.

TREE: Final = 0
ROCK: Final = 1
WILD_SHEEP: Final = 2
WILD_OX: Final = 3
WILD_HORSE: Final = 4
WILD_DOG: Final = 5
BUSH: Final = 6
WALL: Final = 7
CHURCH: Final = 8
COTTAGE: Final = 9
SMALL_HOUSE: Final = 10
BIG_HOUSE: Final = 11
GROVE: Final = 12
WELL: Final = 13
STABLE: Final = 14
RALLY_POINT: Final = 15
MILL: Final = 16
WOODEN_BRIDGE: Final = 17
STONE_BRIDGE: Final = 18
TENT: Final = 19
CAMPFIRE: Final = 20
CART: Final = 21
ANIMAL_MARK: Final = 22
CIVILIAN_MARK: Final = 23
CIVILIAN: Final = 24  # The first of six.
PIECES: Final = [
    *["tree", "rock", "sheep", "ox", "horse", "dog", "bush", "wall", "church"],
    *["cottage", "small_house", "big_house", "grove", "well", "stable", "rally"],
    *["mill", "wooden_bridge", "stone_bridge", "tent", "campfire", "cart"],
    *["animal_mark", "civilian_mark"],
    *["merchant", "blacksmith", "soothsayer", "noble_lady", "burgher", "priest"],
]
# C4. A bridge is its own area, so it takes none of that area's spaces.
PIECE_SIZE: Final = [
    2 if piece in (CHURCH, BIG_HOUSE) else 0 if MILL <= piece <= STONE_BRIDGE else 1
    for piece in range(len(PIECES))
]

ACTIVATION: Final = 0
CHARGE: Final = 1
INTERRUPTION: Final = 2
REACTIVATION: Final = 3
ORDERS: Final = 4  # The stock begins with the four kinds of order.
XP: Final = 4
LEGEND: Final = 5
WHEAT: Final = 6
WOOD: Final = 7
STONE: Final = 8
SHEEP: Final = 9
OX: Final = 10
HORSE: Final = 11
FISH: Final = 12
FLOUR: Final = 13
DOG: Final = 14
STOCK: Final = 15
CARD_DRAW: Final = 15  # A gain that is not kept in stock: a Legend card.
GOODS: Final = [
    *["activation", "charge", "interruption", "reactivation", "xp", "legend"],
    *["wheat", "wood", "stone", "sheep", "ox", "horse", "fish", "flour", "dog", "card"],
]

Bundle = list[tuple[int, int]]  # A price or a gain: goods, each with its amount.
NO_GOODS: Final[Bundle] = []


def bundle(amounts: Json | None) -> Bundle:
    """A table of a scenario, such as `{wood = 2}`, as numbers."""
    return sorted([(GOODS.index(good), count) for good, count in (amounts or {}).items() if count])


def named(goods: Bundle) -> Json:
    return {GOODS[good]: count for good, count in goods}

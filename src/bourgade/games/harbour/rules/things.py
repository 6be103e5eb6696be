"""The harbour's own pieces, goods, card effects and ending."""

from __future__ import annotations

from typing import Final

from bourgade.village.rules.effects import OWN_EFFECTS, Effect
from bourgade.village.rules.kit import OWN_ENDINGS, Kit, Piece
from bourgade.village.rules.things import (
    BIG_HOUSE,
    COTTAGE,
    OWN_GOODS,
    ROCK,
    SMALL_HOUSE,
    STONE_BRIDGE,
    TREE,
    WOODEN_BRIDGE,
)

WILD_SHEEP: Final = 2
WILD_OX: Final = 3
WILD_HORSE: Final = 4
WILD_DOG: Final = 5
TENT: Final = 19
CAMPFIRE: Final = 20
CART: Final = 21
ANIMAL_MARK: Final = 22
CIVILIAN_MARK: Final = 23
MERCHANT: Final = 24
BLACKSMITH: Final = 25
SOOTHSAYER: Final = 26
NOBLE_LADY: Final = 27
TOWN_BURGHER: Final = 28
PRIEST: Final = 29

WHEAT: Final = OWN_GOODS
WOOD: Final = OWN_GOODS + 1
STONE: Final = OWN_GOODS + 2
SHEEP: Final = OWN_GOODS + 3
OX: Final = OWN_GOODS + 4
HORSE: Final = OWN_GOODS + 5
FISH: Final = OWN_GOODS + 6
FLOUR: Final = OWN_GOODS + 7
DOG: Final = OWN_GOODS + 8

SILVER_TONGUE: Final = OWN_EFFECTS
MANY_HANDS: Final = OWN_EFFECTS + 1
VOLUNTEERS: Final = OWN_EFFECTS + 2
PLUNDER: Final = OWN_EFFECTS + 3

BY_HOLDS: Final = OWN_ENDINGS

KIT: Final = Kit(
    pieces={
        WILD_SHEEP: Piece("sheep"),
        WILD_OX: Piece("ox"),
        WILD_HORSE: Piece("horse"),
        WILD_DOG: Piece("dog"),
        TENT: Piece("tent"),
        CAMPFIRE: Piece("campfire"),
        CART: Piece("cart"),
        ANIMAL_MARK: Piece("animal_mark"),
        CIVILIAN_MARK: Piece("civilian_mark"),
        MERCHANT: Piece("merchant", sort="civilian"),
        BLACKSMITH: Piece("blacksmith", sort="civilian"),
        SOOTHSAYER: Piece("soothsayer", sort="civilian"),
        NOBLE_LADY: Piece("noble_lady", sort="civilian"),
        TOWN_BURGHER: Piece("burgher", sort="civilian"),
        PRIEST: Piece("priest", sort="civilian"),
    },
    goods=["wheat", "wood", "stone", "sheep", "ox", "horse", "fish", "flour", "dog"],
    effects=[
        Effect("silver_tongue", waits=True),
        Effect("many_hands", waits=True),
        Effect("volunteers", waits=True),
        Effect("plunder", waits=True),
    ],
    endings=[("holds", "A1")],
    aliases={"animal": "animal_mark", "civilian": "civilian_mark"},
)
PIECES: Final = [piece.name for piece in KIT.pieces]
GOODS: Final = KIT.goods

# What each piece gives to those who enter its area and take it (A15, A26).
YIELD: Final = {
    TREE: WOOD,
    ROCK: STONE,
    WILD_SHEEP: SHEEP,
    WILD_OX: OX,
    WILD_HORSE: HORSE,
    WILD_DOG: DOG,
}
PREY: Final = [WILD_SHEEP, WILD_OX, WILD_HORSE]  # What Wolves devour.
ANIMALS: Final = [*PREY, WILD_DOG]
TRAVELLERS: Final = [MERCHANT, BLACKSMITH, SOOTHSAYER, NOBLE_LADY, TOWN_BURGHER]  # Drawn by lot.
CIVILIANS: Final = [*TRAVELLERS, PRIEST]
ENLARGES: Final = {SMALL_HOUSE: COTTAGE, BIG_HOUSE: SMALL_HOUSE}  # The dwelling that each replaces.
BRIDGES: Final = [WOODEN_BRIDGE, STONE_BRIDGE]
BUILDINGS: Final = [*ENLARGES, *BRIDGES, TENT, CAMPFIRE, CART]
CARGO: Final = [WHEAT, WOOD, STONE, SHEEP, OX, HORSE, FISH, FLOUR]

"""What the civilians pay for, now and with what a village could still do."""

from __future__ import annotations

from typing import Final

from bourgade.bots.features import Sheet, family, feature
from bourgade.games.harbour.rules.civilians import bonus
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import (
    BLACKSMITH,
    BRIDGES,
    CART,
    NOBLE_LADY,
    PIECES,
    PRIEST,
)
from bourgade.village.rules.state import Side

EARNS: Final = feature("renown from its civilian")
RIVAL_EARNS: Final = feature("renown for a rival's civilian")
ROUNDS_WITH: Final = family("rounds left with", PIECES)
ON_OFFER: Final = family("bonus on offer from", PIECES)
BRIDGES_TO_BUILD: Final = feature("bridges it can pay for")
LADY_BRIDGES: Final = feature("bridges it can pay for, with the lady")
LADY_SUPPLY: Final = feature("bridges left, with the lady")


def for_building(civilian: int, piece: int, is_builder: bool) -> int:
    """The renown that a civilian's owner gains when someone builds a piece."""
    if civilian != NOBLE_LADY:
        return 0
    return (1 if is_builder else 0) + (1 if piece == CART or piece in BRIDGES else 0)


def for_recruit(s: HarbourState, civilian: int, units: int, is_recruiter: bool) -> int:
    """Likewise, when someone recruits one of these units."""
    if civilian == BLACKSMITH:
        return 1 if units & s.tables.armoured else 0
    return 1 if civilian == PRIEST and is_recruiter and units & s.tables.peasants else 0


def write_purchase(s: HarbourState, side: Side, piece: int, units: int, sheet: Sheet) -> None:
    """Of a piece, or else of one of some units."""
    for seat, village in enumerate(s.villages):
        civilian, is_own = village.civilian, seat == side.seat
        if piece == NONE:
            renown = for_recruit(s, civilian, units, is_own)
        else:
            renown = for_building(civilian, piece, is_own)
        sheet.put(EARNS if is_own else RIVAL_EARNS, float(renown))


def write_prospects(s: HarbourState, side: Side, on_map: list[int], sheet: Sheet) -> None:
    """Of its civilian, or of those that it could still recruit."""
    civilian = s.villages[side.seat].civilian
    if civilian == NONE:
        for each in on_map:
            sheet.put_count(ON_OFFER + each, 1 + bonus(s, side, each))
    else:
        sheet.put_count(ROUNDS_WITH + civilian, s.game.rounds - s.round)


def write_bridges(s: HarbourState, side: Side, on_map: list[int], sheet: Sheet) -> None:
    civilian = s.villages[side.seat].civilian
    if civilian == NOBLE_LADY or (civilian == NONE and NOBLE_LADY in on_map):
        left = payable = 0
        for piece in BRIDGES:
            many = s.supply[piece]
            left += many
            for good, amount in s.tables.price[piece]:
                many = min(many, side.stock[good] // max(1, amount))
            payable += many
        sheet.put(BRIDGES_TO_BUILD if civilian == NONE else LADY_BRIDGES, 0.7 * payable)
        sheet.put_count(LADY_SUPPLY, 0 if civilian == NONE else left)

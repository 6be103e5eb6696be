"""Rules of thumb for the harbour's goods: what to build, what to keep and what to load."""

from __future__ import annotations

from typing import Final

from bourgade.bots.errands import SHEAF, camps_left
from bourgade.bots.paths import STRIDE, Paths
from bourgade.games.harbour.holds import matches, token_of, want_of
from bourgade.games.harbour.state import NONE, Port
from bourgade.games.harbour.tables import MERCHANT, NOBLE_LADY
from bourgade.skirmish.actions import PASS
from bourgade.skirmish.cards import SILVER_TONGUE
from bourgade.skirmish.roster import first
from bourgade.skirmish.state import Side
from bourgade.skirmish.things import (
    BIG_HOUSE,
    CAMPFIRE,
    CART,
    FISH,
    SMALL_HOUSE,
    TENT,
    WHEAT,
)

MILL_REACH: Final = 3 * STRIDE


def benefit(s: Port, paths: Paths, side: Side, area: int, piece: int, camps: float) -> float:
    """The renown that a building should bring in the Camps that are left."""
    later = camps - 1.0
    value = 1.0 if s.villages[side.seat].civilian == NOBLE_LADY else 0.0
    if piece == CART:
        for near in paths.nearest(area):
            if paths.toward(near)[area] > MILL_REACH:
                break
            if s.harbour.by_mill[near]:
                return 2.0 * value + 1.2 * later
        return 2.0 * value
    if piece == TENT:
        return value + 0.3 * later
    if piece == CAMPFIRE:
        return value + 0.6 * later
    if piece == SMALL_HOUSE or piece == BIG_HOUSE:
        return value + 0.45 * later
    return 2.0 * value + (0.0 if s.harbour.waterside[area] else 0.9 * later)


def _rivals_match(s: Port, seat: int, want: int) -> bool:
    for side in s.sides:
        if side.seat != seat and side.stock[want] and not s.passed >> side.seat & 1:
            return True
    return False


def _wheat_kept(s: Port, side: Side, camps: float) -> int:
    """How much wheat is worth more in the barn than in a bluff."""
    if camps <= 1.5:
        return 0
    carts = side.fielded & s.harbour.carts
    if carts and s.harbour.by_mill[side.where[first(carts)]]:
        return side.stock[WHEAT]
    return 1 if s.villages[side.seat].civilian == NONE else 0


def rate_loads(s: Port, side: Side) -> list[float]:
    """Sure loads first, on the slots that rivals could take; bluffs with what will not keep."""
    camps = camps_left(s)
    last = s.round == s.game.rounds or s.holds_full + 1 >= s.harbour.holds_to_fill
    odds = 1.0 if side.effects >> SILVER_TONGUE & 1 else SHEAF
    ratings: list[float] = []
    for action in s.legal:
        if action == PASS:
            ratings.append(0.0)
            continue
        token, want = token_of(action), want_of(action)
        rating = 0.05 if _rivals_match(s, side.seat, want) else 0.0
        if token == WHEAT and s.villages[side.seat].civilian == MERCHANT:
            rating += 0.1
        if token == WHEAT and not last and side.stock[WHEAT] <= _wheat_kept(s, side, camps):
            rating -= 0.7 if side.stock[WHEAT] > 1 else 1.2
        if matches(action):
            rating += 1.0 if token < FISH else 0.7 if side.stock[want] else 0.85
        else:
            rating += odds - (0.2 if token == WHEAT or last else 0.6)
        ratings.append(rating)
    return ratings

"""Rules of thumb for the harbour's goods: what to build, recruit, keep and load."""

from __future__ import annotations

from typing import Final

from bourgade.bots.chart import Chart
from bourgade.bots.errands import SHEAF, Errand, camps_left, is_workplace
from bourgade.bots.forces import Forces
from bourgade.bots.paths import STRIDE
from bourgade.games.harbour.rules.building import obstacle
from bourgade.games.harbour.rules.holds import matches, token_of, want_of
from bourgade.games.harbour.rules.recruiting import allowed
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import (
    BLACKSMITH,
    BUILDINGS,
    CAMPFIRE,
    CART,
    FISH,
    HORSE,
    MANY_HANDS,
    MERCHANT,
    NOBLE_LADY,
    PRIEST,
    SILVER_TONGUE,
    STONE,
    TENT,
    WHEAT,
    WOOD,
)
from bourgade.skirmish.actions import PASS
from bourgade.skirmish.roster import Kind, first
from bourgade.skirmish.state import Side
from bourgade.skirmish.things import BIG_HOUSE, ORDERS, SMALL_HOUSE

MILL_REACH: Final = 2 * STRIDE
FODDER: Final = 0.35  # Any unit can stand in for a Peasant when a bluff goes badly.


def benefit(errand: Errand, piece: int, free: bool) -> float:
    """The renown that a building should bring in the Camps that are left."""
    s, chart, area = errand.s, errand.chart, errand.origin
    later = errand.camps - 1.0
    village = s.villages[errand.side.seat]
    lady = 1.0 if village.civilian == NOBLE_LADY else 0.0
    if piece == CART:
        mills = chart.mills.near(area)
        near = len(mills) > 0 and chart.paths.toward(mills[0])[area] <= MILL_REACH
        return 2.0 * lady + (1.2 * later if near and errand.side.stock[WHEAT] else 0.0)
    if piece == TENT:
        return lady + (0.4 if village.campfire != NONE else 0.25) * later
    if piece == CAMPFIRE:
        return lady + (0.9 if errand.output > 0.0 else 0.0) * later
    if piece == SMALL_HOUSE or piece == BIG_HOUSE:
        # A builder who stops on the way to work is left behind by the others.
        return lady + 0.5 + 0.6 * later - (0.0 if free else 2.0 * errand.work.pace)
    return 2.0 * lady + (1.2 + errand.work.pace if errand.awaits_bridge else 0.0)


def service(errand: Errand, forces: Forces, kind: Kind) -> float:
    """The renown that a recruit should bring: far more at a campfire than back at home."""
    s = errand.s
    village = s.villages[errand.side.seat]
    if kind.units & s.tables.peasants:
        useful = village.campfire != NONE and is_workplace(s, village.campfire)
        return FODDER + (SHEAF * errand.camps if useful else 0.0) + (village.civilian == PRIEST)
    slot = first(kind.units)
    might = 1.2 * forces.melee[slot] + 0.7 * forces.shot[slot] + forces.shields[slot]
    might += forces.ripostes[slot] * (0.3 if kind.units & s.game.roster.retaliation else 0.0)
    value = FODDER + (0.15 if village.campfire == NONE else 0.3) * might * (errand.camps - 1.0)
    return value + (village.civilian == BLACKSMITH and kind.units & s.tables.armoured != 0)


def free_gain(s: HarbourState, chart: Chart, forces: Forces, side: Side, effect: int) -> float:
    """The best building, or recruit, that a card would make free for this turn's orders."""
    best = 0.0
    left = side.fielded & (s.tables.peasants if effect == MANY_HANDS else s.game.bystander)
    while left and sum(side.stock[:ORDERS]):
        area = side.where[first(left)]
        units = s.units_at(side, area)
        left &= ~units
        if area in side.ordered:
            continue
        errand = Errand(s, chart, side, units, area)
        if effect == MANY_HANDS:
            for piece in BUILDINGS:
                if not obstacle(s, side, area, piece):
                    best = max(best, benefit(errand, piece, True))
        else:
            for kind in allowed(s, side):
                if kind.units & ~side.fielded:
                    best = max(best, service(errand, forces, kind))
    return best


def _rivals_match(s: HarbourState, seat: int, want: int) -> bool:
    for side in s.sides:
        if side.seat != seat and side.stock[want] and not s.passed >> side.seat & 1:
            return True
    return False


def _is_saved(s: HarbourState, side: Side, token: int) -> bool:
    """Whether the last of this good is worth more in the village than on the ship."""
    if token == WHEAT:
        carts = side.fielded & s.tables.carts
        if carts and s.tables.by_mill[side.where[first(carts)]]:
            return True
        village = s.villages[side.seat]
        return side.stock[WHEAT] == 1 and (village.civilian == NONE or village.campfire != NONE)
    if token == HORSE:
        village = s.villages[side.seat]
        wanted = village.campfire != NONE or village.civilian == BLACKSMITH
        return wanted and village.tent and not side.fielded & s.game.roster.cavalry
    if token != WOOD and token != STONE:
        return False
    peasants = side.fielded & s.tables.peasants
    if side.stock[WOOD] + side.stock[STONE] > 1:
        return peasants != 0 and s.villages[side.seat].civilian == NOBLE_LADY
    return peasants != 0 and not is_workplace(s, side.where[first(peasants)])


def rate_loads(s: HarbourState, side: Side) -> list[float]:
    """Sure loads first, on the slots that rivals could take; bluffs with what will not keep."""
    last = s.round == s.game.rounds or s.holds_full + 1 >= s.tables.holds_to_fill
    saving = not last and camps_left(s) > 2.0
    odds = 1.0 if side.has_effect(SILVER_TONGUE) else SHEAF
    ratings: list[float] = []
    for action in s.legal:
        if action == PASS:
            ratings.append(0.0)
            continue
        token, want = token_of(action), want_of(action)
        rating = 0.05 if _rivals_match(s, side.seat, want) else 0.0
        if token == WHEAT and s.villages[side.seat].civilian == MERCHANT:
            rating += 0.1
        if saving and _is_saved(s, side, token):
            rating -= 1.2
        if matches(action):
            rating += 1.0 if token < FISH else 0.7 if side.stock[want] else 0.85
        else:
            rating += odds - (0.2 if token == WHEAT or last else 0.6)
        ratings.append(rating)
    return ratings

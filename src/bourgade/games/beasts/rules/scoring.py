"""Victory points, XP and elimination (W2 to W4, W7, W17)."""

from __future__ import annotations

from bourgade.core.sharing import raised
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.tables import VILLAGERS
from bourgade.village.rules.combat_state import CRUSHING
from bourgade.village.rules.events import emit, unit_facts
from bourgade.village.rules.roster import count, first
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import INFIRMARY, NOBODY, ORDERS, XP


def points(s: BeastsState, side: Side) -> dict[str, int]:
    tables = s.tables
    if side.seat != VILLAGERS:
        seat = side.seat
        return {"devoured": s.devoured[seat], "slain": s.slain[seat], "wounds": s.mauled[seat]}
    herd = side.fielded | s.stabled
    unicorn = 0
    if side.fielded & tables.unicorn:
        slot = first(tables.unicorn)
        unicorn = tables.roster.kind_of[slot].hp - side.wounds[slot]
    return {
        "herds": count(herd & tables.sheep) + 2 * count(herd & tables.cattle),
        "stable": count(s.stabled),
        "unicorn": unicorn,
        "peasants": count(side.fielded & tables.peasants),
    }


def wounded(s: BeastsState, by: int, slot: int, wounds: int) -> None:
    if by == NOBODY:
        return
    s.sides[by].stock[XP] += wounds
    if (s.tables.unicorn | s.tables.beasts) >> slot & 1:
        s.mauled = raised(s.mauled, by, wounds)


def fallen(s: BeastsState, by: int, side: Side, slot: int) -> None:
    """A unit has left the map in combat."""
    s.felled_by = raised(s.felled_by, slot, by - s.felled_by[slot])
    if side.where[slot] == INFIRMARY:
        return
    if s.tables.herds >> slot & 1 and by > VILLAGERS and s.fight().manner != CRUSHING:
        worth = 2 if s.tables.cattle >> slot & 1 else 1
        s.devoured = raised(s.devoured, by, worth)
        if s.log is not None:
            emit(s, "devoured", "W17", by, {**unit_facts(s, side.seat, 1 << slot), "points": worth})
    destroyed(s, side, slot)


def destroyed(s: BeastsState, side: Side, slot: int) -> None:
    """A unit is gone for good, on the map or in the infirmary."""
    by = s.felled_by[slot]
    if by != NOBODY:
        s.sides[by].stock[XP] += 1
        if s.tables.peasants >> slot & 1:
            s.slain = raised(s.slain, by, 1)
    if not side.out and _beaten(s, side):
        side.out = True
        for order in range(ORDERS):
            side.stock[order] = 0
        if side.seat == s.actor:
            s.active = s.ready = 0
        if s.log is not None:
            emit(s, "eliminated", "W4", side.seat, {})


def _beaten(s: BeastsState, side: Side) -> bool:
    alive = side.fielded | side.withdrawn
    if side.seat != VILLAGERS:
        return not alive & s.tables.beasts
    if s.tables.animals_hold_out and (alive or s.stabled):
        return False
    return not alive & ~s.tables.herds and INFIRMARY not in side.where

"""The bonus actions on units' cards: earning XP, stakes and Heal (T9), and Prayer (U2)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json
from bourgade.village.rules.actions import EARN, GOOD, HEAL, PLANT_STAKES
from bourgade.village.rules.events import emit, place_name, unit_facts, unit_id
from bourgade.village.rules.groups import spend
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import LEGEND, XP

HEAL_PRICE: Final = 1


def add_bonuses(s: VillageState, side: Side, legal: list[int]) -> None:
    roster = s.game.roster
    if s.active & roster.earner & ~side.earned:
        legal.append(EARN)
    if s.active & roster.stakes and _stakes_area(s, side) not in s.staked:
        legal.append(PLANT_STAKES)
    if s.active & roster.heal and side.stock[LEGEND] >= HEAL_PRICE:
        for slot in slots(side.fielded & roster.sturdy):
            if side.wounds[slot] and _healers(s, side, slot):
                legal.append(HEAL + slot)
    if s.ready & roster.prayer:
        legal.extend([GOOD + XP, GOOD + LEGEND])


def take_bonus(s: VillageState, side: Side, action: int) -> None:
    if action == EARN:
        earners = s.active & s.game.roster.earner & ~side.earned
        side.earned |= earners & -earners
        side.stock[XP] += 1
        if s.log is not None:
            emit(s, "earn", "C11", side.seat, unit_facts(s, side.seat, earners & -earners))
    elif action == PLANT_STAKES:
        s.staked = [*s.staked, _stakes_area(s, side)]
        if s.log is not None:
            emit(s, "stakes", "C11", side.seat, {"area": place_name(s, s.staked[-1])})
    elif action < HEAL:
        praying = 1 << first(s.ready & s.game.roster.prayer)
        spend(s, praying)
        side.stock[action - GOOD] += 1
        if s.log is not None:
            facts = {"gain": {s.game.kit.goods[action - GOOD]: 1}, "because": ["prayer"]}
            emit(s, "gain", "U2", side.seat, facts)
    else:
        side.stock[LEGEND] -= HEAL_PRICE
        side.spent |= 1 << first(_healers(s, side, action - HEAL))
        mend(s, side, action - HEAL, "T9")


def describe_bonus(s: VillageState, side: Side, action: int) -> Json:
    if action == EARN:
        return {"verb": "earn"}
    if action == PLANT_STAKES:
        return {"verb": "stakes"}
    if action < HEAL:
        return {"verb": "pray", "token": s.game.kit.goods[action - GOOD]}
    slot = action - HEAL
    kind = s.game.roster.kind_of[slot]
    twins = kind.units & (kind.units - 1)
    return {
        "verb": "heal",
        "name": f"{kind.name} #{slot - first(kind.units) + 1}" if twins else kind.name,
        "unit": unit_id(side.seat, slot),
        "units": [unit_id(side.seat, slot)],
        "cost": {"legend": HEAL_PRICE},
    }


def mend(s: VillageState, side: Side, slot: int, rule: str) -> None:
    """Remove one wound."""
    side.set_wounds(slot, side.wounds[slot] - 1)
    if s.log is not None:
        emit(s, "heal", rule, side.seat, unit_facts(s, side.seat, 1 << slot))


def _healers(s: VillageState, side: Side, patient: int) -> int:
    """The active units that could heal this one: itself, or by a ruling any in its area."""
    near = s.units_at(side, side.where[patient]) if s.game.heals_others else 1 << patient
    return near & s.active & s.game.roster.heal & ~side.spent


def _stakes_area(s: VillageState, side: Side) -> int:
    """Where an active unit could plant stakes: the first such area that has none."""
    area = 0
    for slot in slots(s.active & s.game.roster.stakes):
        area = side.where[slot]
        if area not in s.staked:
            break
    return area

"""Which units can attack which areas (C15)."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.village.rules.actions import MELEE, SHOOT
from bourgade.village.rules.combat_state import CRUSHING, HAND_TO_HAND, RANGED
from bourgade.village.rules.effects import SURE_BLOW
from bourgade.village.rules.empowering import boons_of, uses_left
from bourgade.village.rules.movement import beside
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import COVERING, HILL, TERRAINS, thing_in


def add_melees(s: VillageState, seat: int, units: int, origin: int, legal: list[int]) -> None:
    """Add the melees open to fighters that stand in one area."""
    present = s.present
    for target in s.game.adjacent[origin]:
        if present[target] and s.is_hostile(target, seat):
            action = MELEE.action(s, target)
            if action not in s.struck and s.game.own_hooks.daring(s, units, target):
                legal.append(action)


def fighters(s: VillageState, side: Side, units: int, target: int) -> int:
    """Those of the units that can join a melee against an area."""
    return s.game.own_hooks.daring(
        s, beside(s, side, units & s.game.roster.fighters, target), target
    )


def in_range(s: VillageState, side: Side, slot: int) -> list[int]:
    origin = side.where[slot]
    kind = s.game.roster.kind_of[slot]
    areas = s.game.in_range(origin, kind.range + (1 if s.terrain[origin] == HILL else 0))
    if kind.min_range:
        return [area for area in areas if s.game.board.hex_distance(origin, area) >= kind.min_range]
    return areas


def in_sight(s: VillageState, side: Side, slot: int, target: int) -> bool:
    """Whether trees, houses, mist or a Screen leave a shot at an area that is in range."""
    if s.present[target] & s.game.roster.screen:
        return False
    for mist in s.mists:
        if thing_in(mist) == target:
            return False
    if s.game.roster.kind_of[slot].arcing or not COVERING >> s.terrain[target] & 1:
        return True
    return target == side.where[slot] or target in s.game.adjacent[side.where[slot]]


def add_shots(s: VillageState, side: Side, units: int, legal: list[int]) -> None:
    present = s.present
    for slot in slots(units):
        for target in in_range(s, side, slot):
            if present[target] and s.is_hostile(target, side.seat):
                action = SHOOT.action(s, target)
                if (
                    action not in legal
                    and action not in s.struck
                    and in_sight(s, side, slot, target)
                    and s.game.own_hooks.daring(s, 1 << slot, target)
                ):
                    legal.append(action)


def shooters(s: VillageState, side: Side, units: int, target: int) -> int:
    """Those of the units that can shoot at an area."""
    found = 0
    for slot in slots(units & s.game.roster.shooters):
        if target in in_range(s, side, slot) and in_sight(s, side, slot, target):
            found |= 1 << slot
    return s.game.own_hooks.daring(s, found, target)


def attack_facts(s: VillageState, units: int, target: int, manner: int) -> Json:
    """All that the odds of an attack depend on."""
    roster = s.game.roster
    facts: Json = {
        "attackers": roster.names(units),
        "defenders": roster.names(s.present[target]),
        "terrain": TERRAINS[s.terrain[target]],
        "ranged": manner == RANGED,
        "wall": s.has_cover(target),
        "stakes": manner == HAND_TO_HAND and target in s.staked,
        "sure_blow": s.sides[s.actor].has_effect(SURE_BLOW),
        "gigantic": manner == CRUSHING,
    }
    ours = _boons(s, s.actor, units)
    theirs = _boons(s, s.holder[target], s.present[target]) if s.present[target] else []
    if any(ours) or any(theirs):
        facts["boons"] = {"attackers": ours, "defenders": theirs}
    if len(s.game.powers.optional) and s.present[target]:
        facts["means"] = [_means(s, s.sides[s.actor]), _means(s, s.sides[s.holder[target]])]
    return facts


def _means(s: VillageState, side: Side) -> Json:
    """What a side has for the powers that it may be offered. All of it is public."""
    rows = s.game.powers.optional
    goods = {s.game.kit.goods[good]: side.stock[good] for row in rows for good, _ in row.price}
    return {"goods": goods | {"card": len(side.hand)}, "uses": uses_left(s, side.seat, rows)}


def _boons(s: VillageState, seat: int, units: int) -> list[list[str]]:
    """For each unit, the traits and the powers that it would be given."""
    boons = boons_of(s, s.sides[seat], units, s.charging if seat == s.actor else 0)
    return [
        [s.game.powers.boons[index] for index, granted in enumerate(boons) if granted >> slot & 1]
        for slot in slots(units)
    ]

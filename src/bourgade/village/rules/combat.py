"""A combat from its declaration to the advance (C15, C22)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import MELEE, MOVE, PASS, SHOOT
from bourgade.village.rules.attack import TERROR, frightened, pool_melee, pool_shots, roll_attack
from bourgade.village.rules.casualties import RESULTS, RIPOSTE, in_the_fray
from bourgade.village.rules.combat_state import HAND_TO_HAND, RANGED, Combat
from bourgade.village.rules.defence import DEFEND, TALLY
from bourgade.village.rules.empowering import ATTACKERS, DEFENDERS, boons_of, invoke
from bourgade.village.rules.ending import end_game
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.groups import WHO, GroupStep, gather, spend
from bourgade.village.rules.hooks import GOES_ON
from bourgade.village.rules.movement import admitted, enter, room_in
from bourgade.village.rules.offers import OFFERS, REWARDS, reward_advance
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.targets import attack_facts
from bourgade.village.rules.things import NOBODY


def open_combat(s: VillageState, area: int, manner: int, rule: str) -> Combat:
    """The group attacks an area. The caller fills the pool and rolls it; the rest is stacked."""
    s.stack.append(AFTERMATH)
    if s.game.powers.rewards:
        s.stack.extend([REWARDS + ARG * DEFENDERS, REWARDS + ARG * ATTACKERS])
    s.stack.extend([RIPOSTE, RESULTS, TALLY, DEFEND])
    if len(s.game.powers.optional):
        s.stack.insert(-1, OFFERS + ARG * DEFENDERS)
        s.stack.append(OFFERS + ARG * ATTACKERS)
    return declare_combat(s, area, manner, rule)


def declare_combat(s: VillageState, area: int, manner: int, rule: str) -> Combat:
    hostile = s.is_hostile(area, s.actor)
    combat = Combat(s.actor, s.holder[area] if hostile else NOBODY, area, s.group, manner)
    s.combat = combat
    combat.boons = boons_of(s, s.sides[s.actor], s.group, s.charging)
    if hostile:
        combat.facing = s.present[area]
        combat.guards = boons_of(s, s.sides[combat.defender], combat.facing, 0)
    invoke(s, combat)
    if s.log is not None:
        facts = {
            "from": place_name(s, s.sides[s.actor].where[first(s.group)]),
            "to": place_name(s, area),
            "ranged": manner == RANGED,
            "defender": combat.defender if hostile else None,
            "defenders": s.game.roster.names(s.present[area]) if hostile else [],
        }
        emit(s, "attack", rule, s.actor, {**unit_facts(s, s.actor, s.group), **facts})
    return combat


class Strike(GroupStep):
    """The group makes its melee or its volley against the area in the argument."""

    def __init__(self, name: str, rule: str, manner: int, free: bool) -> None:
        super().__init__(name, rule)
        self.manner = manner
        self.free = free

    def run(self, s: VillageState, arg: int) -> None:
        rule = "C14" if s.group & s.charging else self.rule
        spend(s, s.group)
        if self.free:
            s.sides[s.actor].spent |= s.group
        s.struck = [*s.struck, (SHOOT if self.manner == RANGED else MELEE).action(s, arg)]
        combat = open_combat(s, arg, self.manner, rule)
        s.charging &= ~s.group
        if frightened(s, combat):
            s.stack.append(TERROR)
            return
        if self.manner == RANGED:
            pool_shots(s, combat, s.group)
        else:
            pool_melee(s, combat, s.group, 0)
        roll_attack(s, combat)

    def preview(self, s: VillageState, arg: int, group: int) -> Json:
        return {"attack": attack_facts(s, group, arg, self.manner)}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"area": place_name(s, arg)}


class Aftermath(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        survivors = in_the_fray(s)
        s.combat = None
        ending = s.game.hooks.ending(s)
        if ending != GOES_ON:
            end_game(s, ending)
        elif combat.manner == HAND_TO_HAND and not s.present[combat.area]:
            s.group = admitted(s, combat.attacker, survivors, combat.area)
            if s.group:
                s.stack.append(ADVANCE + ARG * combat.area)


def _unrestrained(s: VillageState, units: int, room: int) -> int:
    """The Impetuous units that must advance: those that fit, with no Restraint in their area."""
    side, roster = s.sides[s.actor], s.game.roster
    found = 0
    for slot in slots(units):
        is_held = s.units_at(side, side.where[slot]) & roster.restraint != 0
        if not is_held and roster.bulk(found | 1 << slot) <= room:
            found |= 1 << slot
    return found


class Advance(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        rash = s.group & s.game.roster.impetuous
        if rash:
            rash = _unrestrained(s, rash, room_in(s, arg))
        if not rash:
            s.ask(s.actor, [PASS, MOVE.action(s, arg)])
            return
        if s.log is not None:
            emit(s, "impetuous", "U4", s.actor, unit_facts(s, s.actor, rash))
        others, s.group = s.group & ~rash, rash
        s.stack.append(FOLLOW_UP + ARG * arg)
        if others:
            s.candidates = others
            s.stack.append(WHO + ARG * room_in(s, arg))

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if action != PASS:
            gather(s, s.group, room_in(s, arg), FOLLOW_UP + ARG * arg)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        return {"verb": "advance", "area": place_name(s, arg)}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"area": place_name(s, arg)}


class FollowUp(GroupStep):
    def run(self, s: VillageState, arg: int) -> None:
        side = s.sides[s.actor]
        pursuers = s.group & s.game.roster.pursuit & ~side.earned
        side.earned |= pursuers
        s.charging |= pursuers
        reward_advance(s)
        enter(s, arg, "advance", "C22")

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"area": place_name(s, arg)}


CLASH: Final = register(Strike("melee", "C15", HAND_TO_HAND, False))
VOLLEY: Final = register(Strike("shoot", "C15", RANGED, False))
FREE_VOLLEY: Final = register(Strike("shoot", "C9", RANGED, True))
AFTERMATH: Final = register(Aftermath("aftermath", "C22"))
ADVANCE: Final = register(Advance("advance", "C22"))
FOLLOW_UP: Final = register(FollowUp("advance", "C22"))

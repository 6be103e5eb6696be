"""The attacker's half of a combat: Terror, the pool, Feint and the paid re-roll (C16)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import (
    BLACK,
    BLANK,
    DICE,
    DISRUPT,
    FACES,
    KILL,
    PURPLE,
    PUSH,
    RED,
    SHIELD,
    TRAMPLE,
    WHITE,
)
from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import DIE, PASS
from bourgade.village.rules.arithmetic import FELLOWS, when_cowed
from bourgade.village.rules.combat_state import HAND_TO_HAND, UNROLLED, Combat, Pool
from bourgade.village.rules.effects import SURE_BLOW
from bourgade.village.rules.empowering import ATTACKERS, REROLLS, add_dice, counted, having
from bourgade.village.rules.events import emit, emit_roll, shown
from bourgade.village.rules.powers import IGNORE, IN_MELEE, IN_SHOT, MOST_ATTACK_DICE, REROLL
from bourgade.village.rules.rolls import PoolRoll, Roll
from bourgade.village.rules.roster import Roster, count, first, slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import NOBODY, XP

RANKS: Final = 4  # How many kinds with the same die and face the DIE actions can tell apart.
DIE_OPTIONS: Final = (PURPLE + 1) * (TRAMPLE + 1)  # Each die of a fight, with each face.


def terror_of(s: VillageState, area: int) -> int:
    roster = s.game.roster
    level = 0
    for slot in slots(s.present[area] & roster.terror):
        level = max(level, roster.kind_of[slot].terror)
    return level


def frightened(s: VillageState, combat: Combat) -> int:
    """The attackers that must face the defenders' Terror (T5)."""
    roster = s.game.roster
    if combat.manner != HAND_TO_HAND or not s.present[combat.area] & roster.terror:
        return 0
    level = terror_of(s, combat.area)
    units = 0
    for slot in slots(combat.units & ~roster.big & ~having(s, combat.attack, IGNORE)):
        if roster.kind_of[slot].terror < level:
            units |= 1 << slot
    return units


def pool_melee(s: VillageState, combat: Combat, units: int, cowed: int) -> None:
    roster = s.attackers(combat)
    for slot in slots(units):
        dice = roster.kind_of[slot].melee
        _pool_unit(
            s, combat.attack, slot, when_cowed(dice) if cowed >> slot & 1 else dice, IN_MELEE
        )
    add_fellows(roster, combat.attack, units & roster.support, "support")


def _pool_unit(s: VillageState, pool: Pool, slot: int, dice: list[int], moment: int) -> None:
    for die in dice:
        pool.add(die, 1 << slot)
    if len(pool.rows):
        add_dice(s, pool, 1 << slot, moment, MOST_ATTACK_DICE - len(dice))


def add_fellows(roster: Roster, pool: Pool, units: int, trait: str) -> None:
    """A white die for each name that enough of these units share. It is the first one's."""
    while units:
        kin = units & roster.kin[first(units)]
        if count(kin) >= FELLOWS:
            pool.add_for(WHITE, kin & -kin, trait)
        units ^= kin


def pool_shots(s: VillageState, combat: Combat, units: int) -> None:
    for slot in slots(units):
        _pool_unit(s, combat.attack, slot, s.game.roster.kind_of[slot].shoot, IN_SHOT)


def roll_attack(s: VillageState, combat: Combat) -> None:
    """Roll the pool, with a Sure blow if one waits, then offer the re-rolls."""
    side = s.sides[combat.attacker]
    if side.has_effect(SURE_BLOW):
        side.end_effect(SURE_BLOW)
        combat.attack.add_for(RED, combat.units & -combat.units, "sure_blow")
    if combat.attack.dice:
        if s.game.sells_rerolls:
            s.stack.append(PAID_REROLL)
        if combat.units & s.game.roster.reroll:
            s.stack.append(FREE_REROLL)
        for slot in slots(combat.units & s.attackers(combat).feint):
            s.stack.append(FEINT + ARG * slot)
        if having(s, combat.attack, REROLL):
            s.stack.append(REROLLS + ARG * ATTACKERS)
        s.stack.append(ATTACK_ROLL)


def hits(s: VillageState, combat: Combat) -> list[int]:
    """What an attack's dice count for, by face, once the attackers' powers have changed them."""
    totals = [0, 0, 0, 0, 0, 0]
    for face in counted(s, combat.attack):
        totals[face] += 1
    totals[SHIELD] = totals[BLANK] = 0
    return totals


class TerrorTest(Roll[VillageState]):
    def choose(self, s: VillageState, arg: int, action: int) -> None:
        combat = s.fight()
        combat.terror = [*combat.terror, action]
        if len(combat.terror) < terror_of(s, combat.area):
            s.stack.append(TERROR)
            return
        passed = combat.terror.count(SHIELD) == len(combat.terror)
        if s.log is not None:
            emit_roll(s, "T5", combat.attacker, "terror", BLACK, combat.terror)
            emit(s, "terror", "T5", combat.attacker, {"passed": passed})
        pool_melee(s, combat, combat.units, 0 if passed else frightened(s, combat))
        roll_attack(s, combat)


def rerollable(s: VillageState, units: int) -> dict[int, int]:
    """The action for each distinct die of these units, with the die's place in the pool."""
    pool = s.fight().attack
    found: dict[int, int] = {}
    for index, owner in enumerate(pool.owners):
        if owner & units:
            kin = s.game.roster.kin[first(owner)]
            for rank in range(RANKS):
                action = DIE.action(s, rank, pool.dice[index] * (TRAMPLE + 1) + pool.faces[index])
                if pool.owners[found.setdefault(action, index)] & kin:
                    break
    return found


class Reroll(Step[VillageState]):
    """The attacker may re-roll one die: any, or one of the unit in the argument."""

    def __init__(self, name: str, rule: str, price: int, is_any: bool) -> None:
        super().__init__(name, rule)
        self.price = price
        self.is_any = is_any

    def dice(self, s: VillageState, arg: int) -> dict[int, int]:
        return rerollable(s, s.fight().units if self.is_any else 1 << arg)

    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        if s.sides[combat.attacker].stock[XP] < self.price:
            return
        if combat.defender == NOBODY and not s.game.own_hooks.needs_more(s, hits(s, combat)):
            return
        self.offer(s, arg, combat.attacker, [PASS, *sorted(self.dice(s, arg))])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if action == PASS:
            return
        combat = s.fight()
        index = self.dice(s, arg)[action]
        if s.log is not None:
            facts = shown(combat.attack.dice, combat.attack.faces)[index]
            emit(s, self.name, self.rule, combat.attacker, {**facts})
        s.sides[combat.attacker].stock[XP] -= self.price
        combat.attack.faces[index] = UNROLLED
        s.stack.append(ATTACK_REROLL + ARG * index)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        pool = s.fight().attack
        index = self.dice(s, arg)[action]
        return {
            "verb": "reroll",
            "kind": s.game.roster.kind_of[first(pool.owners[index])].name,
            "die": DICE[pool.dice[index]],
            "face": FACES[pool.faces[index]],
            "index": index,
            "cost": {"xp": self.price} if self.price else {},
        }


def result_facts(results: list[int]) -> Json:
    return {FACES[face]: results[face] for face in (KILL, DISRUPT, PUSH, TRAMPLE)}


TERROR: Final = register(TerrorTest("terror", "T5", BLACK))
ATTACK_ROLL: Final = register(PoolRoll("attack", "C16", True, True))
ATTACK_REROLL: Final = register(PoolRoll("reroll", "C16", True, False))
FEINT: Final = register(Reroll("feint", "T4", 0, False))
FREE_REROLL: Final = register(Reroll("feint", "U4", 0, True))
PAID_REROLL: Final = register(Reroll("reroll", "C16", 1, True))

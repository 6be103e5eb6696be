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
    OUTCOMES,
    PURPLE,
    PUSH,
    RED,
    SHIELD,
    TRAMPLE,
    WEIGHTS,
    WHITE,
    YELLOW,
)
from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import DIE, PASS
from bourgade.village.rules.arithmetic import FELLOWS, when_cowed
from bourgade.village.rules.combat_state import HAND_TO_HAND, UNROLLED, Combat, Pool
from bourgade.village.rules.effects import SURE_BLOW
from bourgade.village.rules.events import emit, emit_roll, shown
from bourgade.village.rules.rolls import Roll, roll_facts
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
    for slot in slots(combat.units & ~roster.big):
        if roster.kind_of[slot].terror < level:
            units |= 1 << slot
    return units


def pool_melee(s: VillageState, combat: Combat, units: int, cowed: int) -> None:
    roster = s.attackers(combat)
    pool = combat.attack
    facing = 0 if combat.defender == NOBODY else s.present[combat.area]
    polearms = roster.pikes if facing & roster.cavalry else 0
    halberds = roster.halberds if facing & roster.infantry else 0
    for slot in slots(units):
        unit = 1 << slot
        dice = roster.kind_of[slot].melee
        for die in when_cowed(dice) if unit & cowed else dice:
            pool.add(die, unit)
        if unit & polearms:
            pool.add_for(WHITE, unit, "pikes")
        if unit & halberds:
            pool.add_for(WHITE, unit, "halberds")
        if unit & roster.armed:
            pool.add_for(YELLOW, unit, "armed")
    add_fellows(roster, pool, units & roster.support, "support")


def add_fellows(roster: Roster, pool: Pool, units: int, trait: str) -> None:
    """A white die for each name that enough of these units share. It is the first one's."""
    while units:
        kin = units & roster.kin[first(units)]
        if count(kin) >= FELLOWS:
            pool.add_for(WHITE, kin & -kin, trait)
        units ^= kin


def pool_shots(s: VillageState, combat: Combat, units: int) -> None:
    for slot in slots(units):
        for die in s.game.roster.kind_of[slot].shoot:
            combat.attack.add(die, 1 << slot)


def roll_attack(s: VillageState, combat: Combat) -> None:
    """Roll the pool, with a Sure blow if one waits, then offer the re-rolls."""
    side = s.sides[combat.attacker]
    if side.has_effect(SURE_BLOW):
        side.end_effect(SURE_BLOW)
        combat.attack.add_for(RED, combat.units & -combat.units, "sure_blow")
    if combat.attack.dice:
        if s.game.sells_rerolls:
            s.stack.append(PAID_REROLL)
        for slot in slots(combat.units & s.attackers(combat).feint):
            s.stack.append(FEINT + ARG * slot)
        s.stack.append(ATTACK_ROLL)


def hits(s: VillageState, combat: Combat) -> list[int]:
    """What an attack's dice count for, by face, once the units' cards have converted them."""
    roster = s.attackers(combat)
    pool = combat.attack
    totals = [0, 0, 0, 0, 0, 0]
    lucky = roster.lucky_blank
    for index, rolled in enumerate(pool.faces):
        owner = pool.owners[index]
        face = rolled
        if face == SHIELD or face == BLANK:
            face = roster.counts_as[first(owner)][rolled]
        if face == BLANK and owner & lucky:
            lucky ^= owner
            face = DISRUPT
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


class PoolRoll(Step[VillageState]):
    """Rolls one side's unrolled dice, in order; the argument is the die to begin at."""

    def __init__(self, name: str, rule: str, attack: bool, whole: bool) -> None:
        super().__init__(name, rule)
        self.attack = attack
        self.whole = whole  # False for the re-roll of one die.

    def pool(self, s: VillageState) -> Pool:
        return s.fight().attack if self.attack else s.fight().defence

    def run(self, s: VillageState, arg: int) -> None:
        die = self.pool(s).dice[arg]
        s.chance(OUTCOMES[die], WEIGHTS[die])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        pool = self.pool(s)
        pool.faces[arg] = action
        if self.whole and arg + 1 < len(pool.dice):
            s.stack.append(s.asked + ARG)
        elif s.log is not None:
            seat = s.fight().attacker if self.attack else s.fight().defender
            dice = shown(pool.dice, pool.faces)
            facts: Json = {"why": self.name, "dice": dice if self.whole else [dice[arg]]}
            if self.whole and pool.causes:
                facts["because"] = pool.causes.copy()
            emit(s, "roll", self.rule, seat, {**facts, "pool": dice})

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return roll_facts(self.pool(s).dice[arg], action)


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
    """The attacker may re-roll one die: any for a price, or one of a unit with Feint."""

    def __init__(self, name: str, rule: str, price: int) -> None:
        super().__init__(name, rule)
        self.price = price

    def dice(self, s: VillageState, arg: int) -> dict[int, int]:
        return rerollable(s, s.fight().units if self.price else 1 << arg)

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
FEINT: Final = register(Reroll("feint", "T4", 0))
PAID_REROLL: Final = register(Reroll("reroll", "C16", 1))

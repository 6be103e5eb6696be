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
    PUSH,
    RED,
    SHIELD,
    TRAMPLE,
    WEIGHTS,
    WHITE,
    YELLOW,
)
from bourgade.core.game import ARG, Json, Step, register
from bourgade.skirmish.actions import DIE, PASS
from bourgade.skirmish.arithmetic import FELLOWS, when_cowed
from bourgade.skirmish.battle import HAND_TO_HAND, UNROLLED, Battle, Pool
from bourgade.skirmish.effects import SURE_BLOW
from bourgade.skirmish.events import emit, emit_roll, shown
from bourgade.skirmish.rolls import Roll, roll_facts
from bourgade.skirmish.roster import Roster, count, first, slots
from bourgade.skirmish.state import Skirmish
from bourgade.skirmish.things import NOBODY, XP

RANKS: Final = 4  # How many kinds with the same die and face the DIE actions can tell apart.


def terror_of(s: Skirmish, area: int) -> int:
    roster = s.game.roster
    level = 0
    for slot in slots(s.present[area] & roster.terror):
        level = max(level, roster.kind_of[slot].terror)
    return level


def frightened(s: Skirmish, battle: Battle) -> int:
    """The attackers that must face the defenders' Terror (T5)."""
    roster = s.game.roster
    if battle.manner != HAND_TO_HAND or not s.present[battle.area] & roster.terror:
        return 0
    level = terror_of(s, battle.area)
    units = 0
    for slot in slots(battle.units & ~roster.big):
        if roster.kind_of[slot].terror < level:
            units |= 1 << slot
    return units


def pool_melee(s: Skirmish, battle: Battle, units: int, cowed: int) -> None:
    roster = s.attackers(battle)
    pool = battle.attack
    facing = 0 if battle.defender == NOBODY else s.present[battle.area]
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


def pool_shots(s: Skirmish, battle: Battle, units: int) -> None:
    for slot in slots(units):
        for die in s.game.roster.kind_of[slot].shoot:
            battle.attack.add(die, 1 << slot)


def roll_attack(s: Skirmish, battle: Battle) -> None:
    """Roll the pool, with a Sure blow if one waits, then offer the re-rolls."""
    side = s.sides[battle.attacker]
    if side.has_effect(SURE_BLOW):
        side.end_effect(SURE_BLOW)
        battle.attack.add_for(RED, battle.units & -battle.units, "sure_blow")
    if battle.attack.dice:
        if s.game.sells_rerolls:
            s.stack.append(PAID_REROLL)
        for slot in slots(battle.units & s.attackers(battle).feint):
            s.stack.append(FEINT + ARG * slot)
        s.stack.append(ATTACK_ROLL)


def hits(s: Skirmish, battle: Battle) -> list[int]:
    """What an attack's dice count for, by face, once the units' cards have converted them."""
    roster = s.attackers(battle)
    pool = battle.attack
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


class TerrorTest(Roll[Skirmish]):
    def choose(self, s: Skirmish, arg: int, action: int) -> None:
        battle = s.fight()
        battle.terror = [*battle.terror, action]
        if len(battle.terror) < terror_of(s, battle.area):
            s.stack.append(TERROR)
            return
        passed = battle.terror.count(SHIELD) == len(battle.terror)
        if s.log is not None:
            emit_roll(s, "T5", battle.attacker, "terror", BLACK, battle.terror)
            emit(s, "terror", "T5", battle.attacker, {"passed": passed})
        pool_melee(s, battle, battle.units, 0 if passed else frightened(s, battle))
        roll_attack(s, battle)


class PoolRoll(Step[Skirmish]):
    """Rolls one side's unrolled dice, in order; the argument is the die to begin at."""

    def __init__(self, name: str, rule: str, attack: bool, whole: bool) -> None:
        super().__init__(name, rule)
        self.attack = attack
        self.whole = whole  # False for the re-roll of one die.

    def pool(self, s: Skirmish) -> Pool:
        return s.fight().attack if self.attack else s.fight().defence

    def run(self, s: Skirmish, arg: int) -> None:
        die = self.pool(s).dice[arg]
        s.chance(OUTCOMES[die], WEIGHTS[die])

    def choose(self, s: Skirmish, arg: int, action: int) -> None:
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

    def describe(self, s: Skirmish, arg: int, action: int) -> Json:
        return roll_facts(self.pool(s).dice[arg], action)


def rerollable(s: Skirmish, units: int) -> dict[int, int]:
    """The action for each distinct die of these units, with the die's place in the pool."""
    pool = s.fight().attack
    found: dict[int, int] = {}
    for index, owner in enumerate(pool.owners):
        if owner & units:
            kin = s.game.roster.kin[first(owner)]
            for rank in range(RANKS):
                action = DIE + rank * 30 + pool.dice[index] * 6 + pool.faces[index]
                if pool.owners[found.setdefault(action, index)] & kin:
                    break
    return found


class Reroll(Step[Skirmish]):
    """The attacker may re-roll one die: any for a price, or one of a unit with Feint."""

    def __init__(self, name: str, rule: str, price: int) -> None:
        super().__init__(name, rule)
        self.price = price

    def dice(self, s: Skirmish, arg: int) -> dict[int, int]:
        return rerollable(s, s.fight().units if self.price else 1 << arg)

    def run(self, s: Skirmish, arg: int) -> None:
        battle = s.fight()
        if s.sides[battle.attacker].stock[XP] < self.price:
            return
        if battle.defender == NOBODY and not s.game.hooks.needs_more(s, hits(s, battle)):
            return
        self.offer(s, arg, battle.attacker, [PASS, *sorted(self.dice(s, arg))])

    def choose(self, s: Skirmish, arg: int, action: int) -> None:
        if action == PASS:
            return
        battle = s.fight()
        index = self.dice(s, arg)[action]
        if s.log is not None:
            facts = shown(battle.attack.dice, battle.attack.faces)[index]
            emit(s, self.name, self.rule, battle.attacker, {**facts})
        s.sides[battle.attacker].stock[XP] -= self.price
        battle.attack.faces[index] = UNROLLED
        s.stack.append(ATTACK_REROLL + ARG * index)

    def describe(self, s: Skirmish, arg: int, action: int) -> Json:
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

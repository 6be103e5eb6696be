"""The defender's half of a combat: Shields, cover, Dodge and Retaliation (C17, C18, T1, T3)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLANK, DISRUPT, KILL, PUSH, SHIELD, SIDES, TRAMPLE, WHITE
from bourgade.core.game import ARG, Step, register
from bourgade.skirmish.attack import PoolRoll, hits, result_facts
from bourgade.skirmish.battle import HAND_TO_HAND, UNROLLED, Battle
from bourgade.skirmish.events import emit, place_name, unit_facts
from bourgade.skirmish.roster import count, slots
from bourgade.skirmish.state import Skirmish
from bourgade.skirmish.things import COVERING, MARSH, NOBODY, ROCKY

CANCELLED_FIRST: Final = [KILL, DISRUPT, PUSH, TRAMPLE]


def retaliating(s: Skirmish, battle: Battle) -> list[bool]:
    """For each defence die, whether its Kill or Disrupt hits the attackers."""
    roster = s.game.roster
    if battle.manner != HAND_TO_HAND:
        return [False] * len(battle.defence.dice)
    units = roster.retaliation | (roster.pikes if battle.units & roster.cavalry else 0)
    flags = [owner & units != 0 for owner in battle.defence.owners]
    if flags and s.terrain[battle.area] == ROCKY and True not in flags:
        flags[0] = True
    return flags


def shielding(s: Skirmish, battle: Battle) -> list[bool]:
    """For each defence die, whether it counts as a Shield."""
    lucky = s.game.roster.lucky_blank
    flags = []
    for index, face in enumerate(battle.defence.faces):
        owner = battle.defence.owners[index]
        if face == BLANK and owner & lucky:
            lucky ^= owner
            flags.append(True)
        else:
            flags.append(face == SHIELD)
    return flags


def getting_through(s: Skirmish, battle: Battle) -> list[int]:
    """The attack's results, by face, that the defence as rolled leaves."""
    results = hits(s, battle.attack)
    if battle.defender == NOBODY:
        return results
    hardy = count(s.present[battle.area] & s.game.roster.hardy)
    results[DISRUPT] = max(0, results[DISRUPT] - hardy)
    shields = shielding(s, battle).count(True)
    if shields and s.terrain[battle.area] == MARSH:
        shields -= 1
    for face in CANCELLED_FIRST:
        cancelled = min(shields, results[face])
        results[face] -= cancelled
        shields -= cancelled
    return results


class Defend(Step[Skirmish]):
    def run(self, s: Skirmish, arg: int) -> None:
        battle = s.fight()
        s.stack.append(TALLY)
        if battle.defender == NOBODY:
            return
        for slot in slots(s.present[battle.area]):
            for die in s.game.roster.kind_of[slot].defence:
                battle.defence.add(die, 1 << slot)
        if battle.manner == HAND_TO_HAND and battle.area in s.stakes:
            battle.defence.add(WHITE, 0)
        if battle.defence.dice:
            if COVERING >> s.terrain[battle.area] & 1 or s.has_cover(battle.area):
                s.stack.append(COVER)
            s.stack.append(DEFENCE_ROLL)


class Cover(Step[Skirmish]):
    """Re-rolls the useless die that has most Shield faces, if a result would get through."""

    def run(self, s: Skirmish, arg: int) -> None:
        battle = s.fight()
        if not sum(getting_through(s, battle)):
            return
        pool = battle.defence
        shields = shielding(s, battle)
        strikes = retaliating(s, battle)
        best = -1
        for index, face in enumerate(pool.faces):
            useful = (
                shields[index]
                or (face <= DISRUPT and strikes[index])
                or (face == BLANK and pool.owners[index] & s.game.roster.dodge != 0)
            )
            if not useful and (
                best < 0 or SIDES[pool.dice[index]][SHIELD] > SIDES[pool.dice[best]][SHIELD]
            ):
                best = index
        if best >= 0:
            pool.faces[best] = UNROLLED
            s.stack.append(COVER_ROLL + ARG * best)


class Tally(Step[Skirmish]):
    def run(self, s: Skirmish, arg: int) -> None:
        battle = s.fight()
        battle.results = getting_through(s, battle)
        strikes = retaliating(s, battle)
        for index, face in enumerate(battle.defence.faces):
            if face == BLANK:
                battle.dodged |= battle.defence.owners[index] & s.game.roster.dodge
            elif face <= DISRUPT and strikes[index]:
                battle.riposte[face] += 1
        if s.log is not None:
            facts = {
                "area": place_name(s, battle.area),
                "defender": None if battle.defender == NOBODY else battle.defender,
                "results": result_facts(battle.results),
                "retaliation": {"kill": battle.riposte[KILL], "disrupt": battle.riposte[DISRUPT]},
            }
            emit(s, "results", "C17", battle.attacker, facts)
            if battle.dodged:
                dodgers = unit_facts(s, battle.defender, battle.dodged)
                emit(s, "dodge", "T3", battle.defender, dodgers)


DEFEND: Final = register(Defend("defend", "C17"))
DEFENCE_ROLL: Final = register(PoolRoll("defence", "C17", False, True))
COVER: Final = register(Cover("cover", "C18"))
COVER_ROLL: Final = register(PoolRoll("cover", "C18", False, False))
TALLY: Final = register(Tally("tally", "C17"))

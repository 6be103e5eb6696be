"""The defender's half of a combat: Shields, cover, Dodge and Retaliation (C17, C18, T1, T3)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLANK, DISRUPT, KILL, PUSH, SHIELD, SIDES, WHITE
from bourgade.core.game import ARG, Json, Step, register
from bourgade.skirmish.actions import GO, PASS
from bourgade.skirmish.arithmetic import cancel, converter
from bourgade.skirmish.attack import PoolRoll, add_fellows, hits, result_facts
from bourgade.skirmish.battle import HAND_TO_HAND, UNROLLED, Battle
from bourgade.skirmish.events import emit, place_name, unit_facts
from bourgade.skirmish.roster import count, first, slots
from bourgade.skirmish.state import Skirmish
from bourgade.skirmish.things import COVERING, LEGEND, MARSH, NOBODY, ROCKY

ANY_DIE: Final = -1
CRUELTY_PRICE: Final = 1


def _fierce(s: Skirmish, battle: Battle) -> int:
    """The defenders whose own dice strike back."""
    roster = s.defenders(battle)
    return roster.retaliation | (roster.pikes if battle.units & roster.cavalry else 0)


def retaliating(s: Skirmish, battle: Battle) -> list[bool]:
    """For each defence die, whether its Kill or Disrupt hits the attackers."""
    if battle.manner != HAND_TO_HAND:
        return [False] * len(battle.defence.dice)
    units = _fierce(s, battle)
    flags = [owner & units != 0 for owner in battle.defence.owners]
    if flags and s.terrain[battle.area] == ROCKY and True not in flags:
        flags[0] = True
    return flags


def shielding(s: Skirmish, battle: Battle) -> list[bool]:
    """For each defence die, whether it counts as a Shield."""
    lucky = s.defenders(battle).lucky_blank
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
    results = hits(s, battle)
    if battle.defender == NOBODY:
        return results
    roster, units = s.defenders(battle), s.present[battle.area]
    results[DISRUPT] = max(0, results[DISRUPT] - count(units & roster.hardy))
    results[PUSH] = max(0, results[PUSH] - count(units & roster.steadfast))
    shields = shielding(s, battle).count(True)
    cancel(results, shields - 1 if shields and s.terrain[battle.area] == MARSH else shields)
    return results


def reroll_idle(s: Skirmish, battle: Battle, units: int, step: int) -> None:
    """Re-roll the useless die of these units that has most Shield faces, if there is one."""
    pool = battle.defence
    shields = shielding(s, battle)
    strikes = retaliating(s, battle)
    dodgers = s.defenders(battle).dodge
    best = -1
    for index, face in enumerate(pool.faces):
        useful = (
            shields[index]
            or (face <= DISRUPT and strikes[index])
            or (face == BLANK and pool.owners[index] & dodgers != 0)
        )
        if useful or not (units == ANY_DIE or pool.owners[index] & units):
            continue
        if best < 0 or SIDES[pool.dice[index]][SHIELD] > SIDES[pool.dice[best]][SHIELD]:
            best = index
    if best >= 0:
        pool.faces[best] = UNROLLED
        s.stack.append(step + ARG * best)


def causes(s: Skirmish, battle: Battle) -> list[str]:
    """The powers and the terrain that made the results differ from the faces rolled."""
    ours, theirs, pool = s.attackers(battle), s.defenders(battle), battle.attack
    found = []
    for index, face in enumerate(pool.faces):
        traits = ours.traits_of(first(pool.owners[index]))
        lucky = face == BLANK and "lucky_blank" in traits
        found.append(converter(traits, face) or ("lucky_blank" if lucky else ""))
    if battle.defender != NOBODY:
        units, struck = s.present[battle.area], hits(s, battle)
        shields = shielding(s, battle).count(True)
        found.append("hardy" if struck[DISRUPT] and units & theirs.hardy else "")
        found.append("steadfast" if struck[PUSH] and units & theirs.steadfast else "")
        found.append("lucky_blank" if shields > battle.defence.faces.count(SHIELD) else "")
        sinks = shields > 0 and s.terrain[battle.area] == MARSH and sum(battle.results) > 0
        found.append("marsh" if sinks else "")
        found.append("rocky" if sum(battle.riposte) and not units & _fierce(s, battle) else "")
    return sorted(set(found) - {""})


class Defend(Step[Skirmish]):
    def run(self, s: Skirmish, arg: int) -> None:
        battle = s.fight()
        s.stack.append(TALLY)
        if battle.defender == NOBODY:
            return
        roster, units = s.defenders(battle), s.present[battle.area]
        for slot in slots(units):
            for die in roster.kind_of[slot].defence:
                battle.defence.add(die, 1 << slot)
            if roster.cohesion and slot == first(units & roster.cohesion & roster.kin[slot]):
                add_fellows(
                    roster, battle.defence, units & roster.cohesion & roster.kin[slot], "cohesion"
                )
        if battle.manner == HAND_TO_HAND and battle.area in s.staked:
            battle.defence.add_for(WHITE, 0, "stakes")
        if battle.defence.dice:
            if COVERING >> s.terrain[battle.area] & 1 or s.has_cover(battle.area):
                s.stack.append(COVER)
            for slot in slots(units & roster.parry)[::-1]:
                s.stack.append(PARRY + ARG * slot)
            s.stack.append(DEFENCE_ROLL)


class Parry(Step[Skirmish]):
    """Re-rolls one die of the unit in the argument."""

    def run(self, s: Skirmish, arg: int) -> None:
        reroll_idle(s, s.fight(), 1 << arg, PARRY_ROLL)


class Cover(Step[Skirmish]):
    """Re-rolls one die, if a result would get through."""

    def run(self, s: Skirmish, arg: int) -> None:
        if max(getting_through(s, s.fight())) > 0:
            reroll_idle(s, s.fight(), ANY_DIE, COVER_ROLL)


class Tally(Step[Skirmish]):
    def run(self, s: Skirmish, arg: int) -> None:
        battle = s.fight()
        battle.results = getting_through(s, battle)
        strikes = retaliating(s, battle)
        for index, face in enumerate(battle.defence.faces):
            if face == BLANK:
                battle.dodged |= battle.defence.owners[index] & s.defenders(battle).dodge
            elif face <= DISRUPT and strikes[index]:
                battle.riposte[face] += 1
        if battle.results[DISRUPT] and battle.units & s.attackers(battle).ruthless:
            s.stack.append(CRUELTY)
        if s.log is not None:
            self.tell(s, battle)

    def tell(self, s: Skirmish, battle: Battle) -> None:
        facts: Json = {
            "area": place_name(s, battle.area),
            "defender": None if battle.defender == NOBODY else battle.defender,
            "results": result_facts(battle.results),
            "retaliation": {"kill": battle.riposte[KILL], "disrupt": battle.riposte[DISRUPT]},
            "because": causes(s, battle),
        }
        if battle.defender != NOBODY and max(battle.results) > 0:
            facts["also"] = ["T7" if battle.units & s.attackers(battle).targeting else "C19"]
        emit(s, "results", "C17", battle.attacker, facts)
        if battle.dodged:
            emit(s, "dodge", "T3", battle.defender, unit_facts(s, battle.defender, battle.dodged))


class Cruelty(Step[Skirmish]):
    """Ruthless: the attacker may pay to turn one Disrupt that got through into a Kill."""

    def run(self, s: Skirmish, arg: int) -> None:
        battle = s.fight()
        if battle.defender != NOBODY and s.sides[battle.attacker].stock[LEGEND] >= CRUELTY_PRICE:
            s.ask(battle.attacker, [PASS, GO])

    def choose(self, s: Skirmish, arg: int, action: int) -> None:
        if action == GO:
            battle = s.fight()
            s.sides[battle.attacker].stock[LEGEND] -= CRUELTY_PRICE
            battle.results[DISRUPT] -= 1
            battle.results[KILL] += 1
            if s.log is not None:
                emit(s, "ruthless", "U2", battle.attacker, {"cost": {"legend": CRUELTY_PRICE}})

    def describe(self, s: Skirmish, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        return {"verb": "ruthless", "cost": {"legend": CRUELTY_PRICE}}


DEFEND: Final = register(Defend("defend", "C17"))
DEFENCE_ROLL: Final = register(PoolRoll("defence", "C17", False, True))
PARRY: Final = register(Parry("parry", "U2"))
PARRY_ROLL: Final = register(PoolRoll("parry", "U2", False, False))
COVER: Final = register(Cover("cover", "C18"))
COVER_ROLL: Final = register(PoolRoll("cover", "C18", False, False))
TALLY: Final = register(Tally("tally", "C17"))
CRUELTY: Final = register(Cruelty("ruthless", "U2"))

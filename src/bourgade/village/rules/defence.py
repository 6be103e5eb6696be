"""The defender's half of a combat: Shields, cover, Dodge and Retaliation (C17, C18, T1, T3)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLANK, DISRUPT, KILL, PUSH, SHIELD, SIDES, WHITE
from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import GO, PASS
from bourgade.village.rules.arithmetic import cancel, converter
from bourgade.village.rules.attack import PoolRoll, add_fellows, hits, result_facts
from bourgade.village.rules.combat_state import HAND_TO_HAND, UNROLLED, Combat
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import COVERING, LEGEND, MARSH, NOBODY, ROCKY

ANY_DIE: Final = -1
CRUELTY_PRICE: Final = 1


def _fierce(s: VillageState, combat: Combat) -> int:
    """The defenders whose own dice strike back."""
    roster = s.defenders(combat)
    return roster.retaliation | (roster.pikes if combat.units & roster.cavalry else 0)


def retaliating(s: VillageState, combat: Combat) -> list[bool]:
    """For each defence die, whether its Kill or Disrupt hits the attackers."""
    if combat.manner != HAND_TO_HAND:
        return [False] * len(combat.defence.dice)
    units = _fierce(s, combat)
    flags = [owner & units != 0 for owner in combat.defence.owners]
    if flags and s.terrain[combat.area] == ROCKY and True not in flags:
        flags[0] = True
    return flags


def shielding(s: VillageState, combat: Combat) -> list[bool]:
    """For each defence die, whether it counts as a Shield."""
    lucky = s.defenders(combat).lucky_blank
    flags = []
    for index, face in enumerate(combat.defence.faces):
        owner = combat.defence.owners[index]
        if face == BLANK and owner & lucky:
            lucky ^= owner
            flags.append(True)
        else:
            flags.append(face == SHIELD)
    return flags


def getting_through(s: VillageState, combat: Combat) -> list[int]:
    """The attack's results, by face, that the defence as rolled leaves."""
    results = hits(s, combat)
    if combat.defender == NOBODY:
        return results
    roster, units = s.defenders(combat), s.present[combat.area]
    results[DISRUPT] = max(0, results[DISRUPT] - count(units & roster.hardy))
    results[PUSH] = max(0, results[PUSH] - count(units & roster.steadfast))
    shields = shielding(s, combat).count(True)
    cancel(results, shields - 1 if shields and s.terrain[combat.area] == MARSH else shields)
    return results


def reroll_idle(s: VillageState, combat: Combat, units: int, step: int) -> None:
    """Re-roll the useless die of these units that has most Shield faces, if there is one."""
    pool = combat.defence
    shields = shielding(s, combat)
    strikes = retaliating(s, combat)
    dodgers = s.defenders(combat).dodge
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


def causes(s: VillageState, combat: Combat) -> list[str]:
    """The powers and the terrain that made the results differ from the faces rolled."""
    ours, theirs, pool = s.attackers(combat), s.defenders(combat), combat.attack
    found = []
    for index, face in enumerate(pool.faces):
        traits = ours.traits_of(first(pool.owners[index]))
        lucky = face == BLANK and "lucky_blank" in traits
        found.append(converter(traits, face) or ("lucky_blank" if lucky else ""))
    if combat.defender != NOBODY:
        units, struck = s.present[combat.area], hits(s, combat)
        shields = shielding(s, combat).count(True)
        found.append("hardy" if struck[DISRUPT] and units & theirs.hardy else "")
        found.append("steadfast" if struck[PUSH] and units & theirs.steadfast else "")
        found.append("lucky_blank" if shields > combat.defence.faces.count(SHIELD) else "")
        sinks = shields > 0 and s.terrain[combat.area] == MARSH and sum(combat.results) > 0
        found.append("marsh" if sinks else "")
        found.append("rocky" if sum(combat.riposte) and not units & _fierce(s, combat) else "")
    return sorted(set(found) - {""})


class Defend(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        s.stack.append(TALLY)
        if combat.defender == NOBODY:
            return
        roster, units = s.defenders(combat), s.present[combat.area]
        for slot in slots(units):
            for die in roster.kind_of[slot].defence:
                combat.defence.add(die, 1 << slot)
            if roster.cohesion and slot == first(units & roster.cohesion & roster.kin[slot]):
                add_fellows(
                    roster, combat.defence, units & roster.cohesion & roster.kin[slot], "cohesion"
                )
        if combat.manner == HAND_TO_HAND and combat.area in s.staked:
            combat.defence.add_for(WHITE, 0, "stakes")
        if combat.defence.dice:
            if COVERING >> s.terrain[combat.area] & 1 or s.has_cover(combat.area):
                s.stack.append(COVER)
            for slot in slots(units & roster.parry)[::-1]:
                s.stack.append(PARRY + ARG * slot)
            s.stack.append(DEFENCE_ROLL)


class Parry(Step[VillageState]):
    """Re-rolls one die of the unit in the argument."""

    def run(self, s: VillageState, arg: int) -> None:
        reroll_idle(s, s.fight(), 1 << arg, PARRY_ROLL)


class Cover(Step[VillageState]):
    """Re-rolls one die, if a result would get through."""

    def run(self, s: VillageState, arg: int) -> None:
        if max(getting_through(s, s.fight())) > 0:
            reroll_idle(s, s.fight(), ANY_DIE, COVER_ROLL)


class Tally(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        combat.results = getting_through(s, combat)
        strikes = retaliating(s, combat)
        for index, face in enumerate(combat.defence.faces):
            if face == BLANK:
                combat.dodged |= combat.defence.owners[index] & s.defenders(combat).dodge
            elif face <= DISRUPT and strikes[index]:
                combat.riposte[face] += 1
        if combat.results[DISRUPT] and combat.units & s.attackers(combat).ruthless:
            s.stack.append(CRUELTY)
        if s.log is not None:
            self.tell(s, combat)

    def tell(self, s: VillageState, combat: Combat) -> None:
        facts: Json = {
            "area": place_name(s, combat.area),
            "defender": None if combat.defender == NOBODY else combat.defender,
            "results": result_facts(combat.results),
            "retaliation": {"kill": combat.riposte[KILL], "disrupt": combat.riposte[DISRUPT]},
            "because": causes(s, combat),
        }
        if combat.defender != NOBODY and max(combat.results) > 0:
            facts["also"] = ["T7" if combat.units & s.attackers(combat).targeting else "C19"]
        emit(s, "results", "C17", combat.attacker, facts)
        if combat.dodged:
            emit(s, "dodge", "T3", combat.defender, unit_facts(s, combat.defender, combat.dodged))


class Cruelty(Step[VillageState]):
    """Ruthless: the attacker may pay to turn one Disrupt that got through into a Kill."""

    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        if combat.defender != NOBODY and s.sides[combat.attacker].stock[LEGEND] >= CRUELTY_PRICE:
            s.ask(combat.attacker, [PASS, GO])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if action == GO:
            combat = s.fight()
            s.sides[combat.attacker].stock[LEGEND] -= CRUELTY_PRICE
            combat.results[DISRUPT] -= 1
            combat.results[KILL] += 1
            if s.log is not None:
                emit(s, "ruthless", "U2", combat.attacker, {"cost": {"legend": CRUELTY_PRICE}})

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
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

"""The defender's half of a combat: Shields, cover, Dodge and Retaliation (C17, C18, T1, T3)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLANK, DISRUPT, KILL, PUSH, SHIELD, SIDES, WHITE
from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import GO, PASS
from bourgade.village.rules.arithmetic import cancel
from bourgade.village.rules.attack import add_fellows, hits, result_facts
from bourgade.village.rules.combat_state import HAND_TO_HAND, NO_POWERS, UNROLLED, Combat, Pool
from bourgade.village.rules.empowering import (
    DEFENDERS,
    NO_ROW,
    REROLLS,
    add_dice,
    claims,
    counted,
    having,
    power_at,
)
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.powers import (
    CANCEL,
    CHANGE,
    EXTRA,
    IGNORE,
    IN_DEFENCE,
    MOST_DEFENCE_DICE,
    REMOVE,
    REROLL,
    SHIELDS,
    SOFTEN,
    STRIKE_BACK,
    softened,
)
from bourgade.village.rules.rolls import PoolRoll
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import COVERING, LEGEND, MARSH, NOBODY, PLAIN, ROCKY

ANY_DIE: Final = -1
CRUELTY_PRICE: Final = 1


def ground(s: VillageState, combat: Combat) -> int:
    """The terrain that counts for the defence: a plain, if every defender ignores its own."""
    if len(combat.defence.rows) and having(s, combat.defence, IGNORE) == combat.facing:
        return PLAIN
    return s.terrain[combat.area]


def retaliating(s: VillageState, combat: Combat) -> list[bool]:
    """For each defence die, whether its Kill or Disrupt hits the attackers."""
    if combat.manner != HAND_TO_HAND:
        return [False] * len(combat.defence.dice)
    units = having(s, combat.defence, STRIKE_BACK)
    flags = [owner & units != 0 for owner in combat.defence.owners]
    if flags and ground(s, combat) == ROCKY and True not in flags:
        flags[0] = True
    return flags


def ripostes(s: VillageState, combat: Combat) -> list[int]:
    """The Kills and the Disrupts that the defence as rolled deals back."""
    found = [0, 0]
    strikes = retaliating(s, combat)
    for index, face in enumerate(counted(s, combat.defence)):
        if face <= DISRUPT and strikes[index]:
            found[face] += 1
    return found


def _total(s: VillageState, pool: Pool, verb: int, face: int) -> int:
    """How many Shields, extra Disrupts or cancelled results of a face the powers come to."""
    total = 0
    for place in range(len(pool.rows)):
        power = power_at(s, pool, place)
        if power.verb == verb and (verb != CANCEL or power.face == face):
            total += power.count * count(pool.holders[place])
    return total


def _shields(s: VillageState, combat: Combat) -> int:
    return counted(s, combat.defence).count(SHIELD) + _total(s, combat.defence, SHIELDS, SHIELD)


def _softened(s: VillageState, combat: Combat) -> list[int]:
    """The attack's results, by face, as the defenders' powers read them."""
    results, pool = hits(s, combat), combat.defence
    if not having(s, pool, SOFTEN):
        return results
    powers = [power_at(s, pool, place) for place in range(len(pool.rows))]
    felt = [0] * len(results)
    for face, number in enumerate(results):
        felt[softened(powers, face)] += number
    felt[SHIELD] = felt[BLANK] = 0
    return felt


def getting_through(s: VillageState, combat: Combat) -> list[int]:
    """The attack's results, by face, that the defence as rolled leaves."""
    results = _softened(s, combat)
    if combat.defender == NOBODY:
        return results
    if having(s, combat.defence, CANCEL):
        for face in range(PUSH + 1):
            results[face] = max(0, results[face] - _total(s, combat.defence, CANCEL, face))
    shields = _shields(s, combat)
    cancel(results, shields - 1 if shields and ground(s, combat) == MARSH else shields)
    if results[KILL] or results[DISRUPT]:
        results[DISRUPT] += _total(s, combat.attack, EXTRA, DISRUPT)
    return results


def reroll_idle(s: VillageState, combat: Combat, units: int, step: int) -> None:
    """Re-roll the useless die of these units that has most Shield faces, if there is one."""
    pool = combat.defence
    changes = claims(s, pool, CHANGE)
    strikes = retaliating(s, combat)
    dodgers = s.defenders(combat).dodge
    best = -1
    for index, face in enumerate(pool.faces):
        useful = (
            face == SHIELD
            or (len(changes) > 0 and changes[index] != NO_ROW)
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
    changes = [*claims(s, combat.attack, CHANGE), *claims(s, combat.defence, CHANGE)]
    found = [s.game.powers.rows[row].power.cause for row in changes if row != NO_ROW]
    if combat.defender == NOBODY:
        return sorted(set(found))
    struck, felt = hits(s, combat), _softened(s, combat)
    for pool in (combat.attack, combat.defence):
        for power in [power_at(s, pool, place) for place in range(len(pool.rows))]:
            if (
                (power.verb == CANCEL and felt[power.face])
                or (power.verb == SOFTEN and felt != struck)
                or (power.verb == SHIELDS and sum(struck))
                or (power.verb == EXTRA and combat.results[DISRUPT])
                or (power.verb == REMOVE)
            ):
                found.append(power.cause)
    if _shields(s, combat) and ground(s, combat) == MARSH and sum(combat.results):
        found.append("marsh")
    if sum(combat.riposte) and not having(s, combat.defence, STRIKE_BACK):
        found.append("rocky")
    return sorted(set(found))


def _take_dice_away(s: VillageState, combat: Combat) -> None:
    """The attackers' powers each take the first defence die of a colour."""
    attack, defence = combat.attack, combat.defence
    for place in range(len(attack.rows)):
        power = power_at(s, attack, place)
        for die in power.dice * count(attack.holders[place]) if power.verb == REMOVE else NO_POWERS:
            if die in defence.dice:
                index = defence.dice.index(die)
                defence.dice.pop(index)
                defence.owners.pop(index)
                defence.faces.pop(index)


class Defend(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        if combat.defender == NOBODY:
            return
        roster, units = s.defenders(combat), s.present[combat.area]
        for slot in slots(units):
            dice = roster.kind_of[slot].defence
            for die in dice:
                combat.defence.add(die, 1 << slot)
            if len(combat.defence.rows):
                add_dice(s, combat.defence, 1 << slot, IN_DEFENCE, MOST_DEFENCE_DICE - len(dice))
            if roster.cohesion and slot == first(units & roster.cohesion & roster.kin[slot]):
                add_fellows(
                    roster, combat.defence, units & roster.cohesion & roster.kin[slot], "cohesion"
                )
        if combat.manner == HAND_TO_HAND and combat.area in s.staked:
            combat.defence.add_for(WHITE, 0, "stakes")
        _take_dice_away(s, combat)
        if combat.defence.dice:
            if COVERING >> ground(s, combat) & 1 or s.has_cover(combat.area):
                s.stack.append(COVER)
            for slot in slots(units & roster.parry)[::-1]:
                s.stack.append(PARRY + ARG * slot)
            if having(s, combat.defence, REROLL):
                s.stack.append(REROLLS + ARG * DEFENDERS)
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
        combat.riposte = ripostes(s, combat)
        for index, face in enumerate(combat.defence.faces):
            if face == BLANK:
                combat.dodged |= combat.defence.owners[index] & s.defenders(combat).dodge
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

"""Giving out the results of a combat: wounds, losses and pushes (C19 to C21, T1, T6, T7)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLACK, DISRUPT, FACES, KILL, PUSH, SHIELD, TRAMPLE
from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import PASS, PLACE, index_of
from bourgade.village.rules.events import (
    emit,
    emit_roll,
    owner_of,
    place_name,
    slot_of,
    unit_facts,
    unit_id,
)
from bourgade.village.rules.groups import add_units, unit_choice
from bourgade.village.rules.movement import may_stand
from bourgade.village.rules.rolls import Roll
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import INFIRMARY, NOBODY


def strike(s: VillageState, by: int, side: Side, slot: int, face: int, wounds: int) -> None:
    """Give a unit a Kill or a Disrupt in a fight. With Survival, it rolls against a last Kill."""
    combat = s.fight()
    roster = s.defenders(combat) if side.seat == combat.defender else s.attackers(combat)
    is_last = side.wounds[slot] + wounds >= roster.kind_of[slot].hp
    if face == KILL and is_last and roster.survival >> slot & 1:
        if side.wounds[slot] + 1 < roster.kind_of[slot].hp:
            hurt(s, by, side, slot, face, wounds - 1)
        s.stack.append(SURVIVAL + ARG * unit_id(side.seat, slot))
    else:
        hurt(s, by, side, slot, face, wounds)


def hurt(s: VillageState, by: int, side: Side, slot: int, face: int, wounds: int) -> None:
    """Give a unit a Kill or a Disrupt (C20)."""
    combat = s.fight()
    hooks = s.game.hooks
    unit = 1 << slot
    foe = None if by == NOBODY else by
    hp = s.game.roster.kind_of[slot].hp
    if face == KILL:
        combat.bleeding |= unit
    if hp > 1:
        wounds = min(wounds, hp - side.wounds[slot])
        side.set_wounds(slot, side.wounds[slot] + wounds)
        if s.log is not None:
            facts = {"by": foe, "wounds": wounds, "left": hp - side.wounds[slot]}
            rule = "T6" if wounds > 1 else "C20"
            emit(s, "wound", rule, side.seat, {**unit_facts(s, side.seat, unit), **facts})
        hooks.on_wound(s, by, side, slot, wounds)
        if side.wounds[slot] < hp:
            return
        side.set_wounds(slot, 0)
    fate = s.game.own_hooks.fate(
        s, side, slot, combat.bleeding & unit & ~s.game.roster.immortal != 0
    )
    if s.log is not None:
        fall = {"by": foe, "from": place_name(s, side.where[slot]), "to": place_name(s, fate)}
        event = "disrupted" if fate == INFIRMARY else "destroyed"
        emit(s, event, "C20", side.seat, {**unit_facts(s, side.seat, unit), **fall})
    combat.last_fall = side.where[slot]
    s.relocate(side, unit, fate)
    hooks.on_fall(s, by, side, slot)


def exposed(s: VillageState) -> int:
    """The defenders that can still be given a result."""
    combat = s.fight()
    return 0 if combat.defender == NOBODY else s.present[combat.area] & ~combat.dodged


def _trample(s: VillageState, area: int) -> bool:
    """Destroy the most fragile piece there, if there is one."""
    for piece in s.game.trampled:
        if piece in s.pieces[area]:
            s.remove_piece(area, piece)
            if s.log is not None:
                facts = {"piece": s.game.kit.pieces[piece].name, "area": place_name(s, area)}
                emit(s, "trample", "C19", s.fight().attacker, facts)
            return True
    return False


class Results(Step[VillageState]):
    """Takes the next result: Kills, Disrupts, Tramples, then Pushes."""

    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        results = combat.results
        targets = exposed(s)
        if targets and (results[KILL] or results[DISRUPT]):
            face = KILL if results[KILL] else DISRUPT
        elif results[TRAMPLE]:
            results[TRAMPLE] -= 1
            s.stack.append(RESULTS)
            if not s.game.own_hooks.on_trample(s, combat.area) and not _trample(s, combat.area):
                results[PUSH] += 1
            return
        elif targets and results[PUSH]:
            face = PUSH
        else:
            combat.results = [0, 0, 0, 0, 0, 0]
            combat.bleeding = 0
            return
        s.stack.append(RESULTS)
        if not combat.units & s.attackers(combat).targeting:
            s.stack.append(ASSIGN + ARG * face)
        elif not s.game.own_hooks.on_aim(s, face):
            s.stack.append(AIM + ARG * face)


class Assign(Step[VillageState]):
    """One result, the argument, goes to a defender. If it is `aimed`, the attacker picks."""

    def __init__(self, rule: str, aimed: bool) -> None:
        super().__init__("assign", rule)
        self.aimed = aimed

    def units(self, s: VillageState) -> int:
        return exposed(s)

    def options(self, s: VillageState) -> list[int]:
        legal: list[int] = []
        add_units(s, s.sides[s.fight().defender], self.units(s), legal)
        return legal

    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        self.offer(s, arg, combat.attacker if self.aimed else combat.defender, self.options(s))

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        combat = s.fight()
        slot = index_of(s, action)
        combat.results[arg] -= 1
        if arg == PUSH:
            s.stack.append(PUSH_BACK + ARG * slot)
        elif self.aimed and _bodyguards(s, slot):
            s.stack.append(SHIELD_HIM + ARG * _blow(slot, arg))
        else:
            _hit(s, slot, arg)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        side = s.sides[s.fight().defender]
        return {**unit_choice(s, side, self.units(s), action, "assign"), "result": FACES[arg]}

    def prompt(self, s: VillageState, arg: int) -> Json:
        combat = s.fight()
        return {"result": FACES[arg], "area": place_name(s, combat.area), "owner": combat.defender}


def _hit(s: VillageState, slot: int, face: int) -> None:
    """A defender takes a Kill or a Disrupt; the first Kill of a Slayer is two wounds (T6)."""
    combat = s.fight()
    roster = s.attackers(combat)
    wounds = 1
    slays = combat.units & roster.slayer != 0 and roster.sturdy >> slot & 1 != 0
    if face == KILL and slays and not combat.slain:
        combat.slain = True
        wounds = 2
    strike(s, combat.attacker, s.sides[combat.defender], slot, face, wounds)


def _bodyguards(s: VillageState, slot: int) -> int:
    """Those that could take a result in this defender's place. Its own kind would gain nothing."""
    roster = s.defenders(s.fight())
    return exposed(s) & roster.bodyguard & ~roster.kin[slot]


def _blow(target: int, face: int) -> int:
    """One number for the slot that was aimed at, and the result."""
    return target * len(FACES) + face


def _target(blow: int) -> int:
    return blow // len(FACES)


def _face(blow: int) -> int:
    return blow % len(FACES)


class Bodyguard(Step[VillageState]):
    """The argument is a `_blow`."""

    def run(self, s: VillageState, arg: int) -> None:
        legal = [PASS]
        add_units(s, s.sides[s.fight().defender], _bodyguards(s, _target(arg)), legal)
        s.ask(s.fight().defender, legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if action != PASS and s.log is not None:
            seat = s.fight().defender
            emit(s, "bodyguard", "U2", seat, unit_facts(s, seat, 1 << index_of(s, action)))
        _hit(s, _target(arg) if action == PASS else index_of(s, action), _face(arg))

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        side = s.sides[s.fight().defender]
        return unit_choice(s, side, _bodyguards(s, _target(arg)), action, "guard")

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {**unit_facts(s, s.fight().defender, 1 << _target(arg)), "result": FACES[_face(arg)]}


class Survival(Roll[VillageState]):
    """On a Shield, the unit whose id is the argument keeps its last hit point."""

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        combat = s.fight()
        seat, slot = owner_of(arg), slot_of(arg)
        if s.log is not None:
            emit_roll(s, "U2", seat, "survival", BLACK, [action])
        if action != SHIELD:
            by = combat.attacker if seat == combat.defender else combat.defender
            hurt(s, by, s.sides[seat], slot, KILL, 1)
        elif s.log is not None:
            emit(s, "survives", "U2", seat, unit_facts(s, seat, 1 << slot))


def _flight(s: VillageState, seat: int, slot: int) -> list[int]:
    """Where an Elusive unit may be pushed: one step away, or two by an area where it may stand."""
    origin, adjacent = s.sides[seat].where[slot], s.game.adjacent
    near = [area for area in adjacent[origin] if may_stand(s, seat, slot, area)]
    return sorted({*near, *[far for area in near for far in adjacent[area]]} - {origin})


def retreats(s: VillageState, seat: int, slot: int, area: int) -> list[int]:
    """Where a unit can be pushed from an area."""
    if s.game.roster.immobile >> slot & 1:
        return []
    near = _flight(s, seat, slot) if s.game.roster.elusive >> slot & 1 else s.game.adjacent[area]
    return [to for to in near if may_stand(s, seat, slot, to)]


class PushBack(Step[VillageState]):
    """The attacker picks where a pushed unit goes; with nowhere, the Push is a Disrupt."""

    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        is_elusive = s.game.roster.elusive >> arg & 1
        legal = [PLACE.action(s, to) for to in retreats(s, combat.defender, arg, combat.area)]
        if legal:
            self.offer(s, arg, combat.defender if is_elusive else combat.attacker, legal)
            return
        if s.game.cornered_stay:
            return
        if s.log is not None:
            emit(s, "cornered", "C21", combat.defender, unit_facts(s, combat.defender, 1 << arg))
        hurt(s, combat.attacker, s.sides[combat.defender], arg, DISRUPT, 1)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        combat = s.fight()
        if s.log is not None:
            facts = unit_facts(s, combat.defender, 1 << arg)
            facts |= {"from": place_name(s, combat.area), "to": place_name(s, index_of(s, action))}
            emit(s, "pushed", "C21", combat.defender, {**facts, "by": combat.attacker})
        s.relocate(s.sides[combat.defender], 1 << arg, index_of(s, action))

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "push", "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        defender = s.fight().defender
        return {**unit_facts(s, defender, 1 << arg), "owner": defender}


def in_the_fray(s: VillageState) -> int:
    """The attackers that are still on the map."""
    combat = s.fight()
    return combat.units & s.sides[combat.attacker].fielded


class Riposte(Step[VillageState]):
    """The attacker shares out the hits of Retaliation, Kills first."""

    def face(self, s: VillageState) -> int:
        return KILL if s.fight().riposte[KILL] else DISRUPT

    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        units = in_the_fray(s) & ~s.game.bystander
        if units and combat.riposte[self.face(s)]:
            legal: list[int] = []
            add_units(s, s.sides[combat.attacker], units, legal)
            self.offer(s, arg, combat.attacker, legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        combat = s.fight()
        face = self.face(s)
        combat.riposte[face] -= 1
        s.stack.append(RIPOSTE)
        if s.log is not None:
            emit(s, "retaliation", "T1", combat.defender, {"result": FACES[face]})
        strike(s, combat.defender, s.sides[combat.attacker], index_of(s, action), face, 1)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        facts = unit_choice(s, s.sides[s.fight().attacker], in_the_fray(s), action, "assign")
        return {**facts, "result": FACES[self.face(s)]}

    def prompt(self, s: VillageState, arg: int) -> Json:
        combat = s.fight()
        area = place_name(s, combat.area)
        return {"result": FACES[self.face(s)], "area": area, "owner": combat.attacker}


RESULTS: Final = register(Results("results", "C19"))
ASSIGN: Final = register(Assign("C19", False))
AIM: Final = register(Assign("T7", True))
SHIELD_HIM: Final = register(Bodyguard("bodyguard", "U2"))
SURVIVAL: Final = register(Survival("survival", "U2", BLACK))
PUSH_BACK: Final = register(PushBack("push", "C21"))
RIPOSTE: Final = register(Riposte("assign", "T1"))

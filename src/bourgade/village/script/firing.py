"""Setting a rule off, and ending the game once all the rules of a moment have run."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, STEP_BITS, STEP_MASK, STEPS, Step, register
from bourgade.village.rules.combat import AFTERMATH
from bourgade.village.rules.ending import END, end_game
from bourgade.village.rules.events import unit_id
from bourgade.village.rules.hooks import GOES_ON
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import NOBODY, NOWHERE
from bourgade.village.script.frames import about, place_of, scene, unit_of, you_of
from bourgade.village.script.ledger import write
from bourgade.village.script.ops import go_to, program_of
from bourgade.village.script.rules import Rule


def start(s: VillageState, rule: Rule, arg: int) -> None:
    """Count a use of a rule, and stack its effects."""
    cell = rule.used + you_of(arg)
    write(s, cell, s.ledger[cell] + 1)
    if rule.takes_units and s.combat is None:
        if rule.revision.finishes_the_moment:
            reckon_later(s)
        else:
            s.stack.append(RECKON)
    go_to(s, arg, rule.first)


def reckon_later(s: VillageState) -> None:
    """See whether the game is over, once the script's steps that are stacked have all run."""
    at = len(s.stack)
    for index in range(len(s.stack) - 1, -1, -1):
        step = s.stack[index] & STEP_MASK
        if step == RECKON:
            return
        if step == END:
            break
        if STEPS[step].rule == "S":
            at = index
    s.stack.insert(at, RECKON)


def stack(s: VillageState, rule: Rule, seat: int) -> None:
    """Stack a rule that happens in no area. Its conditions are tested when its turn comes."""
    s.stack.append(FIRE + ARG * (scene(seat, NOBODY, NOWHERE) + rule.number))


def at_clock(s: VillageState, rules: list[Rule]) -> None:
    """Stack the events of a moment that is nobody's: in their order, then in turn order."""
    for rule in rules[::-1]:
        if rule.first_round <= s.round <= rule.last_round:
            for seat in s.order[::-1] if rule.said.is_personal else [NOBODY]:
                stack(s, rule, seat)


def befall(
    s: VillageState, rules: list[Rule], you: int, rival: int, owner: int, units: int, area: int
) -> None:
    """Stack the events for each of `owner`'s units there. Those of a fight wait for its end."""
    at = len(s.stack)
    combat = s.combat
    if combat is not None and combat.units:
        while s.stack[at - 1] & STEP_MASK != AFTERMATH:
            at -= 1
    for rule in rules:
        arg = scene(you, rival, area)
        if rule.seats >> you & 1 and rule.units & units and _is_in(s, rule, area, arg):
            if rule.said.is_about_a_unit:
                for slot in slots(rule.units & units):
                    frame = about(arg, unit_id(owner, slot)) + rule.number
                    s.stack.insert(at, FIRE + ARG * frame)
            else:
                s.stack.insert(at, FIRE + ARG * (arg + rule.number))


def _is_in(s: VillageState, rule: Rule, area: int, arg: int) -> bool:
    return rule.place.is_anywhere if area == NOWHERE else rule.place.has(s, area, arg)


def come_about(s: VillageState, rules: list[Rule], you: int, area: int) -> None:
    """Stack the events of something that a side, or NOBODY, has done to a piece or a token."""
    arg = scene(you, NOBODY, area)
    for rule in rules[::-1]:
        if _is_in(s, rule, area, arg) and (you != NOBODY or "side" not in rule.said.entry):
            s.stack.append(FIRE + ARG * (arg + rule.number))


def halt(s: VillageState, side: Side, slot: int) -> None:
    """A script moves a unit: it goes no further with its group, and does not advance."""
    combat = s.combat
    if side.seat == s.actor:
        s.group &= ~(1 << slot)
    if combat is not None and side.seat == combat.attacker:
        combat.units &= ~(1 << slot)


def forget(s: VillageState, side: Side, slot: int) -> None:
    """A script takes a unit off the map: no waiting event happens for it, nor does it move on."""
    unit = unit_id(side.seat, slot)
    for index in range(len(s.stack) - 1, -1, -1):
        frame = s.stack[index]
        if frame & STEP_MASK == FIRE and unit_of(frame >> STEP_BITS) == unit:
            s.stack.pop(index)
    if side.seat == s.actor:
        s.group &= ~(1 << slot)


class Fire(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        rule = program_of(s).rules[place_of(arg)]
        combat = s.combat
        if combat is not None:
            # A fallen attacker that is deployed again does not advance.
            combat.units &= s.sides[combat.attacker].fielded
        is_for_group = rule.said.moment == "enter" and not rule.said.is_about_a_unit
        if is_for_group and rule.revision.skips_the_gone and not s.group & rule.units:
            return
        if rule.applies(s, arg):
            if s.log is not None:
                rule.tell(s, "happen", you_of(arg), {})
            start(s, rule, arg)


class Reckon(Step[VillageState]):
    """A script has called for an ending, or has taken units off the map, which may bring one."""

    def run(self, s: VillageState, arg: int) -> None:
        ending = s.game.hooks.ending(s)
        if ending != GOES_ON:
            end_game(s, ending)


FIRE: Final = register(Fire("fire", "S"))
RECKON: Final = register(Reckon("reckon", "S"))

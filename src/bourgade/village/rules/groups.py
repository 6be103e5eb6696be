"""Choosing units: which ones are alike, and which of several act together."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, STEP_BITS, STEP_MASK, STEPS, Json, Step, register
from bourgade.village.rules.actions import ALL, GO, UNIT, index_of
from bourgade.village.rules.events import place_name, unit_id
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import Side, VillageState

NO_LIMIT: Final = 127  # More room than any group needs.


def alike(s: VillageState, side: Side, units: int, slot: int) -> int:
    """Those of the units that no rule can tell from this one."""
    roster = s.game.roster
    low = 1 << slot
    if low & roster.sturdy:
        return low
    if s.game.laden:
        laden = s.ledger[s.game.laden + side.seat]
        if low & laden:
            return low
        units &= ~laden
    units &= roster.kin[slot] & (s.present[side.where[slot]] | low)
    units &= side.spent if side.spent & low else ~side.spent
    if side.seat == s.actor:
        units &= s.ready if s.ready & low else ~s.ready
    return units


def add_units(s: VillageState, side: Side, units: int, legal: list[int]) -> None:
    """Offer one action for each set of alike units."""
    while units:
        slot = (units & -units).bit_length() - 1
        legal.append(UNIT.action(s, slot))
        units &= ~alike(s, side, units, slot)


def unit_choice(s: VillageState, side: Side, units: int, action: int, verb: str) -> Json:
    """The choice of one of the units. Its name is its kind, with more only where that is needed."""
    slot = index_of(s, action)
    kind = s.game.roster.kind_of[slot]
    rivals = [other for other in slots(kind.units) if UNIT.action(s, other) in s.legal]
    name = kind.name
    if len(rivals) > 1:
        name += " at " + place_name(s, side.where[slot])
        if len([other for other in rivals if side.where[other] == side.where[slot]]) > 1:
            name += f" #{slot - first(kind.units) + 1}"
    return {
        "verb": verb,
        "name": name,
        "unit": unit_id(side.seat, slot),
        "units": [unit_id(side.seat, twin) for twin in slots(alike(s, side, units, slot))],
    }


class GroupStep(Step[VillageState]):
    """What a group does once it is chosen."""

    def preview(self, s: VillageState, arg: int, group: int) -> Json:
        """What the player should know before sending this group."""
        return {}


class Who(Step[VillageState]):
    """Builds the group one unit at a time. The argument is the room that it must fit in."""

    def run(self, s: VillageState, arg: int) -> None:
        legal = [GO] if s.group else []
        left = s.candidates
        if arg != NO_LIMIT or left & s.game.led:
            left = _fitting(s, arg)
            if left == s.candidates and left & (left - 1) and _all_fit(s, arg):
                legal.insert(0, ALL)
        elif left & (left - 1):
            legal.insert(0, ALL)
        add_units(s, s.sides[s.actor], left, legal)
        self.offer(s, arg, s.actor, legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if action == ALL:
            s.group |= s.candidates
        elif action != GO:
            unit = 1 << index_of(s, action)
            s.group |= unit
            s.candidates ^= unit
            if s.candidates:
                s.stack.append(WHO + ARG * arg)
                return
        s.candidates = 0

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        if action == ALL or action == GO:
            group = s.group | s.candidates if action == ALL else s.group
            facts: Json = {"verb": "all" if action == ALL else "go"}
        else:
            group = s.group | 1 << index_of(s, action)
            facts = unit_choice(s, s.sides[s.actor], s.candidates, action, "unit")
        step = STEPS[s.stack[-1] & STEP_MASK]
        if isinstance(step, GroupStep):
            facts.update(step.preview(s, s.stack[-1] >> STEP_BITS, group))
        return facts

    def prompt(self, s: VillageState, arg: int) -> Json:
        step = STEPS[s.stack[-1] & STEP_MASK]
        return {"for": step.name, **step.prompt(s, s.stack[-1] >> STEP_BITS)}


def _fitting(s: VillageState, room: int) -> int:
    """The candidates that could each still join the group."""
    roster = s.game.roster
    room -= roster.bulk(s.group)
    left = s.candidates if room > 1 else s.candidates & ~roster.big if room == 1 else 0
    led = s.game.led & s.ready
    return left if count(s.group & led) < s.quota else left & ~led


def _all_fit(s: VillageState, room: int) -> bool:
    everyone = s.group | s.candidates
    led = everyone & s.game.led & s.ready
    return s.game.roster.bulk(everyone) <= room and count(led) <= s.quota


WHO: Final = register(Who("who", "C11"))


def gather(s: VillageState, candidates: int, room: int, step: int) -> None:
    """Run a step's frame for a group that the actor picks among the candidates."""
    s.stack.append(step)
    if candidates & (candidates - 1):
        s.group = 0
        s.candidates = candidates
        s.stack.append(WHO + ARG * room)
    else:
        s.group = candidates


def spend(s: VillageState, units: int) -> None:
    """These units take their action. Those that are led use up their leaders."""
    led = s.game.led
    if units & s.ready & led:
        s.quota -= count(units & s.ready & led)
        if s.quota == 0:
            s.active &= ~(s.ready & led & ~units)
            s.ready &= ~led
    s.ready &= ~units

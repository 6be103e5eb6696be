"""The infirmary in Camp: the doom die, and rallying (C10)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import DEATH, DELAYED_RALLY, DOOM, FACES, OUTCOMES, RALLY, WEIGHTS
from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import GO, PASS, PLACE, index_of
from bourgade.village.rules.empowering import can_use, cost_of, power_facts, tell_use, use
from bourgade.village.rules.events import (
    emit,
    emit_roll,
    owner_of,
    place_name,
    slot_of,
    unit_facts,
    unit_id,
)
from bourgade.village.rules.movement import may_stand
from bourgade.village.rules.powers import REROLL
from bourgade.village.rules.rolls import Roll
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import INFIRMARY, LOST


def tend_wounded(s: VillageState) -> None:
    """Stack a step for each unit in the infirmary."""
    for seat in s.order[::-1]:
        side = s.sides[seat]
        if INFIRMARY in side.where:
            for slot in range(len(side.where) - 1, -1, -1):
                if side.where[slot] == INFIRMARY:
                    unit = unit_id(seat, slot)
                    if side.delayed >> slot & 1:
                        s.stack.append(RETURN + ARG * unit)
                    else:
                        s.stack.append(DOOM_ROLL + ARG * _fate(s, unit, 0, 0))


def bury(s: VillageState, side: Side, slot: int) -> None:
    """A unit in the infirmary is destroyed."""
    side.delayed &= ~(1 << slot)
    s.relocate(side, 1 << slot, LOST)
    if s.log is not None:
        emit(s, "death", "C10", side.seat, unit_facts(s, side.seat, 1 << slot))
    s.game.own_hooks.on_death(s, side, slot)
    s.game.hooks.on_burial(s, side, slot)


def _fate(s: VillageState, unit: int, row: int, face: int) -> int:
    """One number for a unit, the first row of the doom powers that has yet to act, and a face."""
    return (unit * (len(s.game.powers.doom) + 1) + row) * len(FACES) + face


def _parts(s: VillageState, fate: int) -> tuple[int, int, int]:
    rest, rows = fate // len(FACES), len(s.game.powers.doom) + 1
    return rest // rows, rest % rows, fate % len(FACES)


class Doom(Roll[VillageState]):
    """The argument is a `_fate`, whose face is yet to come."""

    def run(self, s: VillageState, arg: int) -> None:
        unit = _parts(s, arg)[0]
        if (
            s.sides[owner_of(unit)].where[slot_of(unit)] == INFIRMARY
        ):  # A script may rally it first.
            s.chance(OUTCOMES[DOOM], WEIGHTS[DOOM])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        unit, row, _ = _parts(s, arg)
        if s.log is not None:
            emit_roll(s, "C10", owner_of(unit), "doom", DOOM, [action])
        _settle(s, unit, row, action)


def _settle(s: VillageState, unit: int, start: int, face: int) -> None:
    """Find the next power over this face of the doom die. With none, the face takes effect."""
    side, slot = s.sides[owner_of(unit)], slot_of(unit)
    for number in range(start, len(s.game.powers.doom)):
        row = s.game.powers.doom[number]
        lent = row.takers if side.fielded & row.owners else 0
        if (row.units | lent) >> slot & 1 and row.power.fits(DOOM, face) and can_use(s, side, row):
            s.stack.append(DOOM_POWER + ARG * _fate(s, unit, number, face))
            return
    if face == DEATH:
        bury(s, side, slot)
    elif face == RALLY:
        s.stack.append(RETURN + ARG * unit)
    else:
        if face == DELAYED_RALLY:
            side.delayed |= 1 << slot
        _stay(s, side, slot, "delayed" if face == DELAYED_RALLY else "disrupt")


class DoomPower(Step[VillageState]):
    """A power changes or re-rolls the doom die (U3). The argument is a `_fate`."""

    def run(self, s: VillageState, arg: int) -> None:
        unit, number, _ = _parts(s, arg)
        is_optional = s.game.powers.doom[number].power.is_optional
        self.offer(s, arg, owner_of(unit), [PASS, GO] if is_optional else [GO])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        unit, number, face = _parts(s, arg)
        row = s.game.powers.doom[number]
        if action == PASS:
            _settle(s, unit, number + 1, face)
            return
        if s.log is not None:
            tell_use(s, owner_of(unit), row, 1 << slot_of(unit))
        step = DOOM_ROLL if row.power.verb == REROLL else DOOMED
        s.stack.append(step + ARG * _fate(s, unit, number + 1, row.power.face))
        use(s, s.sides[owner_of(unit)], row)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        return {"verb": "power", "cost": cost_of(s.game.powers.doom[_parts(s, arg)[1]])}

    def prompt(self, s: VillageState, arg: int) -> Json:
        unit, number, face = _parts(s, arg)
        facts = power_facts(s, owner_of(unit), s.game.powers.doom[number], 1 << slot_of(unit))
        return {**facts, "face": FACES[face]}


class Doomed(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        unit, row, face = _parts(s, arg)
        _settle(s, unit, row, face)


def rally_points(s: VillageState, side: Side) -> list[int]:
    """The scenario's, and the areas of Rallying units."""
    points = s.game.hooks.rally_points(s, side)
    bearers = side.fielded & s.game.roster.rallying
    return sorted({*points, *[side.where[slot] for slot in slots(bearers)]}) if bearers else points


def bring_back(s: VillageState, side: Side, slot: int, area: int, rule: str) -> None:
    side.delayed &= ~(1 << slot)
    if not s.game.rallies_whole:
        side.set_wounds(slot, s.game.roster.kind_of[slot].hp - 1)
    s.relocate(side, 1 << slot, area)
    if s.log is not None:
        facts = {**unit_facts(s, side.seat, 1 << slot), "area": place_name(s, side.where[slot])}
        emit(s, "rally", rule, side.seat, facts)


class Return(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        side, slot = s.sides[owner_of(arg)], slot_of(arg)
        if side.where[slot] != INFIRMARY:
            return
        points = rally_points(s, side)
        legal = [PLACE.action(s, area) for area in points if may_stand(s, side.seat, slot, area)]
        if legal:
            self.offer(s, arg, side.seat, legal)
        else:
            _stay(s, side, slot, "no_room")

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        bring_back(s, s.sides[owner_of(arg)], slot_of(arg), index_of(s, action), "C10")

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "rally", "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return unit_facts(s, owner_of(arg), 1 << slot_of(arg))


def _stay(s: VillageState, side: Side, slot: int, why: str) -> None:
    if s.log is not None:
        emit(s, "stays", "C10", side.seat, {**unit_facts(s, side.seat, 1 << slot), "why": why})


DOOM_ROLL: Final = register(Doom("doom", "C10", DOOM))
DOOM_POWER: Final = register(DoomPower("power", "U3"))
DOOMED: Final = register(Doomed("doomed", "U3"))
RETURN: Final = register(Return("rally", "C10"))

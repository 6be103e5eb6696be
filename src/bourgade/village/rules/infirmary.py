"""The infirmary in Camp: the doom die, and rallying (C10)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import DEATH, DELAYED_RALLY, DOOM, RALLY
from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import PLACE, index_of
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
from bourgade.village.rules.rolls import Roll
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import INFIRMARY, LOST


def tend_wounded(s: VillageState) -> None:
    """Stack a step for each unit in the infirmary; its argument is the unit's id."""
    for seat in s.order[::-1]:
        side = s.sides[seat]
        if INFIRMARY in side.where:
            for slot in range(len(side.where) - 1, -1, -1):
                if side.where[slot] == INFIRMARY:
                    step = RETURN if side.delayed >> slot & 1 else DOOM_ROLL
                    s.stack.append(step + ARG * unit_id(seat, slot))


def bury(s: VillageState, side: Side, slot: int) -> None:
    """A unit in the infirmary is destroyed."""
    side.delayed &= ~(1 << slot)
    s.relocate(side, 1 << slot, LOST)
    if s.log is not None:
        emit(s, "death", "C10", side.seat, unit_facts(s, side.seat, 1 << slot))
    s.game.own_hooks.on_death(s, side, slot)


class Doom(Roll[VillageState]):
    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot = s.sides[owner_of(arg)], slot_of(arg)
        if s.log is not None:
            emit_roll(s, "C10", side.seat, "doom", DOOM, [action])
        if action == DEATH:
            bury(s, side, slot)
        elif action == RALLY:
            s.stack.append(RETURN + ARG * arg)
        else:
            if action == DELAYED_RALLY:
                side.delayed |= 1 << slot
            _stay(s, side, slot, "delayed" if action == DELAYED_RALLY else "disrupt")


class Return(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        side, slot = s.sides[owner_of(arg)], slot_of(arg)
        points = s.game.own_hooks.rally_points(s, side)
        legal = [PLACE.action(s, area) for area in points if may_stand(s, side.seat, slot, area)]
        if legal:
            self.offer(s, arg, side.seat, legal)
        else:
            _stay(s, side, slot, "no_room")

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot = s.sides[owner_of(arg)], slot_of(arg)
        side.delayed &= ~(1 << slot)
        if not s.game.rallies_whole:
            side.set_wounds(slot, s.game.roster.kind_of[slot].hp - 1)
        s.relocate(side, 1 << slot, index_of(s, action))
        if s.log is not None:
            facts = {**unit_facts(s, side.seat, 1 << slot), "area": place_name(s, side.where[slot])}
            emit(s, "rally", "C10", side.seat, facts)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "rally", "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return unit_facts(s, owner_of(arg), 1 << slot_of(arg))


def _stay(s: VillageState, side: Side, slot: int, why: str) -> None:
    if s.log is not None:
        emit(s, "stays", "C10", side.seat, {**unit_facts(s, side.seat, 1 << slot), "why": why})


DOOM_ROLL: Final = register(Doom("doom", "C10", DOOM))
RETURN: Final = register(Return("rally", "C10"))

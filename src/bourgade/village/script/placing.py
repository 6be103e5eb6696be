"""The effects that bring a unit out of the reserve."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bourgade.core.game import ARG, Json
from bourgade.village.rules.actions import PLACE, index_of
from bourgade.village.rules.command import succeed
from bourgade.village.rules.events import place_name, unit_facts, unit_id
from bourgade.village.rules.movement import may_stand
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import LOST, RESERVE
from bourgade.village.script.frames import here_of, you_of
from bourgade.village.script.ops import (
    ACTS,
    ASK_ARRIVAL,
    Op,
    Question,
)
from bourgade.village.script.rules import Rule
from bourgade.village.script.tallies import load_of, set_load

if TYPE_CHECKING:
    from bourgade.village.script.program import Program


class Deploy(Op):
    """Units come from the reserve. Those that find no room stay there."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.units = program.game.roster.named(entry["deploy"])
        self.spills = False  # Whether a unit with no room here may stand in an adjacent area.

    def waiting(self, side: Side) -> int:
        for slot in slots(self.units):
            if side.where[slot] == RESERVE:
                return 1 << slot
        return 0

    def sites(self, s: VillageState, arg: int) -> list[int]:
        you = you_of(arg)
        unit = self.waiting(s.sides[you])
        areas = self.place.areas(s, arg) if unit else []
        if self.spills and unit and not may_stand(s, you, first(unit), here_of(arg)):
            areas = s.game.adjacent[here_of(arg)]
        return [PLACE.action(s, area) for area in areas if may_stand(s, you, first(unit), area)]

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.sites(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        times = count(self.units) if self.is_for_all else self.count
        s.stack.extend([ASK_ARRIVAL + ARG * arg] * times)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal = self.sites(s, arg)
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side = s.sides[you_of(arg)]
        unit = self.waiting(side)
        side.set_wounds(first(unit), 0)
        s.relocate(side, unit, index_of(s, action))
        if s.log is not None:
            facts = {**unit_facts(s, side.seat, unit), "area": place_name(s, index_of(s, action))}
            self.rule.tell(s, "reinforce", side.seat, facts)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        kind = s.game.roster.kind_of[first(self.units)].name
        return {"verb": "place", "kind": kind, "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return unit_facts(s, you_of(arg), self.waiting(s.sides[you_of(arg)]))


class Promote(Op):
    """A hero's next card takes the place of the last, with its wounds and what it may still do."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {})
        self.later = program.game.roster.named(entry["unit"])

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS

    def run(self, s: VillageState, arg: int) -> None:
        side, area, roster = s.sides[you_of(arg)], here_of(arg), s.game.roster
        old = 1 << first(self.place.among(s, side, self.rule.units & s.active, arg))
        slot = first(self.later & _waiting(side))
        side.set_wounds(slot, min(side.wounds[first(old)], roster.kind_of[slot].hp - 1))
        side.set_wounds(first(old), 0)
        s.relocate(side, 1 << slot, area)
        s.active |= 1 << slot
        s.ready |= 1 << slot if s.ready & old else 0
        s.charging |= 1 << slot if s.charging & old else 0
        s.chargers |= 1 << slot & roster.charge if s.chargers & old else 0
        side.spent |= 1 << slot if side.spent & old else 0
        side.earned |= 1 << slot if side.earned & old else 0
        succeed(s, first(old), slot)
        set_load(s, unit_id(side.seat, slot), load_of(s, unit_id(side.seat, first(old))))
        set_load(s, unit_id(side.seat, first(old)), [])
        s.relocate(side, old, LOST)
        if s.log is not None:
            facts = {"into": roster.kind_of[slot].name, "area": place_name(s, area)}
            self.rule.tell(s, "promote", side.seat, facts | unit_facts(s, side.seat, old))


def _waiting(side: Side) -> int:
    return sum([1 << slot for slot, place in enumerate(side.where) if place == RESERVE])


def can_promote(side: Side, op: Op) -> bool:
    return not isinstance(op, Promote) or op.later & _waiting(side) != 0

"""Moves, a step at a time: Celerity, Leap and exploring (C12, C13, X11)."""

from __future__ import annotations

from typing import Final

from bourgade.core.board import BRIDGE, FORD, RIVER
from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import DONE, EXPLORE, MOVE, family_of, index_of
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.exploring import TURN_HEX
from bourgade.village.rules.groups import NO_LIMIT, GroupStep, gather, spend
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import NOTHING, Side, VillageState
from bourgade.village.rules.things import BLOCKED, HALTING, HIDDEN, OPEN, SHUT, UNHELD, WATER
from bourgade.village.rules.traits import GRANTED_STEPS

WATER_RULES: Final = {RIVER: ["R2"], BRIDGE: ["R3"], FORD: ["R4"]}


def admitted(s: VillageState, seat: int, units: int, to: int) -> int:
    """Those of the units that could each enter an area."""
    if s.bars(to, seat):
        return 0
    units &= s.welcome(to)
    if units and s.game.capacity:
        room = s.room(to)
        if room < 2:
            return units & ~s.game.roster.big if room == 1 else 0
    return units


def may_stand(s: VillageState, seat: int, slot: int, area: int) -> bool:
    """Whether a unit can be put in an area without entering it (C21)."""
    if s.gates[area] >= BLOCKED:
        is_open = s.game.kept_out_by(s.pieces[area]) >> slot & 1 == 0
    else:
        is_open = s.welcome(area) & (s.game.standing | 1 << slot) != 0
    if s.bars(area, seat) or not is_open:
        return False
    return not s.game.capacity or s.room(area) >= s.game.roster.kind_of[slot].size


def room_in(s: VillageState, area: int) -> int:
    return s.room(area) if s.game.capacity else NO_LIMIT


def beside(s: VillageState, side: Side, units: int, area: int) -> int:
    """Those of the units that stand in an area adjacent to this one."""
    adjacent = s.game.adjacent[area]
    where = side.where
    found = 0
    while units:
        low = units & -units
        units ^= low
        if where[low.bit_length() - 1] in adjacent:
            found |= low
    return found


def add_steps(s: VillageState, seat: int, units: int, origin: int, legal: list[int]) -> None:
    """Add the steps open to units that stand in one area and do not leap."""
    game = s.game
    holder = s.holder
    gates = s.gates
    capacity = game.capacity
    moves = MOVE.actions(s)
    for to in game.adjacent[origin]:
        if gates[to] == OPEN or units & s.welcome(to):
            owner = holder[to]
            if (owner == UNHELD or owner == seat) and (
                not capacity or admitted(s, seat, units, to)
            ):
                legal.append(moves[to])
        elif s.terrain[to] == HIDDEN and units & game.roster.explorer:
            legal.append(EXPLORE.action(s, to))


def add_leaps(s: VillageState, side: Side, units: int, legal: list[int]) -> None:
    for slot in slots(units):
        for to in s.game.leaps[s.game.roster.kind_of[slot].leap][side.where[slot]]:
            if admitted(s, side.seat, 1 << slot, to):
                legal.append(MOVE.action(s, to))
        if s.game.blank_map and s.game.roster.explorer >> slot & 1:
            for to in s.game.adjacent[side.where[slot]]:
                if s.terrain[to] == HIDDEN:
                    legal.append(EXPLORE.action(s, to))


def movers(s: VillageState, side: Side, units: int, to: int) -> int:
    """Those of the units whose next step, or whose leap, can end in this area."""
    roster = s.game.roster
    found = beside(s, side, units, to)
    if units & roster.leap:
        for slot in slots(units & roster.leap):
            if to in s.game.leaps[roster.kind_of[slot].leap][side.where[slot]]:
                found |= 1 << slot
    return admitted(s, side.seat, found, to)


def is_step(s: VillageState, action: int) -> bool:
    family = family_of(s, action)
    return family is MOVE or family is EXPLORE


def start_step(s: VillageState, side: Side, units: int, action: int) -> None:
    """Have the player pick, among the units, those that take this step."""
    to = index_of(s, action)
    if family_of(s, action) is MOVE:
        if units & (units - 1):
            units = movers(s, side, units, to)
        gather(s, units, room_in(s, to), DECLARE + ARG * to)
    else:
        gather(s, beside(s, side, units & s.game.roster.explorer, to), NO_LIMIT, SCOUT + ARG * to)


def describe_step(s: VillageState, action: int) -> Json:
    to = index_of(s, action)
    if family_of(s, action) is EXPLORE:
        return {"verb": "explore", "area": place_name(s, to)}
    return {"verb": "move", "area": place_name(s, to), **s.game.own_hooks.risk(s, to)}


def blocked(s: VillageState, side: Side, units: int) -> list[Json]:
    """The areas next to the units that none of them can step into, and why."""
    found: list[Json] = []
    near = {to for slot in slots(units) for to in s.game.adjacent[side.where[slot]]}
    for to in sorted(near - {index_of(s, action) for action in s.legal if is_step(s, action)}):
        if s.terrain[to] == HIDDEN:
            why, rule = "face_down", "X11"
        elif s.terrain[to] == WATER and not units & s.welcome(to):
            why, rule = "river", "R2"
        elif s.gates[to] != SHUT and not units & ~s.game.roster.immobile:
            why, rule = "immobile", "U2"
        elif s.gates[to] >= BLOCKED and not units & ~s.game.kept_out_by(s.pieces[to]):
            why, rule = "blocked", "K1"
        elif not s.welcome(to):
            continue
        elif reason := s.game.own_hooks.why_barred(s, side, units, to):
            why, rule = reason
        elif s.bars(to, side.seat):
            why, rule = "enemy", "C12"
        else:
            why, rule = "full", "C4"
        found.append({"verb": "move", "area": place_name(s, to), "why": why, "rule": rule})
    return found


def enter(s: VillageState, to: int, event: str, rule: str) -> None:
    """The group enters an area."""
    side = s.sides[s.actor]
    if s.log is not None:
        for origin in sorted({side.where[slot] for slot in slots(s.group)}):
            facts = unit_facts(s, side.seat, s.group & s.units_at(side, origin))
            facts.update({"from": place_name(s, origin), "to": place_name(s, to)})
            facts["also"] = WATER_RULES.get(s.game.board.part[to], [])
            emit(s, event, rule, side.seat, facts)
    origins = side.where.copy() if s.game.watches_exits else NOTHING
    s.relocate(side, s.group, to)
    if s.pieces[to] or s.game.watches_entries:
        s.game.hooks.on_enter(s, to)
    if s.game.watches_exits:
        s.game.hooks.on_leave(s, origins)


def arrive(s: VillageState, to: int) -> None:
    """The group completes its declared step. Forest and marsh end the move."""
    roster = s.game.roster
    if s.group & (roster.fast | s.hastened) and not HALTING >> s.terrain[to] & 1:
        s.stack.append(CONTINUE)
    enter(s, to, "move", "C13" if s.group & roster.leap else "C12")


def _pay_step(s: VillageState) -> None:
    if s.steps == 0:
        spend(s, s.group)
        s.charging |= s.group & s.chargers
    s.steps += 1


def _declare(s: VillageState, to: int) -> None:
    if not s.game.risky >> s.terrain[to] & 1 or not s.game.own_hooks.on_declare(s, to):
        arrive(s, to)


class Declare(GroupStep):
    def run(self, s: VillageState, arg: int) -> None:
        _pay_step(s)
        _declare(s, arg)

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"area": place_name(s, arg)}


class Scout(GroupStep):
    def run(self, s: VillageState, arg: int) -> None:
        _pay_step(s)
        s.stack.append(STEP_IN + ARG * arg)
        s.stack.append(TURN_HEX + ARG * arg)

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"area": place_name(s, arg)}


class StepIn(Step[VillageState]):
    """The explorers may enter the area that they have turned up, at no further cost."""

    def run(self, s: VillageState, arg: int) -> None:
        allowed = admitted(s, s.actor, s.group, arg)
        fits = allowed != 0 and s.game.roster.bulk(allowed) <= room_in(s, arg)
        self.offer(s, arg, s.actor, [DONE, MOVE.action(s, arg)] if fits else [DONE])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if action == DONE:
            s.stack.append(CONTINUE)
        else:
            s.group = admitted(s, s.actor, s.group, arg)
            _declare(s, arg)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "done"} if action == DONE else describe_step(s, action)

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"area": place_name(s, arg)}


def still_moving(s: VillageState) -> int:
    """The units of the group that have a step left."""
    roster = s.game.roster
    units = s.group & s.hastened if s.steps < GRANTED_STEPS else 0
    for slot in slots(s.group & roster.fast):
        if roster.kind_of[slot].steps > s.steps:
            units |= 1 << slot
    return units


class Continue(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        s.group = units = still_moving(s)
        if units:
            legal = [DONE]
            s.game.own_hooks.add_steps(s, units, legal)
            add_steps(s, s.actor, units, s.sides[s.actor].where[first(units)], legal)
            self.offer(s, arg, s.actor, legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if is_step(s, action):
            start_step(s, s.sides[s.actor], s.group, action)
        elif action != DONE:
            s.game.own_hooks.take_step(s, s.group, action)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        if action == DONE:
            return {"verb": "done"}
        return describe_step(s, action) if is_step(s, action) else s.game.hooks.describe(s, action)

    def prompt(self, s: VillageState, arg: int) -> Json:
        return unit_facts(s, s.actor, s.group)

    def unavailable(self, s: VillageState, arg: int) -> list[Json]:
        return blocked(s, s.sides[s.actor], s.group)


DECLARE: Final = register(Declare("move", "C12"))
SCOUT: Final = register(Scout("explore", "X11"))
STEP_IN: Final = register(StepIn("step_in", "X11"))
CONTINUE: Final = register(Continue("continue", "C12"))

"""Wolves and Plague-bearers: their ambushes, devouring and contamination (A27, A28, A30)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLACK, SHIELD
from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.harbour.rules.actions import AMBUSH
from bourgade.games.harbour.rules.recruiting import field
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.things import PIECES, YIELD
from bourgade.village.rules.actions import PASS
from bourgade.village.rules.events import emit, emit_roll, place_name, unit_facts
from bourgade.village.rules.movement import arrive
from bourgade.village.rules.rolls import Roll
from bourgade.village.rules.state import NO_COMMANDS, Side
from bourgade.village.rules.things import FOREST, UNHELD, seat_in, thing_in, with_seat


def is_wild(s: HarbourState, area: int) -> bool:
    """Whether a move into this area calls for the ambush die."""
    return s.game.risky >> s.terrain[area] & 1 != 0 and s.holder[area] == UNHELD


def lurkers(s: HarbourState, area: int) -> int:
    return s.tables.wolves if s.terrain[area] == FOREST else s.tables.plague_bearers


def _rule(s: HarbourState, area: int) -> str:
    return "A27" if s.terrain[area] == FOREST else "A28"


def threatened(s: HarbourState, seat: int, area: int) -> bool:
    """Whether a rival could spring an ambush on this seat there."""
    if is_wild(s, area):
        units = lurkers(s, area)
        for side in s.sides:
            if side.seat != seat and units & ~side.fielded:
                return True
    return False


def devour(s: HarbourState, side: Side, area: int, animal: int) -> None:
    s.remove_piece(area, animal)
    village = s.edit(side.seat)
    village.devoured += 1
    village.add_prey(YIELD[animal], 1)
    if s.log is not None:
        emit(s, "devour", "A30", side.seat, {"piece": PIECES[animal], "area": place_name(s, area)})


def contaminate(s: HarbourState, side: Side, area: int, civilian: int) -> None:
    s.remove_piece(area, civilian)
    s.edit(side.seat).contaminated += 1
    if s.log is not None:
        facts = {"civilian": PIECES[civilian], "area": place_name(s, area)}
        emit(s, "contaminate", "A30", side.seat, facts)


class AmbushRoll(Roll[HarbourState]):
    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        if s.log is not None:
            emit_roll(s, _rule(s, arg), s.actor, "ambush", BLACK, [action])
        if action == SHIELD:
            arrive(s, arg)
        else:
            s.stack.append(LURK + ARG * with_seat(arg, 1))


class Lurk(Step[HarbourState]):
    """The argument is the area `with_seat` of the next rival, counted from the mover."""

    def rival(self, s: HarbourState, offset: int) -> Side:
        return s.sides[s.order[(s.order.index(s.actor) + offset) % s.game.players]]

    def run(self, s: HarbourState, arg: int) -> None:
        area = thing_in(arg)
        units = lurkers(s, area)
        for offset in range(seat_in(arg), s.game.players):
            side = self.rival(s, offset)
            if units & ~side.fielded:
                s.asked = LURK + ARG * with_seat(area, offset)
                s.ask(side.seat, [PASS, AMBUSH.action(s)])
                return
        arrive(s, area)

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        area = thing_in(arg)
        if action == PASS:
            s.stack.append(LURK + ARG * with_seat(area, seat_in(arg) + 1))
            return
        field(s, self.rival(s, seat_in(arg)), lurkers(s, area), area, "ambush", _rule(s, area))
        if s.log is not None:
            emit(s, "halted", _rule(s, area), s.actor, unit_facts(s, s.actor, s.group))
        s.ready = s.charging = s.group = 0
        s.commands = NO_COMMANDS

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        kind = s.game.roster.names(lurkers(s, thing_in(arg)))[0]
        return {"verb": "ambush", "kind": kind, "area": place_name(s, thing_in(arg))}

    def prompt(self, s: HarbourState, arg: int) -> Json:
        return {
            "rule": _rule(s, thing_in(arg)),
            "area": place_name(s, thing_in(arg)),
            "kind": s.game.roster.names(lurkers(s, thing_in(arg)))[0],
            "mover": s.actor,
        }


AMBUSH_ROLL: Final = register(AmbushRoll("ambush_roll", "A27", BLACK))
LURK: Final = register(Lurk("ambush", "A27"))

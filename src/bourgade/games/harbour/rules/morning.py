"""The start of a turn: big house, campfire, dwelling, Wolves, Plague-bearers (A20, A22, A29)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.harbour.rules.actions import GOOD, KIND
from bourgade.games.harbour.rules.recruiting import field
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import DOG, GOODS
from bourgade.village.rules.actions import PASS, PLACE, index_of
from bourgade.village.rules.activation import MAY_FIGHT, MAY_MOVE, Act, activate
from bourgade.village.rules.events import emit, place_name
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import BIG_HOUSE, LEGEND, XP


def wake(s: HarbourState, side: Side) -> None:
    village = s.villages[side.seat]
    arg = ARG * side.seat
    if side.fielded & s.tables.plague_bearers:
        s.stack.append(WANDER + arg)
    if side.fielded & s.tables.wolves:
        s.stack.append(PROWL + arg)
    s.stack.append(DEPLOY + arg)
    if village.campfire != NONE:
        s.stack.append(MOVE_CAMPFIRE + arg)
    if village.dwelling == BIG_HOUSE:
        s.stack.append(RENT + arg)


class Rent(Step[HarbourState]):
    def run(self, s: HarbourState, arg: int) -> None:
        s.ask(arg, [GOOD.action(s, XP), GOOD.action(s, LEGEND)])

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        s.sides[arg].stock[index_of(s, action)] += 1
        if s.log is not None:
            emit(s, "gain", "A20", arg, {"gain": {GOODS[index_of(s, action)]: 1}})

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        return {"verb": "gain", "token": GOODS[index_of(s, action)]}


class MoveCampfire(Step[HarbourState]):
    def run(self, s: HarbourState, arg: int) -> None:
        side = s.sides[arg]
        allied = {side.where[slot] for slot in slots(side.fielded & ~s.game.bystander)}
        allied.discard(s.villages[arg].campfire)
        self.offer(s, arg, arg, [PASS, *[PLACE.action(s, area) for area in sorted(allied)]])

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        if action != PASS:
            s.edit(arg).campfire = index_of(s, action)
            if s.log is not None:
                emit(s, "campfire", "A22", arg, {"area": place_name(s, index_of(s, action))})

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        return {"verb": "campfire", "area": place_name(s, index_of(s, action))}


class Deploy(Step[HarbourState]):
    def run(self, s: HarbourState, arg: int) -> None:
        side = s.sides[arg]
        if s.bars(side.home, arg):
            return
        waiting = ~side.fielded if side.stock[DOG] else ~(side.fielded | s.tables.dogs)
        legal = [PASS]
        for kind in s.tables.allows[s.villages[arg].dwelling]:
            if kind.units & waiting:
                legal.append(KIND.action(s, kind.number))
        if len(legal) > 1:
            s.ask(arg, legal)

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        if action != PASS:
            units = s.game.roster.kinds[index_of(s, action)].units
            if units & s.tables.dogs:
                s.sides[arg].stock[DOG] -= 1
            field(s, s.sides[arg], units, s.sides[arg].home, "deploy", "A20")

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        kind = s.game.roster.kinds[index_of(s, action)]
        cost = {"dog": 1} if kind.units & s.tables.dogs else {}
        return {"verb": "deploy", "kind": kind.name, "cost": cost}


class Prowl(Step[HarbourState]):
    def run(self, s: HarbourState, arg: int) -> None:
        activate(s, s.sides[arg], s.sides[arg].fielded & s.tables.wolves, FREE_CHARGE)
        s.chargers = s.ready


class Wander(Step[HarbourState]):
    def run(self, s: HarbourState, arg: int) -> None:
        activate(s, s.sides[arg], s.sides[arg].fielded & s.tables.plague_bearers, FREE_MOVE)


RENT: Final = register(Rent("big_house", "A20"))
MOVE_CAMPFIRE: Final = register(MoveCampfire("campfire", "A22"))
DEPLOY: Final = register(Deploy("deploy", "A20"))
PROWL: Final = register(Prowl("prowl", "A29"))
WANDER: Final = register(Wander("wander", "A29"))
FREE_CHARGE: Final = register(Act("free_charge", "A29", MAY_MOVE | MAY_FIGHT))
FREE_MOVE: Final = register(Act("free_move", "A29", MAY_MOVE))

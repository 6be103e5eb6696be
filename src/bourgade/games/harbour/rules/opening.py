"""Set-up: the roll for turn order, and the draft of the start hexes (A6, A7)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLACK, SHIELD
from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.harbour.rules.actions import SEAT
from bourgade.games.harbour.rules.holds import DRAW_HOLD
from bourgade.games.harbour.rules.neutrals import populate
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.things import PIECES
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
from bourgade.village.rules.rolls import Roll
from bourgade.village.rules.rounds import DEAL
from bourgade.village.rules.state import NOTHING
from bourgade.village.rules.things import NOBODY

DICE_EACH: Final = 5


class Opening(Step[HarbourState]):
    def run(self, s: HarbourState, arg: int) -> None:
        s.contenders = s.order
        s.stack.extend([DEAL, DRAW_HOLD, HOME, ORDER_ROLL])
        for area in s.tables.marked:
            populate(s, area)


class OrderRoll(Roll[HarbourState]):
    """The contenders roll in turn. A second roll only finds the first player."""

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        s.rolls = rolls = [*s.rolls, action]
        if s.log is not None and len(rolls) % DICE_EACH == 0:
            seat = s.contenders[len(rolls) // DICE_EACH - 1]
            emit_roll(s, "A6", seat, "order", BLACK, rolls[-DICE_EACH:])
        if len(rolls) < DICE_EACH * len(s.contenders):
            s.stack.append(ORDER_ROLL)
            return
        shields = [rolls[n : n + DICE_EACH].count(SHIELD) for n in range(0, len(rolls), DICE_EACH)]
        most = max(shields)
        s.shields = s.shields or shields
        s.rolls = NOTHING
        s.contenders = [seat for n, seat in enumerate(s.contenders) if shields[n] == most]
        if len(s.contenders) > 1:
            s.stack.append(ORDER_ROLL)
        else:
            _give_place(s, 0, s.contenders[0])


def _give_place(s: HarbourState, place: int, seat: int) -> None:
    s.order = [*s.order[:place], seat, *[other for other in s.order[place:] if other != seat]]
    s.stack.append(TIE + ARG * (place + 1))


class Tie(Step[HarbourState]):
    """Fills the place in the argument; the first player picks among those tied for it."""

    def run(self, s: HarbourState, arg: int) -> None:
        left = s.order[arg:]
        if left:
            most = max([s.shields[seat] for seat in left])
            self.offer(
                s, arg, s.order[0], [SEAT.action(s, n) for n in left if s.shields[n] == most]
            )
            return
        s.contenders = s.shields = NOTHING
        if s.log is not None:
            emit(s, "turn_order", "A6", NOBODY, {"order": s.order.copy()})

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        _give_place(s, arg, index_of(s, action))

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        return {"verb": "next", "rival": index_of(s, action)}

    def prompt(self, s: HarbourState, arg: int) -> Json:
        return {"place": arg + 1}


class Home(Step[HarbourState]):
    """The player in this place of the turn order picks a free start hex, by its home area."""

    def run(self, s: HarbourState, arg: int) -> None:
        legal = []
        for areas in s.tables.starts:
            if all(side.home not in areas for side in s.sides):
                for area in areas:
                    legal.append(PLACE.action(s, area))
        self.offer(s, arg, s.order[arg], legal)

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        seat, area = s.order[arg], index_of(s, action)
        village = s.edit(seat)
        village.dwelling = s.tables.dwellings[arg]
        s.sides[seat].home = area
        if s.game.safe_homes:
            s.holder[area] = seat
        s.relocate(s.sides[seat], s.game.bystander, area)
        if s.log is not None:
            facts = {"area": place_name(s, area), "piece": PIECES[village.dwelling]}
            emit(s, "home", "A7", seat, facts)
        if arg + 1 < s.game.players:
            s.stack.append(HOME + ARG * (arg + 1))
        for slot in s.tables.garrisons[arg][::-1]:
            s.stack.append(SPREAD + ARG * unit_id(seat, slot))

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        return {"verb": "home", "area": place_name(s, index_of(s, action))}


class Spread(Step[HarbourState]):
    """The unit whose id is the argument goes to an area of its start hex."""

    def run(self, s: HarbourState, arg: int) -> None:
        board = s.game.board
        areas = board.tiles[board.tile_of[s.sides[owner_of(arg)].home]].areas
        self.offer(s, arg, owner_of(arg), [PLACE.action(s, area) for area in areas])

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        seat, unit = owner_of(arg), 1 << slot_of(arg)
        s.relocate(s.sides[seat], unit, index_of(s, action))
        if s.log is not None:
            facts = {**unit_facts(s, seat, unit), "area": place_name(s, index_of(s, action))}
            emit(s, "spread", "A7", seat, facts)

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        kind = s.game.roster.kind_of[slot_of(arg)].name
        return {"verb": "place", "kind": kind, "area": place_name(s, index_of(s, action))}

    def prompt(self, s: HarbourState, arg: int) -> Json:
        return unit_facts(s, owner_of(arg), 1 << slot_of(arg))


OPENING: Final = register(Opening("opening", "A4"))
ORDER_ROLL: Final = register(OrderRoll("order_roll", "A6", BLACK))
TIE: Final = register(Tie("tie", "A6"))
HOME: Final = register(Home("home", "A7"))
SPREAD: Final = register(Spread("spread", "A7"))

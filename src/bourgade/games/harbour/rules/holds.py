"""Loading the ship in Camp, honestly or not (A33 to A35)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLACK, DISRUPT, KILL, SHIELD, chance_of
from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.harbour.rules.actions import HOLD, LOADING
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import (
    BY_HOLDS,
    CARGO,
    FISH,
    FLOUR,
    GOODS,
    SILVER_TONGUE,
    WHEAT,
)
from bourgade.village.rules.actions import PASS, index_of, option_of
from bourgade.village.rules.ending import end_game
from bourgade.village.rules.events import emit, emit_roll, place_name, unit_facts
from bourgade.village.rules.groups import add_units, unit_choice
from bourgade.village.rules.rolls import Roll
from bourgade.village.rules.state import NOTHING
from bourgade.village.rules.things import NOBODY, RESERVE, seat_in, thing_in, with_seat


def token_of(s: HarbourState, action: int) -> int:
    return CARGO[index_of(s, action)]


def want_of(s: HarbourState, action: int) -> int:
    return CARGO[option_of(s, action)]


def matches(s: HarbourState, action: int) -> bool:
    token = token_of(s, action)
    return token == want_of(s, action) or token == FISH or token == FLOUR


def _open_slots(s: HarbourState) -> None:
    wants = s.tables.holds[s.hold]
    s.wanted = sorted({wants[slot] for slot, load in enumerate(s.cargo) if load == NONE})


def _fill(s: HarbourState, seat: int, action: int) -> None:
    token, wants = token_of(s, action), s.tables.holds[s.hold]
    slot = 0
    while s.cargo[slot] != NONE or wants[slot] != want_of(s, action):
        slot += 1
    s.cargo = s.cargo.copy()
    s.cargo[slot] = with_seat(token, seat)
    s.edit(seat).loaded += 1
    if token == WHEAT:
        s.wheat_loaded += 1
    _open_slots(s)
    if s.log is not None:
        emit(s, "load", "A34" if matches(s, action) else "A35", seat, _cargo_facts(s, action))
    if s.wanted:
        return
    s.holds_full += 1
    if s.log is not None:
        emit(s, "hold_full", "A33", seat, {"number": s.holds_full})
    if s.holds_full >= s.tables.holds_to_fill or not s.holds_left:
        end_game(s, BY_HOLDS)
    else:
        s.stack.append(DRAW_HOLD)


def _cargo_facts(s: HarbourState, action: int) -> Json:
    return {"token": GOODS[token_of(s, action)], "into": GOODS[want_of(s, action)]}


class DrawHold(Step[HarbourState]):
    def run(self, s: HarbourState, arg: int) -> None:
        s.hold = NONE
        s.cargo = NOTHING
        s.chance([HOLD.action(s, hold) for hold in s.holds_left], [1] * len(s.holds_left))

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        s.hold = index_of(s, action)
        s.holds_left = [hold for hold in s.holds_left if hold != s.hold]
        s.cargo = [NONE] * len(s.tables.holds[s.hold])
        _open_slots(s)
        if s.log is not None:
            wants = [GOODS[want] for want in s.tables.holds[s.hold]]
            emit(s, "hold", "A33", NOBODY, {"number": s.holds_full + 1, "slots": wants})

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        return {"verb": "draw hold", "card": str(index_of(s, action) + 1)}


class Load(Step[HarbourState]):
    """Goes round the table from the place in the argument, to the next player who can load."""

    def run(self, s: HarbourState, arg: int) -> None:
        players = s.game.players
        for offset in range(players):
            place = (arg + offset) % players
            seat = s.order[place]
            if s.passed >> seat & 1:
                continue
            stock = s.sides[seat].stock
            legal = [PASS]
            for rank, token in enumerate(CARGO):
                if stock[token]:
                    for want in s.wanted:
                        legal.append(LOADING.action(s, rank, CARGO.index(want)))
            if len(legal) > 1:
                s.asked = LOAD + ARG * place
                s.ask(seat, legal)
                return
            s.passed |= 1 << seat
        s.passed = 0

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        side = s.sides[s.order[arg]]
        s.stack.append(LOAD + ARG * (arg + 1))
        if action == PASS:
            s.passed |= 1 << side.seat
            if s.log is not None:
                emit(s, "keep", "A34", side.seat, {})
            return
        side.stock[token_of(s, action)] -= 1
        if matches(s, action):
            _fill(s, side.seat, action)
            return
        sure = side.has_effect(SILVER_TONGUE)
        if s.log is not None:
            emit(s, "bluff", "A35", side.seat, {**_cargo_facts(s, action), "sure": sure})
        if sure:
            side.end_effect(SILVER_TONGUE)
            _fill(s, side.seat, action)
        else:
            s.stack.append(BLUFF + ARG * with_seat(action, side.seat))

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        if matches(s, action):
            return {"verb": "load", **_cargo_facts(s, action)}
        chances = {
            "success": str(chance_of(BLACK, SHIELD)),
            "lost": str(chance_of(BLACK, DISRUPT)),
            "kill": str(chance_of(BLACK, KILL)),
        }
        if s.sides[s.order[arg]].has_effect(SILVER_TONGUE):
            chances = {"success": "1", "lost": "0", "kill": "0"}
        return {"verb": "bluff", **_cargo_facts(s, action), "risk": "bluff", "chances": chances}


class Bluff(Roll[HarbourState]):
    """The argument is the loading action `with_seat`."""

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        seat = seat_in(arg)
        if s.log is not None:
            emit_roll(s, "A35", seat, "bluff", BLACK, [action])
            if action != SHIELD:
                emit(
                    s,
                    "caught",
                    "A35",
                    seat,
                    {**_cargo_facts(s, thing_in(arg)), "kill": action == KILL},
                )
        if action == SHIELD:
            _fill(s, seat, thing_in(arg))
        elif action == KILL:
            s.stack.append(SACRIFICE + ARG * seat)


class Sacrifice(Step[HarbourState]):
    def run(self, s: HarbourState, arg: int) -> None:
        legal: list[int] = []
        add_units(s, s.sides[arg], s.sides[arg].fielded & ~s.game.bystander, legal)
        if legal:
            self.offer(s, arg, arg, legal)

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        side, slot = s.sides[arg], index_of(s, action)
        if s.log is not None:
            facts = {**unit_facts(s, arg, 1 << slot), "from": place_name(s, side.where[slot])}
            emit(s, "sacrifice", "A35", arg, facts)
        if side.wounds[slot]:
            side.set_wounds(slot, 0)
        s.relocate(side, 1 << slot, RESERVE)

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        return unit_choice(s, s.sides[arg], s.sides[arg].fielded, action, "sacrifice")


DRAW_HOLD: Final = register(DrawHold("draw_hold", "A33"))
LOAD: Final = register(Load("load", "A34"))
BLUFF: Final = register(Bluff("bluff", "A35", BLACK))
SACRIFICE: Final = register(Sacrifice("sacrifice", "A35"))

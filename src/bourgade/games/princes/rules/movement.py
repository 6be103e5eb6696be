"""A Prince's move, one point at a time (X4, X5, Q3), and the Queen's step (Q2)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json, Step, register
from bourgade.games.princes.rules.codes import (
    COURT,
    EXPLORE,
    FACE_DOWN,
    FAMILY_OF,
    MOVE,
    NONE,
    PASS,
)
from bourgade.games.princes.rules.exploring import describe_step, explore
from bourgade.games.princes.rules.obstacles import (
    CLEAR,
    HIDDEN,
    refusal,
    to_enter,
    to_plant,
    to_step,
)
from bourgade.games.princes.rules.pieces import about, shift, step_prince
from bourgade.games.princes.rules.state import PrincesState


def start_move(s: PrincesState, prince: int) -> None:
    """His points are set now, from how far he is from his Queen."""
    distance = s.tables.board.distance(s.at[prince], s.at[s.seat * COURT])
    s.prince = prince
    s.points = s.tables.points_at(distance)
    s.spent = 0
    s.path = [s.at[prince]]
    s.stack.append(MOVE_PRINCE)
    if s.log is not None:
        facts: Json = {"area": s.name(s.at[prince]), "distance": distance, "points": s.points}
        s.emit("select", "X4", s.seat, {**about(prince), **facts})


class MovePrince(Step[PrincesState]):
    def run(self, s: PrincesState, arg: int) -> None:
        if s.points == 0:
            return
        across = s.tables.board.across[s.at[s.prince]]
        legal = [PASS]
        for edge in range(6):
            place = across[edge]
            if place != NONE and to_step(s, place) == CLEAR:
                legal.append(MOVE + edge)
        for edge in range(6):
            place = across[edge]
            if place != NONE and s.terrain[place] == FACE_DOWN:
                legal.append(EXPLORE + edge)
        if len(legal) > 1:
            s.ask(s.seat, legal)
        elif s.log is not None:
            s.emit("halt", self.rule, s.seat, {**about(s.prince), "points": s.points})

    def choose(self, s: PrincesState, arg: int, action: int) -> None:
        if action == PASS:
            return
        s.stack.append(MOVE_PRINCE)
        if FAMILY_OF[action] == EXPLORE:
            explore(s, action - EXPLORE)
        else:
            step_prince(s, s.across(s.prince, action - MOVE), self.rule)

    def describe(self, s: PrincesState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "done"}
        if FAMILY_OF[action] == EXPLORE:
            return {"verb": "explore", "area": s.name(s.across(s.prince, action - EXPLORE))}
        return describe_step(s, action - MOVE)

    def prompt(self, s: PrincesState, arg: int) -> Json:
        return {"unit": s.prince, "points": s.points}

    def unavailable(self, s: PrincesState, arg: int) -> list[Json]:
        here = s.at[s.prince]
        refused: list[Json] = []
        for place in s.tables.board.adjacent[here]:
            obstacle = to_step(s, place)
            if obstacle not in (CLEAR, HIDDEN):
                refused.append(refusal(s, "move", place, obstacle))
        obstacle = to_plant(s, s.seat, here)
        if obstacle != CLEAR:
            refused.append(refusal(s, "plant", here, obstacle))
        return refused


class MoveQueen(Step[PrincesState]):
    def run(self, s: PrincesState, arg: int) -> None:
        across = s.tables.board.across[s.at[s.seat * COURT]]
        legal = [PASS]
        for edge in range(6):
            place = across[edge]
            if place != NONE and to_enter(s, s.seat, place) == CLEAR:
                legal.append(MOVE + edge)
        if len(legal) > 1:
            s.ask(s.seat, legal)

    def choose(self, s: PrincesState, arg: int, action: int) -> None:
        if action != PASS:
            queen = s.seat * COURT
            shift(s, queen, s.across(queen, action - MOVE), self.rule)

    def describe(self, s: PrincesState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        place = s.across(s.seat * COURT, action - MOVE)
        return {"verb": "move", "kind": "queen", "area": s.name(place)}

    def prompt(self, s: PrincesState, arg: int) -> Json:
        return {"unit": s.seat * COURT}

    def unavailable(self, s: PrincesState, arg: int) -> list[Json]:
        refused: list[Json] = []
        for place in s.tables.board.adjacent[s.at[s.seat * COURT]]:
            obstacle = to_enter(s, s.seat, place)
            if obstacle != CLEAR:
                refused.append(refusal(s, "move", place, obstacle))
        return refused


MOVE_PRINCE: Final = register(MovePrince("move", "Q3"))
MOVE_QUEEN: Final = register(MoveQueen("queen", "Q2"))

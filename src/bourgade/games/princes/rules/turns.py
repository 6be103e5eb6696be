"""Rounds and turns (Q2, Q5)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.princes.rules.banners import PLANT_BANNER
from bourgade.games.princes.rules.codes import COURT, NONE, PASS, SELECT
from bourgade.games.princes.rules.movement import MOVE_QUEEN, start_move
from bourgade.games.princes.rules.state import PrincesState

CHOICES: Final = [PASS, SELECT, SELECT + 1, SELECT + 2]


class Round(Step[PrincesState]):
    def run(self, s: PrincesState, arg: int) -> None:
        s.seat = NONE
        if s.round == s.tables.rounds:
            s.finish()
            if s.log is not None:
                s.emit("over", "Q6", NONE, {"scores": s.scores(), "winners": s.winners()})
            return
        s.round += 1
        s.stack.append(ROUND)
        players = s.tables.players
        for place in range(players - 1, -1, -1):
            s.stack.append(TURN + (s.round - 1 + place) % players * ARG)


class Turn(Step[PrincesState]):
    """The seat of the argument picks a Prince to move, or none."""

    def run(self, s: PrincesState, arg: int) -> None:
        s.seat = arg
        s.stack.append(MOVE_QUEEN)
        s.ask(arg, CHOICES)

    def choose(self, s: PrincesState, arg: int, action: int) -> None:
        # Told with the choice, since a game's first turn begins before anyone can set a log.
        if s.log is not None:
            if arg == (s.round - 1) % s.tables.players:
                s.emit("round", "Q5", NONE, {"round": s.round})
            s.emit("turn", self.rule, arg, {})
        if action != PASS:
            s.stack.append(PLANT_BANNER)
            start_move(s, selected(arg, action))
        elif s.log is not None:
            s.emit("pass", self.rule, arg, {})

    def describe(self, s: PrincesState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        prince = selected(arg, action)
        distance = s.tables.board.distance(s.at[prince], s.at[arg * COURT])
        return {
            "verb": "select",
            "kind": "prince",
            "area": s.name(s.at[prince]),
            "unit": prince,
            "units": [prince],
            "points": s.tables.points_at(distance),
        }


def selected(seat: int, action: int) -> int:
    """The Prince that a SELECT action names."""
    return seat * COURT + 1 + action - SELECT


ROUND: Final = register(Round("round", "Q5"))
TURN: Final = register(Turn("prince", "Q2"))

"""Turning hexes up: by a Prince (X5 to X8), or at set-up when the map is not blank (X1, X2)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.princes.rules.codes import FACE_DOWN, MOVE, PASS, REVEAL, SEA, TERRAINS
from bourgade.games.princes.rules.islands import join
from bourgade.games.princes.rules.obstacles import CLEAR, crosses_coast, to_step
from bourgade.games.princes.rules.pieces import about, spend_point, step_prince
from bourgade.games.princes.rules.state import PrincesState


def lay(s: PrincesState, place: int, terrain: int) -> None:
    """Put a hex face up. Land joins the islands that it touches."""
    s.terrain[place] = terrain
    if terrain != SEA:
        for other in s.tables.board.adjacent[place]:
            if s.terrain[other] != FACE_DOWN and s.terrain[other] != SEA:
                join(s.islands, place, other)


class TurnHex(Step[PrincesState]):
    """Chance says what the hex of the argument is."""

    def run(self, s: PrincesState, arg: int) -> None:
        outcomes, weights = s.fog.draws(arg, REVEAL)
        s.chance(outcomes, weights)

    def choose(self, s: PrincesState, arg: int, action: int) -> None:
        terrain = action - REVEAL
        s.fog = s.fog.turned(arg, terrain)
        if s.log is None:
            lay(s, arg, terrain)
            return
        before = s.scores()
        lay(s, arg, terrain)
        name = s.name(arg)
        facts: Json = {"hex": name, "area": name, "terrain": TERRAINS[terrain]}
        s.emit("turn_hex", self.rule, s.seat, facts)
        for seat, score in enumerate(s.scores()):
            if score != before[seat]:
                s.emit("islands_joined", "Q6", seat, {"area": name, "lost": before[seat] - score})

    def describe(self, s: PrincesState, arg: int, action: int) -> Json:
        return {"verb": "reveal", "tile": TERRAINS[action - REVEAL], "area": s.name(arg)}

    def prompt(self, s: PrincesState, arg: int) -> Json:
        return {"area": s.name(arg)}


class Deal(Step[PrincesState]):
    """Turn up every hex, from the one of the argument on."""

    def run(self, s: PrincesState, arg: int) -> None:
        if arg + 1 < s.tables.board.size:
            s.stack.append(DEAL + (arg + 1) * ARG)
        if s.fog.began_face_down(arg):
            s.stack.append(DEAL_HEX + arg * ARG)


class StepIn(Step[PrincesState]):
    """The Prince has turned up the hex across this edge. The same point pays for entering it."""

    def run(self, s: PrincesState, arg: int) -> None:
        if to_step(s, s.across(s.prince, arg)) == CLEAR:
            s.ask(s.seat, [PASS, MOVE + arg])
        else:
            # A hex that was just turned is empty, so only a coast can be in the way.
            self._stay(s, arg, "coast", "X6")

    def choose(self, s: PrincesState, arg: int, action: int) -> None:
        if action == PASS:
            self._stay(s, arg, "stay", "X8")
        else:
            step_prince(s, s.across(s.prince, arg), self.rule)

    def describe(self, s: PrincesState, arg: int, action: int) -> Json:
        return {"verb": "pass"} if action == PASS else describe_step(s, arg)

    def prompt(self, s: PrincesState, arg: int) -> Json:
        place = s.across(s.prince, arg)
        return {"unit": s.prince, "area": s.name(place), "terrain": TERRAINS[s.terrain[place]]}

    def _stay(self, s: PrincesState, edge: int, event: str, rule: str) -> None:
        spend_point(s)
        if s.log is not None:
            place = s.across(s.prince, edge)
            facts: Json = {"area": s.name(place), "terrain": TERRAINS[s.terrain[place]]}
            s.emit(event, rule, s.seat, {**about(s.prince), **facts})


def explore(s: PrincesState, edge: int) -> None:
    s.stack.append(STEP_IN + edge * ARG)
    s.stack.append(TURN_HEX + s.across(s.prince, edge) * ARG)


def describe_step(s: PrincesState, edge: int) -> Json:
    place = s.across(s.prince, edge)
    return {"verb": "move", "area": s.name(place), "coast": crosses_coast(s, s.at[s.prince], place)}


DEAL: Final = register(Deal("deal", "X1"))
DEAL_HEX: Final = register(TurnHex("deal_hex", "X2"))
TURN_HEX: Final = register(TurnHex("turn_hex", "X5"))
STEP_IN: Final = register(StepIn("step_in", "X5"))

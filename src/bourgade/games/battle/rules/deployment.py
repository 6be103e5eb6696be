"""Set-up: the forces that have a zone to start in are placed one by one (B2)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.battle.rules.state import BattleState
from bourgade.village.rules.actions import PLACE, area_of, at
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.movement import may_stand
from bourgade.village.rules.rounds import DEAL


class Deployment(Step[BattleState]):
    """The argument counts the units that have had their turn. One with no room stays in reserve."""

    def run(self, s: BattleState, arg: int) -> None:
        if arg == len(s.tables.to_deploy):
            s.stack.append(DEAL)
            return
        s.stack.append(DEPLOYMENT + ARG * (arg + 1))
        seat, slot, areas = s.tables.to_deploy[arg]
        legal = [at(area, PLACE) for area in areas if may_stand(s, seat, slot, area)]
        if legal:
            self.offer(s, arg, seat, legal)

    def choose(self, s: BattleState, arg: int, action: int) -> None:
        seat, slot, _ = s.tables.to_deploy[arg]
        s.relocate(s.sides[seat], 1 << slot, area_of(action))
        if s.log is not None:
            facts = {**self.prompt(s, arg), "area": place_name(s, area_of(action))}
            emit(s, "spread", "B2", seat, facts)

    def describe(self, s: BattleState, arg: int, action: int) -> Json:
        kind = s.game.roster.kind_of[s.tables.to_deploy[arg][1]].name
        return {"verb": "place", "kind": kind, "area": place_name(s, area_of(action))}

    def prompt(self, s: BattleState, arg: int) -> Json:
        seat, slot, _ = s.tables.to_deploy[arg]
        return unit_facts(s, seat, 1 << slot)


DEPLOYMENT: Final = register(Deployment("spread", "B2"))

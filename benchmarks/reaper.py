"""A harbour bot that only harvests wheat and bluffs, to show that this is not enough to win.

    PYTHONPATH=benchmarks bourgade simulate harbour --bots reaper.Reaper,greedy,greedy,greedy

It does that one thing as well as it can: it marches to the nearest bushes, fights whoever is in
the way, and takes its Council cards and plays its Legend cards as `greedy` does.
"""

from bourgade import Game, State
from bourgade.bots.builtin import GreedyBot
from bourgade.core.game import Json
from bourgade.skirmish.things import BUSH

AS_GREEDY = {"council", "discard", "home", "spread", "assign", "push", "reroll", "sacrifice"}
LIKED = {
    "play": 9,
    "draw": 9,
    "earn": 9,
    "reap all": 6,
    "reap": 5,
    "load": 2,
    "bluff": 1,
    "all": 1,
}
DECLINING = {"pass", "done", "end", "go"}


class Reaper(GreedyBot):
    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        bushes = [area for area, pieces in enumerate(game.pieces) if BUSH in pieces]
        ways = [self.policy.chart.paths.toward(area) for area in bushes]
        self.walk = {name: min(way[n] for way in ways) for n, name in enumerate(game.board.names)}

    def choose(self, state: State) -> int:
        view = state.view(state.player)
        if view["prompt"]["id"] in AS_GREEDY:
            return super().choose(state)
        return max(view["actions"], key=lambda action: self.rate(view, action))["id"]

    def rate(self, view: Json, action: Json) -> float:
        verb = action["verb"]
        mine = [u for u in view["units"] if u["seat"] == view["seat"] and u["at"] in self.walk]
        if verb in ("order", "march"):
            peasants = sum(u["kind"] == "peasants" and u["at"] == action["area"] for u in mine)
            spare = 0.1 if action.get("order") == "reactivation" else 0
            return peasants - 0.5 - spare - self.walk[action["area"]] / 1000
        if verb in ("move", "melee", "advance"):
            here = [self.walk[u["at"]] for u in mine if u["active"] or u["selected"]]
            gain = min(here, default=0) - self.walk[action["area"]]
            return gain / (20 if verb == "melee" else 10) - 0.01
        if verb == "deploy":
            return 2 if action["kind"] == "peasants" else 1
        return 0 if verb in DECLINING else LIKED.get(verb, -1)

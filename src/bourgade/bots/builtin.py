"""`greedy` and `search`, on the rules of thumb of whichever game they are given."""

import json
from functools import lru_cache
from importlib.resources import files

from bourgade.bots.base import Bot
from bourgade.bots.beasts import BeastsPolicy
from bourgade.bots.harbour import HarbourPolicy
from bourgade.bots.network import Network
from bourgade.bots.policy import Policy
from bourgade.bots.princes import PrincesPolicy
from bourgade.bots.search import Search
from bourgade.core.game import Game, State
from bourgade.games.beasts.rules.tables import BeastsTables
from bourgade.games.harbour.rules.tables import HarbourTables


@lru_cache(maxsize=16)
def policy_for(game: Game) -> Policy:
    """The game's heuristics. They hold tables, so the bots of one game share them."""
    if isinstance(game, HarbourTables):
        fit = json.loads((files("bourgade.bots") / "prospects.json").read_bytes())
        return HarbourPolicy(game, Network(fit))
    if isinstance(game, BeastsTables):
        return BeastsPolicy(game)
    return PrincesPolicy(game)


class GreedyBot(Bot):
    """Takes the action that the game's rules of thumb rate best."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.policy = policy_for(game)

    def choose(self, state: State) -> int:
        return self.policy.pick(state, self.random.random)


class SearchBot(Bot):
    """Plays ahead, for so many seconds or so many playouts a decision."""

    def __init__(self, game: Game, seed: int, seconds: float, playouts: int) -> None:
        super().__init__(game, seed)
        self.search = Search(policy_for(game), self.random.random)
        self.seconds = seconds
        self.playouts = playouts

    def choose(self, state: State) -> int:
        seconds = min(filter(None, [self.seconds, self.most_seconds]), default=0.0)
        return self.search.choose(state, seconds, self.playouts)

"""The bots that play by learnt weights."""

from functools import lru_cache
from pathlib import Path
from threading import get_ident

from bourgade.bots.base import Bot
from bourgade.bots.model import HOPELESS, Model, Networks, drawn, highest, shares_of
from bourgade.bots.part import features_of, shipped_path
from bourgade.bots.search import Search
from bourgade.bots.weights import Weights, load_weights
from bourgade.core.collector import uncollected
from bourgade.core.game import Game, State

DOUBT = 2.5  # How much less sure of itself `novice` is than the network.


def weights_for(game: Game, path: str | None = None) -> Weights:
    """Those of a file, or the rule set's own."""
    return load_weights(Path(path).expanduser() if path else shipped_path(game), game.rules)


def model_for(game: Game, weights: Weights) -> Model:
    """A model keeps notes as it thinks, so the bots of one thread share one, and no others."""
    return _model(game, weights, get_ident())


@lru_cache(maxsize=16)
def _model(game: Game, weights: Weights, thread: int) -> Model:
    return Model(features_of(game).extractor(game), _networks(weights, thread))


@lru_cache(maxsize=8)
def _networks(weights: Weights, _thread: int) -> Networks:
    return Networks(weights.networks)


class GreedyBot(Bot):
    """Takes the action that is rated best, with no look ahead."""

    def __init__(self, game: Game, seed: int, argument: str | None = None) -> None:
        super().__init__(game, seed, argument)
        self.weights = weights_for(game, argument)
        self.forbidden: frozenset[str] = frozenset()

    @property
    def model(self) -> Model:
        return model_for(self.game, self.weights)

    def choose(self, state: State) -> int:
        return self.model.pick(state, self.forbidden)


class NoviceBot(GreedyBot):
    """Often takes an action that is rated a little lower, but never one that is a plain waste."""

    def choose(self, state: State) -> int:
        model = self.model
        actions = model.options(state, self.forbidden)
        ratings = model.rate(state, actions)
        best = highest(ratings)
        odds = [
            HOPELESS if index != best and model.extractor.wastes(state, action) else rating / DOUBT
            for index, (action, rating) in enumerate(zip(actions, ratings, strict=True))
        ]
        return actions[drawn(shares_of(odds), self.random.random())]


class SearchBot(GreedyBot):
    """Plays ahead, for so many seconds or so many playouts a decision."""

    seconds = 0.1
    playouts = 0
    search: Search | None = None

    def choose(self, state: State) -> int:
        if self.search is None or self.search.model is not self.model:
            self.search = Search(self.model, self.random.random, self.forbidden)
        seconds = min(filter(None, [self.seconds, self.most_seconds]), default=0.0)
        with uncollected():
            return self.search.choose(state, seconds, self.playouts)

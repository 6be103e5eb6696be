"""Games for the tests of the match and the server, found by random play on fixed maps."""

from collections.abc import Callable
from functools import cache
from random import Random

from support.former import former

from bourgade.bots import make_bot
from bourgade.core.game import OVER, Game, Json, State
from bourgade.match import Match
from bourgade.scenario import game_of

GAMES = ("harbour", "beasts", "princes")


@cache
def game(name: str, rounds: int | None = None) -> Game:
    document = former(name)
    return game_of({**document, "rounds": rounds or document["rounds"]})


def played(
    game: Game, seed: int = 0, until: Callable[[State], object] | None = None, greedy: bool = False
) -> Match:
    """A random game, to its end or to the first decision that fits."""
    match, rng, bot = Match(game), Random(seed), make_bot("greedy", game, seed)
    match.roll(rng.random)
    while match.state.player != OVER and not (until and until(match.state)):
        match.apply(bot.decide(match.state) if greedy else rng.choice(match.state.legal))
        match.roll(rng.random)
    return match


def reaching(name: str, until: Callable[[State], object]) -> Match:
    """The first game that comes to a decision that fits. Some take a purpose to reach."""
    matches = (played(game(name), seed, until, greedy=seed >= 50) for seed in range(200))
    return next(match for match in matches if match.state.player != OVER)


def asking(prompt: str) -> Callable[[State], bool]:
    return lambda state: state.prompt()["id"] == prompt


def quiet_actions(state: State) -> list[int]:
    """The actions after which the same seat decides again, having learnt nothing."""

    def next_player(action: int) -> int:
        after = state.clone()
        after.apply(action)
        return after.player

    return [a for a in state.legal if not state.reveals(a) and next_player(a) == state.player]


def offer(view: Json, action: int) -> Json:
    return next(offered for offered in view["actions"] if offered["id"] == action)

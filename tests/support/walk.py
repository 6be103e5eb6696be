"""The positions of seeded games, for tests that look at every kind of moment."""

from random import Random

import pytest

from bourgade import CHANCE, OVER
from bourgade.bots import make_bot
from bourgade.scenario.sources import BUILT_IN

TABLES = [
    *[(name, {}) for name in BUILT_IN],
    ("harbour", {"players": 2, "blank_map": True}),
    ("princes", {"players": 3, "blank_map": False}),
]
every_table = pytest.mark.parametrize(("name", "options"), TABLES)


def positions(game, seed=0, bot="random", every=1):
    """A copy of one position in so many, and of the last."""
    dice, player = Random(seed), make_bot(bot, game, seed)
    state, steps = game.new_state(), 0
    while state.player != OVER:
        if steps % every == 0:
            yield state.clone()
        state.apply(state.sample(dice.random()) if state.player == CHANCE else player.decide(state))
        steps += 1
    yield state

"""Games between bots, decision by decision."""

from random import Random

import bourgade
from bourgade.bots import make_bot


def positions(game, seed, spec="greedy"):
    """Each decision of a game between bots, as it comes."""
    dice = Random(seed)
    bots = [make_bot(spec, game, seed + seat) for seat in range(game.players)]
    state = game.new_state()
    while state.player != bourgade.OVER:
        if state.player == bourgade.CHANCE:
            state.apply(state.sample(dice.random()))
        else:
            yield state
            state.apply(bots[state.player].decide(state))


def finished(game, seed, spec):
    """The last state of such a game."""
    *_, state = positions(game, seed, spec)
    return state

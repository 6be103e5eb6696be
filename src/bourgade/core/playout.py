"""Play on at random to the end of a game."""

from __future__ import annotations

from bourgade.core.game import CHANCE, OVER, State, Uniform


def random_playout(state: State, uniform: Uniform) -> int:
    """Finish the game with uniform choices and fair dice; the number of steps applied."""
    steps = 0
    while state.player != OVER:
        if state.player == CHANCE:
            state.advance(state.sample(uniform()))
        else:
            legal = state.legal
            state.advance(legal[int(uniform() * len(legal))])
        steps += 1
    return steps

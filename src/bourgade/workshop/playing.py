"""The inner loop of a simulation: bots play a game to its end."""

from __future__ import annotations

from bourgade.bots.base import Bot, RandomBot, safe_decide
from bourgade.core.game import CHANCE, OVER, State, Uniform


def play_out(state: State, bots: list[Bot], uniform: Uniform, faults: list[tuple[int, str]]) -> int:
    """Finish the game and count its steps. Each move that a bot fails to make goes in `faults`."""
    # A random bot's pick is made here, with its own generator, to spare three calls a step.
    picks = [bot.random.random if type(bot) is RandomBot else None for bot in bots]
    steps = 0
    player = state.player
    while player != OVER:
        if player == CHANCE:
            state.advance(state.sample(uniform()))
        elif (pick := picks[player]) is not None:
            state.advance(state.legal[int(pick() * len(state.legal))])
        else:
            action, fault = safe_decide(bots[player], state)
            if fault is not None:
                faults.append((player, fault))
            state.advance(action)
        steps += 1
        player = state.player
    return steps

"""The inner loop of a simulation: bots play a game to its end."""

from __future__ import annotations

from bourgade.bots.base import Bot, RandomBot, safe_decide
from bourgade.core.game import CHANCE, OVER, State, Uniform


def play_out(
    state: State,
    bots: list[Bot],
    uniform: Uniform,
    faults: list[tuple[int, str]],
    choices: list[int] | None = None,
    taken: list[int] | None = None,
) -> int:
    """Finish the game and count its steps. Each move that a bot fails to make goes in `faults`.

    `choices` counts, by seat, the moves that could have failed. `taken` collects every step.
    """
    # A random bot's pick is made here, with its own generator, to spare three calls a step.
    picks = [bot.random.random if type(bot) is RandomBot else None for bot in bots]
    steps = 0
    player = state.player
    while player != OVER:
        if player == CHANCE:
            action = state.sample(uniform())
        elif (pick := picks[player]) is not None:
            action = state.legal[int(pick() * len(state.legal))]
        else:
            action, fault = safe_decide(bots[player], state)
            if fault is not None:
                faults.append((player, fault))
            if choices is not None and (fault is not None or len(state.legal) > 1):
                choices[player] += 1
        if taken is not None:
            taken.append(action)
        state.advance(action)
        steps += 1
        player = state.player
    return steps

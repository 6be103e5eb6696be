"""Steps a second through PettingZoo and Gymnasium, beside Connect Four and backgammon.

    python benchmarks/adapters.py [--seconds 1] [--repeats 5] [--only self-play]

A step is one decision of an agent, with its observation and its legal actions. The subjects take
turns on one core, and each figure is the median of the repeats, in processor time.
"""

import argparse
import random
from collections.abc import Callable
from statistics import median
from time import process_time
from typing import Any

import numpy as np
import pyspiel

from bourgade.adapters import gymnasium, pettingzoo

Work = Callable[[], int]  # Plays a little, and counts its steps.
CONNECT_FOUR = "PettingZoo's Connect Four"
BACKGAMMON = "OpenSpiel's backgammon (C++)"
rng = random.Random(1)


def any_of(mask: Any) -> int:
    legal = mask.nonzero()[0]
    return int(legal[int(rng.random() * len(legal))])


def in_turns(env: Any) -> Work:
    def play() -> int:
        env.reset(seed=rng.getrandbits(31))
        steps = 0
        for _agent in env.agent_iter():
            seen, _reward, over, cut, _info = env.last()
            env.step(None if over or cut else any_of(seen["action_mask"]))
            steps += not over
        return steps

    return play


def connect_four() -> Work:
    from pettingzoo.classic import connect_four_v3

    return in_turns(connect_four_v3.env())


def backgammon() -> Work:
    game = pyspiel.load_game("backgammon")

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, weights)[0])
            else:
                state.observation_tensor()
                state.apply_action(rng.choice(state.legal_actions()))
                steps += 1
        return steps

    return play


def one_seat(env: Any) -> Work:
    def play() -> int:
        (_seen, info), over, steps = env.reset(), False, 0
        while not over:
            _seen, _reward, over, _cut, info = env.step(any_of(info["action_mask"]))
            steps += 1
        return steps

    return play


def many_seats(game: str, opponents: str | None) -> Work:
    """The step that only starts a new game is not counted."""
    env = gymnasium.vector_env(game, 256, opponents)
    dice = np.random.default_rng(1)
    last = [env.reset(seed=1)[1], np.zeros(env.num_envs, bool)]

    def play() -> int:
        info, over = last
        mask = info["action_mask"].view(bool)
        places = np.append(np.flatnonzero(mask), 0)
        starts = np.searchsorted(places[:-1], np.arange(env.num_envs + 1) * mask.shape[1])
        picks = starts[:-1] + (dice.random(env.num_envs) * np.diff(starts)).astype(int)
        _seen, _rewards, last[1], _cut, last[0] = env.step(places[picks] % mask.shape[1])
        return int((~over).sum())

    return play


def rate(work: Work, seconds: float) -> float:
    steps, began = 0, process_time()
    while (spent := process_time() - began) < seconds:
        steps += work()
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="of play for each repeat")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", default="", help="backgammon, and the rows with this text")
    args = parser.parse_args()
    makers: dict[str, Callable[[], Work]] = {
        CONNECT_FOUR: connect_four,
        BACKGAMMON: backgammon,
        "PettingZoo, harbour, full": lambda: in_turns(pettingzoo.env("harbour")),
        "PettingZoo, harbour, compact": lambda: in_turns(
            pettingzoo.env("harbour", observation="compact")
        ),
        "Gymnasium, harbour, `random`": lambda: one_seat(gymnasium.env("harbour", "random")),
        "Gymnasium, 256 games, harbour, `random`": lambda: many_seats("harbour", "random"),
        "Gymnasium, 256 games, princes, `random`": lambda: many_seats("princes", "random"),
        "Gymnasium, 256 games, harbour, `greedy`": lambda: many_seats("harbour", "greedy"),
        "Gymnasium, 256 games, harbour, self-play": lambda: many_seats("harbour", None),
    }
    subjects = {k: make() for k, make in makers.items() if args.only in k or k == BACKGAMMON}
    runs = [{k: rate(w, args.seconds) for k, w in subjects.items()} for _ in range(args.repeats)]
    print("| Environment | Steps/s | To Connect Four | To backgammon |\n|---|--:|--:|--:|")
    for label in subjects:
        ratios = [
            f"{median(run[label] / run[peer] for run in runs):.2f}" if peer in subjects else ""
            for peer in (CONNECT_FOUR, BACKGAMMON)
        ]
        print(f"| {label} | {median(run[label] for run in runs):,.0f} | {' | '.join(ratios)} |")


if __name__ == "__main__":
    main()

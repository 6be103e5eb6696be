"""Playouts a second, beside those of release 1.1.0, on one core.

    python3 -m venv old && old/bin/pip install "git+file://$PWD@8eb5ac4"
    python benchmarks/playouts.py old/bin/python SCENARIO.toml [--games 4] [--repeats 3]

Both releases search the same positions, so the file must be one that they play alike. At each
order of some `greedy` games, the best-rated plans are played for two turns into a few futures, as
a search with 60 playouts would. The releases take turns, and each figure is the median of the
repeats, in processor time.
"""

import argparse
import json
import random
import subprocess
import sys
from statistics import median

import bourgade
from bourgade.bots import make_bot

# It runs in either release. The first game warms the tables up, and is not timed.
TIMING = """
import json, random, sys, time
import bourgade
from bourgade.bots import make_bot
from bourgade.bots.plans import Planner
from bourgade.bots.search import Budget, Search

PLANS, FUTURES = 6, 10
scenario, games = json.load(sys.stdin)
game = bourgade.load(scenario)
bot = make_bot("greedy", game, 0)
model = getattr(bot, "model", None) or bot.mind
budget, seconds = Budget(0.0, 0), 0.0
for number, texts in enumerate(games):
    state = game.new_state()
    if number == 1:
        budget, seconds = Budget(0.0, 0), 0.0
    for text in texts:
        if text.startswith(("order", "herd")):
            planner = Planner(model, state, frozenset())
            plans = [planner.first]
            while len(plans) < PLANS and planner.has_more(20.0):
                plans += filter(None, [planner.another()])
            search = Search(model, random.Random(0).random, frozenset())
            began = time.process_time()
            for future in range(FUTURES):
                for plan in plans:
                    search.play(state, plan, future, budget)
            seconds += time.process_time() - began
        state.apply(state.parse_action(text))
print(budget.played / seconds)
"""


def greedy_game(scenario: str, seed: int) -> list[str]:
    game = bourgade.load(scenario)
    state, dice, bot = game.new_state(), random.Random(seed), make_bot("greedy", game, seed)
    texts = []
    while state.player != bourgade.OVER:
        is_chance = state.player == bourgade.CHANCE
        action = state.sample(dice.random()) if is_chance else bot.decide(state)
        texts.append(state.action_text(action))
        state.apply(action)
    return texts


def rate(python: list[str], task: str) -> float:
    done = subprocess.run(
        [*python, "-c", TIMING], input=task, stdout=subprocess.PIPE, text=True, check=True
    )
    return float(done.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("old_python")
    parser.add_argument("scenario")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    games = [greedy_game(args.scenario, seed) for seed in range(args.games + 1)]
    task = json.dumps([args.scenario, games])
    pairs = [
        (rate([args.old_python, "-I"], task), rate([sys.executable], task))
        for _ in range(args.repeats)
    ]
    old, new = (median(rates) for rates in zip(*pairs, strict=True))
    ratios = sorted(after / before for before, after in pairs)
    print(f"1.1.0: {old:,.0f} playouts a second. Now: {new:,.0f}.")
    print(f"Ratio {median(ratios):.2f}, from {ratios[0]:.2f} to {ratios[-1]:.2f}.")


if __name__ == "__main__":
    main()

"""How much faster two local workers simulate than one. Run it on an idle machine.

python benchmarks/workers.py [--game harbour] [--bots greedy] [--seconds 10] [--repeats 3]
"""

import argparse
import json
import subprocess
import sys
from statistics import median
from time import perf_counter
from typing import Any

TRIAL_GAMES = 20


def simulate(game: str, bots: str, games: int, workers: int) -> tuple[dict[str, Any], float]:
    """The command's JSON, and how long it took with its start-up."""
    options = ["--bots", bots, "--games", str(games), "--workers", str(workers), "--json"]
    command = [sys.executable, "-m", "bourgade", "simulate", game, *options]
    began = perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout), perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="harbour")
    parser.add_argument("--bots", default="greedy", help="bots that repeat: no time budget")
    parser.add_argument("--seconds", type=float, default=10, help="of play for one worker")
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()

    trial, _ = simulate(args.game, args.bots, TRIAL_GAMES, 1)
    games = max(TRIAL_GAMES, round(args.seconds * TRIAL_GAMES / trial["seconds"]))
    print(f"{games} games of {args.game}, bots {args.bots}")
    in_play, in_all = [], []
    for _ in range(args.repeats):
        (one, whole_one), (two, whole_two) = (
            simulate(args.game, args.bots, games, n) for n in (1, 2)
        )
        alone, shared = one.pop("seconds"), two.pop("seconds")
        if one != two:
            sys.exit("One worker and two gave different results.")
        print(f"one worker {alone:.2f} s, two workers {shared:.2f} s: {alone / shared:.2f} times")
        in_play.append(alone / shared)
        in_all.append(whole_one / whole_two)
    print(f"Median: {median(in_play):.2f} times ({median(in_all):.2f} with the start-up)")


if __name__ == "__main__":
    main()

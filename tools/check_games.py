"""Check the engine in seeded random games, over every option and number of players.

    python tools/check_games.py --games 10000                   each scenario in turn
    python tools/check_games.py --game harbour --seed 731 --games 1 --audits 1

A game's seed also picks its options, so the second form repeats one game and checks every step.
The exit status is 1 at the first fault.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.checker.run import AUDITS, REPLAYS, Checker
from support.checker.variants import variants

from bourgade.scenario.sources import BUILT_IN


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=100, help="how many of each scenario")
    parser.add_argument("--game", choices=BUILT_IN, action="append", help="only this scenario")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--audits", type=float, default=AUDITS, help="share of steps fully checked")
    parser.add_argument("--replays", type=float, default=REPLAYS, help="share of games replayed")
    parser.add_argument("--reached", action="store_true", help="list what the games came across")
    options = parser.parse_args()
    for name in options.game or BUILT_IN:
        check(name, options)


def check(name: str, options: argparse.Namespace) -> None:
    played = variants([name])
    checkers = [Checker(each.game(), options.audits, options.replays) for each in played]
    start = time.process_time()
    for seed in range(options.seed, options.seed + options.games):
        try:
            checkers[seed % len(checkers)].check(seed)
        except Exception as error:
            error.add_note(f"Repeat it with --game {name} --seed {seed} --games 1 --audits 1")
            error.add_note(f"The options were {played[seed % len(played)]}.")
            raise
    done: Counter[str] = Counter()
    reached: Counter[str] = Counter()
    for checker in checkers:
        checker.check_tables()
        done += checker.done
        reached += checker.reached
    each = 1000 * (time.process_time() - start) / max(1, options.games)
    print(
        f"{name}: no fault in {done['games']} games and {done['steps']} steps, with "
        f"{done['audits']} steps audited and {done['replays']} games replayed; {each:.0f} ms a game"
    )
    if options.reached:
        print("  " + ", ".join(f"{what} {count}" for what, count in sorted(reached.items())))


if __name__ == "__main__":
    main()

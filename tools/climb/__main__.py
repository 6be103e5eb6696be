"""Improve a scenario's map, one small change at a time.

    python -m climb START.toml OUT.toml --minutes 5 --bot greedy

Bots play each changed map, and it is kept if it misses the goals of `goals.py` by less. OUT is
written at each improvement, with the comments of START. The best map of a search was also a lucky
one, so measure it afresh with `bourgade simulate`, and with a stronger bot.
"""

import argparse
import time
from copy import deepcopy
from pathlib import Path
from random import Random

from bourgade.core.files import write_file
from bourgade.core.game import Json
from bourgade.scenario import game_of, read_scenario
from bourgade.scenario.editing import Change, edit
from bourgade.scenario.reading import review_data
from bourgade.workshop.plan import Plan, play_batch
from bourgade.workshop.simulation import Run
from bourgade.workshop.summary import summarise
from climb.changes import change, is_allowed
from climb.goals import goals

# A challenger plays so many games in all, and is dropped once its cost exceeds the best map's by
# the margin beside them. Few games make any map look unfair, hence the wide first margin.
STAGES = ((16, 1.0), (48, 0.3), (120, 0.0))
RETRIAL = 8  # Further games of the best map after each challenger, so that its luck wears off.


class Trial:
    """A scenario and the games played on it so far."""

    def __init__(self, document: Json, options: argparse.Namespace, seed: int) -> None:
        self.document = document
        self.wins: list[float] = options.wins
        self.run = Run(Plan.of(game_of(document), [options.bot], seed), 0)

    def play(self, games: int) -> None:
        """Play on until there are so many games."""
        numbers = range(self.run.tally.games, games)
        self.run.tally.merge(play_batch(self.run.plan, numbers, False).tally)
        self.goals = goals(self.document["rules"], summarise(self.run), self.wins)
        self.cost = sum(goal.cost for goal in self.goals)

    def beats(self, best: "Trial") -> bool:
        for games, margin in STAGES:
            self.play(games)
            if self.cost >= best.cost + margin:
                return False
        return True

    def __str__(self) -> str:
        figures = ", ".join(f"{goal.name} {goal.value:.2f}" for goal in self.goals)
        return f"cost {self.cost:.2f} over {self.run.tally.games} games: {figures}"


def neighbour(document: Json, random: Random) -> Json:
    """A scenario one or two changes away, of which the checker has nothing to say."""
    while True:
        other = deepcopy(document)
        for _ in range(random.choice([1, 1, 2])):
            change(other, random)
        if other != document and is_allowed(other) and not review_data(other).problems:
            return other


def rewritten(text: str, document: Json) -> str:
    """The text with only what differs changed, so that its comments and short forms stay."""
    old = read_scenario(text)
    tiles = enumerate(zip(old["map"]["hexes"], document["map"]["hexes"], strict=True))
    changes: list[Change] = [((key,), document[key]) for key in ("holds", "sides") if key in old]
    for row, (before, after) in tiles:
        keys = [key for key in after if after[key] != before.get(key)]
        changes += [(("map", "hexes", row, key), after[key]) for key in keys]
    return edit(text, changes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("start", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--minutes", type=float, default=5, help="of processor time")
    parser.add_argument("--bot", default="greedy")
    parser.add_argument(
        "--wins", type=float, nargs="+", default=[], help="shares to aim for, if the bot is biased"
    )
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    text, random = options.start.read_text("utf-8"), Random(options.seed)
    deadline = time.process_time() + 60 * options.minutes
    best = Trial(read_scenario(text), options, random.getrandbits(32))
    best.play(STAGES[-1][0])
    write_file(options.out, text)
    print(f"start: {best}", flush=True)
    tried = 0
    while time.process_time() < deadline:
        tried += 1
        rival = Trial(neighbour(best.document, random), options, random.getrandbits(32))
        if rival.beats(best):
            best = rival
            write_file(options.out, rewritten(text, best.document))
            print(f"map {tried}: {best}", flush=True)
        else:
            best.play(best.run.tally.games + RETRIAL)
    print(f"best of {tried}: {best}")


if __name__ == "__main__":
    main()

"""Make a rule set's shipped weights again: `python tools/train_weights.py harbour`.

Run it at the top of a checkout, with the compiled package. It uses one core.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

from bourgade import load
from bourgade.bots.weights import Weights, load_weights, write_weights
from bourgade.cli.running import workers_for
from bourgade.core.files import write_file
from bourgade.workshop.training.course import VARIED, Course
from bourgade.workshop.training.learner import Pace
from bourgade.workshop.training.session import MOST_TASKS, TUNING_PACE, Session


class Stage(NamedTuple):
    minutes: float
    varied: float  # The share of games on variants of the scenarios.
    scenarios: list[str]  # One that is named twice is played twice as often.
    pace: Pace = TUNING_PACE  # At its start.
    has_guest: bool = False  # Whether the first weights take some seats.


HARBOURS = [*["harbour"] * 7, "harbour-duel", "harbour-duel", "harbour-estuary"]
HUNTS = ["beasts", "beasts", "beasts-river", "beasts-pasture", "beasts-pasture"]
BATTLES = ["bridgehead", "vigil"]
STAGES = {
    "harbour": [Stage(65, VARIED, HARBOURS), Stage(7, 0.45, HARBOURS, Pace(0.0012, 0.025))],
    "beasts": [Stage(20, 0.15, HUNTS), Stage(12, 0.1, [*HUNTS, "beasts-pasture"], has_guest=True)],
    "battle": [
        Stage(4, VARIED, BATTLES),
        Stage(9, VARIED, BATTLES),
        Stage(4, 0.3, [*BATTLES, "bridgehead", *["tools/weights/bridgehead.toml"] * 2]),
    ],
    "princes": [Stage(2, VARIED, ["princes"])],
}


def trained(weights: Weights, stage: Stage, first: Weights) -> Weights:
    games = {name: load(name) for name in stage.scenarios}
    guest = first.networks if stage.has_guest else None
    course = Course(tuple(games[name] for name in stage.scenarios), stage.varied, 0, guest)
    with workers_for(1, None, MOST_TASKS) as pool:
        session = Session(course, weights, pool)
        for check in session.run(60 * stage.minutes, lambda seconds, games: None, stage.pace):
            print(check.figures(), flush=True)
    return session.best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=STAGES)
    rules = parser.parse_args().rules
    weights = first = load_weights(Path("tests/fixtures/weights-1.1.0", f"{rules}.weights"), rules)
    for stage in STAGES[rules]:
        weights = trained(weights, stage, first)
    shipped = Path("src/bourgade/games", rules, "features", "shipped.weights")
    write_file(shipped, write_weights(weights))


if __name__ == "__main__":
    main()

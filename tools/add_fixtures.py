"""Add finished games to tests/fixtures, which CI replays.

    python tools/add_fixtures.py

There is one game for each scenario, option and ending under each revision that changes it. A
fixture is the promise that saved games keep working, so this adds the missing files
and never rewrites one.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.checker.run import Checker
from support.checker.variants import Variant, variants
from support.fixtures import FOLDER, is_stored, result_of, write_fixture

from bourgade.core.revisions import RULES_REVISION
from bourgade.match import Match

SEEDS = range(60)


def richest_game(variant: Variant, covered: set[str]) -> Match:
    """The game that shows most that is new; a brisk one must end before its last round."""
    game = variant.game()
    games = []
    for seed in SEEDS:
        checker = Checker(game, audits=0, replays=0)
        games.append((checker.check(seed), set(checker.reached)))
    actions, reached = max(
        games,
        key=lambda each: (variant.brisk and "ending rounds" not in each[1], len(each[1] - covered)),
    )
    covered |= reached
    match = Match(game)
    for action in actions:
        match.apply(action)
    return match


def main() -> None:
    covered: dict[str, set[str]] = {}
    for variant in variants():
        path = FOLDER / f"revision-{RULES_REVISION}" / f"{variant}.json"
        if not is_stored(variant):
            match = richest_game(variant, covered.setdefault(variant.name, set()))
            write_fixture(path, match)
            print(f"added {path.name}, which ends by {result_of(match)['ending']}")


if __name__ == "__main__":
    main()

"""The generic checker finds no fault, over every option, and its games reach the rare rules."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.checker.run import Checker
from support.checker.variants import Variant, variants

TESTS = Path(__file__).parent.parent
RARE = {
    "harbour": {
        *["ending rounds", "ending holds", "event wound", "event retaliation", "event cornered"],
        *["event build", "event recruit", "event campfire", "event grind", "event fish"],
        *["event reap", "event tame", "event ambush", "event devour", "event contaminate"],
        *["event hire", "event discussion", "event sacrifice", "event stakes", "event reshuffle"],
    },
    "beasts-river": {
        *["ending rounds", "ending elimination", "event eliminated", "event rally", "event death"],
        *["event stable", "event unicorn", "event burn", "event eat_grove", "event trample"],
        *["event devoured", "event heal", "event mist", "event terror", "verb animals"],
    },
}
DIGEST = """
import hashlib, json
from bourgade.match import Match, write_record
from support.checker.run import Checker
from support.checker.variants import Variant

for options in ("harbour", 4, True), ("beasts", 3, False), ("princes", 3, True):
    match = Match(Variant(*options).game())
    for action in Checker(match.game, audits=0, replays=0).check(1):
        match.apply(action)
    told = write_record(match.record()) + json.dumps([match.events(0), match.state.view(0)])
    print(hashlib.sha256(told.encode()).hexdigest())
"""


@pytest.mark.parametrize("variant", variants(), ids=str)
def test_random_games_have_no_fault(variant):
    game = variant.game()
    thorough, quick = Checker(game, audits=0.03, replays=1), Checker(game, replays=0)
    for seed in range(game.players, 10):  # A short game may pass with hardly an audit.
        thorough.check(seed)
        if thorough.done["audits"] > 1:
            break
    for seed in (10, 11):
        quick.check(seed)
    assert thorough.done["replays"] == thorough.done["games"] and thorough.done["audits"] > 1


@pytest.mark.parametrize(("name", "seed"), [("bridgehead", 231), ("vigil", 174)])
def test_x11_explorers_do_not_overfill_the_area_that_they_turn_up(name, seed):
    checker = Checker(Variant(name, 2, True).game(), audits=1, replays=0)
    checker.check(seed)
    assert checker.reached["event turn_hex"]


def test_every_option_and_number_of_players_is_played():
    options = [(players, blank) for players in (2, 3, 4) for blank in (False, True)]
    expected = {Variant(name, *each) for name in ("harbour", "princes") for each in options}
    expected |= {Variant("beasts", 3, False), Variant("beasts-river", 3, False)}
    assert set(variants()) >= expected


@pytest.mark.parametrize(("name", "players"), [("harbour", 4), ("beasts-river", 3)])
def test_the_games_reach_the_rare_rules_and_every_ending(name, players):
    checkers = [
        Checker(Variant(name, players, False, brisk, on_former_map=True).game(), replays=0)
        for brisk in (False, True)
    ]
    missing = RARE[name]
    for seed in range(1000):
        checker = checkers[seed % 4 != 0]
        checker.check(seed)
        missing = missing - checker.reached.keys()
        if not missing:
            break
    assert missing == set()


def test_a_seed_gives_the_same_record_and_log_whatever_the_hash_seed():
    path = os.pathsep.join(filter(None, [str(TESTS), os.environ.get("PYTHONPATH")]))
    digests = [
        subprocess.run(
            [sys.executable, "-c", DIGEST],
            env={**os.environ, "PYTHONHASHSEED": seed, "PYTHONPATH": path},
            capture_output=True,
            check=True,
            text=True,
        ).stdout.split()
        for seed in ("1", "2")
    ]
    assert len(digests[0]) == 3
    assert digests[0] == digests[1]

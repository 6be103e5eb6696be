"""The limit on the work between two decisions."""

import random
import tomllib

import pytest
from support.workloads import CHURN, battle, churning, nested

from bourgade import CHANCE, OVER
from bourgade.match import Match
from bourgade.scenario import ScenarioError, game_of, read_scenario
from bourgade.scenario.sources import BUILT_IN, built_in
from bourgade.village.file.workload import MAX_WORK, most_work

LEAVING = 'when = "camp"\ndo = { withdraw = "any" }'
TOO_MUCH = {
    "rounds with nobody on the map": churning(20, 200),
    "a map that the script empties": battle([f'when = "turn"\ndo = {CHURN}', LEAVING], 200),
    "armies that walk off": battle(
        [f'when = "turn"\ndo = {CHURN}', LEAVING.replace("camp", "enter")], 200
    ),
    "all of them at once": churning(20, 200).replace(
        '{ place = "mark", count = 48 }, { remove = "mark", count = 48 }',
        '{ remove = "mark", all = true }',
    ),
    "sides inside sides": nested(5, events=5),
    "at the end": nested(5, "end", events=5),
    "as units move": nested(5, "enter"),
}


@pytest.mark.parametrize("text", TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_work_fails_a_file_at_its_line_and_no_stored_game(text):
    with pytest.raises(ScenarioError, match="between two decisions") as refused:
        read_scenario(text)
    (problem,) = refused.value.problems
    assert text.splitlines()[problem.line - 1 : problem.line + 1] == ["[[events]]", 'id = "e0"']
    assert most_work(game_of(tomllib.loads(text)).scenario) > MAX_WORK


def test_the_limit_falls_between_two_rounds():
    read_scenario(churning(2, 104))  # 96 effects for each event and round
    with pytest.raises(ScenarioError):
        read_scenario(churning(2, 105))


def test_rounds_in_which_someone_decides_do_not_add_up():
    read_scenario(churning(20, 200, empty=False))
    read_scenario(churning(20, 200).replace("round = 200", "round = 1"))


def test_the_limit_is_far_above_the_built_in_scenarios():
    assert 0 < 20 * max(most_work(built_in(name)) for name in BUILT_IN) < MAX_WORK


@pytest.mark.parametrize("text", [churning(2, 3), nested(2), nested(3, "turn", events=2)])
def test_the_engine_does_no_more_than_is_worked_out(text):
    match, rng = Match(game_of(read_scenario(text))), random.Random(0)
    since = longest = 0
    while match.state.player != OVER:
        if match.state.player != CHANCE:
            run = [e for e in match.events(None, since) if e["event"] in ("put", "remove", "say")]
            since, longest = match.log_length, max(longest, len(run))
        match.apply(rng.choice(match.state.legal))
    assert longest <= most_work(match.game.scenario) < 12 * longest

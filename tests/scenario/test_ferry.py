"""The example convoy passes `check`, and plays as its story says."""

from pathlib import Path

import pytest
from support.tables import played

from bourgade.core.game import OVER
from bourgade.scenario import game_of, read_scenario
from bourgade.scenario.reading import review_file

FERRY = (Path(__file__).parents[2] / "examples" / "ferry.toml").read_text("utf-8")


def test_it_has_no_mistake_and_no_warning():
    assert review_file(FERRY).problems == []


@pytest.mark.parametrize("seed", range(4))
def test_it_plays_to_its_end_and_the_french_win_by_two_sacks(seed):
    state = played(game_of(read_scenario(FERRY)), seed, greedy=seed > 0).state
    view = state.view(0)
    assert state.player == OVER
    assert state.winners() == [0 if view["counters"]["delivered"] >= 2 else 1]


def test_a_side_in_place_of_units_is_called_a_side():
    [problem] = review_file(FERRY.replace("blocks = true", 'blocks = "french"')).problems
    assert problem.message == '"french" is a side, but units are wanted here.'

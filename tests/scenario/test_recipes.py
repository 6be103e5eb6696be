"""The manual's scenarios pass `check`, and bots that never trained on them go for their goals."""

from collections import Counter
from random import Random

import pytest
from support.recipes import FIRST, RECIPES

from bourgade.bots import make_bot
from bourgade.scenario import game_of, read_scenario
from bourgade.scenario.reading import review_file
from bourgade.workshop.playing import play_out


@pytest.mark.parametrize("text", [FIRST, *RECIPES.values()], ids=["first", *RECIPES])
def test_it_has_no_mistake_and_no_warning(text):
    assert review_file(text).problems == []


@pytest.mark.parametrize(
    ("recipe", "goal", "games"),
    [
        ("King of the hill", "king", 50),
        ("Escort", "through", 10),
        ("Siege", "stormed", 10),
        ("A new building", "raise_tower", 10),
    ],
)
def test_a_searching_bot_reaches_the_goal_and_beats_random_play(recipe, goal, games):
    game, reached, wins = game_of(read_scenario(RECIPES[recipe]), players=2), Counter(), 0
    for seed in range(games):
        state, faults = game.new_state(), []
        state.log = []
        bots = [make_bot("search:8", game, seed), make_bot("random", game, seed)]
        play_out(state, bots, Random(seed).random, faults)
        assert not faults
        reached.update({event["seat"] for event in state.log if event.get("cause") == goal})
        wins += state.winners() == [0]
    assert wins >= 0.9 * games and reached[0] >= games / 2

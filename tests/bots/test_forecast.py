"""The harbour's forecasts follow what the engine then does, and the bots act on them."""

from pathlib import Path
from statistics import correlation, mean

import pytest
from support.playing import finished, positions

import bourgade
from bourgade.bots.features import Sheet
from bourgade.bots.part import features_of
from bourgade.games.harbour.rules.civilians import bonus
from bourgade.games.harbour.rules.state import NONE

LONG = Path(__file__).parents[2] / "benchmarks" / "long-harbour.toml"


@pytest.mark.parametrize("name", ["harbour", LONG])
def test_the_last_round_the_loads_and_the_bonuses_are_foreseen(name):
    game = bourgade.load(name)
    extractor = features_of(game).extractor(game)
    forecast, ventures = extractor.scene.forecast, extractor.scene.ventures
    camps, loads, bonuses = [], [], []
    for seed in range(12):
        seen = []
        for state in positions(game, seed, "greedy"):
            if state.player >= 0 and extractor.is_settled(state):
                extractor.position(state, Sheet())
                side, village = state.sides[state.player], state.villages[state.player]
                hoped = ventures.final_bonus(state, side, village.civilian)
                to_load = forecast.villages[side.seat].loads
                seen.append((state.round, forecast.camps, side.seat, village, to_load, hoped))
        for now, to_come, seat, village, to_load, hoped in seen:
            camps.append((int(to_come), state.round - now))
            loads.append((to_load, state.villages[seat].loaded - village.loaded))
            if village.civilian != NONE:
                bonuses.append((hoped, bonus(state, state.sides[seat], village.civilian)))
    for pairs, usual_miss in ((camps, 1.0), (loads, 2.5), (bonuses, 1.5)):
        assert correlation(*zip(*pairs, strict=True)) > 0.5
        assert mean(abs(foreseen - real) for foreseen, real in pairs) < usual_miss


def test_bots_build_a_cart_in_most_games_of_the_harbour():
    game = bourgade.load("harbour")
    ends = [finished(game, seed, "greedy") for seed in range(16)]
    assert sum(any(village.cart for village in end.villages) for end in ends) > 8

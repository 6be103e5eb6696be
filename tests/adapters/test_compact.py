"""The compact observation holds what the view shows, within its bounds, and nothing else."""

from random import Random

import numpy as np
import pytest
from support.checker.variants import variants
from support.compact import from_view
from support.walk import positions

import bourgade
from bourgade.adapters.observation import CompactEncoder, Encoder
from bourgade.scenario import game_of
from bourgade.scenario.sources import built_in

pytestmark = pytest.mark.engine
VARIANTS = [variant for variant in variants() if variant.brisk or variant.players != 2]
FROM_THE_LOG = ("uses", "boons")  # Of a script. They are public, and no view lists them.


def check_game(game, bot, every):
    encoder, layout, random = CompactEncoder(game), game.layout(), Random(0)
    for state in positions(game, bot=bot, every=every):
        seat = random.randrange(game.players)
        seen = encoder.observe(state, seat)
        expected = from_view(encoder, layout, state.view(seat))
        for name, block in encoder.blocks(expected).items():
            if name not in FROM_THE_LOG:
                assert encoder.blocks(seen)[name].tolist() == block.tolist(), name
        assert (encoder.low <= seen).all() and (seen <= encoder.high).all()
        assert np.array_equal(seen, encoder.observe(state.determinize(seat, random.random), seat))


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_view_alone_gives_the_same_numbers(variant):
    check_game(variant.game(), "greedy" if variant.brisk else "random", every=7)


def test_the_viewer_comes_first():
    game = bourgade.load("harbour")
    encoder, state = CompactEncoder(game), list(positions(game, bot="greedy", every=999))[-1]
    scores = state.scores()
    assert len(set(scores)) > 2
    assert encoder.blocks(encoder.observe(state, 2))["scores"].tolist() == scores[2:] + scores[:2]


def test_it_is_small_and_tightly_bounded():
    game = bourgade.load("harbour")
    encoder = CompactEncoder(game)
    assert encoder.size * 6 < Encoder(game).size
    assert (encoder.low < encoder.high).all() and np.median(encoder.high) < 30


def test_a_number_that_the_rules_do_not_limit_stops_at_its_bound():
    document = built_in("beasts")
    document["legend"]["start_tokens"] = 30
    for card in document["legend"]["cards"].values():
        card["count"] = 999
    game = game_of(document)
    encoder, state = CompactEncoder(game), list(positions(game, every=40))[1]
    state.sides[0].stock[4] = 70_000
    seen = encoder.observe(state, 0)
    assert encoder.blocks(seen)["stock"][0, encoder.names["stock"].index("xp")] == 99
    assert encoder.blocks(seen)["deck"][0] == min(state.view(0)["deck"], 9999) > 255
    assert (encoder.low <= seen).all() and (seen <= encoder.high).all()


def test_a_state_of_another_game_or_a_wrong_seat_is_refused():
    encoder = CompactEncoder(bourgade.load("harbour"))
    assert encoder.observe(bourgade.load("harbour").new_state(), 0).any()
    with pytest.raises(bourgade.BourgadeError, match="another scenario"):
        encoder.observe(bourgade.load("harbour", players=2).new_state(), 0)
    with pytest.raises(bourgade.BourgadeError, match="not a seat"):
        encoder.observe(encoder.game.new_state(), 4)

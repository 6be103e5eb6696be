"""A pickled state plays on like the original, in any process."""

import pickle

import pytest
from support.walk import every_table, positions

import bourgade

pytestmark = pytest.mark.engine


@every_table
def test_every_kind_of_position_comes_back_whole_and_apart(name, options):
    for state in positions(bourgade.load(name, **options), bot="greedy", every=7):
        copy = pickle.loads(pickle.dumps(state))
        seat = max(state.player, 0)
        assert copy.view(seat) == state.view(seat)
        for action in state.legal_actions()[-1:]:
            copy.apply(action)
            state.apply(action)
            assert copy.view(seat) == state.view(seat)

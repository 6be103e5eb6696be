"""What callers get wrong, and what NumPy hands them."""

import copy
import json
from random import Random

import numpy as np
import pytest

import bourgade

pytestmark = pytest.mark.engine


@pytest.fixture(params=["harbour", "beasts", "princes"])
def state(request):
    """A game at its first decision."""
    state, dice = bourgade.load(request.param).new_state(), Random(1)
    while state.player == bourgade.CHANCE:
        state.apply(state.sample(dice.random()))
    return state


def test_numpy_integers_serve_as_seats_and_actions(state):
    assert json.dumps(state.view(np.int64(0))) == json.dumps(state.view(0))
    assert state.determinize(np.int64(0), Random(1).random).view(0) == state.view(0)
    twin = copy.deepcopy(state)
    action = state.legal_actions()[-1]
    state.apply(np.int32(action))
    assert twin.view(None) != state.view(None)
    twin.apply(action)
    assert twin.view(None) == state.view(None)


@pytest.mark.parametrize("seat", [-1, 9, "0", True, 0.0, pytest.param(10**5000, id="huge")])
def test_what_is_no_seat_is_refused(state, seat):
    with pytest.raises(bourgade.BourgadeError, match="is not a seat"):
        state.view(seat)
    with pytest.raises(bourgade.BourgadeError, match="is not a seat"):
        state.determinize(seat, Random(1).random)


@pytest.mark.parametrize("action", [np.array([3, 4]), np.array(1.5), None, "pass", -1])
def test_what_is_no_action_is_refused_and_changes_nothing(state, action):
    before = state.view(state.player)
    with pytest.raises(bourgade.IllegalAction, match="is not legal"):
        state.apply(action)
    assert state.view(state.player) == before


def test_only_a_chance_step_can_be_sampled(state):
    with pytest.raises(bourgade.BourgadeError, match="needs a chance step"):
        state.sample(0.5)
    with pytest.raises(bourgade.BourgadeError, match="up to but not 1"):
        bourgade.load("harbour").new_state().sample(1.0)

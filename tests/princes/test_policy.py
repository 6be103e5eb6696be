"""The rules of thumb that the bots play by."""

from random import Random

import pytest
from support.princes import events, face_up, game, play, start

from bourgade import CHANCE, OVER
from bourgade.bots.futures import Futures
from bourgade.bots.princes import PrincesPolicy

pytestmark = pytest.mark.engine


def picked(options, steps):
    state = start(**options)
    play(state, steps)
    return state.action_text(PrincesPolicy(game(**options)).pick(state, Random(0).random))


def finish(played, policies, seed):
    """Play a game in which a seat with no policy plays at random."""
    random = Random(seed)
    state = played.new_state()
    state.log = []
    while state.player != OVER:
        if state.player == CHANCE:
            state.apply(state.sample(random.random()))
        elif policy := policies[state.player]:
            state.apply(policy.pick(state, random.random))
        else:
            state.apply(random.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize("blank_map", [True, False])
def test_it_beats_random_play_nine_times_in_ten(blank_map):
    played = game(blank_map=blank_map)
    wins = 0
    for seed in range(20):
        seat = seed % 2
        policies = [PrincesPolicy(played) if other == seat else None for other in range(2)]
        wins += finish(played, policies, seed).winners() == [seat]
    assert wins >= 18


def test_it_heads_for_a_mountain_two_steps_away():
    options = {"blank_map": False, "fixed": "C3 mountain"}
    assert picked(options, "select prince E3") in ("move D2", "move D3")


@pytest.mark.parametrize(("banners", "choice"), [(2, "pass"), (12, "plant D1")])
def test_it_spends_a_banner_on_a_mere_plain_only_when_time_is_short(banners, choice):
    steps = "select prince E3, done, plant E3, pass, pass, select prince D1, done"
    assert picked({"banners": banners}, steps) == choice


@pytest.mark.parametrize("sails", [True, False])
def test_it_goes_to_sea_unless_told_not_to(sails):
    played = game()
    state = finish(played, [PrincesPolicy(played, sails)] * 2, seed=0)
    terrain = face_up(state)
    assert any(terrain[event["to"]] == "sea" for event in events(state, "move")) == sails


@pytest.mark.parametrize("players", [2, 3, 4])
def test_worth_starts_even_and_ends_as_the_score(players):
    played = game(players=players, blank_map=False)
    policy = PrincesPolicy(played)
    first = policy.worth(played.new_state())
    assert first == [first[0]] * players
    assert first[0] > 0
    state = finish(played, [policy] * players, seed=0)
    assert policy.worth(state) == state.scores()


def test_the_clock_ticks_once_a_turn_and_each_hex_has_its_own_luck():
    policy = PrincesPolicy(game(players=3))
    state = start(players=3)
    futures = Futures(Random(1).random)
    lucks = set()
    for at in ("E4", "D3"):
        trial = state.clone()
        play(trial, f"select prince E3, explore {at}")
        lucks |= {policy.luck(trial, futures) for _ in range(3)}
    assert len(lucks) == 2
    first = policy.clock(state)
    for turn in range(1, 8):
        play(state, "pass")
        assert policy.clock(state) == first + turn < policy.horizon(state)

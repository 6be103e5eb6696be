"""The OpenSpiel games."""

import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from support.endings import ENDINGS, ended_by, expected_payoffs, scenario_file

import bourgade.adapters.openspiel  # noqa: F401
from bourgade import BourgadeError


def step_at_random(state, random):
    if state.is_chance_node():
        outcomes, chances = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(random.choices(outcomes, chances)[0])
    else:
        state.apply_action(random.choice(state.legal_actions()))


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("harbour", {"players": 2, "blank_map": True}),
        ("beasts", {}),
        ("princes", {}),
        ("princes", {"players": 4, "blank_map": False}),
    ],
)
def test_random_sim_test_passes(tmp_path, rules, options):
    scenario = scenario_file(tmp_path, rules)
    game = pyspiel.load_game(f"bourgade_{rules}", {"scenario": scenario, **options})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("rules", ["harbour", "beasts", "princes"])
def test_the_default_game_and_its_states_survive_pickling(rules):
    game = pyspiel.load_game(f"bourgade_{rules}")
    assert pickle.loads(pickle.dumps(game)).new_initial_state().legal_actions()
    state = game.new_initial_state()
    random = Random(0)
    for _ in range(60):
        step_at_random(state, random)
    restored = pickle.loads(pickle.dumps(state))
    assert restored.history() == state.history()
    assert restored.observation_string(1) == state.observation_string(1)


def test_openspiels_mcts_bot_plays_princes_and_beats_passing(tmp_path):
    game = pyspiel.load_game("bourgade_princes", {"scenario": scenario_file(tmp_path, "princes")})
    dice = np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 1.0, 30, mcts.RandomRolloutEvaluator(1, dice), random_state=dice)
    state = game.new_initial_state()
    random = Random(0)
    while not state.is_terminal():
        if state.is_chance_node():
            step_at_random(state, random)
        elif state.current_player() == 0:
            state.apply_action(bot.step(state))
        else:
            state.apply_action(state.string_to_action("pass"))
    assert state.returns() == [1.0, 0.0]


@pytest.mark.parametrize(("rules", "ending"), ENDINGS)
def test_each_ending_pays_out_and_leaves_the_game_fresh(tmp_path, rules, ending):
    scenario = scenario_file(tmp_path, rules, ending)
    game = pyspiel.load_game(f"bourgade_{rules}", {"scenario": scenario})
    opening = str(game.new_initial_state())
    for seed in range(300):
        state = game.new_initial_state()
        random = Random(seed)
        while not state.is_terminal():
            step_at_random(state, random)
        if ended_by(state.play.state, ending):
            break
    else:
        pytest.fail(f"no game ended by {ending}")

    assert state.returns() == expected_payoffs(state.play.state)
    assert (state.current_player(), state.legal_actions()) == (pyspiel.PlayerId.TERMINAL, [])
    assert len(state.observation_tensor(0)) == game.observation_tensor_size()
    assert str(game.new_initial_state()) == opening


@pytest.mark.parametrize("rules", ["harbour", "beasts"])
def test_a_drawn_card_shows_in_one_seats_observation_alone(rules):
    game = pyspiel.load_game(f"bourgade_{rules}")
    state = game.new_initial_state()
    random = Random(0)
    while state.play.state.prompt()["id"] != "draw":
        step_at_random(state, random)
    one, other = (state.child(card) for card in state.legal_actions()[:2])
    seats = range(game.num_players())
    tensors = [
        seat for seat in seats if one.observation_tensor(seat) != other.observation_tensor(seat)
    ]
    texts = [
        seat for seat in seats if one.observation_string(seat) != other.observation_string(seat)
    ]
    assert len(tensors) == 1
    assert texts == tensors
    assert str(one) == str(other)


def test_a_scenario_of_other_rules_is_refused():
    with pytest.raises(BourgadeError, match="bourgade_harbour"):
        pyspiel.load_game("bourgade_princes", {"scenario": "harbour"})

"""The OpenSpiel games."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from open_spiel.python.observation import make_observation
from support.endings import ENDINGS, ended_by, expected_payoffs, scenario_file
from support.spiel import played, step_at_random

import bourgade.adapters.openspiel
from bourgade import BourgadeError
from bourgade.adapters.observation import CompactEncoder
from bourgade.scenario.sources import BUILT_IN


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
    assert str(one) == str(one.clone()) != str(other)
    own = make_observation(game, pyspiel.IIGObservationType(False, False))
    assert [s for s in seats if own.string_from(one, s) != own.string_from(other, s)] == texts


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_scenario_brings_its_own_defaults(name):
    own = bourgade.load(name)
    game = pyspiel.load_game(f"bourgade_{own.rules}(scenario={name})")
    assert game.engine.options() == own.options() and game.num_players() == own.players


def test_the_difficulty_is_a_parameter_and_survives_pickling():
    game = pyspiel.load_game("bourgade_battle", {"scenario": "vigil", "difficulty": "hard"})
    state = pickle.loads(pickle.dumps(game.new_initial_state()))
    assert state.get_game().engine.scenario["difficulty"] == "hard"


def test_a_scenario_of_other_rules_is_refused():
    with pytest.raises(BourgadeError, match="bourgade_harbour"):
        pyspiel.load_game("bourgade_princes", {"scenario": "harbour"})


def test_an_observer_that_is_not_offered_is_none():
    game = pyspiel.load_game("bourgade_beasts")
    kind, private = pyspiel.IIGObservationType, pyspiel.PrivateInfoType
    for wanted in (
        kind(public_info=False, perfect_recall=True),
        kind(perfect_recall=False, private_info=private.ALL_PLAYERS),
    ):
        assert make_observation(game, wanted) is None
    assert make_observation(game, params={"unknown": 1}) is None
    public = make_observation(game, kind(perfect_recall=False, private_info=private.NONE))
    public.set_from(played(game, 20), 0)
    assert public.dict["hand_sizes"].any() and not public.dict["hand"].any()


@pytest.mark.parametrize("rules", ["harbour", "beasts", "princes"])
def test_a_past_action_is_never_named_as_another(rules):
    state, random, texts = pyspiel.load_game(f"bourgade_{rules}").new_initial_state(), Random(0), []
    while state.move_number() < 150 and not state.is_terminal():
        before = state.clone()
        step_at_random(state, random)
        texts.append(before.play.state.action_text(state.history()[-1]))
    steps = state.full_history()
    assert [state.action_to_string(step.player, step.action) for step in steps] == texts
    assert [state.action_to_string(action) for action in state.history()] == texts
    for (player, action), text in zip(steps, texts, strict=True):
        if player != state.current_player() or action not in state.legal_actions():
            assert state.action_to_string(player, int(action)) in (text, f"action {action:d}")


@pytest.mark.parametrize("folder", ["a, b", "x=1", "copie (2)", "été|☃ #1"])
def test_a_state_is_copied_and_restored_whatever_its_path_and_after_the_file_goes(tmp_path, folder):
    (tmp_path / folder).mkdir()
    path = scenario_file(tmp_path / folder, "harbour")
    game = pyspiel.load_game("bourgade_harbour", {"scenario": path, "players": 2})
    state = played(game, 40)
    Path(path).unlink()
    text = pyspiel.serialize_game_and_state(game, state)
    for twin in (
        state.clone(),
        copy.deepcopy(state),
        pickle.loads(pickle.dumps(state)),
        pyspiel.deserialize_game_and_state(text)[1],
    ):
        assert str(twin) == str(state) and twin.history() == state.history()
        assert twin.information_state_string(0) == state.information_state_string(0)
        assert twin.get_game().engine.rounds == 2
        step_at_random(twin, Random(0))
        assert str(twin) != str(state)


def test_another_process_restores_a_state_and_exits_cleanly(tmp_path):
    path = scenario_file(tmp_path, "beasts")
    state = played(pyspiel.load_game("bourgade_beasts", {"scenario": path}), 30)
    Path(path).unlink()
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    printed = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(state))
    assert printed.decode().strip() == str(state)


def test_a_damaged_packed_scenario_is_refused():
    with pytest.raises(BourgadeError, match="damaged"):
        pyspiel.load_game("bourgade_beasts", {"scenario": "packed:eJyr"})


def test_the_tensor_can_be_the_compact_observation():
    game = pyspiel.load_game("bourgade_harbour", {"observation": "compact"})
    state = played(game, 80)
    expected = CompactEncoder(game.engine).observe(state.play.state, 2)
    assert state.observation_tensor(2) == expected.tolist()

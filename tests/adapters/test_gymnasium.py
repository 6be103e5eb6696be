"""One seat against bots, alone and in a vector."""

import pickle
from copy import deepcopy
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support.endings import ENDINGS, ended_by, expected_payoffs, scenario_file

from bourgade import BourgadeError, IllegalAction
from bourgade.adapters.gymnasium import env, vector_env
from bourgade.adapters.observation import Encoder
from bourgade.bots import Bot
from bourgade.scenario import BUILT_IN

pytestmark = pytest.mark.filterwarnings("ignore:an action outside")
copies = pytest.mark.parametrize("copied", [deepcopy, lambda it: pickle.loads(pickle.dumps(it))])


def play_on(table, random):
    """The rewards up to the end, and the last info."""
    rewards, over = [], False
    while not over:
        legal = np.flatnonzero(table.action_masks()).tolist()
        assert legal == table.game_state.legal_actions()
        assert table.game_state.player == table.seat
        _, reward, over, truncated, info = table.step(random.choice(legal))
        assert not truncated
        rewards.append(reward)
    return rewards, info


@pytest.mark.parametrize("name", BUILT_IN)
def test_gymnasiums_checker_passes(name):
    check_env(gymnasium.make("Bourgade-v0", game=name, opponents="random").unwrapped)


@pytest.mark.parametrize(("rules", "ending"), ENDINGS)
def test_each_ending_pays_out_and_then_resets(tmp_path, rules, ending):
    table = env(scenario_file(tmp_path, rules, ending), "random")
    opening, _ = table.reset(seed=0)
    for seed in range(300):
        table.reset(seed=seed)
        rewards, info = play_on(table, Random(seed))
        if ended_by(state := table.game_state, ending):
            break
    else:
        pytest.fail(f"no game ended by {ending}")
    assert rewards[-1] == expected_payoffs(state)[table.seat] and not any(rewards[:-1])
    assert info["score"] == state.scores()[table.seat]
    assert info["is_success"] == (table.seat in state.winners())
    with pytest.raises(IllegalAction, match="reset"):
        table.step(0)
    assert np.array_equal(table.reset(seed=0)[0], opening)


def test_score_rewards_add_up_to_the_lead_and_greedy_is_the_default_rival():
    table = env("princes", seat=1, reward="score")
    table.reset(seed=0)
    rewards, _ = play_on(table, Random(0))
    rival, own = table.game_state.scores()
    assert sum(rewards) == own - rival < 0 and any(rewards[:-1])


def test_the_seat_is_drawn_unless_it_is_given():
    drawn, given = env("beasts", "random"), env("beasts", "random", seat=2)
    assert {drawn.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}
    assert {given.reset(seed=seed)[1]["seat"] for seed in range(5)} == {2}


def test_opponents_take_the_seats_after_the_agents_in_order(monkeypatch):
    asked = set()

    class Spy(Bot):
        def choose(self, state):
            asked.add(state.player)
            return state.legal_actions()[0]

    monkeypatch.setattr("support.endings.Spy", Spy, raising=False)
    table = env("princes", ["random", "support.endings.Spy"], players=4, seat=3)
    table.reset(seed=0)
    assert asked == {1}


def test_the_full_observation_is_an_option():
    table = env("beasts", "random", observation="full")
    seen, info = table.reset(seed=0)
    assert np.array_equal(seen, Encoder(table.game).encode(table.game_state.view(info["seat"])))


def test_an_action_outside_the_mask_is_replaced_with_a_warning_or_refused_if_strict():
    lenient, strict = env("princes", "random"), env("princes", "random", strict=True)
    lenient.reset(seed=0)
    strict.reset(seed=0)
    with pytest.warns(UserWarning, match="outside action_masks"):
        assert lenient.step(19)[4]["illegal"]
    before = strict.game_state.view(0)
    with pytest.raises(IllegalAction, match="19 is not legal"):
        strict.step(19)
    assert strict.game_state.view(0) == before
    for nonsense in (20, -1, 1.0, None, "pass", [0], True):
        with pytest.raises(IllegalAction):
            lenient.step(nonsense)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opponents": "gredy"}, "Did you mean greedy"),
        ({"opponents": []}, "opponents"),
        ({"opponents": "random,random"}, "opponents"),
        ({"opponents": None}, "opponents"),
        ({"seat": 2}, "not a seat"),
        ({"num_envs": 0}, "num_envs"),
    ],
)
def test_a_wrong_option_is_refused_at_once(options, message):
    with pytest.raises(BourgadeError, match=message):
        vector_env("princes", **{"num_envs": 2, **options})


@copies
def test_a_seeded_copy_plays_on_alike_and_unseeded_copies_differ(copied):
    table = env("princes", blank_map=False)
    assert len({copied(table).reset()[0].tobytes() for _ in range(3)}) == 3
    table.reset(seed=0)
    twin = copied(table)
    assert play_on(twin, Random(0))[0] == play_on(table, Random(0))[0]
    assert twin.game_state is not table.game_state
    assert twin.game_state.view(0) == table.game_state.view(0)


def test_render_tells_the_agents_view():
    table = env("beasts", "random", render_mode="ansi")
    table.reset(seed=0)
    assert "round 1 of" in table.render().splitlines()[0]


@pytest.mark.parametrize("reward", ["win", "score"])
def test_the_vector_form_plays_as_gymnasiums_own_vector_of_single_ones(tmp_path, reward):
    options = {"game": scenario_file(tmp_path, "harbour"), "opponents": "random", "reward": reward}
    ours = gymnasium.make_vec("Bourgade-v0", 3, **options)
    theirs = gymnasium.make_vec("Bourgade-v0", 3, "sync", **options)
    assert type(ours) is not type(theirs)
    assert np.array_equal(ours.reset(seed=5)[0], theirs.reset(seed=5)[0])
    random, ends = Random(0), 0
    for _ in range(90):
        actions = np.array([random.choice(np.flatnonzero(row)) for row in ours.action_masks()])
        *mine, infos = ours.step(actions)
        *expected, their_infos = theirs.step(actions)
        assert all(map(np.array_equal, mine, expected))
        assert mine[0] in ours.observation_space
        assert infos.keys() == their_infos.keys()
        assert all(np.array_equal(infos[key], their_infos[key]) for key in infos)
        ends += mine[2].sum()
    assert ends >= 3


def test_a_refused_vector_step_changes_no_game():
    tables = vector_env("princes", 2, "random", strict=True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        tables.step([0, 0])
    tables.reset(seed=0)
    twin = deepcopy(tables)
    for actions in ([1, 19], [1], [1.0, 1.0]):
        with pytest.raises(IllegalAction):
            tables.step(actions)
    assert np.array_equal(tables.step([1, 1])[0], twin.step([1, 1])[0])

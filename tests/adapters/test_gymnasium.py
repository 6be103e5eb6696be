"""One seat against bots, alone and in a vector."""

import pickle
from copy import deepcopy
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from support.endings import ENDINGS, ended_by, expected_payoffs, scenario_file

from bourgade import BourgadeError, IllegalAction
from bourgade.adapters.gymnasium import env, vector_env
from bourgade.adapters.observation import Encoder
from bourgade.bots import Bot
from bourgade.scenario.sources import BUILT_IN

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
    check_env(gymnasium.make("Bourgade-v0", game=name, opponents="random", strict=False).unwrapped)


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
    assert info["is_success"] == (
        table.seat in state.winners() and len(state.winners()) < table.game.players
    )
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
    vigil = env("vigil", "random")
    assert {vigil.reset(seed=seed)[1]["seat"] for seed in range(20)} == {1, 2}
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


def test_an_action_outside_the_mask_is_refused_unless_strict_is_off():
    lenient, strict = env("princes", "random", strict=False), env("princes", "random")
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
        ({"seat": 2}, "not a seat"),
        ({"num_envs": 0}, "num_envs"),
        ({"max_episode_steps": 0}, "max_episode_steps"),
        ({"autoreset_mode": "soon"}, "NextStep"),
        ({"opponents": None, "seat": 0}, "every seat"),
        ({"sead": 1}, "no option sead; there are seat,"),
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


def alike(ours, theirs):
    if isinstance(ours, dict):
        return ours.keys() == theirs.keys() and all(alike(ours[k], theirs[k]) for k in ours)
    if isinstance(ours, tuple) or getattr(ours, "dtype", None) == np.dtype(object):
        return all(map(alike, ours, theirs))
    return np.array_equal(ours, theirs)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "options",
    [
        {"opponents": "random"},
        {"opponents": "random", "reward": "score", "max_episode_steps": 15},
        {"opponents": None, "reward": "score", "players": 2},
    ],
)
def test_the_vector_form_plays_as_gymnasiums_own_vector_of_single_ones(tmp_path, options, mode):
    options = {"game": scenario_file(tmp_path, "harbour"), **options}
    ours = gymnasium.make_vec("Bourgade-v0", 3, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec("Bourgade-v0", 3, "sync", {"autoreset_mode": mode}, **options)
    assert type(ours) is not type(theirs) and ours.metadata["autoreset_mode"] == mode
    assert alike(ours.reset(seed=5), theirs.reset(seed=5))
    random, ends = Random(0), 0
    for step in range(110):
        actions = np.array([random.choice(np.flatnonzero(row)) for row in ours.action_masks()])
        mine = ours.step(actions)
        assert alike(mine, theirs.step(actions)) and mine[0] in ours.observation_space
        ended = mine[2] | mine[3]
        ends += ended.sum()
        chosen = ended & (mode == AutoresetMode.DISABLED) | [False, step == 7, False]
        if chosen.any():
            seed = random.choice([None, step])
            assert alike(
                *[each.reset(seed=seed, options={"reset_mask": chosen}) for each in (ours, theirs)]
            )
    assert ends >= 3


def test_in_self_play_the_caller_plays_every_seat_and_is_told_every_reward(tmp_path):
    games = vector_env(scenario_file(tmp_path, "beasts"), 2, None)
    random, info, seats, ends = Random(0), games.reset(seed=0)[1], set(), 0
    while ends < 3:
        before = info["seat"]
        seats |= set(before)
        actions = [random.choice(np.flatnonzero(row)) for row in info["action_mask"]]
        _, rewards, over, _, info = games.step(actions)
        assert info["rewards"].shape == (2, 3)
        assert info["rewards"].sum(axis=1) == pytest.approx(over * 1.0)
        assert rewards.tolist() == info["rewards"][[0, 1], before].tolist()
        ends += over.sum()
    assert seats == {0, 1, 2}
    single = env("beasts", None)
    single.reset(seed=0)
    while not single.step(int(single.action_masks().argmax()))[2]:
        assert single.seat == single.game_state.player


def test_the_plain_id_needs_no_argument():
    assert gymnasium.make("Bourgade-v0").unwrapped.game.rules == "harbour"


def test_a_refused_vector_step_changes_no_game():
    tables = vector_env("princes", 2, "random")
    with pytest.raises(gymnasium.error.ResetNeeded):
        tables.step([0, 0])
    tables.reset(seed=0)
    twin = deepcopy(tables)
    for actions in ([1, 19], [1], [1.0, 1.0]):
        with pytest.raises(IllegalAction):
            tables.step(actions)
    assert np.array_equal(tables.step([1, 1])[0], twin.step([1, 1])[0])

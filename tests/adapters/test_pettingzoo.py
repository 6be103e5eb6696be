"""The PettingZoo environment."""

import json
import multiprocessing
import pickle
from copy import deepcopy
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from support.endings import ENDINGS, ended_by, expected_payoffs, scenario_file

from bourgade import OVER, BourgadeError, IllegalAction
from bourgade.adapters.pettingzoo import env

# PettingZoo warns of an empty mask, which an agent has once the game is over.
pytestmark = pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")

tables = pytest.mark.parametrize(
    ("name", "options"),
    [
        ("harbour", {"players": 4}),
        ("harbour", {"players": 2, "blank_map": True}),
        ("beasts", {}),
        ("beasts-river", {}),
        ("princes", {"players": 2}),
        ("princes", {"players": 3, "blank_map": False}),
    ],
)


def play_to_the_end(table, random):
    state = table.unwrapped.game_state
    while state.player != OVER:
        table.step(random.choice(state.legal_actions()))
    return state


@tables
def test_api_test_passes_through_a_whole_game(name, options):
    table = env(name, **options)
    api_test(table, num_cycles=table.unwrapped.game.max_steps)


@tables
def test_seed_test_passes_through_a_whole_game(name, options):
    steps = env(name, **options).unwrapped.game.max_steps
    seed_test(lambda: env(name, **options), num_cycles=steps)


def test_another_seed_deals_another_map():
    table = env("princes", blank_map=False)
    seen = []
    for seed in (1, 2, 1):
        table.reset(seed=seed)
        seen.append(table.observe("player_0")["observation"].tobytes())
    assert seen[0] == seen[2] != seen[1]


@pytest.mark.parametrize(("rules", "ending"), ENDINGS)
def test_each_ending_pays_out_and_then_resets(tmp_path, rules, ending):
    table = env(scenario_file(tmp_path, rules, ending))
    table.reset(seed=0)
    opening = table.observe("player_0")["observation"]
    for seed in range(300):
        table.reset(seed=seed)
        state = play_to_the_end(table, Random(seed))
        if ended_by(state, ending):
            break
    else:
        pytest.fail(f"no game ended by {ending}")

    paid = {}
    for agent in table.agent_iter():
        observation, paid[agent], terminated, truncated, info = table.last()
        assert terminated and not truncated and not observation["action_mask"].any()
        assert info == {"score": state.scores()[table.possible_agents.index(agent)]}
        table.step(None)
    assert paid == dict(zip(table.possible_agents, expected_payoffs(state), strict=True))

    table.reset(seed=0)
    assert table.agents == table.possible_agents
    assert table.last()[1:4] == (0, False, False)
    assert np.array_equal(table.observe("player_0")["observation"], opening)


def test_only_the_deciding_agent_has_a_mask_and_it_is_enforced():
    table = env("princes")
    table.reset(seed=0)
    before = table.observe("player_0")
    legal = table.unwrapped.game_state.legal_actions()
    assert np.flatnonzero(before["action_mask"]).tolist() == legal
    assert not table.observe("player_1")["action_mask"].any()
    with pytest.raises(IllegalAction):
        table.step(max(legal) + 1)
    assert np.array_equal(table.observe("player_0")["observation"], before["observation"])


@pytest.mark.parametrize("rules", ["harbour", "beasts"])
def test_an_observation_changes_with_its_own_hand_alone(tmp_path, rules):
    table = env(scenario_file(tmp_path, rules)).unwrapped
    table.reset(seed=0)
    random = Random(0)
    real = table.game_state
    redrawn = 0
    while real.player != OVER:
        seat = random.randrange(table.game.players)
        rival = (seat + 1) % table.game.players
        twin = real.determinize(seat, random.random)
        seen = {}
        for state in (twin, real):
            table.play.state = state
            for viewer in (seat, rival):
                parts = table.observe(f"player_{viewer}").values()
                seen[state is real, viewer] = [part.tobytes() for part in parts]
        assert seen[True, seat] == seen[False, seat]
        if twin.view(rival)["seats"][rival]["hand"] != real.view(rival)["seats"][rival]["hand"]:
            assert seen[True, rival] != seen[False, rival]
            redrawn += 1
        table.step(random.choice(real.legal_actions()))
    assert redrawn


@pytest.mark.parametrize("copied", [deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_plays_on_like_the_original(tmp_path, copied):
    table = copied(env(scenario_file(tmp_path, "harbour"), players=np.int64(2), blank_map=np.True_))
    table.reset(seed=0)
    for _ in range(20):
        table.step(np.flatnonzero(table.last()[0]["action_mask"])[-1])
    first, second = (play_to_the_end(one, Random(0)) for one in (copied(table), table))
    assert first is not second
    assert first.view(0) == second.view(0)


def test_render_prints_as_text_and_parses_as_a_spectators_view():
    table = env("beasts", render_mode="ansi")
    table.reset(seed=0)
    assert "round 1 of" in str(table.render()).splitlines()[0]
    assert f"{table.render()}" == str(table.render())
    assert [seat["hand"] for seat in json.loads(table.render())["seats"]] == [None] * 3


@pytest.mark.parametrize("name", ["harbour", "beasts", "princes"])
def test_api_test_passes_with_the_compact_observation_and_score_rewards(name):
    table = env(name, observation="compact", reward="score")
    api_test(table, num_cycles=table.unwrapped.game.max_steps)


def test_score_rewards_add_up_to_each_seats_lead():
    table = env("princes", players=3, observation="compact", reward="score")
    table.reset(seed=0)
    state, random = table.unwrapped.game_state, Random(0)
    paid = {agent: [] for agent in table.agents}
    for agent in table.agent_iter():
        _, reward, over, _, _ = table.last()
        paid[agent].append(reward)
        table.step(None if over else random.choice(state.legal_actions()))
    a, b, c = state.scores()
    assert [sum(own) for own in paid.values()] == [a - max(b, c), b - max(a, c), c - max(a, b)]
    assert all(any(own[:-1]) for own in paid.values())


def dealt(table):
    table.reset()
    return table.observe("player_0")["observation"].tobytes()


@pytest.mark.parametrize("copied", [deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_copies_of_an_unseeded_environment_play_different_games(copied):
    table = env("princes", blank_map=False)
    assert len({dealt(copied(table)) for _ in range(3)}) == 3
    table.reset()
    assert len({dealt(copied(table)) for _ in range(3)}) == 3


def test_forks_of_an_unseeded_environment_play_different_games():
    table = env("princes", blank_map=False)
    context = multiprocessing.get_context("fork")
    queue = context.Queue()
    forks = [context.Process(target=lambda: queue.put(dealt(table))) for _ in range(2)]
    for fork in forks:
        fork.start()
    assert len({queue.get(timeout=60), queue.get(timeout=60), dealt(table)}) == 3
    for fork in forks:
        fork.join()


def test_truncated_agents_leave_with_none():
    table = env("beasts")
    table.reset(seed=0)
    table.truncations.update(dict.fromkeys(table.agents, True))
    for _ in table.agent_iter():
        assert table.last()[3]
        table.step(None)
    assert table.agents == []


@pytest.mark.parametrize("option", ["observation", "reward", "render_mode"])
def test_an_unknown_option_value_is_refused(option):
    with pytest.raises(BourgadeError, match=f"{option} is .* not 'tiny'"):
        env("princes", **{option: "tiny"})


@pytest.mark.parametrize("observation", ["compact", "full"])
def test_the_state_is_what_all_the_agents_see_so_it_has_every_hand(observation):
    table, random = env("beasts", observation=observation), Random(0)
    table.reset(seed=0)
    game_state, encoder = table.unwrapped.game_state, table.unwrapped.encoder
    for _ in range(30):
        assert table.state_space.contains(table.state())
        rows = table.state().reshape(table.max_num_agents, -1)
        for seat, agent in enumerate(table.possible_agents):
            assert np.array_equal(rows[seat], table.observe(agent)["observation"])
            hand = game_state.view(seat)["seats"][seat]["hand"]
            assert encoder.blocks(rows[seat])["hand"].sum() == len(hand)
        table.step(random.choice(game_state.legal_actions()))

"""What the adapters pay, and call a success, in games that end oddly."""

import numpy as np
import pytest
import tomlkit

from bourgade.adapters import gymnasium, pettingzoo


def battle(folder, *events):
    sides = [
        {"id": name, "orders": 1, "forces": [{"unit": "men", "at": at}]}
        for name, at in [("red", "A1a"), ("blue", "C1a"), ("green", "E1a")]
    ]
    document = {
        **{"format": 2, "rules": "battle", "name": "Debts", "rounds": 4},
        "map": {"hexes": [{"at": f"{column}1", "areas": ["plain"]} for column in "ABCDE"]},
        "units": {"men": {"picture": "pikemen"}},
        "sides": sides,
        "events": [{"id": f"e{n}", **event} for n, event in enumerate(events)],
    }
    (folder / "debts.toml").write_text(tomlkit.dumps(document))
    return folder / "debts.toml"


DEBTS = [
    {"when": "camp", "do": {"score": -5}},
    {"when": "camp", "side": "red", "round": 1, "do": {"score": -3}},
    {"when": "round", "side": "red", "round": 3, "do": {"wound": "men"}},
]


def played(table):
    table.reset(seed=0)
    rewards, over = [], False
    while not over:
        _, reward, over, _, info = table.step(int(table.action_masks().argmax()))
        rewards.append(reward)
    return rewards, info


@pytest.mark.parametrize("reward", ["win", "score"])
def test_with_scores_below_nought_elimination_pays_nothing(tmp_path, reward):
    path = battle(tmp_path, *DEBTS)
    table = gymnasium.env(path, "random", seat=0, reward=reward)
    rewards, info = played(table)
    assert table.game_state.scores() == [0, -20, -20]
    assert max(rewards) <= 0 and not info["is_success"]
    assert sum(rewards) == (-3 if reward == "score" else 0)

    zoo, paid = pettingzoo.env(path, reward=reward), []
    zoo.reset(seed=0)
    for agent in zoo.agent_iter():
        seen, earned, over, _, _ = zoo.last()
        paid += [earned] * (agent == "player_0")
        zoo.step(None if over else int(np.argmax(seen["action_mask"])))
    assert max(paid) <= 0 and sum(paid) == sum(rewards)


def test_a_draw_between_all_is_no_success(tmp_path):
    table = gymnasium.env(battle(tmp_path), "random")
    assert not played(table)[1]["is_success"] and len(table.game_state.winners()) == 3

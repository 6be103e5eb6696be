"""The bots follow a plan to its goal, take a sure win, and pay for nothing in vain."""

from pathlib import Path
from random import Random

import pytest
from support.playing import finished, positions

import bourgade
from bourgade.bots import make_bot
from bourgade.scenario import game_of
from bourgade.village.rules.things import ACTIVATION

ERRANDS = sorted(Path(__file__).with_name("errands").glob("*.toml"))


@pytest.mark.compiled
@pytest.mark.parametrize("path", ERRANDS, ids=lambda path: path.stem)
def test_each_side_runs_an_errand_that_no_training_saw(path):
    game = bourgade.load(path)
    scores = [finished(game, 2 * seed, "search:20").scores() for seed in range(7)]
    assert min(sum(points[seat] > 0 for points in scores) for seat in range(2)) >= 4


def race(random):
    """Red can win with one order, among others that it could give. So could Blue, afterwards."""
    pace = random.randint(1, 3)
    hexes = [f"{column}{row}" for column in "ABCDEFG" for row in (1, 2, 3)]
    goal = f"{'ABCD'[pace]}{random.choice([1, 2]) if pace > 1 else 1}a"
    red = [("rider", "A1a"), *[("men", at) for at in random.sample(["A1a", "A3a", "B3a"], 2)]]
    sides = {"red": red, "blue": [("men", "G1a"), ("men", "G3a")]}
    return game_of(
        {
            **{"format": 2, "rules": "battle", "name": "Race", "rounds": 4},
            "map": {"hexes": [{"at": at, "areas": ["plain"]} for at in hexes]},
            "units": {
                "men": {"picture": "pikemen", "melee": "W"},
                "rider": {"picture": "knights", "traits": [f"celerity {pace}"] * (pace > 1)},
            },
            "sides": [
                {"id": name, "orders": 1, "forces": [{"unit": u, "at": at} for u, at in forces]}
                for name, forces in sides.items()
            ],
            "events": [
                {"id": "in", "when": "enter", "unit": "rider", "in": goal, "do": {"win": "you"}},
                # So it would win later too, and only a proof tells the two apart.
                {"id": "late", "when": "end", "side": "red", "do": {"score": 5}},
            ],
        }
    )


@pytest.mark.parametrize("spec", ["search:1", "search:20"])
def test_a_win_that_one_order_is_sure_to_give_is_taken(spec):
    for seed in range(8):
        state = finished(race(Random(seed)), seed, spec)
        assert (state.winners(), state.round) == ([0], 1)


def test_a_sure_blow_is_paid_for_only_when_an_attack_can_follow():
    game = bourgade.load("beasts-pasture")
    refused = 0
    for seed in range(3):
        for state in positions(game, seed):
            blows = [a for a in state.legal if state.action_text(a) == "play sure_blow"]
            model = make_bot("greedy", game, 0).model
            if blows and not can_attack_next(state):
                refused += 1
                assert blows[0] not in model.options(state, frozenset())
    assert refused > 3


def can_attack_next(state, depth=7):
    """Whether the engine lets the deciding seat's next order be an attack."""
    seat = state.player
    for action in state.legal:
        verb = state.describe(action)["verb"]
        if verb in ("melee", "shoot", "crush"):
            return True
        if depth and (verb == "order" if depth == 7 else verb in ("move", "all", "go", "done")):
            after = state.clone()
            after.apply(action)
            is_over = after.player != seat or (after.asked == state.asked and depth == 7)
            if not is_over and can_attack_next(after, depth - 1):
                return True
    return False


def test_an_interruption_is_bought_only_once_the_activations_are_spent():
    game = bourgade.load("beasts")
    model, refused = make_bot("greedy", game, 0).model, 0
    for seed in range(6):
        for state in positions(game, seed):
            cards = [a for a in state.legal if state.action_text(a) == "play watchfulness"]
            if cards and state.sides[state.player].stock[ACTIVATION]:
                refused += 1
                assert cards[0] not in model.options(state, frozenset())
    assert refused > 3

"""Face-down tokens are chance not yet played."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from support.position import RED, battle

from bourgade import CHANCE, load
from bourgade.bots import make_bot
from bourgade.scenario import ScenarioError
from bourgade.workshop.playing import play_out

pytestmark = pytest.mark.engine

AREAS = ["A1a", "A2a", "A3a", "A4a"]
FACES = {"wolf": 1, "witch": 1, "innocent": 2}


def village(*effects, faces=FACES, events=()):
    events = [{"id": "it", "when": "start", "do": list(effects)}, *events]
    return battle(
        " | ".join(["plain monk"] * 4),
        events=events,
        pieces={"monk": {"size": 0, "civilian": True}},
        tokens={"suspects": {"on": "civilians", "faces": faces}},
        until=None,
    )


def shown(state):
    areas = state.view(None)["areas"]
    return {name: area["token"]["shows"] for name, area in areas.items() if "token" in area}


def endings(state, chance=Fraction(1)):
    """Every way that the script's chance can fall, with its probability."""
    if state.player != CHANCE or state.prompt()["id"] not in ("secret", "site"):
        yield state, chance
        return
    for action, weight in zip(state.legal, state.weights, strict=True):
        twin = state.clone()
        twin.apply(action)
        yield from endings(twin, chance * Fraction(weight, sum(state.weights)))


@pytest.mark.parametrize(
    "clues",
    [
        [],
        [{"rule_out": "wolf", "count": 2}],
        [{"rule_out": "innocent"}, {"rule_out": "witch"}],
        [{"trace": "wolf", "in": ["A1", "A2", "A3"]}, {"trace": "witch", "in": "A2"}],
        [{"turn_up": "any", "in": "A1"}, {"trace": "wolf", "in": "A4"}, {"rule_out": "witch"}],
    ],
    ids=str,
)
def test_k3_whatever_the_clues_the_tokens_lie_as_after_a_fair_shuffle(clues):
    found = Counter()
    for state, chance in endings(village(*clues, {"turn_up": "suspects", "all": True}).state):
        found[tuple(shown(state).values())] += chance
    deals = set(permutations(["wolf", "witch", "innocent", "innocent"]))
    assert found == dict.fromkeys(deals, Fraction(1, len(deals)))


def test_k3_a_clue_never_shows_the_face_that_it_rules_out_and_sets_off_no_event():
    find = {"id": "find", "when": "find", "do": {"win": "red"}}
    for state, _chance in endings(village({"rule_out": "wolf", "count": 9}, events=[find]).state):
        assert Counter(shown(state).values()) == {"innocent": 2, "witch": 1, None: 1}
        assert not state.winners()


def test_k3_a_token_goes_with_its_civilian():
    p = village({"shift": "monk", "in": "A1", "into": ["A2", "B3"]}).turn(RED)
    assert list(shown(p.state)) == [*AREAS[1:], "B3a"]


def test_k3_twin_games_with_different_werewolves_are_one_game_until_a_token_is_turned():
    """Nothing that a player, a bot or a record holds can tell which it will be."""
    game = load("howling")
    state = game.new_state([])
    while state.player == CHANCE:
        state.apply(state.legal[0])
    assert set(shown(state).values()) == {None}
    for seat in (0, 1):
        guess = state.determinize(seat, lambda: 0.5)
        assert (guess.ledger, guess.view(seat)) == (state.ledger, state.view(seat))
        assert "werewolf" not in str([state.view(seat), state.log])
    culprits = set()
    for seed in range(40):
        twin, bots = state.clone(), [make_bot("random", game, seed)] * game.players
        dice = Random(seed).random
        play_out(twin, bots, dice, [])
        areas = twin.view(None)["areas"].values()
        culprits |= {
            piece["piece"]
            for area in areas
            if area.get("token", {}).get("shows") == "werewolf"
            for piece in area["pieces"]
        }
    assert len(culprits & set(game.scenario["pieces"])) >= 3


@pytest.mark.parametrize(
    ("effect", "faces", "message"),
    [
        ({"turn_up": "any"}, {"wolf": 1}, "tokens is 1, and that of their areas is 4"),
        ({"trace": "innocent", "in": "A1"}, FACES, "only one token"),
        ({"trace": "wolf"}, FACES, "where to look"),
        ({"rule_out": "wolff"}, FACES, "No token has the face"),
    ],
)
def test_a_mistake_has_its_line_and_a_fix(effect, faces, message):
    with pytest.raises(ScenarioError) as error:
        village(effect, faces=faces)
    [problem] = error.value.problems
    assert problem.line and problem.fix and message in problem.message

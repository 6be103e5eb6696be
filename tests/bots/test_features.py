"""What the bots predict is what the engine does, and what they recall is what they would find."""

from collections import defaultdict
from pathlib import Path
from random import Random

import pytest
from support.playing import positions

import bourgade
from bourgade.bots import make_bot
from bourgade.bots.features import NAMES
from bourgade.bots.model import NO_VERBS
from bourgade.bots.part import features_of
from bourgade.bots.plans import Plan
from bourgade.bots.self_play import lead_in
from bourgade.bots.teaching import targets
from bourgade.bots.weights import load_weights
from bourgade.games.harbour.features.civilians import for_building, for_recruit
from bourgade.games.harbour.rules.things import PIECES
from bourgade.scenario import game_of
from bourgade.village.rules.combat_state import HAND_TO_HAND

EARLIER = Path(__file__).parents[1] / "fixtures" / "weights-1.1.0"
GAMES = {
    "harbour": "harbour-estuary",
    "beasts": "beasts-pasture",
    "battle": "bridgehead",
    "princes": "princes",
}


@pytest.mark.parametrize("rules", GAMES)
def test_every_feature_that_earlier_weights_name_still_counts(rules):
    game = bourgade.load(GAMES[rules])
    features_of(game).extractor(game)
    weights = load_weights(EARLIER / f"{rules}.weights", rules)
    named = {name for layers in weights.networks.values() for name in layers.inputs}
    # Those of a step, a verb, a card or a script's goods get their numbers when first met.
    verbs = {name.split()[1] for name in named if name.startswith("verb ")}
    late = {name for name in named if name.split()[0] in {"step", "verb", "holds", *verbs}}
    late |= {"has its own", "stock its own"}
    assert named - late <= set(NAMES)
    for _ in positions(game, 0, f"greedy@{EARLIER / rules}.weights"):
        pass
    assert len(late & set(NAMES)) > len(late) / 4


ROOMY = [f"{column}{row}" for column in "ABC" for row in range(1, 9)]  # Nobody is cornered.


def duel(attacker, defender, script):
    units = {"red": {"melee": "WW", **attacker}, "blue": {"defence": "W", **defender}}
    forces = [("red", "A1a"), ("blue", "A2a")]
    return game_of(
        {
            **{"format": 2, "rules": "battle", "name": "Duel", "rounds": 1, "events": script},
            "map": {"hexes": [{"at": at, "areas": ["plain"]} for at in ROOMY]},
            "units": {name: {"picture": "pikemen", **card} for name, card in units.items()},
            "sides": [
                {"id": name, "orders": 1, "forces": [{"unit": name, "count": 3, "at": at}]}
                for name, at in forces
            ],
        }
    )


GRANT = [{"id": "arms", "when": "start", "side": "red", "do": {"grant": "armed", "until": "game"}}]


@pytest.mark.parametrize(
    ("attacker", "defender", "script"),
    [
        ({}, {}, []),
        ({}, {}, GRANT),
        ({"traits": ["halberds"]}, {"traits": ["parry", "cohesion"]}, []),
        ({"traits": ["pikes"]}, {"type": "cavalry", "traits": ["steadfast", "dodge"]}, []),
        ({"traits": ["slayer"], "melee": "KR"}, {"hp": 9}, []),
    ],
    ids=["plain", "granted", "halberds and parry", "pikes", "slayer"],
)
def test_the_wounds_expected_of_an_attack_are_the_engines_mean(attacker, defender, script):
    game = duel(attacker, {"hp": 9, **defender}, script)
    start = game.new_state()
    field = features_of(game).extractor(game).scene.field
    field.muster(start)
    red, blue = field.stacks
    expected = red.troop.force.against(blue.troop.force, HAND_TO_HAND).wounds(27)
    for text in ("order activation A1a", "melee A2a"):
        start.apply(start.parse_action(text))
    dice, fights = Random(0), 1500
    wounds = 0
    for _ in range(fights):
        state = start.clone()
        while state.player == bourgade.CHANCE or state.combat or state.candidates:
            texts = {state.action_text(action): action for action in state.legal}
            is_roll = state.player == bourgade.CHANCE
            state.apply(
                state.sample(dice.random()) if is_roll else texts.get("all", state.legal[0])
            )
        wounds += sum(state.sides[1].wounds)
    assert wounds / fights == pytest.approx(expected, abs=0.1)


def test_the_renown_foreseen_for_a_purchase_is_the_engines():
    game, random = bourgade.load("harbour-estuary"), Random(0)
    model, paid = make_bot("greedy", game, 0).model, defaultdict(int)
    for _ in range(60):
        state = game.new_state()
        lead_in(model, state, random.random)
        while state.player != bourgade.OVER and state.round < 4:
            for action in state.legal if state.player >= 0 else []:
                facts = state.describe(action)
                if facts["verb"] in ("build", "recruit"):
                    foreseen = renown_for(state, facts)
                    assert gained(state, action) == foreseen
                    paid[facts["verb"]] += any(foreseen)
            state.apply(random.choice(state.legal))
    assert min(paid["build"], paid["recruit"]) > 3


def renown_for(state, facts):
    owners = [(v.civilian, seat == state.player) for seat, v in enumerate(state.villages)]
    if facts["verb"] == "build":
        return [for_building(who, PIECES.index(facts["piece"]), own) for who, own in owners]
    units = state.game.roster.named(facts["kind"])
    return [for_recruit(state, who, units, own) for who, own in owners]


def gained(state, action):
    after = state.clone()
    after.apply(action)
    while after.player >= 0 and after.describe(after.legal[0])["verb"] in ("span", "place"):
        after.apply(after.legal[0])
    return [new - old for new, old in zip(after.scores(), state.scores(), strict=True)]


@pytest.mark.parametrize("name", ["harbour-estuary", "beasts-pasture", "bridgehead"])
def test_positions_with_one_fingerprint_are_judged_alike(name):
    game, random = bourgade.load(name), Random(0)
    model = make_bot("greedy", game, 0).model
    extractor, met_again = model.extractor, 0
    for root in [state.clone() for state in positions(game, 0)][20::40]:
        judged = {}
        for _ in range(6):
            state = root.clone()
            while state.player != bourgade.OVER and state.round <= root.round:
                if state.player == bourgade.CHANCE:
                    state.advance(state.sample(random.random()))
                    continue
                if extractor.is_settled(state):
                    key = extractor.fingerprint(state, 0), str([s.hand for s in state.sides])
                    met_again += key in judged
                    finals = model.judge(state).finals
                    assert judged.setdefault(key, finals) == finals
                state.advance(model.pick(state, NO_VERBS))
    assert met_again > 10


@pytest.mark.parametrize("name", ["harbour", "beasts", "bridgehead"])
def test_a_recalled_action_is_nearly_always_the_one_rated_best(name):
    game, random = bourgade.load(name), Random(0)
    model = make_bot("greedy", game, 0).model
    extractor, agreed = model.extractor, []
    for root in [state.clone() for state in positions(game, 0)][20::40]:
        picks, horizon = {}, extractor.clock(root) + extractor.foresight
        for _ in range(8):
            state = root.clone()
            while state.player != bourgade.OVER and extractor.clock(state) < horizon:
                if state.player == bourgade.CHANCE:
                    state.advance(state.sample(random.random()))
                    continue
                situation, best = extractor.situation(state), model.pick(state, NO_VERBS)
                if situation in picks and len(state.legal) > 1:
                    agreed.append(picks[situation] == best)
                picks.setdefault(situation, best)
                state.advance(best)
    assert len(agreed) > 100
    assert sum(agreed) > 0.95 * len(agreed)


def plan(actions, worths):
    made = Plan(actions, 0.0)
    made.worths = worths
    return made


def test_a_search_teaches_the_action_that_did_better_and_nothing_where_none_differs():
    plans = [plan([1, 5], [0.5] * 6), plan([2, 5], [0.3] * 4), plan([1, 6], [0.5] * 4)]
    worse, untried = 1, 2
    first = targets(plans, 0, [1, 2, 3], [0.0, 0.0, 0.0])
    assert first[0] > 0.8 > first[untried] > first[worse]
    assert targets(plans, 1, [5, 6], [1.0, 0.0]) == pytest.approx([0.731, 0.269], abs=0.001)
    assert targets(plans[:2], 1, [5, 6], [1.0, 0.0]) == []

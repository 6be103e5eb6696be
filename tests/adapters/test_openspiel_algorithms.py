"""Information states and resampling, and OpenSpiel's own algorithms on top of them."""

import copy
from collections import Counter
from random import Random

import numpy as np
import pyspiel
import pytest
import tomlkit
from absl import flags
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver
from support.command import shortened
from support.spiel import played, step_at_random

import bourgade
import bourgade.adapters.openspiel
from bourgade.games import RULE_SETS

every_game = pytest.mark.parametrize("name", [f"bourgade_{rules}" for rules in RULE_SETS])


def hand(state, seat):
    return state.play.state.private(seat)["hand"]


def card_game(folder):
    """A game with so few cards, drawn and played so often, that the deck is reshuffled."""
    document = copy.deepcopy(bourgade.load("beasts").scenario)
    document["legend"] |= {"hand": 2, "start_cards": 2, "start_tokens": 30, "draw_cost": 0}
    for card in document["legend"]["cards"].values():
        card["count"] = 1
    (folder / "cards.toml").write_text(tomlkit.dumps(document), "utf-8")
    return pyspiel.load_game("bourgade_beasts", {"scenario": str(folder / "cards.toml")})


@pytest.mark.parametrize("name", ["bourgade_harbour", "bourgade_beasts"])
def test_an_information_state_recalls_everything_but_the_others_draws(name):
    game = pyspiel.load_game(name)
    state, random = game.new_initial_state(), Random(0)
    seats = range(game.num_players())
    while state.play.state.prompt()["id"] != "draw":
        before = state.information_state_string(0)
        step_at_random(state, random)
        assert state.information_state_string(0).startswith(before + "\n")
    one, other = (state.child(card) for card in state.legal_actions()[:2])
    assert [s for s in seats if hand(one, s)] == [
        s for s in seats if one.information_state_string(s) != other.information_state_string(s)
    ]


def check_resampling(game, steps, seed):
    """Whether a rival's hand changed. It fails if the seat could tell."""
    state, random = played(game, steps, seed), Random(seed)
    seat = seed % game.num_players()
    twin = state.resample_from_infostate(seat, random.random)
    assert twin.information_state_string(seat) == state.information_state_string(seat)
    assert twin.observation_string(seat) == state.observation_string(seat)
    again = twin.resample_from_infostate(seat, Random(seed).random)
    assert again.history() == twin.history(), "the result depends on the hidden cards"
    return str(twin) != str(state)


@every_game
def test_a_seat_cannot_tell_a_resampled_state_from_the_true_one(name):
    game = pyspiel.load_game(name)
    changed = [check_resampling(game, 80 + 50 * seed, seed) for seed in range(5)]
    assert any(changed) == (name != "bourgade_princes")


def test_a_new_scenario_does_not_become_a_default():
    assert pyspiel.load_game("bourgade_battle").get_parameters()["scenario"] == "bridgehead"


def test_resampling_follows_cards_through_reshuffles(tmp_path):
    game = card_game(tmp_path)
    draws = [told for told in played(game, 400).play.past() if told.witness is not None]
    assert len(draws) > len(game.engine.cards)
    assert any([check_resampling(game, 400, seed) for seed in range(12)])


def test_resampled_hands_are_as_likely_as_the_unseen_cards():
    game = pyspiel.load_game("bourgade_beasts")
    state, random = played(game, 0), Random(0)
    unseen = Counter({name: card["count"] for name, card in game.engine.layout()["cards"].items()})
    unseen -= Counter(hand(state, 0))
    drawn = Counter()
    for _ in range(2000):
        drawn.update(hand(state.resample_from_infostate(0, random.random), 1))
    for card, copies in unseen.items():
        assert drawn[card] / drawn.total() == pytest.approx(copies / unseen.total(), abs=0.03)


@every_game
def test_ismcts_chooses_an_action_or_mcts_where_nothing_is_hidden(name):
    game = pyspiel.load_game(name)
    dice = np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, dice)
    bot = ismcts.ISMCTSBot(game, evaluator, 1.0, 6, random_state=dice)
    if name == "bourgade_princes":
        bot = mcts.MCTSBot(game, 1.0, 6, evaluator, random_state=dice)
    state = played(game, 70)
    assert bot.step(state) in state.legal_actions()


@every_game
def test_outcome_sampling_mccfr_learns_a_policy(name):
    game = pyspiel.load_game(name)
    np.random.seed(0)
    solver = OutcomeSamplingSolver(game)
    solver.iteration()
    state = played(game, 0)
    policy = solver.average_policy().action_probabilities(state)
    assert sorted(policy) == state.legal_actions()
    assert sum(policy.values()) == pytest.approx(1)
    regrets = np.concatenate([entry[0] for entry in solver._infostates.values()])
    assert regrets.any() and np.isfinite(regrets).all()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_playthrough_is_generated_and_replays(tmp_path, rules):
    flags.FLAGS.mark_as_parsed()
    short = str(shortened(next(iter(RULE_SETS[rules].scenarios)), tmp_path, 1))
    options = {"scenario": short, "observation": "compact"}
    name = str(pyspiel.load_game(f"bourgade_{rules}", options))
    text = generate_playthrough.playthrough(name, None, seed=0)
    assert "IsTerminal() = True" in text and "InformationStateString(0)" in text
    (tmp_path / "playthrough.txt").write_text(text, "utf-8")
    assert generate_playthrough.replay(str(tmp_path / "playthrough.txt")) == (text, text)

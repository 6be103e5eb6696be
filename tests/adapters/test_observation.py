"""The observation vector, and the adapters' need of their extras."""

import importlib
import sys
from random import Random

import pytest
from support import princes

import bourgade
from bourgade import CHANCE, OVER
from bourgade.adapters.observation import PROMPTS, Encoder
from bourgade.bots import make_bot


def test_the_blocks_tell_a_princes_move():
    encoder = Encoder(princes.game())
    state = princes.start()
    princes.play(state, "select prince E3, explore E4, reveal mountain E4, move E4")
    blocks = encoder.blocks(encoder.encode(state.view(1)))
    e3, e4, e5 = (encoder.areas[name] for name in ("E3", "E4", "E5"))
    assert (blocks["seat"].tolist(), blocks["player"].tolist()) == ([0, 1], [1, 0])
    assert blocks["terrain"][[e3, e4, e5]].tolist() == [[1, 0, 0], [0, 1, 0], [0, 0, 0]]
    assert blocks["forces"][e4].tolist() == [[0, 1], [0, 0]]
    assert blocks["units"][1].tolist() == [e4, 0, 1, 1, 0, 0, 0]
    assert blocks["move"].tolist() == [3, 1]
    assert set(blocks["path"].nonzero()[0]) == {e3, e4}
    assert blocks["island"][e3] == blocks["island"][e4] != 0


@pytest.mark.parametrize("rules", ["harbour", "beasts", "princes"])
def test_every_question_has_a_column_and_the_blocks_follow_the_view(rules):
    game = bourgade.load(rules, blank_map=rules != "beasts")
    encoder = Encoder(game)
    random = Random(0)
    for name in ("random", "greedy"):
        bot = make_bot(name, game, 0)
        state = game.new_state()
        while state.player != OVER:
            if state.player == CHANCE:
                state.apply(state.sample(random.random()))
                continue
            view = state.view(state.player)
            blocks = encoder.blocks(encoder.encode(view))
            assert PROMPTS[rules][blocks["prompt"].argmax()] == view["prompt"]["id"]
            assert blocks["scores"].tolist() == state.scores()
            assert blocks["forces"].sum() == len(view["units"])
            state.apply(bot.decide(state))


@pytest.mark.parametrize(
    ("adapter", "library"),
    [("pettingzoo", "pettingzoo"), ("gymnasium", "gymnasium"), ("openspiel", "pyspiel")],
)
def test_a_missing_library_names_the_extra_to_install(monkeypatch, adapter, library):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"bourgade.adapters.{adapter}", raising=False)
    with pytest.raises(ImportError, match=rf"pip install '\.\[{adapter}\]'"):
        importlib.import_module(f"bourgade.adapters.{adapter}")

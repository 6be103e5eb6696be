"""Each game numbers its own actions, and a missing case of the engine is an error."""

from copy import deepcopy

import pytest

import bourgade
from bourgade.games.battle.rules.game import BattleHooks
from bourgade.games.beasts.rules.actions import HERD_ORDER
from bourgade.games.beasts.rules.game import BeastsHooks, build
from bourgade.games.harbour.rules.game import HarbourHooks
from bourgade.village.rules.actions import (
    EXPLORE,
    PASS,
    UNIT,
    WORD,
    ActionTable,
    Family,
    family_of,
    index_of,
    option_of,
)
from bourgade.village.rules.hooks import ScriptableHooks
from bourgade.village.script import grammar
from bourgade.village.script.conditions import Count
from bourgade.village.script.hooks import Scripted
from bourgade.village.script.program import Program


def hooks_of(cls):
    return {name for name in vars(cls) if not name.startswith("_")}


@pytest.mark.parametrize("name", ["harbour", "beasts", "vigil"])
def test_each_number_is_one_action_of_one_family(name):
    game = bourgade.load(name)
    s = game.new_state()
    for action in range(game.action_count):
        assert family_of(s, action).action(s, index_of(s, action), option_of(s, action)) == action
    assert WORD.action(s, PASS) == PASS


def test_families_are_numbered_by_topic_then_as_given_and_area_by_area():
    walk, run, shout, wave = Family("area"), Family("area"), Family("word"), Family("word")
    table = ActionTable({walk: (2, 1), run: (2, 2), wave: (1, 1), shout: (1, 1)})
    assert table.families == [wave, shout, walk, run, run, walk, run, run]
    assert table.indexes == [0, 0, 0, 0, 0, 1, 1, 1]
    assert table.options == [0, 0, 0, 0, 1, 0, 0, 1]


def test_a_game_has_no_number_for_what_it_cannot_use():
    assert EXPLORE not in bourgade.load("harbour").actions.families
    assert EXPLORE in bourgade.load("harbour", blank_map=True).actions.families
    game = bourgade.load("beasts")
    with pytest.raises(IndexError):
        UNIT.action(game.new_state(), game.roster.size)


def test_more_than_sixteen_herds_each_have_their_own_orders():
    document = deepcopy(bourgade.load("beasts").scenario)
    for number in range(14):
        document["units"][f"goat_{number}"] = document["units"]["sheep"]
        document.setdefault("reserve", {})[f"goat_{number}"] = 1
    game = build(document, 3, False)
    s = game.new_state()
    assert len(HERD_ORDER.actions(s)) > 16
    assert {family_of(s, action) for action in HERD_ORDER.actions(s)} == {HERD_ORDER}


def test_a_script_wraps_every_hook_that_it_stands_in_front_of():
    assert hooks_of(ScriptableHooks) <= hooks_of(Scripted)


@pytest.mark.parametrize("hooks", [BattleHooks, BeastsHooks, HarbourHooks])
def test_no_rule_set_has_a_hook_that_a_script_replaces(hooks):
    assert not hooks_of(hooks) & {
        "before_end",
        "allows",
        "on_card",
        "boons",
        "add_deeds",
        "break_tie",
    }


def test_an_effect_that_nothing_plays_is_an_error(monkeypatch):
    game = bourgade.load("vigil")
    monkeypatch.setitem(grammar.EFFECTS, "dance", [])
    monkeypatch.setitem(
        game.scenario, "events", [{"id": "a", "when": "camp", "do": [{"dance": 1}]}]
    )
    with pytest.raises(NotImplementedError, match="dance"):
        Program(game)


def test_a_condition_that_nothing_counts_is_an_error(monkeypatch):
    game = bourgade.load("vigil")
    monkeypatch.setitem(grammar.CONDITIONS, "rains", [])
    with pytest.raises(NotImplementedError, match="rains"):
        Count(game, {}, {"rains": "here"}, True)

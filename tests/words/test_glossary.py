from copy import deepcopy

import pytest

import bourgade
from bourgade.scenario import game_of
from bourgade.scenario.rulebook import RULE_HEADING, pages, rule_marks
from bourgade.scenario.sources import BUILT_IN
from bourgade.village.words.glossary import glossary
from bourgade.village.words.goals import goals


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_entry_has_a_name_a_text_in_each_language_and_a_rule(name):
    game = bourgade.load(name)
    english, french = glossary(game, "en"), glossary(game, "fr")
    rules = rule_marks()
    own = {rule for page in pages("en", game) for rule, _ in RULE_HEADING.findall(page.markdown)}
    for category, entries in english.items():
        for key, entry in entries.items():
            translated = french[category][key]
            assert entry["name"] and translated["name"]
            assert entry["text"] != translated["text"] or category == "side", (category, key)
            assert entry["rule"] in rules or entry["rule"] in own


def test_prices_and_gains_come_from_the_scenario():
    scenario = deepcopy(bourgade.load("harbour").scenario)
    scenario["costs"]["campfire"] = {"wood": 5, "ox": 2}
    scenario["legend"]["cards"]["windfall"] = {
        "count": 1,
        "cost": 3,
        "gain": {"charge": 2, "fish": 1},
    }
    entries = glossary(game_of(scenario), "en")

    assert entries["piece"]["campfire"]["text"].endswith("It costs 5 wood and 2 oxen.")
    assert entries["card"]["windfall"] == {
        "name": "Windfall",
        "text": "Gain 2 Charge orders and 1 fish. Cost: 3 Legend tokens.",
        "effect": "Gain 2 Charge orders and 1 fish.",
        "rule": "L2",
    }


def test_a_name_given_in_one_language_serves_in_the_other():
    scenario = deepcopy(bourgade.load("harbour").scenario)
    scenario["units"]["peasants"]["name"] = {"en": "Serfs"}
    assert glossary(game_of(scenario), "fr")["kind"]["peasants"]["name"] == "Serfs"


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_goals_account_for_each_score_and_say_when_the_game_ends(name):
    game = bourgade.load(name)
    view = game.new_state().view(None)
    for seat, listed in zip(view["seats"], goals(game, view, "en"), strict=True):
        assert sum(goal["points"] or 0 for goal in listed) == seat["score"]
        assert f"{view['round']}/{game.rounds}" in [goal["standing"] for goal in listed]

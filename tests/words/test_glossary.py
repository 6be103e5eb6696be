from copy import deepcopy

import pytest

import bourgade
from bourgade.scenario import BUILT_IN
from bourgade.words import glossary
from bourgade.words.rules import rule_marks


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_entry_has_a_name_a_text_in_each_language_and_a_rule(name):
    layout = bourgade.load(name).layout()
    english, french = glossary(layout, "en"), glossary(layout, "fr")
    rules = rule_marks()
    for category, entries in english.items():
        for key, entry in entries.items():
            translated = french[category][key]
            assert entry["name"] and translated["name"]
            assert entry["text"] != translated["text"], (category, key)
            assert entry["rule"] in rules


def test_prices_and_gains_come_from_the_layout():
    layout = deepcopy(bourgade.load("harbour").layout())
    layout["costs"]["campfire"] = {"wood": 5, "ox": 2}
    layout["cards"]["windfall"] = {"count": 1, "cost": 3, "gain": {"charge": 2, "fish": 1}}
    entries = glossary(layout, "en")

    assert entries["piece"]["campfire"]["text"].endswith("It costs 5 wood and 2 oxen.")
    assert entries["card"]["windfall"] == {
        "name": "Windfall",
        "text": "Gain 2 Charge orders and 1 fish. Cost: 3 Legend tokens.",
        "rule": "L2",
    }


def test_a_name_given_in_one_language_serves_in_the_other():
    layout = deepcopy(bourgade.load("harbour").layout())
    layout["kinds"]["peasants"]["name"] = {"en": "Serfs"}
    assert glossary(layout, "fr")["kind"]["peasants"]["name"] == "Serfs"

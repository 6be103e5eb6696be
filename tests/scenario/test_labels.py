"""The editor has a label for every key and word that its forms can show."""

import pytest

from bourgade.games import RULE_SETS
from bourgade.scenario import read_scenario
from bourgade.scenario.dialects import file_part
from bourgade.text.locale import speaking
from bourgade.web.pages.editor import copied, kit_of

DIALECTS = [(rules, number) for rules in RULE_SETS for number in file_part(rules).models]
NOT_IN_FORMS = {"format", "rules", "house", "map", "fixed", "id", "en", "fr"}


def unlabelled(node):
    yield from (word for word in node.get("enum", ()) if word not in node.get("x-labels", ()))
    for key in ("items", "additionalProperties", "propertyNames"):
        if isinstance(node.get(key), dict):
            yield from unlabelled(node[key])
    for key, inner in node.get("properties", {}).items():
        if key not in NOT_IN_FORMS:
            yield from () if "title" in inner else [key]
            yield from unlabelled(inner)
    for inner in node.get("definitions", {}).values():
        yield from unlabelled(inner)


@pytest.mark.parametrize(("rules", "number"), DIALECTS)
def test_what_the_schema_does_not_label_is_a_word_of_the_game(rules, number):
    with speaking("fr"):
        kit = kit_of(rules, number)
    assert kit["schema"]["properties"]["rounds"]["title"] == "Manches"
    words = {word for category in kit["words"].values() for word in category}
    assert set(unlabelled(kit["schema"])) - words == set()


def test_a_count_of_all_is_read_as_the_key_all():
    text = copied("empty")["text"].replace("score = 1", 'withdraw = "any", count = "all"')
    assert read_scenario(text)["events"][0]["do"] == [{"withdraw": "any", "all": True}]

"""The stock of units and the core decks: what a file gets by naming them (U5)."""

import re
import tomllib
from pathlib import Path

import pytest
from support.checker.run import Checker
from support.sentences import played

from bourgade.scenario import game_of, read_scenario, validate
from bourgade.scenario.catalogue import BATCH, catalogue, parade
from bourgade.scenario.editing import edit
from bourgade.scenario.reading import review_data, review_file
from bourgade.village import stock

CORE_BOX = 74  # The fan tool's count: 21 troops and civilians, and 53 heroes.
IDS = list(stock.cards())
BATCHES = [IDS[start : start + BATCH] for start in range(0, len(IDS), BATCH)]
MANUAL = (Path(__file__).parents[2] / "docs" / "units.md").read_text("utf-8")
FILE = """format = 2
rules = "battle"
name = "Trial"
rounds = 3
decks = "core"

[map]
hexes = [{ at = "A1", areas = ["plain", "plain"] }]

[[sides]]
id = "red"
orders = 2
forces = [{ unit = "captain", at = "A1a" }]

[[sides]]
id = "blue"
orders = 2
forces = [{ unit = "longbows", at = "A1b" }]

[[events]]
id = "losses"
when = "defeat"
do = { score = 1 }

[units.longbows]
stock = "archers"

[units.captain]
stock = "William de la Pole"
"""


def test_u5_four_fifths_of_the_core_box_are_whole():
    core = [entry for entry in stock.entries().values() if entry.is_core]
    whole = [entry for entry in core if not entry.lacks]
    assert len(core) == CORE_BOX
    assert len(whole) >= 0.8 * CORE_BOX
    assert all(entry.cards for entry in whole)


@pytest.mark.parametrize("batch", BATCHES, ids=lambda batch: batch[0])
def test_every_card_is_valid_and_keeps_all_its_powers(batch):
    report = review_data(parade(batch))
    assert [p.message for p in report.problems if "units" in p.path] == []
    for kind in batch:
        card, got = stock.cards()[kind], report.document()["units"][kind]
        for key in ("traits", "powers", "grants", "actions", "events"):
            assert len(got.get(key, [])) == len(card.get(key, [])), (kind, key)


@pytest.mark.parametrize("batch", BATCHES, ids=lambda batch: batch[0])
def test_every_card_plays_without_a_fault_and_is_told_in_both_languages(batch):
    scenario = parade(batch) | {"rounds": 2}
    hexes = [{"at": at, "areas": ["plain", "marsh"]} for at in ("A1", "A2", "B1", "B2")]
    scenario["map"] = {"hexes": hexes}
    scenario["legend"] = {"start_tokens": 9}
    scenario["events"] = [{"id": "purse", "when": "round", "do": {"gain": {"xp": 9}}}]
    for side, column, kinds in zip(
        scenario["sides"], "AB", (batch[::2], batch[1::2] or batch), strict=True
    ):
        forces = [{"unit": kind, "at": f"{column}{n % 2 + 1}"} for n, kind in enumerate(kinds)]
        side |= {"forces": forces, "orders": 4, "rally": f"{column}1", "reserve": {}}
    game = game_of(scenario)
    Checker(game, audits=0.02, replays=0).check(1)
    assert not [text for _lang, _sort, text in played(game, 1) if "{" in str(text)]


def test_a_document_stands_without_the_stock(monkeypatch):
    document = read_scenario(FILE)
    assert "stock" not in str(document) and "decks" not in document
    assert document["legend"]["cards"].keys() == stock.decks()["legend"]["cards"].keys()
    monkeypatch.setattr(stock, "cards", dict)
    assert validate(document) == document


def test_a_hero_brings_its_next_card_whose_powers_name_the_file_s_own_units():
    units = read_scenario(FILE)["units"]
    assert units["captain"]["becomes"]["unit"] == "captain_2"
    assert units["captain_2"]["powers"][0]["to"] == "longbows"


def test_a_file_s_own_keys_replace_the_stock_s_however_they_are_spelt():
    text = FILE + 'Defense = "KK"\n[council]\ncharge = { count = 0 }\nlegend = { count = 5 }\n'
    document = read_scenario(text)
    captain = document["units"]["captain"]
    assert (captain["defence"], captain["melee"], "printed" in captain) == ("KK", "RY", False)
    assert "charge" not in document["council"]
    assert document["council"]["legend"] == stock.decks()["council"]["legend"] | {"count": 5}


@pytest.mark.parametrize(
    ("old", "new", "fix"),
    [
        ('"archers"', '"archres"', 'Did you mean "archers"?'),
        ('"archers"', '"gabriel"', "a look at a rival’s hand"),
        ('"core"', '"cor"', 'Did you mean "core"?'),
    ],
)
def test_a_wrong_name_has_its_line_and_a_fix(old, new, fix):
    text = FILE.replace(old, new)
    [problem] = review_file(text).mistakes
    assert new in text.splitlines()[problem.line - 1]
    assert fix in problem.fix


@pytest.mark.parametrize(
    ("row", "key", "said"),
    [
        ('when = "melee", shields = 1', "when", "no meaning at this moment"),
        ('when = "melee", change = "shield"', "change", 'without "into"'),
        ('when = "melee", add = "R", reroll = "blank"', 0, "several things"),
        ('when = "doom", reroll = "kill"', "reroll", "This die has no"),
        ('when = "melee", against = "cavlary", add = "R"', "against", '"cavalry"'),
        ('when = "melee", gain = { charge = 1 }, on = "blank"', 0, "for ever"),
    ],
)
def test_a_mistake_in_a_power_has_its_line_and_a_fix(row, key, said):
    text = FILE + f"powers = [{{ {row} }}]\n"
    [problem] = review_file(text).mistakes
    assert (problem.path[-1], problem.line) == (key, text.count("\n"))
    assert problem.fix and said in problem.message + problem.fix


def test_the_editor_keeps_the_name_of_the_stock_for_a_plain_change():
    text = edit(FILE, [(("units", "captain", "hp"), 4)])
    assert tomllib.loads(text)["units"]["captain"] == {"stock": "William de la Pole", "hp": 4}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("units", "captain", "defence"), None),
        (("units", "captain", "command", "units"), 3),
        (("units", "captain_2", "hp"), 5),
        (("legend", "cards", "insight"), None),
        (("council", "charge", "gain", "xp"), 4),
    ],
)
def test_any_other_edit_changes_that_value_and_no_other(path, value):
    expected = table = read_scenario(FILE)
    for key in path[:-1]:
        table = table[key]
    table[path[-1]] = value
    if value is None:
        del table[path[-1]]
    if path[0] == "units":
        del expected["units"][path[1]]["printed"]
    assert read_scenario(edit(FILE, [(path, value)])) == expected


def test_the_list_has_every_card_in_words():
    for lang, words in (("en", "add 1 Shield"), ("fr", "ajoutez 1 Bouclier")):
        cards = {card["id"]: card for entry in catalogue(lang) for card in entry["cards"]}
        assert list(cards) == IDS
        assert words in cards["soothsayer"]["text"]


def test_the_manual_names_every_unit_and_its_examples_are_valid():
    table = MANUAL[MANUAL.index("| | Ids |") : MANUAL.index("A hero brings")]
    offered = [unit for unit, entry in stock.entries().items() if entry.cards]
    assert sorted(re.findall(r"`(\w+)`", table)) == sorted(offered)
    for block in re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL):
        scenario, example = tomllib.loads(FILE), tomllib.loads(block)
        scenario["units"] |= example.pop("units")
        assert review_data(scenario | example).mistakes == []

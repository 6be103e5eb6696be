"""An edit changes what it names, and nothing else."""

import copy
import os
import random
import re
from collections.abc import Iterator
from typing import Any

import pytest
import tomli
from support.designs import FILES, RULES, design
from support.spelling import spelt

from bourgade import BourgadeError
from bourgade.scenario import read_scenario
from bourgade.scenario.editing import edit


@pytest.mark.parametrize("rules", RULES)
def test_no_change_gives_the_same_text(rules: str) -> None:
    assert edit(design(rules), [(("rounds",), 3)]) == design(rules)


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (("rounds",), 5, "rounds = 3", "rounds = 5"),
        (("holds", 1, 2), "ox", '"sheep"],', '"sheep", "ox"],'),
        (("map", "hexes", 4, "turn"), 2, 'civilian"] }', 'civilian"], turn = 2 }'),
        (("map", "hexes", 1, "turn"), None, "turn = 1, ", ""),
        (("costs", "cavalry", "ox"), 1, "{ horse = 1 } #", "{ horse = 1, ox = 1 } #"),
        (("army", "ogre"), 1, "burgher = 1\n", "burgher = 1\nogre = 1\n"),
        (("units", "dogs", "name", "en"), 'a"b', "dogs]\n", 'dogs]\nname = { en = "a\\"b" }\n'),
    ],
)
def test_an_edit_touches_only_its_value(path: Any, value: Any, old: str, new: str) -> None:
    assert edit(design("harbour"), [(path, value)]) == design("harbour", (old, new))


@pytest.mark.parametrize("path", [("units", "pikemen"), ("map", "hexes", 0), ("holds", 0)])
def test_a_removal_keeps_the_comments_around_it(path: Any) -> None:
    before, after = design("harbour"), edit(design("harbour"), [(path, None)])
    assert len(after) < len(before)
    assert re.findall("#.*", after) == re.findall("#.*", before)


def test_paths_are_canonical_whatever_the_spelling() -> None:
    text = design("harbour", ("[units.wolves]\nmelee", "[units.Loups]\nMêlée"))
    edited = edit(text, [(("units", "wolves", "melee"), "RR")])
    assert "[units.Loups]" in edited
    assert read_scenario(edited)["units"]["wolves"]["melee"] == "RR"


@pytest.mark.parametrize("path", [("holds", 9), ("holds", -1), ("rounds", "x"), ("map", 0)])
def test_a_path_that_leads_nowhere_is_refused(path: Any) -> None:
    with pytest.raises(BourgadeError, match="does not fit"):
        edit(design("harbour"), [(path, 1)])


def places(value: Any, path: Any = ()) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key), value
            yield from places(value[key], (*path, key))


def test_a_card_in_dotted_keys_is_renamed():
    text = (FILES / "dotted-card.toml").read_text("utf-8")
    name, expected = {"en": "Wit", "fr": "Esprit"}, tomli.loads(text)
    expected["legend"]["cards"]["insight"]["name"] = name
    assert read_scenario(edit(text, [(("legend", "cards", "insight", "name"), name)])) == expected


def change_at_random(data: Any, rng: random.Random) -> tuple[Any, Any]:
    """Remove, replace or add one value, and give that change."""
    path, parent = rng.choice([p for p in places(data) if p[0][0] not in ("rules", "format")])
    *outer, key = path
    value = copy.deepcopy(parent[key])
    match rng.choice(["remove", "replace", "add"]):
        case "remove":
            del parent[key]
            return path, None
        case "replace" if isinstance(value, dict | list) and value:
            del value[rng.choice([*value] if isinstance(value, dict) else range(len(value)))]
        case "replace":
            value = value + 1 if type(value) is int else value
        case "add" if isinstance(parent, list):
            key = len(parent)
            parent.append(None)
        case "add":
            key = f"x{rng.randrange(999)}"
    parent[key] = copy.deepcopy(value)
    return (*outer, key), value


@pytest.mark.parametrize("rules", RULES)
def test_however_a_file_is_spelt_an_edit_reads_back_as_the_intended_data(rules: str) -> None:
    for seed in range(int(os.environ.get("BOURGADE_FUZZ", "15"))):
        rng = random.Random(seed)
        data = tomli.loads(design(rules))
        text = spelt(data, rng)
        assert read_scenario(text) == data, seed
        changes = [change_at_random(data, rng) for _ in range(rng.randint(1, 6))]
        assert tomli.loads(edit(text, changes)) == data, (seed, changes)

"""An edit changes what it names, and nothing else."""

import copy
import os
import random
import re
import tomllib
from collections.abc import Iterator
from typing import Any

import pytest
import tomlkit
from support.designs import RULES, design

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


@pytest.mark.parametrize("headed", [False, True], ids=["inline", "every table under a heading"])
@pytest.mark.parametrize("rules", RULES)
def test_random_edits_do_to_the_text_what_they_do_to_the_data(rules: str, headed: bool) -> None:
    for seed in range(int(os.environ.get("BOURGADE_FUZZ", "4"))):
        rng = random.Random(seed)
        data = tomllib.loads(design(rules))
        text = tomlkit.dumps(data) if headed else design(rules)
        for step in range(3):
            path, parent = rng.choice([place for place in places(data) if place[0] != ("rules",)])
            *outer, key = path
            value = copy.deepcopy(parent[key])
            if len(parent) > 1 and rng.random() < 0.4:
                value = None
                del parent[key]
            elif isinstance(parent, list):
                key = len(parent)
                parent.append(value)
            else:
                key = f"extra_{step}"
                parent[key] = value
            text = edit(text, [((*outer, key), value)])
            assert tomllib.loads(text) == data, (seed, path)
            if key == f"extra_{step}":
                break

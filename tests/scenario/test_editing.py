"""An edit changes what it names, and nothing else."""

import re
from typing import Any

import pytest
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

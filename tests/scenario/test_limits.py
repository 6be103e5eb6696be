"""Large scenarios pass, and what is past a limit is refused."""

import random
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

import pytest
import tomlkit
from support.designs import design, every_game, play_out

from bourgade import OVER, BourgadeError, load
from bourgade.bots import make_bot
from bourgade.core.hexes import hex_name
from bourgade.scenario import ScenarioError, game_of, read_scenario, validate
from bourgade.schema.limits import (
    MAX_BYTES,
    MAX_ENTRIES,
    MAX_HEXES,
    MAX_PROBLEMS,
    MAX_SLOTS,
    MAX_UNITS,
)
from bourgade.workshop import playing


def enlarged(rules: str, count: int) -> dict[str, Any]:
    document = tomllib.loads(design(rules))
    tiles = document["map"]["hexes"]
    tiles += [
        {"at": hex_name((3 + index // 30, index % 30)), "areas": ["plain", "forest tree", "hill"]}
        for index in range(count - len(tiles))
    ]
    return document


@pytest.mark.parametrize("rules", ["harbour", "beasts"])
def test_a_map_of_300_hexes_passes_and_is_played(rules: str) -> None:
    game = game_of(read_scenario(tomlkit.dumps(enlarged(rules, 300))))
    state, faults = game.new_state(), []
    bots = [make_bot("greedy", game, 1)] * game.players
    playing.play_out(state, bots, random.Random(1).random, faults)
    assert (state.player, faults) == (OVER, [])


def test_one_hex_too_many() -> None:
    with pytest.raises(ScenarioError, match=f"from 1 to {MAX_HEXES}"):
        game_of(enlarged("harbour", MAX_HEXES + 1))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"#" * (MAX_BYTES + 1), "larger than 512 KiB"),
        (b"a = " + b"[" * 400_000, "nested"),
        (b"a = " + b"{a=" * 100_000, "nested"),
        (b"a." * 200_000 + b"a = 1", "nested"),
        (b"a = [" + b"1," * 200_000 + b"]", "values"),
        (b"a = " + b"9" * 400_000, "too long"),
        (("a = " + "“" * 100_000).encode(), "quotation mark"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        (b"", "which rules"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_their_cause(data: bytes, words: str) -> None:
    with pytest.raises(ScenarioError, match=words):
        read_scenario(data)


def test_a_flood_of_mistakes_is_cut_short() -> None:
    with pytest.raises(ScenarioError) as caught:
        game_of({"rules": "harbour", "holds": [["gold"] * 20_000]})
    assert len(caught.value.problems) == MAX_PROBLEMS + 1


def test_data_that_holds_itself_is_refused() -> None:
    document: dict[str, Any] = {"rules": "harbour"}
    document["map"] = [document] * 100
    with pytest.raises(ScenarioError):
        game_of(document)


@pytest.mark.parametrize("document", [None, [], "harbour", {}, {"rules": []}, {1: 2}])
def test_data_that_is_no_scenario_is_refused(document: Any) -> None:
    with pytest.raises(ScenarioError):
        game_of(document)


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("harbour", {"players": 5}, "2, 3 or 4 players, not 5"),
        ("beasts", {"players": 2}, "for 3 players"),
        ("princes", {"players": "2"}, "whole number"),
        ("princes", {"players": True}, "whole number"),
        ("princes", {"blank_map": "no"}, "true or false"),
        ("habour", {}, 'Did you mean "harbour"'),
        ("absent.toml", {}, "does not exist"),
        ("a\0b", {}, "no game or file"),
        (Path(__file__).parent, {}, "is a folder"),
        (7, {}, "not 7"),
        ("", {}, "path of a scenario file"),
    ],
)
def test_bad_options(game: Any, options: dict[str, Any], words: str) -> None:
    with pytest.raises(BourgadeError, match=words):
        load(game, **options)


def test_a_built_in_loads_in_any_case_and_without_the_checker() -> None:
    code = "import sys, bourgade; bourgade.load('Harbour'); print('pydantic' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.parametrize("rules", ["harbour", "beasts"])
def test_a_scenario_with_the_most_units_and_cards_is_played(rules: str) -> None:
    document = enlarged(rules, 50)
    for deck in (document["council"], document["legend"]["cards"]):
        card = list(deck.values())[-1]
        deck |= {f"own_{n}": card for n in range(MAX_ENTRIES - len(deck))}
    units = document["units"]
    own = [f"own_{n}" for n in range(MAX_ENTRIES - len(units))]
    units |= {kind: {"melee": "RRRRRR", "defence": "KKKKKK"} for kind in own}
    if rules == "harbour":
        document["holds"] = [["wheat"] * MAX_SLOTS] * MAX_ENTRIES
        added = dict.fromkeys(own[: MAX_UNITS - sum(document["army"].values())], 1)
        document["army"] |= added
        for setup in document["setups"]:
            setup["units"] |= added
    else:
        units |= {kind: {"type": "animal"} for kind in own[:-4]}
        forces = document["sides"]["villagers"]["forces"]
        forces += [{"unit": kind, "at": f"D{1 + n // 3}a"} for n, kind in enumerate(own)]
        forces[0]["count"] += 1
    for game in every_game(validate(document)):
        assert play_out(game, random.Random(2)) > 20

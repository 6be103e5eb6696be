"""`play`, `replay` and `odds`."""

import json
from fractions import Fraction

import pytest
from support.command import run, shortened, spawn


@pytest.mark.parametrize("game", ["harbour", "beasts", "princes"])
def test_a_saved_game_replays_to_the_same_story(game, tmp_path):
    saved = tmp_path / "game.json"
    arguments = ("play", shortened(game, tmp_path), "--bots", "random", "--seed", 3)
    played = run(*arguments, "--save", saved)
    assert (played.status, played.err) == (0, "")
    assert played.out.count("\n") > 15
    assert played.out == "Seed: 3\n" + run("replay", saved).out

    result = run("replay", saved, "--json").json()
    assert result == run(*arguments, "--json").json()
    assert result["scores"][result["winners"][0]] == max(result["scores"])
    assert played.out.split()[-len(result["scores"]) :] == [str(n) for n in result["scores"]]


@pytest.mark.parametrize(
    ("game", "seat"), [("beasts", "Random (Griffin)"), ("princes", "Random (2)")]
)
def test_a_seat_is_named_by_its_side_if_the_sides_differ(game, seat, tmp_path):
    assert seat in run("play", shortened(game, tmp_path), "--bots", "random").out


def test_the_same_seed_gives_the_same_record_in_any_process(tmp_path):
    scenario = shortened("harbour", tmp_path)
    records = []
    for hash_seed in ("1", "2"):
        saved = tmp_path / f"{hash_seed}.json"
        arguments = ("--bots", "greedy,random,search:3", "--seed", 5, "--save", saved, "--json")
        assert spawn("play", scenario, *arguments, PYTHONHASHSEED=hash_seed).status == 0
        records.append(saved.read_bytes())
    assert records[0] == records[1]
    assert json.loads(records[0])["options"]["players"] == 3


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "game.json"
    run("play", shortened("princes", tmp_path), "--bots", "random", "--save", path, "--json")
    return path


def test_a_truncated_record_is_refused(saved):
    saved.write_bytes(saved.read_bytes()[:-40])
    status, out, err = run("replay", saved)
    assert (status, out) == (2, "")
    assert "truncated" in err


def test_an_unfinished_record_says_so(saved):
    record = json.loads(saved.read_bytes())
    del record["scores"], record["steps"][3:]
    saved.write_text(json.dumps(record))
    assert "stops before the end" in run("replay", saved).out
    assert run("replay", saved, "--json").json()["winners"] == []


def test_names_stay_text(saved):
    names = ["[/bold]:cat:", "\x1b[2J{0}"]
    saved.write_text(json.dumps(json.loads(saved.read_bytes()) | {"names": names}))
    status, out, _err = run("replay", saved)
    assert status == 0
    assert "[/bold]:cat:" in out
    assert "[2J{0}" in out
    assert "\x1b" not in out


def test_odds_as_json_quoted_or_not():
    quoted = run("odds", "2R 1J : 2N", "--json").json()
    assert quoted == run("odds", "--json", "2r", "J", "-2N").json()
    assert quoted["outcomes"][0] == {"kill": 0, "disrupt": 0, "push": 0, "trample": 0, "p": "1/4"}
    assert sum(Fraction(outcome["p"]) for outcome in quoted["outcomes"]) == 1


def test_odds_as_a_table():
    lines = [" ".join(line.split()) for line in run("odds", "R", "-", "sergeants").out.splitlines()]
    assert "At least one Kill 27.78% 5/18" in lines
    assert "The attackers are hit back 66.67% 2/3" in lines


def test_odds_with_the_units_of_a_file(tmp_path):
    scenario = shortened("harbour", tmp_path)
    scenario.write_text(
        scenario.read_text("utf-8").replace('melee = "RR"', 'melee = "WWW"'), "utf-8"
    )
    assert (
        run("odds", "knights", "--scenario", scenario, "--json").json()["attack"] == ["white"] * 3
    )


def test_a_roll():
    rolled = run("odds", "5R : 2N", "--roll", "--seed", 1, "--json").json()
    results = sum(die["face"] != "shield" for die in rolled["attack"])
    shields = sum(die["face"] == "shield" for die in rolled["defence"])
    assert sum(rolled["result"].values()) == max(0, results - shields)
    assert run("odds", "5R : 2N", "--roll").out.count("(red)") == 5

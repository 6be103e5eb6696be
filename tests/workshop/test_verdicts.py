"""Draws, teams, the default judge and the sweep's luck."""

from random import Random
from statistics import mean

import pytest
from support.command import run
from support.reports import result, summary_of

from bourgade import load
from bourgade.core.trace import Trace
from bourgade.text.gauges import Gauges
from bourgade.workshop import simulation
from bourgade.workshop.fairness import unfairness, verdict
from bourgade.workshop.findings import findings
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.plan import Batch
from bourgade.workshop.sweep import Sweep
from bourgade.workshop.tally import Tally
from bourgade.workshop.workers import Alone

# Red needs three rounds to walk to the gate, and nothing else scores.
ESCORT = """
format = 2
rules = "battle"
name = "Escort"
rounds = {rounds}
map.hexes = [{hexes}]
units.men = {{ picture = "pikemen", melee = "R" }}
sides = [
  {{ id = "red", orders = 1, forces = [{{ unit = "men", at = "A1a" }}] }},
  {{ id = "blue", orders = 1, forces = [{{ unit = "men", at = "H1a" }}] }},
]
[[events]]
id = "arrival"
when = "enter"
side = "red"
in = "D1a"
do = [{{ score = 1 }}, {{ win = "red" }}]
"""
QUICK = ("--bots", "greedy", "--workers", 1, "--games", 10)


def escort(folder, rounds):
    hexes = ", ".join(f'{{ at = "{column}1", areas = ["plain"] }}' for column in "ABCDEFGH")
    path = folder / f"escort-{rounds}.toml"
    path.write_text(ESCORT.format(rounds=rounds, hexes=hexes))
    return path


def test_a_game_that_nobody_can_finish_is_told_as_dead(tmp_path):
    summary = run("simulate", escort(tmp_path, 1), *QUICK, "--json").json()
    assert summary["findings"][0].startswith("Draws") and "100.0%" in summary["findings"][0]
    assert summary["findings"][1:4] == [
        "No game ended with points for: Arrival.",
        "No game was won or lost by: Arrival.",
        "Too many games are drawn for this scenario to be called fair.",
    ]
    assert summary["unfairness"] == {"value": 0.5, "ci95": [0, 0.5], "dead": True}
    report = tmp_path / "report.html"
    out = run("simulate", escort(tmp_path, 1), *QUICK, "--report", report).out
    for text in (out, report.read_text("utf-8")):
        assert "50.0%" not in text and "Unfairness" not in text


def test_a_dead_game_is_never_the_fairest(tmp_path):
    dead, alive = escort(tmp_path, 1), escort(tmp_path, 6)
    assert run("compare", alive, dead, *QUICK, "--json").json()["verdict"] == "less fair"
    assert "Both versions" in run("compare", dead, dead, *QUICK).out
    swept = run("sweep", dead, "--set", "rounds=1,6", *QUICK, "--json").json()
    assert swept["fairest"] == {"rounds": 6}
    assert [row["may_be_fairest"] for row in swept["settings"]] == [False, True]
    assert swept["settings"][1]["leader"]["id"] == "red"
    assert run("sweep", dead, "--set", "rounds=1,2", *QUICK, "--json").json()["fairest"] is None


def test_the_default_judge_searches_and_repeats(tmp_path):
    arguments = (escort(tmp_path, 3), "--games", 2, "--workers", 1, "--json")
    first, second = (run("simulate", *arguments).json() | {"seconds": 0} for _ in range(2))
    assert first == second and first["line_up"] == ["search:20"] * 2
    assert run("compare", arguments[0], *arguments).json()["after"]["line_up"] == first["line_up"]
    assert "look ahead" not in run("sweep", *arguments, "--set", "rounds=3").out


def vigil(village, night, nobody=0):
    game = load("vigil", players=3)
    winners = [[1, 2]] * village + [[0]] * night + [[]] * nobody
    sides = game.layout()["sides"]
    summary = summary_of(game, [result(won, "sss", sides, game.teams) for won in winners])
    return summary, ReportLabels(game)


def test_allies_count_as_one_team():
    summary, labels = vigil(146, 54)
    assert summary["draws"]["games"] == 0
    assert unfairness(summary).value == pytest.approx(0.23)
    assert (
        "The team “The Watch + The Villagers” has an advantage: it takes 73.0% of the wins, "
        "against an even 50.0%." in findings(summary, labels)
    )
    assert verdict(unfairness(vigil(680, 320)[0]), unfairness(vigil(600, 400)[0])) == "fairer"


def test_the_margin_is_over_a_rival_and_not_over_an_ally():
    game = Trace({"teams": [0, 1, 1]}, {}, [], [], [3, 8, 8], [1, 2])
    assert Gauges().read(game) == {"margin": (5, 1)}


def test_draws_do_not_make_a_game_look_fairer():
    summary, _labels = vigil(60, 20, nobody=20)
    assert summary["draws"]["share"] == 0.2
    assert unfairness(summary).value == pytest.approx(0.25)


def swept(monkeypatch, seed, first_wins, games, race):
    """A sweep of 20 settings, in which the first seat wins so often for each number of rounds."""

    def made_up(plan, numbers, _with_rows):
        tally, rounds = Tally(), plan.game().rounds
        rolls = [Random(f"{plan.seed} {rounds} {number}").random() for number in numbers]
        tally.add([result([int(roll > first_wins(rounds))], "rr") for roll in rolls])
        return Batch(tally, [], 1e-6)

    monkeypatch.setattr(simulation, "play_batch", made_up)
    game = load("princes", players=2)
    sweep = Sweep(game, ["rounds=1..20"], ["random"], seed, games, race=race)
    sweep.play(Alone(), lambda _played: None)
    assert sum(each.tally.games for each in sweep.runs) == sweep.most_games
    return sweep, sweep.figures(ReportLabels(game))


def test_the_fairest_setting_is_not_flattered_by_its_luck(monkeypatch):
    told, lowest = [], []
    for seed in range(6):
        _sweep, figures = swept(monkeypatch, seed, lambda _rounds: 0.62, 100, race=False)
        (row,) = (row for row in figures["settings"] if row["values"] == figures["fairest"])
        assert (
            row["replayed"] and f"{100 * row['unfairness']['value']:.1f}" in figures["findings"][0]
        )
        told.append(row["unfairness"]["value"])
        lowest.append(min(row["unfairness"]["value"] for row in figures["settings"]))
    assert mean(lowest) < 0.07 and mean(told) == pytest.approx(0.12, abs=0.04)


def test_a_race_finds_the_fair_setting_in_fewer_games(monkeypatch):
    sweep, figures = swept(monkeypatch, 0, lambda rounds: 0.5 if rounds == 7 else 0.7, 200, True)
    assert figures["fairest"] == {"rounds": 7} and sweep.most_games == 2200

"""`simulate`, `compare`, `sweep` and `tournament`, as a designer runs them."""

import csv
import json
import os
import signal
import time
from collections import Counter

import psutil
import pytest
from support.command import run, shortened, spawn, start
from support.server import eventually

from bourgade.bots.builtin import GreedyBot

QUICK = ("--bots", "greedy", "--workers", 1)
OWN_BOTS = """
from bourgade.bots import Bot

class First(Bot):
    def choose(self, state):
        return state.legal_actions()[0]

class Broken(Bot):
    def choose(self, state):
        raise RuntimeError("out of ideas")

class Flaky(First):
    def choose(self, state):
        return Broken.choose(self, state) if self.random.random() < 0.2 else super().choose(state)
"""


@pytest.fixture
def princes(tmp_path):
    return shortened("princes", tmp_path)


def has_ended(process):
    """From Python 3.14 the workers have helpers, which end just after their parent."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_any_number_of_workers_gives_the_same_results(princes, tmp_path):
    arguments = ("simulate", princes, "--bots", "greedy,random", "--games", 21, "--rules", "--json")
    alone = run(*arguments, "--workers", 1, "--csv", tmp_path / "1.csv").json()
    three = spawn(*arguments, "--workers", 3, "--csv", tmp_path / "3.csv").json()
    assert json.dumps(alone | {"seconds": 0}) == json.dumps(three | {"seconds": 0})
    assert (tmp_path / "1.csv").read_bytes() == (tmp_path / "3.csv").read_bytes()
    assert run(*arguments, "--workers", 1, "--seed", 1).json()["actions"] != alone["actions"]


def test_the_summary_adds_up_the_rows_and_a_row_can_be_played_again(tmp_path):
    harbour, sheet = shortened("harbour", tmp_path), tmp_path / "games.csv"
    bots = ("--bots", "greedy,random,random,random")
    summary = run(
        "simulate", harbour, *bots, "--games", 8, "--workers", 1, "--csv", sheet, "--json"
    ).json()
    rows = rows_of(sheet)
    assert [row["game"] for row in rows] == list("12345678")
    assert summary["actions"] == sum(int(row["actions"]) for row in rows)
    assert "features" not in summary

    seats = [f"seat{n}_" for n in (1, 2, 3, 4)]
    for grouping, column in (("bots", "bot"), ("order", "order"), ("starts", "start")):
        wins, filled = Counter(), Counter()
        for row in rows:
            for seat in seats:
                wins[row[seat + column]] += float(row[seat + "win"])
                filled[row[seat + column]] += 1
        rates = {name: figures["win_rate"] for name, figures in summary[grouping].items()}
        assert rates == pytest.approx({name: wins[name] / filled[name] for name in wins}, abs=1e-5)
    assert Counter(s for row in rows for s in seats if row[s + "bot"] == "greedy") == dict.fromkeys(
        seats, 2
    )
    mean_score = sum(source["mean"] for source in summary["points"]["village"].values())
    assert mean_score == pytest.approx(summary["sides"]["village"]["mean_score"])

    row = rows[5]
    line_up = ",".join(row[seat + "bot"] for seat in seats)
    again = run("play", harbour, "--bots", line_up, "--seed", row["seed"], "--json").json()
    assert again["scores"] == [int(row[seat + "score"]) for seat in seats]
    assert again["actions"] == int(row["actions"])


def test_the_tables(tmp_path):
    beasts = shortened("beasts", tmp_path)
    arguments = ("--bots", "greedy,random,random", "--games", 3, "--workers", 1, "--rules")
    status, out, _err = run("simulate", beasts, *arguments)
    assert status == 0
    for text in ("3 games for 3 players", "greedy, Griffin", "Points (Cockatrice)", "\nC12 "):
        assert text in out


def test_own_bots_from_the_current_directory(princes, tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    arguments = ("--bots", "mine.First,mine:Flaky", "--games", 4, "--workers", 2, "--json")
    result = spawn("simulate", princes, *arguments, cwd=tmp_path, PYTHONSAFEPATH="1")
    summary = result.json()
    assert list(summary["bots"]) == ["mine.First", "mine:Flaky"]
    assert list(summary["faults"]) == ["mine:Flaky"]
    assert "out of ideas" in result.err


@pytest.mark.parametrize("command", ["simulate", "tournament"])
def test_a_bot_that_fails_most_moves_gets_no_figures(command, princes, tmp_path, monkeypatch):
    (tmp_path / "failing.py").write_text(OWN_BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    bots = ("--bots", "random,failing.Broken")
    status, out, err = run(command, princes, *bots, "--games", 2, "--workers", 1)
    assert (status, out) == (3, "")
    assert "out of ideas" in err and "most moves of failing.Broken failed" in err


@pytest.mark.parametrize("command", ["simulate", "tournament"])
def test_each_game_can_be_written_as_a_record(command, tmp_path):
    folder = tmp_path / "mes parties" / "été"
    arguments = (command, shortened("harbour-duel", tmp_path), "--bots", "random,greedy")
    arguments += ("--games", 2, "--workers", 1, "--json")
    summary = run(*arguments, "--records", folder).json()
    assert summary | {"seconds": 0} == run(*arguments).json() | {"seconds": 0}
    paths = sorted(folder.iterdir())
    assert [path.name for path in paths] == ["seed0-game000001.json", "seed0-game000002.json"]
    scores = Counter()
    for path in paths:
        names = json.loads(path.read_bytes())["names"]
        for name, score in zip(names, run("replay", path, "--json").json()["scores"], strict=True):
            scores[name.split()[0]] += score / 2
    assert scores == {bot: row["mean_score"] for bot, row in summary["bots"].items()}
    status, _out, err = run(*arguments, "--records", paths[0])
    assert status == 2 and "takes a folder" in err
    kept = paths[0].read_bytes()
    status, _out, err = run(command, "princes", "--bots", "random,greedy", "--records", folder)
    assert status == 2 and "already has records" in err and paths[0].read_bytes() == kept
    run(*arguments, "--records", folder, "--seed", 1).json()
    assert len(list(folder.iterdir())) == 4


def has_begun_to_write(folder):
    try:
        return any(draft.stat().st_size for draft in folder.glob(".*.tmp"))
    except FileNotFoundError:  # The empty file that tests whether the folder can be written.
        return False


@pytest.mark.parametrize(("workers", "status"), [(1, 130), (2, 130), (2, 2)])
def test_ctrl_c_or_a_killed_worker_reports_the_games_played(workers, status, princes, tmp_path):
    sheet = tmp_path / "games.csv"
    arguments = ("--bots", "random", "--games", 10**9, "--workers", workers, "--json")
    process = start("simulate", princes, *arguments, "--csv", sheet)
    try:
        while process.poll() is None and not has_begun_to_write(tmp_path):
            time.sleep(0.05)
        children = psutil.Process(process.pid).children(recursive=True)
        if status == 2:
            children[-1].kill()
            process.wait(60)
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate()
    assert process.returncode == status
    assert ("worker process stopped" in err) == (status == 2)
    assert "Traceback" not in err
    eventually(lambda: all(map(has_ended, children)))
    summary = json.loads(out)
    assert summary["cut_short"]
    assert [int(row["game"]) for row in rows_of(sheet)] == list(range(1, summary["games"] + 1))


def test_a_version_compared_with_itself_has_not_changed(princes):
    result = run("compare", princes, princes, "--games", 6, *QUICK, "--rules", "--json").json()
    assert result["changes"]
    assert all(row["before"] == row["after"] for row in result["changes"])
    assert result["verdict"] == "not yet known"
    assert "No win rate differs" in result["findings"][1]
    assert "does not look ahead" in result["findings"][-1]


def test_a_comparison_finds_what_changed(princes, tmp_path):
    longer, report = shortened("princes", tmp_path, 3), tmp_path / "changes.html"
    status, out, _err = run("compare", princes, longer, "--games", 4, *QUICK, "--report", report)
    assert status == 0
    for text in (out, report.read_text("utf-8")):
        assert text.index("ends in round 2") < text.index("ends in round 3")


DICE_GAME = """
format = 2
rules = "battle"
name = "Dice"
rounds = 1
map.hexes = [
  {{ at = "A1", areas = ["plain"] }},
  {{ at = "B1", areas = ["plain"] }},
  {{ at = "C1", areas = ["plain"] }},
  {{ at = "D1", areas = ["plain"] }},
]
units.men = {{ picture = "pikemen", melee = "R" }}
sides = [
  {{ id = "red", orders = 1, forces = [{{ unit = "men", at = "A1a" }}] }},
  {{ id = "blue", orders = 1, forces = [{{ unit = "men", at = "D1a" }}] }},
]
[[events]]
id = "gift"
when = "start"
side = "red"
do = {{ score = {gift} }}
[[events]]
id = "toss"
when = "start"
side = "blue"
do = {{ roll = "K", shield = {{ score = 2 }}, disrupt = {{ score = 2 }} }}
"""


def dice_game(folder, gift):
    """Red is given some points, and Blue rolls for 2."""
    path = folder / f"gift-{gift}.toml"
    path.write_text(DICE_GAME.format(gift=gift), "utf-8")
    return path


def test_a_comparison_stops_once_its_verdict_is_clear(tmp_path):
    versions = dice_game(tmp_path, 3), dice_game(tmp_path, 1)
    result = run("compare", *versions, "--bots", "random", "--workers", 1, "--json").json()
    assert result["verdict"] == "fairer" and result["after"]["games"] <= 200
    assert result["unfairness"]["before"]["value"] > result["unfairness"]["after"]["value"]


def test_a_sweep_finds_the_fairest_setting_and_names_those_it_cannot_play(tmp_path):
    chart, gift = tmp_path / "sweep.html", "events.gift.do.1.score"
    arguments = ("--set", f"{gift}=1..3", "--set", "rounds=0,1", "--games", 30, "--json")
    arguments += ("--bots", "random", "--workers", 1, "--report", chart)
    result = run("sweep", dice_game(tmp_path, 3), *arguments).json()
    figures = {row["values"][gift]: row["unfairness"] for row in result["settings"]}
    assert figures[1]["value"] < figures[3]["value"] and figures[2]["dead"]
    assert result["fairest"] == {gift: 1, "rounds": 1}
    assert [each["values"]["rounds"] for each in result["refused"]] == [0, 0, 0]
    assert "<svg" in chart.read_text("utf-8")


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("ronds=1..2", "Did you mean rounds"), ("rounds=3..1", "as in"), ("rounds=1..999", "at most")],
)
def test_a_bad_sweep_gets_its_cause(setting, cause):
    status, _out, err = run("sweep", "princes", "--set", setting)
    assert status == 2 and cause in err


def test_a_tournament_rates_more_bots_than_there_are_seats(princes):
    bots = ("--bots", "random,greedy,novice", "--players", 2)
    result = run("tournament", princes, *bots, "--games", 90, "--workers", 1, "--json").json()
    assert {figures["games"] for figures in result["bots"].values()} == {60}
    ratings = result["ratings"]
    assert ratings["greedy"]["ci95"][0] > ratings["random"]["ci95"][1]


def test_the_first_bot_can_be_forbidden_a_verb(princes):
    arguments = ("--games", 8, "--workers", 1, "--json", "--players", 2)
    forbid = ("--bots", "search:4,search:4", "--forbid", "select,move,explore")
    bots = run("simulate", princes, *forbid, *arguments).json()["bots"]
    assert bots["search:4 (forbidden)"]["mean_score"] < bots["search:4"]["mean_score"]
    assert "flyy" in run("simulate", princes, "--forbid", "flyy").err


def test_a_built_in_bot_that_fails_is_a_fault_of_the_command(princes, monkeypatch):
    monkeypatch.setattr(GreedyBot, "choose", lambda _bot, _state: 1 / 0)
    for command in (("play",), ("simulate", "--games", 2, "--workers", 1)):
        status, _out, err = run(*command, princes, "--bots", "greedy")
        assert status == 3 and "ZeroDivisionError" in err

"""Runs, their intervals and the sentences drawn from them."""

import io
import os
import pickle
from dataclasses import replace
from random import Random

import pytest
from support.command import shortened
from support.reports import result, summary_of

from bourgade import BourgadeError, load
from bourgade.workshop.comparison import changes
from bourgade.workshop.fairness import unfairness, verdict
from bourgade.workshop.findings import findings
from bourgade.workshop.game_rows import Sheet
from bourgade.workshop.intervals import Rate, change_interval
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.plan import Plan, play_batch
from bourgade.workshop.ratings import Standings
from bourgade.workshop.simulation import Run, simulate
from bourgade.workshop.summary import summarise
from bourgade.workshop.workers import Alone
from bourgade.workshop.workers.local import local_workers


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load(shortened("princes", tmp_path_factory.mktemp("short")), players=3)


def played(winners, bots=("a", "b", "b"), starts=("A1", "B1", "C1")):
    return result(winners, bots, starts=starts)


def test_a_shared_win_is_split_and_a_rate_is_for_one_seat(game):
    summary = summary_of(game, [played([0]), played([0, 1]), played([0, 1, 2]), played([2])])
    assert summary["bots"]["a"]["win_rate"] == pytest.approx((1 + 1 / 2 + 1 / 3) / 4)
    assert summary["bots"]["b"]["win_rate"] == pytest.approx((1 / 2 + 2 / 3 + 1) / 8)
    assert summary["shared_wins"] == 2


def test_wilson_intervals():
    assert Rate(81, 263, 263).interval() == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Rate(0, 20, 20).interval() == pytest.approx((0, 0.1611), abs=1e-4)
    assert Rate(20, 60, 20).interval() == pytest.approx((0.8389 / 3, 1 / 3), abs=1e-4)
    change = change_interval(Rate(48, 80, 80), Rate(56, 70, 70))
    assert change == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_a_fair_game_is_seldom_called_unfair(game):
    random, labels = Random(1), ReportLabels(game)
    alarms = 0
    for _ in range(100):
        games = [played([random.randrange(3)], starts=random.sample("ABC", 3)) for _ in range(60)]
        alarms += not findings(summary_of(game, games), labels)[0].startswith("No side")
    assert alarms <= 8


def test_a_few_lucky_games_are_not_called_unfair(game):
    assert findings(summary_of(game, [played([0])] * 3), ReportLabels(game)) == [
        "It takes at least 15 games with a winner to judge fairness."
    ]


def test_an_unfair_game_is_called_so_once(game):
    summary = summary_of(game, [played([seat]) for seat in [0] * 150 + [1] * 100 + [2] * 50])
    assert findings(summary, ReportLabels(game))[:2] == [
        "Place 1 in the turn order has an advantage: it takes 50.0% of the wins, "
        "against an even 33.3%.",
        "Place 3 in the turn order has a handicap: it takes 16.7% of the wins, "
        "against an even 33.3%.",
    ]


def test_a_change_beyond_chance_is_named(game):
    before = summary_of(game, [played([seat], "ggg") for seat in [0] * 150 + [1] * 100 + [2] * 50])
    after = summary_of(game, [played([seat], "ggg") for seat in [0] * 105 + [1] * 95 + [2] * 100])
    moved = [c for c in changes(before, after, ReportLabels(game)) if c.category == "order"]
    assert [c.beyond_chance for c in moved] == [True, False, True]
    assert (moved[0].before, moved[0].after) == pytest.approx((0.5, 0.35))
    old, new = unfairness(before), unfairness(after)
    assert old.low < old.value < old.high and old.value == pytest.approx(1 / 6, abs=1e-4)
    assert (verdict(old, new), verdict(new, old)) == ("fairer", "less fair")


def test_two_versions_that_are_as_fair_seldom_get_a_verdict(game):
    random = Random(2)

    def figure():
        games = [played(random.choices(range(3), (4, 3, 3)), "ggg") for _ in range(100)]
        return unfairness(summary_of(game, games))

    assert sum(verdict(figure(), figure()) != "not yet known" for _ in range(60)) <= 3


def test_ratings_recover_the_odds_of_each_bot():
    random, standings = Random(3), Standings(["a", "b", "c"])
    for _ in range(3000):
        standings.add(played(random.choices(range(3), (10, 1, 1)), ("a", "b", "c")))
    ratings = standings.ratings()
    assert ratings["a"]["elo"] - ratings["b"]["elo"] == pytest.approx(400, abs=30)
    assert ratings["b"]["ci95"][0] < 1500 - 400 / 3 < ratings["b"]["ci95"][1] < 1500


def test_what_a_run_keeps_does_not_grow_with_its_games(game):
    plan = Plan.of(game, ["random"], 0)
    few, many = (len(pickle.dumps(simulate(plan, n, Alone()).tally)) for n in (50, 500))
    assert many < few * 1.3


def test_an_interrupted_run_equals_a_shorter_one(game):
    def interrupt(games):
        if games >= 4:
            raise KeyboardInterrupt

    plan = Plan.of(game, ["greedy", "random", "random"], 2, events=True)
    stopped = simulate(plan, 1000, Alone(), on_progress=interrupt)
    assert stopped.cut_short
    assert stopped.tally == simulate(plan, stopped.tally.games, Alone()).tally


def test_a_run_stopped_before_its_first_game_has_a_summary(game):
    summary = summarise(Run(Plan.of(game, ["random"], 0, events=True), 10))
    assert (summary["games"], summary["bots"], summary["cut_short"]) == (0, {}, True)
    assert findings(summary, ReportLabels(game)) == []


def test_the_log_does_not_change_the_games(game):
    plan = Plan.of(game, ["random"], 4)
    quiet, logged = (play_batch(p, range(5), True) for p in (plan, replace(plan, events=True)))
    assert quiet.rows == logged.rows
    assert logged.tally.seen["rule", "Q2"] == 5
    assert not quiet.tally.seen


def test_a_worker_of_another_version_refuses(game):
    with pytest.raises(BourgadeError, match=r"this command has 0\.1"):
        play_batch(replace(Plan.of(game, ["random"], 0), version="0.1"), range(1), False)


def test_a_local_worker_that_dies_before_any_game_is_reported(game):
    with pytest.raises(BourgadeError, match="worker process stopped"), local_workers(2) as pool:
        pool.pool.submit(os._exit, 1).exception()
        simulate(Plan.of(game, ["random"], 0), 10**9, pool)


def test_a_worker_killed_in_mid_message_does_not_hang_the_run(game):
    with local_workers(2) as pool:
        pool.submit(play_batch, Plan.of(game, ["random"], 0), range(1), False)(60)
        results = pool.pool._result_queue
        results._wlock.acquire()
        os.write(results._writer.fileno(), (1000).to_bytes(4) + b"cut short")
        pool.started.copy().pop().kill()
        with pytest.raises(BourgadeError, match="worker process stopped"):
            simulate(Plan.of(game, ["random"], 0), 10**9, pool)


def test_no_cell_is_a_formula():
    file = io.StringIO()
    Sheet(file).write(played([0], bots=("=cmd()", " @a", "-b")))
    cells = file.getvalue().splitlines()[1].split(",")
    assert {"'=cmd()", "' @a", "'-b"} <= set(cells)

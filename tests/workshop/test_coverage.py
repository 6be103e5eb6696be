"""Every 95% interval that is printed holds the truth about 95 times in 100, on made-up results."""

from collections import Counter
from math import comb, log10
from random import Random
from statistics import mean

import pytest
from support.reports import result

from bourgade.workshop.fairness import unfairness
from bourgade.workshop.intervals import Rate, Ratio, change_interval
from bourgade.workshop.ratings import Standings
from bourgade.workshop.seating import drawn_up
from bourgade.workshop.tally import WHOLE_WIN, Tally


def chance_of(wins, games, truth):
    return comb(games, wins) * truth**wins * (1 - truth) ** (games - wins)


def holds(interval, truth):
    return interval[0] - 1e-9 <= truth <= interval[1] + 1e-9


@pytest.mark.parametrize("seats", [1, 3])
@pytest.mark.parametrize("games", [20, 200])
def test_a_rate_of_wins_or_of_draws(games, seats):
    spans = [Rate(wins, seats * games, games).interval() for wins in range(games + 1)]
    covered = [
        sum(
            chance_of(n, games, truth) for n, span in enumerate(spans) if holds(span, truth / seats)
        )
        for truth in (percent / 100 for percent in range(2, 99, 3))
    ]
    assert min(covered) > 0.91 and 0.94 < mean(covered) < 0.965


@pytest.mark.parametrize(("old", "new"), [(0.5, 0.5), (0.05, 0.3), (0.9, 0.6)])
def test_a_change_of_rate(old, new):
    covered = sum(
        chance_of(a, 40, old) * chance_of(b, 40, new)
        for a in range(41)
        for b in range(41)
        if holds(change_interval(Rate(a, 40, 40), Rate(b, 40, 40)), new - old)
    )
    assert 0.93 < covered < 0.97


@pytest.mark.parametrize("games", [5, 20, 100])
@pytest.mark.parametrize("counts", [[0] * 19 + [1], [0, 0, 1, 1, 2, 3, 5, 12], [8, 9, 10, 11, 12]])
def test_a_gauge_that_is_a_mean(counts, games):
    random, held = Random(1), 0
    for _ in range(400):
        seen = random.choices(counts, k=games)
        gauge = Ratio(games, sum(seen), games, sum(n * n for n in seen), sum(seen), games)
        held += holds(gauge.interval(False), mean(counts))
    assert held >= 0.92 * 400


@pytest.mark.parametrize("games", [20, 100])
def test_a_gauge_that_is_a_share_of_orders_which_go_together(games):
    random, held, readings = Random(2), 0, [(0, 10), (2, 20), (9, 12), (5, 30)]
    for _ in range(300):
        tally = Tally()
        for reading in random.choices(readings, k=games):
            tally.add_readings({"gauge": reading})
        held += holds(Ratio(*tally.readings["gauge"]).interval(True), 16 / 72)
    assert 0.92 * 300 <= held < 300


@pytest.mark.parametrize("shares", [(0.5, 0.5), (0.62, 0.38), (0.4, 0.2, 0.2, 0.2)])
@pytest.mark.parametrize("draws", [0, 0.3])
def test_unfairness(shares, draws):
    random, held, seats = Random(3), 0, range(len(shares))
    for _ in range(400):
        drawn = sum(random.random() < draws for _ in range(80))
        wins = Counter(random.choices(seats, shares, k=80 - drawn))
        none = Rate(drawn / len(shares), drawn, drawn)
        sides = {
            n: Rate(wins[n] + none.wins, 80, 80)._asdict() | {"drawn": none._asdict()}
            for n in seats
        }
        summary = {"games": 80, "players": len(shares), "draws": {"games": drawn}, "sides": sides}
        figure = unfairness(summary | {"teams": {}, "order": {}, "starts": {}})
        held += holds(figure[1:3], shares[0] - 1 / len(shares))
    assert held >= 0.93 * 400


def tournament(strengths, seats, games, random):
    standings, bots = Standings(list(strengths)), tuple(strengths)
    for table, count in Counter(drawn_up(bots, seats, number) for number in range(60)).items():
        for winner in random.choices(
            table, [strengths[bot] for bot in table], k=count * games // 60
        ):
            standings.wins[tuple(sorted(table)), winner] += WHOLE_WIN
    return standings.ratings()


def coverage_of_ratings(strengths, seats, games, runs):
    random, held = Random(4), Counter()
    for _ in range(runs):
        ratings = tournament(strengths, seats, games, random)
        scale = [bot for bot in ratings if all(ratings[bot]["bounded"])] or ratings
        centre = mean(log10(strengths[bot]) for bot in scale)
        for bot, rating in ratings.items():
            held[bot] += holds(rating["ci95"], 1500 + 400 * (log10(strengths[bot]) - centre))
    return {bot: count / runs for bot, count in held.items()}


@pytest.mark.parametrize(
    ("weakest", "seats", "games"), [(0.5, 2, 300), (1e-6, 2, 60), (1e-6, 4, 1800), (0.01, 3, 180)]
)
def test_ratings(weakest, seats, games):
    covered = coverage_of_ratings({"a": 3, "b": 1, "c": weakest}, seats, games, 100)
    assert min(covered.values()) >= 0.9 and covered["a"] < 1


def test_games_that_nobody_wins_bound_no_rating():
    standings = Standings("ab")
    standings.add(result([], "ab"))
    assert [rating["bounded"] for rating in standings.ratings().values()] == [[False, False]] * 2


def test_a_bot_that_never_wins_moves_nobody():
    two, three = Standings("ab"), Standings("abc")
    for winner in [0] * 30 + [1] * 10:
        two.add(result([winner], "ab"))
        three.add(result([winner], "abc"))
        three.add(result([0], "bc"))
    ratings = three.ratings()
    hopeless = ratings.pop("c")
    for bot, alone in two.ratings().items():
        assert ratings[bot]["ci95"] == pytest.approx(alone["ci95"])
    assert ratings["a"]["elo"] - ratings["b"]["elo"] == pytest.approx(400 * log10(3), abs=0.01)
    assert hopeless["bounded"] == [False, True] and hopeless["ci95"][1] < ratings["b"]["elo"]

"""A run's figures as plain JSON data, from which the tables and the reports are made."""

from collections import Counter

from bourgade.core.game import Game, Json
from bourgade.gauges.report import Feature, Report
from bourgade.workshop.features import LEFT, PLACES, report_of
from bourgade.workshop.intervals import Rate, Ratio, quantile
from bourgade.workshop.simulation import Run
from bourgade.workshop.tally import WHOLE_WIN, Tally

GROUPINGS = ("bots", "sides", "order", "starts", "seats")


def summarise(run: Run) -> Json:
    """Everything in it but `seconds` depends on the plan and the number of games alone."""
    plan, tally = run.plan, run.tally
    report = report_of(plan.game().rules)
    summary: Json = {
        "games": tally.games,
        "actions": tally.actions,
        "seconds": run.seconds,
        **_win_rates(tally, plan.bots, plan.sides),
        "asked": run.asked,
        "cut_short": run.cut_short,
        "seed": plan.seed,
        "players": plan.players,
        "blank_map": plan.blank_map,
        "line_up": list(plan.bots),
        "forbid": list(plan.forbid),
        "gauges": _gauges(tally, report),
        "shared_wins": tally.shared,
        "rounds": _spread(tally.rounds),
        "lengths": {str(steps): games for steps, games in sorted(tally.lengths.items())},
        "endings": {
            ending: {"games": games, "share": games / tally.games}
            for ending, games in sorted(tally.endings.items())
        },
        "points": _points(tally),
        "faults": tally.fault_figures(),
    }
    summary["splits"] = _splits(summary, report)
    if plan.events and tally.games:
        summary["features"] = {}
        summary["places"] = {name: {} for name in PLACES}
        expected = report.offered(plan.game().layout())
        first = [key for key in expected if key[0] != "rule"]
        for key in first + sorted({*tally.seen, *expected} - set(first), key=_in_order):
            category, name = key
            per_game = tally.times[key] / tally.games
            if category in PLACES:
                summary["places"][category][name] = per_game
            elif category != LEFT:
                share = tally.seen[key] / tally.games
                figures = {"games": tally.seen[key], "share": share, "per_game": per_game}
                summary["features"].setdefault(category, {})[name] = figures
        summary["never_entered"] = _never_entered(plan.game(), tally)
    return summary


def rate_of(figures: Json) -> Rate:
    """The rate behind one group's figures."""
    return Rate(figures["wins"], figures["seats"], figures["games"])


def even_share(summary: Json) -> float:
    """What each seat would win if nothing favoured any. A game may have no winner."""
    wins: float = sum(figures["wins"] for figures in summary["seats"].values())
    seats: int = summary["games"] * summary["players"]
    return wins / seats


def _never_entered(game: Game, tally: Tally) -> list[str]:
    """The areas of dry land that no unit moved into or out of."""
    trodden = {area for category, area in tally.seen if category in ("moves", LEFT)}
    dry = [area["id"] for area in game.layout()["areas"] if area["part"] not in ("river", "bridge")]
    return [area for area in dry if area not in trodden]


def _in_order(feature: Feature) -> tuple[bool, str, str, int, str]:
    """Rules come last, and A9 comes before A10."""
    category, name = feature
    return category == "rule", category, name[:1], len(name), name


def _win_rates(tally: Tally, bots: tuple[str, ...], sides: tuple[str, ...]) -> Json:
    rates: Json = {grouping: {} for grouping in (*GROUPINGS, "bot_sides", "splits")}
    named = (*bots, *sides)

    def as_given(group: tuple[str, ...]) -> list[tuple[int, str]]:
        return [(named.index(name) if name in named else 0, name) for name in group[1:]]

    for group in sorted(tally.groups, key=as_given):
        games, seats, wins, score = tally.groups[group]
        rate = Rate(wins / WHOLE_WIN, seats, games)
        *path, name = group
        table = rates
        for key in path:
            table = table.setdefault(key, {})
        if name:  # Not every game has start hexes.
            table[name] = {
                "win_rate": rate.value,
                "ci95": list(rate.interval()),
                **rate._asdict(),
                "mean_score": score / seats,
            }
    return rates


def _gauges(tally: Tally, report: Report) -> Json:
    """A gauge that had nothing to measure, as bluffs where no slot was filled, is left out."""
    ratios = {key: Ratio(*tally.readings[key]) for key in report.gauges if key in tally.readings}
    return {
        key: {"value": ratio.value, "ci95": list(ratio.interval(report.gauges[key].is_share))}
        for key, ratio in ratios.items()
        if ratio.whole
    }


def _splits(summary: Json, report: Report) -> Json:
    """The splits in the rule set's order, each group with its share of all seats and all wins."""
    splits: Json = {}
    for key, split in report.splits.items():
        groups = summary["splits"].get(key, {})
        wins = sum(row["wins"] for row in groups.values())
        seats = sum(row["seats"] for row in groups.values())
        for name in [*sorted(groups.keys() - split.names.keys()), *split.names]:
            if row := groups.get(name):
                splits.setdefault(key, {})[name] = row | {
                    "share_of_seats": row["seats"] / seats,
                    "share_of_wins": row["wins"] / wins if wins else 0.0,
                }
    return splits


def _spread(counts: Counter[int]) -> Json:
    if not counts:
        return {}
    return {
        "median": quantile(counts, 0.5),
        "quartiles": [quantile(counts, 0.25), quantile(counts, 0.75)],
        "range": [min(counts), max(counts)],
        "mean": sum(value * games for value, games in counts.items()) / counts.total(),
        "games": {str(value): games for value, games in sorted(counts.items())},
    }


def _points(tally: Tally) -> Json:
    points: Json = {}
    for (side, source), total in tally.points.items():
        _games, seats, wins, _score = tally.groups["sides", side]
        winning = tally.winning_points[side, source] / wins if wins else None
        points.setdefault(side, {})[source] = {"mean": total / seats, "winners": winning}
    return points

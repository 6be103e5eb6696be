"""A run's figures as plain JSON data, from which the tables and the reports are made."""

from collections import Counter

from bourgade.core.game import Game, Json
from bourgade.text.gauges import Feature, Gauges
from bourgade.village.script.defaults import statements
from bourgade.workshop.features import LEFT, PLACES, gauges_of
from bourgade.workshop.intervals import Rate, Ratio, quantile
from bourgade.workshop.simulation import Run
from bourgade.workshop.tally import WHOLE_WIN, Tally

GROUPINGS = ("bots", "sides", "order", "starts", "seats")
ALLIED = "+"  # Between the sides in a team's id.
PLAIN_ENDINGS = ("rounds", "elimination")  # No designer put them there, so none will miss them.


def summarise(run: Run) -> Json:
    """Everything in it but `seconds` depends on the plan and the number of games alone."""
    plan, tally = run.plan, run.tally
    report = gauges_of(plan.game().rules)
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
        "draws": _draws(tally),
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
    summary["teams"] = _teams(summary, plan.game(), plan.sides, tally) if tally.games else {}
    summary["never"] = _never(plan.game(), tally, report)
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


def outright(figures: Json) -> Json:
    """A group's figures as a reader is shown them: a draw is nobody's win."""
    drawn = figures["drawn"]
    rate = rate_of(figures)._replace(wins=round(figures["wins"] - drawn["wins"]))
    return figures | _rate_figures(rate) | {"drawn": drawn | {"wins": 0}}


def decided_rate(figures: Json) -> Rate:
    """A group's rate in the games that were not drawn. There may be none."""
    wins, seats, games = (figures[key] - figures["drawn"][key] for key in Rate._fields)
    return Rate(round(wins), seats, games)


def even_share(summary: Json) -> float:
    """What each team, or each seat where none has an ally, would win of the games not drawn."""
    rivals: int = len(summary["teams"]) or summary["players"]
    return 1 / rivals


def draw_rate(summary: Json) -> Rate:
    return Rate(summary["draws"]["games"], summary["games"], summary["games"])


def _rate_figures(rate: Rate) -> Json:
    return {"win_rate": rate.value, "ci95": list(rate.interval()), **rate._asdict()}


def _draws(tally: Tally) -> Json:
    if not tally.games:
        return {"games": 0, "share": 0.0, "ci95": [0.0, 1.0]}
    rate = Rate(tally.draws, tally.games, tally.games)
    return {"games": tally.draws, "share": rate.value, "ci95": list(rate.interval())}


def _teams(summary: Json, game: Game, sides: tuple[str, ...], tally: Tally) -> Json:
    """Each team's wins, draws aside. It is empty where no seat has an ally."""
    if len(set(game.teams)) == game.players:
        return {}
    teams = {}
    for team in dict.fromkeys(game.teams):
        seats = [seat for seat, own in enumerate(game.teams) if own == team]
        scores = [summary["seats"][str(seat + 1)]["mean_score"] for seat in seats]
        teams[ALLIED.join(sides[seat] for seat in seats)] = {
            **_rate_figures(Rate(tally.team_wins[team], tally.games, tally.games)),
            "mean_score": sum(scores) / len(scores),
            "drawn": Rate(0, tally.draws, tally.draws)._asdict(),
        }
    return teams


def _never(game: Game, tally: Tally, report: Gauges) -> Json:
    """The ways to score and the ways to end that the scenario offers and no game came to."""
    scored = {source for (_side, source), total in tally.points.items() if total}
    sources = dict.fromkeys(source for _side, source in tally.points)
    scripted = [said.name for said in statements(game.scenario) if said.ends_the_game()]
    endings = [ending for ending in (*report.endings, *scripted) if ending not in PLAIN_ENDINGS]
    return {
        "points": [source for source in sources if source not in scored],
        "endings": [ending for ending in endings if ending not in tally.endings],
    }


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
        drawn_games, drawn_seats, drawn_wins, _score = tally.drawn.get(group, [0, 0, 0, 0])
        *path, name = group
        table = rates
        for key in path:
            table = table.setdefault(key, {})
        if name:  # Not every game has start hexes.
            table[name] = {
                **_rate_figures(rate),
                "mean_score": score / seats,
                "drawn": Rate(drawn_wins / WHOLE_WIN, drawn_seats, drawn_games)._asdict(),
            }
    return rates


def _gauges(tally: Tally, report: Gauges) -> Json:
    """A gauge that had nothing to measure, as bluffs where no slot was filled, is left out."""
    ratios = {key: Ratio(*tally.readings[key]) for key in report.gauges if key in tally.readings}
    return {
        key: {"value": ratio.value, "ci95": list(ratio.interval(report.gauges[key].is_share))}
        for key, ratio in ratios.items()
        if ratio.whole
    }


def _splits(summary: Json, report: Gauges) -> Json:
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

"""A short simulation or sweep, for the editor."""

from bourgade.core.game import Game, Json
from bourgade.locale import language
from bourgade.scenario import game_of, read_scenario

MOST_GAMES = 2000
SECONDS = 20.0


def trial(asked: Json) -> Json:
    game = game_of(read_scenario(asked["text"]), **{k: asked[k] for k in ("players", "blank_map")})
    return (_sweep if asked["sweep"] else _simulation)(game, asked)


def _simulation(game: Game, asked: Json) -> Json:
    from bourgade.workshop.labels import Labels
    from bourgade.workshop.preview import quick_report
    from bourgade.workshop.sections import gauge_rows, sections

    summary, report = quick_report(game, asked["bots"], asked["games"], 0, SECONDS, language())
    labels = Labels(game)
    tables = [
        {"title": section.title, "rows": [{"label": k, **v} for k, v in section.groups.items()]}
        for section in sections(summary, labels)
        if section.grouping != "bots" and not section.same_as
    ]
    told = {"findings": summary["findings"], "gauges": gauge_rows(summary, labels)}
    return {"games": summary["games"], "tables": tables, "report": report, **told}


def _sweep(game: Game, asked: Json) -> Json:
    from bourgade.workers import Alone
    from bourgade.workshop.labels import Labels
    from bourgade.workshop.report import sweep_report
    from bourgade.workshop.simulation import simulate_all
    from bourgade.workshop.sweep import Sweep

    sweep = Sweep(game, asked["sweep"], [asked["bots"]], 0)
    runs = simulate_all(sweep.plans, asked["games"], Alone(), seconds=SECONDS)
    figures = sweep.figures(runs)
    return figures | {"games": runs[-1].tally.games, "report": sweep_report(figures, Labels(game))}

"""`bourgade sweep`: which values of some numbers make a scenario fairest."""

from typing import Annotated

import typer

from bourgade.cli import options
from bourgade.cli.terminal import print_json
from bourgade.core.files import write_file
from bourgade.text.locale import Domain

_ = Domain("cli").gettext

HELP = _("Try some numbers of a scenario in every combination, and find the fairest.")
MOST_GAMES = 200


def command(
    game: options.GameName,
    numbers: Annotated[
        list[str],
        typer.Option(
            "--set",
            metavar="NAME=VALUES",
            help=_("A number and its values, as in sides.griffin.orders=2..4; repeatable."),
        ),
    ],
    bots: options.Bots = options.JUDGE,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help=_("How many games of each setting; by default, 200 of the best ones only."),
        ),
    ] = None,
    seed: options.RunSeed = 0,
    players: options.Players = None,
    blank_map: options.BlankMap = None,
    difficulty: options.Difficulty = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    report: options.Report = None,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.cli.results import print_sweep
    from bourgade.cli.running import check_faults, exit_as_due, progress, workers_for
    from bourgade.workshop.labels import ReportLabels
    from bourgade.workshop.report import sweep_report
    from bourgade.workshop.sweep import Sweep

    names = options.bot_names(bots)
    loaded = options.load_for(game, names, players, blank_map, difficulty)
    sweep = Sweep(loaded, numbers, names, seed, games or MOST_GAMES, race=games is None)
    options.check_outputs([report], [game])
    total = sweep.most_games
    with workers_for(workers, scheduler, total) as pool, progress(total) as on_progress:
        sweep.play(pool, on_progress)
    labels = ReportLabels(loaded)
    figures = sweep.figures(labels)
    check_faults(sweep.runs)
    try:
        if report:
            write_file(report, sweep_report(figures, labels, sweep.names))
    finally:
        if as_json:
            print_json(figures)
        else:
            print_sweep(figures, labels)
    exit_as_due(sweep.runs)

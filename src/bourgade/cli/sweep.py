"""`bourgade sweep`: which values of some numbers make a scenario fairest."""

from typing import Annotated

import typer

from bourgade.cli import options
from bourgade.cli.terminal import print_json, print_table, say
from bourgade.core.game import Json
from bourgade.files import write_file
from bourgade.locale import Domain

_ = Domain("cli").gettext

HELP = _("Try some numbers of a scenario in every combination, and find the fairest.")
BAR = 24  # Characters.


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
    bots: options.Bots = "greedy",
    games: options.Games = 200,
    seed: options.RunSeed = 0,
    players: options.Players = None,
    blank_map: options.BlankMap = None,
    difficulty: options.Difficulty = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    report: options.Report = None,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.cli.running import exit_as_due, progress, warn_of_faults, workers_for
    from bourgade.workshop.labels import Labels
    from bourgade.workshop.report import sweep_report
    from bourgade.workshop.simulation import simulate_all
    from bourgade.workshop.sweep import Sweep

    names = options.bot_names(bots)
    loaded = options.load_for(game, names, players, blank_map, difficulty)
    sweep = Sweep(loaded, numbers, names, seed)
    options.check_outputs([report], [game])
    total = games * len(sweep.plans)
    with workers_for(workers, scheduler, total) as pool, progress(total) as on_progress:
        runs = simulate_all(sweep.plans, games, pool, on_progress=on_progress)
    figures = sweep.figures(runs)
    warn_of_faults(runs)
    try:
        if report:
            write_file(report, sweep_report(figures, Labels(loaded)))
    finally:
        (print_json if as_json else _print)(figures)
    exit_as_due(runs)


def _print(figures: Json) -> None:
    from bourgade.workshop.fairness import Unfairness

    top = max(row["unfairness"]["value"] for row in figures["settings"]) or 1
    rows = []
    for row in figures["settings"]:
        figure = Unfairness(row["unfairness"]["value"], *row["unfairness"]["ci95"])
        bar = f"{'━' * round(BAR * figure.value / top):·<{BAR}}"
        rows.append([" · ".join(map(str, row["values"].values())), *figure.cells(), bar])
    print_table(" · ".join(figures["numbers"]), [_("Unfairness"), _("95% interval"), ""], rows)
    say()
    for sentence in figures["findings"]:
        say(sentence)

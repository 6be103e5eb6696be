"""`bourgade simulate`: many games between bots, and what they show."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from bourgade.cli import options
from bourgade.cli.terminal import print_json
from bourgade.core.files import replacing, write_file
from bourgade.text.locale import Domain

_ = Domain("cli").gettext

HELP = _(
    "Play many games, and count who wins and why.\n\n"
    "The bots are rotated through the seats. Ctrl-C stops the run and reports what it has."
)


def command(
    game: options.GameName,
    bots: options.Bots = options.JUDGE,
    games: options.Games = 200,
    seed: options.RunSeed = 0,
    players: options.Players = None,
    blank_map: options.BlankMap = None,
    difficulty: options.Difficulty = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    forbid: Annotated[
        str | None,
        typer.Option(
            metavar="VERB,...", help=_("What the first bot may not do, such as build or melee.")
        ),
    ] = None,
    rules: options.Rules = False,
    report: options.Report = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Write a row for each game."))
    ] = None,
    records: options.Records = None,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.cli.results import print_summary
    from bourgade.cli.running import (
        check_faults,
        each_of,
        exit_as_due,
        progress,
        record_writer,
        workers_for,
    )
    from bourgade.workshop.fairness import unfairness
    from bourgade.workshop.findings import findings
    from bourgade.workshop.game_rows import Sheet
    from bourgade.workshop.labels import ReportLabels
    from bourgade.workshop.plan import Plan
    from bourgade.workshop.seating import checked_verbs
    from bourgade.workshop.simulation import simulate
    from bourgade.workshop.summary import summarise
    from bourgade.workshop.tally import Played

    names = options.bot_names(bots)
    loaded = options.load_for(game, names, players, blank_map, difficulty)
    verbs = [] if forbid is None else checked_verbs(forbid, loaded)
    plan = Plan.of(
        loaded,
        names,
        seed,
        events=rules or report is not None,
        forbid=verbs,
        records=records is not None,
    )
    options.check_outputs([report, csv], [game])
    listeners: list[Callable[[Played], object]] = [record_writer(records, seed)] if records else []
    with ExitStack() as stack:
        pool = stack.enter_context(workers_for(workers, scheduler, games))
        if csv:
            listeners.append(Sheet(stack.enter_context(replacing(csv))).write)
        on_progress = stack.enter_context(progress(games))
        run = simulate(plan, games, pool, on_row=each_of(listeners), on_progress=on_progress)

    summary = summarise(run)
    labels = ReportLabels(loaded)
    check_faults([run])
    # Neither a closed pipe nor a full disk should cost the other half of a long run's results.
    try:
        if report and summary["games"]:
            from bourgade.workshop.report import run_report

            write_file(report, run_report(summary, labels))
    finally:
        if as_json:
            figure = unfairness(summary).as_json()
            print_json(summary | {"unfairness": figure, "findings": findings(summary, labels)})
        else:
            print_summary(summary, labels, features=rules)
    exit_as_due([run])

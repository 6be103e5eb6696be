"""`bourgade compare`: two versions of a scenario, simulated alike."""

from typing import Annotated

import typer

from bourgade.cli import options
from bourgade.cli.terminal import print_json
from bourgade.core.files import write_file
from bourgade.text.locale import Domain

_ = Domain("cli").gettext

HELP = _("Simulate two versions of a scenario, and say which is fairer and what changed.")
MOST_GAMES = 1000


def command(
    before: Annotated[str, typer.Argument(metavar="BEFORE", help=_("A game’s name or a file."))],
    after: Annotated[str, typer.Argument(metavar="AFTER", help=_("Its other version."))],
    bots: options.Bots = options.JUDGE,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help=_("How many games of each; by default, 1000 at most.")
        ),
    ] = None,
    until_clear: Annotated[
        bool,
        typer.Option(
            "--until-clear", help=_("Stop once the verdict is clear, as it does with no --games.")
        ),
    ] = False,
    seed: options.RunSeed = 0,
    players: options.Players = None,
    blank_map: options.BlankMap = None,
    difficulty: options.Difficulty = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    rules: options.Rules = False,
    report: options.Report = None,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.cli.results import print_comparison
    from bourgade.cli.running import check_faults, exit_as_due, progress, workers_for
    from bourgade.workshop.comparison import Comparison, changes
    from bourgade.workshop.fairness import verdict
    from bourgade.workshop.labels import ReportLabels
    from bourgade.workshop.plan import Plan
    from bourgade.workshop.summary import summarise

    names = options.bot_names(bots)
    old, new = (
        options.load_for(source, names, players, blank_map, difficulty)
        for source in (before, after)
    )
    plans = [Plan.of(game, names, seed, events=rules or report is not None) for game in (old, new)]
    options.check_outputs([report], [before, after])
    most = games or MOST_GAMES
    comparison = Comparison(plans, most, until_clear or games is None)
    with workers_for(workers, scheduler, 2 * most) as pool, progress(2 * most) as on_progress:
        comparison.play(pool, on_progress)

    runs, figures = comparison.runs, comparison.figures()
    first, second = map(summarise, runs)
    versions = [(before, first, ReportLabels(old)), (after, second, ReportLabels(new))]
    played = first["games"] and second["games"]
    found = changes(first, second, versions[1][2]) if played else []
    verdicts = comparison.findings(found, versions[1][2]) if played else []
    check_faults(runs)
    try:
        if report and played:
            from bourgade.workshop.report import comparison_report

            write_file(report, comparison_report(versions, verdicts))
    finally:
        if as_json:
            data = {"before": first, "after": second, "changes": [row._asdict() for row in found]}
            unfairness = {"before": figures[0].as_json(), "after": figures[1].as_json()}
            judged = {"unfairness": unfairness, "verdict": verdict(*figures), "findings": verdicts}
            print_json(data | judged)
        else:
            print_comparison(versions, found, verdicts)
    exit_as_due(runs)

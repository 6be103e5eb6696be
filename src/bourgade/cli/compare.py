"""`bourgade compare`: two versions of a scenario, simulated alike."""

from typing import Annotated

import typer

from bourgade.cli import options
from bourgade.cli.terminal import print_json
from bourgade.errors import BourgadeError
from bourgade.files import write_file
from bourgade.locale import Domain

_ = Domain("cli").gettext

HELP = _("Simulate two versions of a scenario, and say what changed.")


def command(
    before: Annotated[str, typer.Argument(metavar="BEFORE", help=_("A game’s name or a file."))],
    after: Annotated[str, typer.Argument(metavar="AFTER", help=_("Its other version."))],
    bots: options.Bots = "greedy",
    games: options.Games = 200,
    seed: options.RunSeed = 0,
    players: options.Players = None,
    blank_map: options.BlankMap = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    rules: options.Rules = False,
    report: options.Report = None,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.cli.figures import print_comparison
    from bourgade.cli.running import exit_as_due, progress, warn_of_faults, workers_for
    from bourgade.workshop.comparison import changes, verdicts
    from bourgade.workshop.labels import Labels
    from bourgade.workshop.plan import Plan
    from bourgade.workshop.simulation import simulate_all
    from bourgade.workshop.summary import summarise

    names = options.bot_names(bots)
    old, new = (options.load_for(source, names, players, blank_map) for source in (before, after))
    if old.rules != new.rules:
        message = _("{before} and {after} have different rules, so they cannot be compared.")
        raise BourgadeError(message.format(before=before, after=after))
    if old.players != new.players:
        raise BourgadeError(_("The two versions have different numbers of seats: give --players."))
    plans = [Plan.of(game, names, seed, events=rules or report is not None) for game in (old, new)]
    options.check_outputs([report], [before, after])
    with workers_for(workers, scheduler, 2 * games) as pool, progress(2 * games) as on_progress:
        runs = simulate_all(plans, games, pool, on_progress=on_progress)

    first, second = map(summarise, runs)
    versions = [(before, first, Labels(old)), (after, second, Labels(new))]
    played = first["games"] and second["games"]
    found = changes(first, second, versions[1][2]) if played else []
    warn_of_faults(runs)
    try:
        if report and played:
            from bourgade.workshop.report import comparison_report

            write_file(report, comparison_report(versions))
    finally:
        if as_json:
            data = {"before": first, "after": second, "changes": [row._asdict() for row in found]}
            print_json(data | {"findings": verdicts(found) if played else []})
        else:
            print_comparison(versions, found)
    exit_as_due(runs)

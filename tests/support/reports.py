"""A short simulation with its report, and results that are made up instead of played."""

from bourgade.text.locale import speaking
from bourgade.workshop.findings import findings
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.plan import Plan
from bourgade.workshop.report import run_report
from bourgade.workshop.simulation import Run, simulate
from bourgade.workshop.summary import summarise
from bourgade.workshop.tally import Played, Tally
from bourgade.workshop.workers import Alone


def quick_report(game, bots, games, lang="en"):
    with speaking(lang):
        plan, labels = Plan.of(game, bots.split(","), 0, events=True), ReportLabels(game)
        summary = summarise(simulate(plan, games, Alone()))
        return summary | {"findings": findings(summary, labels)}, run_report(summary, labels)


def result(winners, bots, sides=None, teams=None, starts=None):
    """A game that these seats won."""
    seats = range(len(bots))
    scores = [int(seat in winners) for seat in seats]
    return Played(
        *(1, 0, 50, 2, "rounds", tuple(bots), tuple(sides or ["court"] * len(bots))),
        *([seat + 1 for seat in seats], starts or [""] * len(bots), scores),
        *([{"plain": score} for score in scores], winners, teams or list(seats)),
    )


def summary_of(game, games):
    tally = Tally()
    tally.add(games)
    return summarise(Run(Plan.of(game, ["search:20"], 0), tally.games, tally))

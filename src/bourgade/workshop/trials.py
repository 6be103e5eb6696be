"""The editor's simulations, comparisons and sweeps: each plays, and tells what it has so far.

All tell it in one shape: `findings`, `tables` of text, and the HTML `report` once there is one.
"""

from collections.abc import Mapping, Sequence
from typing import Protocol

from bourgade.core.game import Game, Json
from bourgade.text.locale import Domain
from bourgade.workshop.comparison import Comparison, by_title, changes
from bourgade.workshop.findings import findings
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.plan import Plan
from bourgade.workshop.report import comparison_report, run_report, sweep_report
from bourgade.workshop.sections import gauge_rows, interval_text, sections
from bourgade.workshop.simulation import Run, play_on
from bourgade.workshop.summary import summarise
from bourgade.workshop.sweep import Sweep, sweep_cells, sweep_header
from bourgade.workshop.wording import percent
from bourgade.workshop.workers import Workers

_ = Domain("workshop").gettext


class Trial(Protocol):
    def play(self, pool: Workers) -> None: ...

    def told(self) -> Json: ...


class SimulationTrial:
    def __init__(self, game: Game, bots: Sequence[str], games: int) -> None:
        self.labels = ReportLabels(game)
        self.run = Run(Plan.of(game, bots, 0, events=True), games)

    def play(self, pool: Workers) -> None:
        play_on([self.run], self.run.asked, pool)

    def told(self) -> Json:
        summary, labels = summarise(self.run), self.labels
        if not summary["games"]:
            return _told([self.run], self.run.asked)
        draws = [_("Draws"), percent(summary["draws"]["share"]), interval_text(summary["draws"])]
        tables = [
            _table(
                [section.title, _("Wins"), _("95% interval")],
                [
                    *(
                        [name, percent(row["win_rate"]), interval_text(row)]
                        for name, row in section.groups.items()
                    ),
                    draws,
                ],
            )
            for section in sections(summary, labels)
            if section.grouping != "bots" and not section.same_as
        ]
        tables.append(
            _table([_("Gauge"), _("Figure"), _("95% interval")], gauge_rows(summary, labels))
        )
        return _told(
            [self.run],
            self.run.asked,
            findings(summary, labels),
            tables,
            run_report(summary, labels),
        )


class ComparisonTrial:
    def __init__(self, before: Game, after: Game, bots: Sequence[str], games: int) -> None:
        self.labels = ReportLabels(before), ReportLabels(after)
        plans = [Plan.of(game, bots, 0, events=True) for game in (before, after)]
        self.comparison = Comparison(plans, games, until_clear=True)

    def play(self, pool: Workers) -> None:
        self.comparison.play(pool, lambda _played: None)

    def told(self) -> Json:
        comparison, (old, new) = self.comparison, self.labels
        before, after = map(summarise, comparison.runs)
        if not after["games"]:
            return _told(comparison.runs, comparison.most_games)
        found = changes(before, after, new)
        verdicts = comparison.findings(found, new)
        header = [_("Before"), _("After"), _("Change"), _("95% interval")]
        tables = [
            _table([title, *header], [[row.label, *row.cells()] for row in rows])
            for title, rows in by_title(found, new).items()
        ]
        versions = [(_("as opened"), before, old), (_("your draft"), after, new)]
        report = comparison_report(versions, verdicts)
        return _told(comparison.runs, comparison.most_games, verdicts, tables, report)


class SweepTrial:
    def __init__(
        self,
        game: Game,
        texts: Sequence[str],
        titles: Mapping[str, str],
        bots: Sequence[str],
        games: int,
    ) -> None:
        self.labels = ReportLabels(game)
        self.sweep = Sweep(game, texts, bots, 0, games, race=True, titles=titles)

    def play(self, pool: Workers) -> None:
        self.sweep.play(pool, lambda _played: None)

    def told(self) -> Json:
        sweep, figures = self.sweep, self.sweep.figures(self.labels)
        titles = list(sweep.titles.values())
        rows = [
            [" / ".join(map(str, row["values"].values())), *sweep_cells(row, self.labels)]
            for row in figures["settings"]
        ]
        table = _table([" / ".join(titles), *sweep_header()], rows)
        report = sweep_report(figures, self.labels, titles)
        return _told(sweep.runs, sweep.most_games, figures["findings"], [table], report)


def _table(header: list[str], rows: list[list[str]]) -> Json:
    return {"header": header, "rows": rows}


def _told(
    runs: list[Run],
    most_games: int,
    sentences: Sequence[str] = (),
    tables: Sequence[Json] = (),
    report: str = "",
) -> Json:
    return {
        "games": sum(run.tally.games for run in runs),
        "most_games": most_games,
        "findings": list(sentences),
        "tables": list(tables),
        "report": report,
    }

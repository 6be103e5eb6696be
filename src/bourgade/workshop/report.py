"""Reports as single HTML pages, which load nothing and run no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

import bourgade
from bourgade.core.game import Json
from bourgade.text.locale import Domain, language
from bourgade.workshop import charts, comparison, sections
from bourgade.workshop.findings import findings
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.sweep import sweep_cells, sweep_header
from bourgade.workshop.wording import decimal, percent

_ = Domain("workshop").gettext

_templates = Environment(
    loader=PackageLoader("bourgade.workshop"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(percent=percent, decimal=decimal)
_templates.globals.update(
    _=_,
    language=language,
    version=bourgade.__version__,
    charts=charts,
    interval_text=sections.interval_text,
    gauge_rows=sections.gauge_rows,
    split_sections=sections.split_sections,
    splits_note=sections.splits_note,
    draws_text=sections.draws_text,
    sweep_cells=sweep_cells,
    sweep_header=sweep_header,
    run_text=sections.run_text,
    rounds_text=sections.rounds_text,
    rules_note=sections.rules_note,
    seats_note=sections.seats_note,
    fault_lines=sections.fault_lines,
)


def run_report(summary: Json, labels: ReportLabels) -> str:
    """The page of a run that has played at least one game, with its events counted."""
    return _templates.get_template("run.html.j2").render(
        summary=summary,
        labels=labels,
        findings=findings(summary, labels),
        sections=sections.sections(summary, labels),
    )


def comparison_report(versions: list[tuple[str, Json, ReportLabels]], verdicts: list[str]) -> str:
    """The page that compares two runs, each given with the name of its file."""
    (_old, before, _old_labels), (_new, after, labels) = versions
    changes = comparison.changes(before, after, labels)
    return _templates.get_template("comparison.html.j2").render(
        versions=versions,
        labels=labels,
        findings=findings,
        verdicts=verdicts,
        changes=comparison.by_title(changes, labels),
    )


def sweep_report(figures: Json, labels: ReportLabels, titles: list[str]) -> str:
    """The page that charts the unfairness of each setting. `titles` name its numbers."""
    return _templates.get_template("sweep.html.j2").render(
        sweep=figures, labels=labels, titles=titles
    )

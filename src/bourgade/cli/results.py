"""The results of simulations, as tables in the terminal."""

from bourgade.cli.terminal import print_table, say
from bourgade.core.game import Json
from bourgade.text.locale import Domain
from bourgade.workshop.comparison import Change, by_title
from bourgade.workshop.findings import findings
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.sections import (
    draws_text,
    gauge_rows,
    interval_text,
    rounds_text,
    rules_note,
    run_text,
    seats_note,
    sections,
    split_sections,
    splits_note,
)
from bourgade.workshop.sweep import sweep_cells, sweep_header
from bourgade.workshop.wording import decimal, percent

_ = Domain("cli").gettext


def print_summary(summary: Json, labels: ReportLabels, features: bool) -> None:
    say(f"{labels.scenario}. {run_text(summary)}")
    if not summary["games"]:
        return
    say(
        _("{actions} actions in {seconds} s: {speed} games a second.").format(
            actions=decimal(summary["actions"], 0),
            seconds=decimal(summary["seconds"]),
            speed=decimal(summary["games"] / summary["seconds"], 1),
        )
    )
    say(draws_text(summary))
    _print_win_rates(summary, labels)
    _print_points(summary, labels)
    _print_length(summary, labels)
    _print_gauges(summary, labels)
    if features:
        _print_features(summary, labels)
    say()
    for sentence in findings(summary, labels):
        say(sentence)


def print_comparison(
    versions: list[tuple[str, Json, ReportLabels]], changes: list[Change], verdicts: list[str]
) -> None:
    for title, (source, summary, _labels) in zip((_("Before"), _("After")), versions, strict=True):
        say(_("{label}: {text}").format(label=title, text=f"{source}. {run_text(summary)}"))
        if summary["games"]:
            say(rounds_text(summary))
    if not changes:
        return
    (_old, before, _old_labels), (_new, after, labels) = versions
    header = [_("Before"), _("After"), _("Change"), _("95% interval"), ""]
    for title, rows in by_title(changes, labels).items():
        marked = [[row.label, *row.cells(), "*" if row.beyond_chance else ""] for row in rows]
        print_table(title, header, marked)
    for side, sources in after["points"].items():
        earlier = before["points"].get(side, {})
        means = [
            [labels.name("points", key), decimal(earlier[key]["mean"]), decimal(row["mean"])]
            for key, row in sources.items()
            if key in earlier
        ]
        print_table(_points_title(side, labels), header[:2], means)
    say("\n" + _("Changes are in points of percentage; * marks those beyond chance."))
    for sentence in verdicts:
        say(sentence)


def print_sweep(figures: Json, labels: ReportLabels) -> None:
    rows = [
        [" / ".join(map(str, row["values"].values())), *sweep_cells(row, labels)]
        for row in figures["settings"]
    ]
    print_table(" / ".join(figures["numbers"]), sweep_header(), rows)
    say()
    for sentence in figures["findings"]:
        say(sentence)


def _print_win_rates(summary: Json, labels: ReportLabels) -> None:
    header = [_("Wins"), _("95% interval"), _("Mean score")]
    for section in sections(summary, labels):
        if section.same_as and section.grouping in ("order", "seats"):
            continue
        rows = [
            [label, percent(row["win_rate"]), interval_text(row), decimal(row["mean_score"], 1)]
            for label, row in section.groups.items()
        ]
        print_table(section.title, header, rows)
        if section.grouping == "seats":
            say("\n" + seats_note())


def _print_points(summary: Json, labels: ReportLabels) -> None:
    for side, sources in summary["points"].items():
        rows = [
            [
                labels.name("points", source),
                decimal(row["mean"]),
                "" if row["winners"] is None else decimal(row["winners"]),
            ]
            for source, row in sources.items()
        ]
        print_table(_points_title(side, labels), [_("Mean"), _("Winners’ mean")], rows)


def _print_length(summary: Json, labels: ReportLabels) -> None:
    rounds = summary["rounds"]["games"].items()
    rows = [[number, percent(games / summary["games"])] for number, games in rounds]
    if len(rows) > 1:
        print_table(_("Last round"), [_("Games")], rows)
    endings = summary["endings"].items()
    rows = [[labels.name("endings", ending), percent(row["share"])] for ending, row in endings]
    print_table(labels.title("endings"), [_("Games")], rows)
    say("\n" + rounds_text(summary))


def _print_gauges(summary: Json, labels: ReportLabels) -> None:
    if summary["gauges"]:
        print_table(_("Gauge"), ["", _("95% interval")], gauge_rows(summary, labels))
    for section in split_sections(summary, labels):
        rows = [
            [label, percent(row["share_of_seats"]), percent(row["win_rate"]), interval_text(row)]
            for label, row in section.groups.items()
        ]
        print_table(section.title, [_("Seats"), _("Wins"), _("95% interval")], rows)
    if summary["splits"]:
        say("\n" + splits_note())


def _print_features(summary: Json, labels: ReportLabels) -> None:
    for category, features in summary["features"].items():
        rows = [
            [labels.name(category, key), percent(row["share"]), decimal(row["per_game"])]
            for key, row in features.items()
        ]
        print_table(labels.title(category), [_("Games"), _("Times a game")], rows)
    say("\n" + rules_note())
    if unseen := summary["never_entered"]:
        say(_("Never entered: {areas}.").format(areas=", ".join(unseen)))


def _points_title(side: str, labels: ReportLabels) -> str:
    return _("Points ({side})").format(side=labels.name("sides", side))

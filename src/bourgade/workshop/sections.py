"""A summary's win rates, titled and labelled for a reader."""

from typing import NamedTuple

from bourgade.core.game import Json
from bourgade.text.locale import Domain
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.summary import GROUPINGS, outright
from bourgade.workshop.wording import decimal, percent

text = Domain("workshop")
_ = text.gettext
ngettext = text.ngettext


class Section(NamedTuple):
    grouping: str
    title: str
    groups: dict[str, Json]  # By label. A draw is nobody's win here.
    same_as: str | None  # The title of an earlier section that groups the seats in the same way.
    even: float  # What each row would win if nothing favoured any.


def grouping_titles() -> dict[str, str]:
    return {
        "bots": _("Bot"),
        "teams": _("Team"),
        "sides": _("Side"),
        "order": _("Turn order"),
        "starts": _("Start hex"),
        "seats": _("Seat"),
        "bot_sides": _("Bot and side"),
    }


def sections(summary: Json, labels: ReportLabels) -> list[Section]:
    """Each grouping that tells the seats apart, the bots first.

    Allies win together, so where there are teams, they stand for the seats.
    """
    titles = grouping_titles()
    found: list[Section] = []
    for grouping in ("bots", "teams") if summary["teams"] else GROUPINGS:
        groups = {
            labels.name(grouping, key): outright(row) for key, row in summary[grouping].items()
        }
        if len(groups) > 1:
            twins = (
                other.title
                for other in found
                if other.grouping != "bots" and _figures(other.groups) == _figures(groups)
            )
            found.append(
                Section(
                    grouping, titles[grouping], groups, next(twins, None), _even(summary, grouping)
                )
            )
    if len(summary["bots"]) > 1 and len(summary["sides"]) > 1:
        pairs = {
            f"{bot}, {labels.name('sides', side)}": outright(row)
            for bot, sides in summary["bot_sides"].items()
            for side, row in sides.items()
        }
        found.append(
            Section("bot_sides", titles["bot_sides"], pairs, None, _even(summary, "bot_sides"))
        )
    return found


def split_sections(summary: Json, labels: ReportLabels) -> list[Section]:
    """The seats, sorted by what they did or met."""
    return [
        Section(
            split,
            _(labels.report.splits[split].title),
            {labels.group(split, key): outright(row) for key, row in groups.items()},
            None,
            _even(summary, split),
        )
        for split, groups in summary["splits"].items()
    ]


def splits_note() -> str:
    return _(
        "These seats are sorted by how their game went, so a gap shows a link, not a cause. "
        "To test a cause, forbid the action to one bot with --forbid."
    )


def seats_note() -> str:
    return _(
        "A seat is a place at the table, numbered before the game begins. The turn order is who "
        "plays first, second and so on, which some games settle with dice: seats should then be "
        "even, and a gap between places in the order is the scenario’s doing."
    )


def gauge_text(key: str, value: float, labels: ReportLabels) -> str:
    return percent(value) if labels.report.gauges[key].is_share else decimal(value)


def gauge_rows(summary: Json, labels: ReportLabels) -> list[list[str]]:
    """Each gauge's name, figure and interval."""
    rows = []
    for key, gauge in summary["gauges"].items():
        value, low, high = (gauge_text(key, n, labels) for n in (gauge["value"], *gauge["ci95"]))
        interval = _("{low} to {high}").format(low=low, high=high)
        rows.append([labels.name("gauges", key), value, interval])
    return rows


def interval_text(figures: Json) -> str:
    low, high = figures["ci95"]
    return _("{low} to {high}").format(low=percent(low), high=percent(high))


def run_text(summary: Json) -> str:
    """What was played."""
    sentence = ngettext(
        "{games} game for {players} players, with seed {seed}. Bots: {bots}.",
        "{games} games for {players} players, with seed {seed}. Bots: {bots}.",
        summary["games"],
    ).format(
        games=decimal(summary["games"], 0),
        players=summary["players"],
        seed=summary["seed"],
        bots=", ".join(summary["line_up"]),
    )
    if summary["forbid"]:
        banned = _("The first may not use: {verbs}.")
        sentence += " " + banned.format(verbs=", ".join(summary["forbid"]))
    if summary["blank_map"]:
        sentence += " " + _("The map starts face down.")
    if summary["cut_short"]:
        stopped = _("The run was stopped before its {games} games.")
        sentence += " " + stopped.format(games=decimal(summary["asked"], 0))
    return sentence


def draws_text(summary: Json) -> str:
    draws = summary["draws"]
    return _("Draws, which no side or team wins alone: {share} of games ({interval}).").format(
        share=percent(draws["share"]), interval=interval_text(draws)
    )


def rounds_text(summary: Json) -> str:
    """The median and the spread of the last round."""
    rounds = summary["rounds"]
    (lower, upper), (least, most) = rounds["quartiles"], rounds["range"]
    if least == most:
        return _("Every game ends in round {round}.").format(round=least)
    return _(
        "The median game ends in round {median} (quartiles {lower} and {upper}; "
        "from {least} to {most})."
    ).format(median=rounds["median"], lower=lower, upper=upper, least=least, most=most)


def rules_note() -> str:
    """What the table of rules counts."""
    return _(
        "A rule counts each time the log cites it or shows that it applied. Rules that only "
        "define, forbid, score or set a price, as Legendary does, are not counted."
    )


def fault_lines(faults: Json) -> list[str]:
    """A warning for each bot that did not play all its own moves."""
    message = _("Moves that {bot} failed to make, replaced by legal ones: {moves}. First: {first}")
    return [message.format(bot=bot, **fault) for bot, fault in faults.items()]


def _even(summary: Json, grouping: str) -> float:
    rivals = len(summary["teams"]) if grouping == "teams" else summary["players"]
    return float((1 - summary["draws"]["share"]) / rivals)


def _figures(groups: dict[str, Json]) -> list[tuple[float, float]]:
    return sorted((row["wins"], row["mean_score"]) for row in groups.values())

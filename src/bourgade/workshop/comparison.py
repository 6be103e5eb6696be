"""Two versions of a scenario, played by the same bots from the same seeds."""

from collections.abc import Callable
from typing import NamedTuple

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.text.locale import Domain
from bourgade.workshop.fairness import (
    Unfairness,
    looks_until,
    unfairness,
    verdict,
    verdict_text,
    weak_bot_warnings,
)
from bourgade.workshop.findings import GAMES_A_SEAT, never_texts, subject_of
from bourgade.workshop.intervals import Rate, change_interval
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.plan import Plan
from bourgade.workshop.sections import grouping_titles, sections
from bourgade.workshop.simulation import Run, play_on
from bourgade.workshop.summary import draw_rate, rate_of, summarise
from bourgade.workshop.wording import decimal, percent
from bourgade.workshop.workers import Workers

_ = Domain("workshop").gettext

# Two rates to compare: their category, their id and their label, then before and after.
Pair = tuple[str, str, str, Rate, Rate]


class Change(NamedTuple):
    category: str
    id: str
    label: str
    before: float
    after: float
    ci95: tuple[float, float]  # Of `after - before`, taken alone.
    beyond_chance: bool  # Allowing for how many changes are looked at.

    def cells(self) -> list[str]:
        """Before, after, and the change with its interval, in points of percentage."""
        change, low, high = (
            decimal(value * 100, 1, "+") for value in (self.after - self.before, *self.ci95)
        )
        interval = _("{low} to {high}").format(low=low, high=high)
        return [percent(self.before), percent(self.after), change, interval]


def changes(before: Json, after: Json, labels: ReportLabels) -> list[Change]:
    """How each win rate that both versions have, each ending and each feature has moved."""
    return [*_tested(_win_rates(before, after, labels)), *_tested(_shares(before, after, labels))]


def by_title(found: list[Change], labels: ReportLabels) -> dict[str, list[Change]]:
    """The changes under their headings. Of the features, only those that moved beyond chance."""
    titles = grouping_titles() | {key: labels.title(key) for key in ("draws", "endings")}
    grouped: dict[str, list[Change]] = {}
    for change in found:
        if change.category in titles or change.beyond_chance:
            title = titles.get(change.category) or labels.title(change.category)
            grouped.setdefault(title, []).append(change)
    return grouped


class Comparison:
    """Plays two plans for `games` each or, if `until_clear`, for fewer once there is a verdict."""

    def __init__(self, plans: list[Plan], games: int, until_clear: bool) -> None:
        old, new = (plan.game() for plan in plans)
        if old.rules != new.rules:
            message = _("The two versions have different rules, so they cannot be compared.")
            raise BourgadeError(message)
        if old.players != new.players:
            message = _("The two versions have different numbers of seats: give --players.")
            raise BourgadeError(message)
        self.plans = plans
        self.looks = looks_until(games) if until_clear else [games]
        self.runs = [Run(plan, games) for plan in plans]
        self.most_games = 2 * games

    def play(self, pool: Workers, on_progress: Callable[[int], object]) -> None:
        for games in self.looks:
            play_on(self.runs, games, pool, on_progress=on_progress)
            if self.runs[-1].cut_short or verdict(*self.figures()) != "not yet known":
                return

    def figures(self) -> list[Unfairness]:
        return [unfairness(summarise(run), len(self.looks)) for run in self.runs]

    def findings(self, found: list[Change], labels: ReportLabels) -> list[str]:
        """The verdict, what the new version never came to, and what moved beyond chance."""
        sentence = _("{subject} wins {after} of its games, where it won {before}.")
        moved = [
            sentence.format(
                subject=subject_of(change.category, change.label),
                before=percent(change.before),
                after=percent(change.after),
            )
            for change in found
            if change.beyond_chance and change.category in grouping_titles()
        ] or [_("No win rate differs between the two versions by more than chance explains.")]
        before, after = self.figures()
        draws = _("Draws go from {old} of games to {new}.")
        moved += [
            draws.format(old=percent(change.before), new=percent(change.after))
            for change in found
            if change.category == "draws" and change.beyond_chance
            if not (before.is_dead or after.is_dead)
        ]
        new = summarise(self.runs[-1])
        never = never_texts(new, labels) if new["games"] >= GAMES_A_SEAT * new["players"] else []
        return [
            verdict_text(before, after),
            *moved,
            *(_("In the new version: {finding}").format(finding=text) for text in never),
            *weak_bot_warnings([*self.plans[0].bots]),
        ]


def _win_rates(before: Json, after: Json, labels: ReportLabels) -> list[Pair]:
    old, new = ({s.grouping: s for s in sections(summary, labels)} for summary in (before, after))
    pairs = []
    for grouping, section in new.items():
        if grouping not in old or (section.same_as and old[grouping].same_as):
            continue
        ids = section.groups if grouping == "bot_sides" else after[grouping]
        for key, (label, figures) in zip(ids, section.groups.items(), strict=True):
            if len(section.groups) > 1 and (earlier := old[grouping].groups.get(label)):
                pairs.append((grouping, key, label, rate_of(earlier), rate_of(figures)))
    return pairs


def _shares(before: Json, after: Json, labels: ReportLabels) -> list[Pair]:
    def counted(summary: Json) -> dict[tuple[str, str], int]:
        tables = {"endings": summary["endings"], **summary.get("features", {})}
        return {(name, key): row["games"] for name in tables for key, row in tables[name].items()}

    old, new = counted(before), counted(after)
    draws = labels.name("draws", "draws"), draw_rate(before), draw_rate(after)
    return [("draws", "draws", *draws)] + [
        (
            *key,
            labels.name(*key),
            Rate(old.get(key, 0), before["games"], before["games"]),
            Rate(new.get(key, 0), after["games"], after["games"]),
        )
        for key in old | new
    ]


def _tested(pairs: list[Pair]) -> list[Change]:
    found = []
    for category, key, label, old, new in pairs:
        low, high = change_interval(old, new, len(pairs))
        interval = change_interval(old, new)
        found.append(
            Change(category, key, label, old.value, new.value, interval, not low <= 0 <= high)
        )
    return found

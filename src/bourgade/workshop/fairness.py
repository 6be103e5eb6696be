"""One figure for how unfair a scenario is, and the verdict on two versions of it."""

from math import hypot
from typing import Literal, NamedTuple

from bourgade.bots.specs import is_weak
from bourgade.core.game import Json
from bourgade.text.locale import Domain
from bourgade.workshop.intervals import Rate, change_interval
from bourgade.workshop.summary import decided_rate, draw_rate, even_share
from bourgade.workshop.wording import decimal, percent

_ = Domain("workshop").gettext

# Seats are not among them: where they are not sides, the dice give each its place and its start.
GROUPINGS = ("sides", "order", "starts")
FIRST_LOOK = 50  # Games. A run that may stop looks again each time that they have doubled.
MOST_DRAWS = 1 / 3  # A scenario with a larger share of draws is dead, however even its wins.

Verdict = Literal["fairer", "less fair", "not yet known"]


class Unfairness(NamedTuple):
    """The widest gap between an even share and the wins of a team, a side, a place or a start.

    It is counted in the games that are not drawn. With none, it is as wide as it can be.
    """

    value: float
    low: float
    high: float
    draws: Rate
    looks: int = 1

    @property
    def is_known(self) -> bool:
        return self.draws.wins < self.draws.games

    @property
    def is_dead(self) -> bool:
        return self.draws.wins > MOST_DRAWS * self.draws.games

    def as_json(self) -> Json:
        return {"value": self.value, "ci95": [self.low, self.high], "dead": self.is_dead}

    def cells(self) -> list[str]:
        if self.is_dead or not self.is_known:
            return [_("too many draws") if self.is_dead else "–", "–"]
        value, low, high = (decimal(100 * share, 1) for share in self[:3])
        return [value, _("{low} to {high}").format(low=low, high=high)]


def unfairness(summary: Json, looks: int = 1) -> Unfairness:
    """Its interval holds for all the rates at once, and however many `looks` are taken."""
    even, draws = even_share(summary), draw_rate(summary)
    if draws.wins == draws.games:
        return Unfairness(1 - even, 0.0, 1 - even, draws, looks)
    rates = {rate for group in _rivals(summary).values() for rate in group.values()}
    spans = [rate.interval(len(rates) * looks) for rate in rates]
    return Unfairness(
        max([abs(rate.value - even) for rate in rates], default=0.0),
        max([0.0, *(max(low - even, even - high) for low, high in spans)]),
        max([0.0, *(max(high - even, even - low) for low, high in spans)]),
        draws,
        looks,
    )


def leader(summary: Json) -> Json | None:
    """Who wins most of the games not drawn, in the grouping that is the least even."""
    even = even_share(summary)
    groupings = [
        (max(abs(rate.value - even) for rate in rates.values()), grouping, rates)
        for grouping, rates in _rivals(summary).items()
        if rates
    ]
    gap, grouping, rates = max(groupings, key=lambda entry: entry[0], default=(0, "", {}))
    if not gap:
        return None
    best = max(rates, key=lambda key: rates[key].value)
    return {"grouping": grouping, "id": best, "share": rates[best].value}


def verdict(before: Unfairness, after: Unfairness) -> Verdict:
    """The margins of the two figures are combined as in Newcombe's interval.

    A dead version is never the fairer one. It is the less fair once it clearly has more draws.
    """
    if not (before.draws.games and after.draws.games) or (before.is_dead and after.is_dead):
        return "not yet known"
    if before.is_dead or after.is_dead:
        low, high = change_interval(before.draws, after.draws, after.looks)
        return "less fair" if low > 0 else "fairer" if high < 0 else "not yet known"
    if before.value - after.value > hypot(before.value - before.low, after.high - after.value):
        return "fairer"
    if after.value - before.value > hypot(after.value - after.low, before.high - before.value):
        return "less fair"
    return "not yet known"


def looks_until(games: int) -> list[int]:
    """The numbers of games at which a run that may stop early looks at its verdict.

    >>> looks_until(300)
    [50, 100, 200, 300]
    """
    doubled = (FIRST_LOOK << power for power in range(games.bit_length()))
    return [*(look for look in doubled if look < games), games]


def unfairness_text(figure: Unfairness) -> str:
    value, interval = figure.cells()
    return _(
        "Unfairness: {value} points ({interval}). That is the widest gap between an even share of"
        " the wins and that of a team, a side, a place in the turn order or a start."
    ).format(value=value, interval=interval)


def verdict_text(before: Unfairness, after: Unfairness) -> str:
    opening = {
        "fairer": _("The new version is fairer."),
        "less fair": _("The new version is less fair."),
        "not yet known": _("It is not yet known which version is fairer: play more games."),
    }[verdict(before, after)]
    if before.is_dead and after.is_dead:
        opening = _("Both versions end in a draw too often for either to be called fair.")
    if before.is_dead or after.is_dead:
        draws = _("Draws go from {old} of games to {new}, and a drawn game is not a fair one.")
        old, new = percent(before.draws.value), percent(after.draws.value)
        return f"{opening} {draws.format(old=old, new=new)}"
    (old, old_span), (new, new_span) = before.cells(), after.cells()
    figures = _("Unfairness goes from {old} points ({old_span}) to {new} ({new_span}).")
    return f"{opening} {figures.format(old=old, old_span=old_span, new=new, new_span=new_span)}"


def weak_bot_warnings(bots: list[str]) -> list[str]:
    message = _(
        "This rests on {bots}, and a bot that does not look ahead may favour other sides than a"
        " good player would. Confirm it with the searching bot, which is the default."
    )
    weak = [bot for bot in dict.fromkeys(bots) if is_weak(bot)]
    return [message.format(bots=", ".join(weak))] if weak else []


def _rivals(summary: Json) -> dict[str, dict[str, Rate]]:
    """For each grouping that should share the wins evenly, its rates in the games not drawn."""
    return {
        grouping: {
            key: rate for key, row in summary[grouping].items() if (rate := decided_rate(row)).games
        }
        for grouping in (("teams",) if summary["teams"] else GROUPINGS)
        if len(summary[grouping]) > 1
    }

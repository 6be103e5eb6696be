"""One figure for how unfair a scenario is, and the verdict on two versions of it."""

from math import hypot
from typing import Literal, NamedTuple

from bourgade.bots.specs import is_weak
from bourgade.core.game import Json
from bourgade.locale import Domain
from bourgade.workshop.summary import even_share, rate_of
from bourgade.workshop.wording import decimal

_ = Domain("workshop").gettext

# Seats are not among them: where they are not sides, the dice give each its place and its start.
GROUPINGS = ("sides", "order", "starts")
FIRST_LOOK = 50  # Games. A run that may stop looks again each time that they have doubled.

Verdict = Literal["fairer", "less fair", "not yet known"]


class Unfairness(NamedTuple):
    """The widest gap between an even share and the wins of a side, a place or a start."""

    value: float
    low: float
    high: float

    def as_json(self) -> Json:
        return {"value": self.value, "ci95": [self.low, self.high]}

    def cells(self) -> list[str]:
        value, low, high = (decimal(100 * share, 1) for share in self)
        return [value, _("{low} to {high}").format(low=low, high=high)]


def unfairness(summary: Json, looks: int = 1) -> Unfairness:
    """Its interval holds for all the rates at once, and however many `looks` are taken."""
    if not summary["games"]:
        return Unfairness(0.0, 0.0, 1.0)
    even = even_share(summary)
    groups = [summary[key] for key in GROUPINGS if len(summary[key]) > 1]
    rates = {rate_of(figures) for group in groups for figures in group.values()}
    spans = [rate.interval(len(rates) * looks) for rate in rates]
    return Unfairness(
        max([abs(rate.value - even) for rate in rates], default=0.0),
        max([0.0, *(max(low - even, even - high) for low, high in spans)]),
        max([0.0, *(max(high - even, even - low) for low, high in spans)]),
    )


def verdict(before: Unfairness, after: Unfairness) -> Verdict:
    """The margins of the two figures are combined as in Newcombe's interval."""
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
        " the wins and that of a side, a place in the turn order or a start."
    ).format(value=value, interval=interval)


def verdict_text(before: Unfairness, after: Unfairness) -> str:
    opening = {
        "fairer": _("The new version is fairer."),
        "less fair": _("The new version is less fair."),
        "not yet known": _("It is not yet known which version is fairer: play more games."),
    }[verdict(before, after)]
    (old, old_span), (new, new_span) = before.cells(), after.cells()
    figures = _("Unfairness goes from {old} points ({old_span}) to {new} ({new_span}).")
    return f"{opening} {figures.format(old=old, old_span=old_span, new=new, new_span=new_span)}"


def weak_bot_warnings(bots: list[str]) -> list[str]:
    message = _(
        "This rests on {bots}, and a bot that does not look ahead may favour other sides than a"
        " good player would. Confirm it with --bots search:20."
    )
    weak = [bot for bot in dict.fromkeys(bots) if is_weak(bot)]
    return [message.format(bots=", ".join(weak))] if weak else []

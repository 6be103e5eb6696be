"""Plain sentences on what a run shows to be unfair, beyond chance."""

from bourgade.core.game import Json
from bourgade.locale import Domain
from bourgade.workshop.fairness import unfairness, unfairness_text, weak_bot_warnings
from bourgade.workshop.labels import Labels
from bourgade.workshop.sections import sections
from bourgade.workshop.summary import even_share, rate_of
from bourgade.workshop.wording import decimal, percent

_ = Domain("workshop").gettext

SEAT_GROUPINGS = ("sides", "order", "starts", "seats")
# With fewer games for each seat, the intervals raise false alarms too often.
GAMES_A_SEAT = 5


def findings(summary: Json, labels: Labels) -> list[str]:
    """A fair scenario is called unfair in at most 1 run in 20, however many rates it has."""
    if not summary["games"]:
        return []
    if summary["games"] < (enough := GAMES_A_SEAT * summary["players"]):
        return [_("It takes at least {games} games to judge fairness.").format(games=enough)]
    even = even_share(summary)
    tested = [
        (section, label, rate_of(figures))
        for section in sections(summary, labels)
        if section.grouping in SEAT_GROUPINGS and not section.same_as
        for label, figures in section.groups.items()
    ]
    sentences = []
    flagged = set()
    margin = 0.0
    for section, label, rate in tested:
        low, high = rate.interval(len(tested))
        margin = max(margin, high - even, even - low)
        if low <= even <= high:
            continue
        flagged.add(section.grouping)
        verdict = (
            _("{subject} has an advantage: it wins {rate} of its games, against an even {even}.")
            if low > even
            else _("{subject} has a handicap: it wins {rate} of its games, against an even {even}.")
        )
        subject = subject_of(section.grouping, label)
        sentences.append(
            verdict.format(subject=subject, rate=percent(rate.value), even=percent(even))
        )
    if not sentences:
        fair = _(
            "No side, place in the turn order, start or seat wins more or less than chance "
            "explains. With this many games, a gap of up to {margin} points could go unseen."
        )
        sentences.append(fair.format(margin=decimal(margin * 100, 1)))
    if "starts" in flagged and labels.report.starts_are_picked:
        sentences.append(
            _("Start hexes are picked in turn order, so either may explain the other.")
        )
    sentences.append(unfairness_text(unfairness(summary)))
    if set(summary["bots"]) == {"random"}:
        return [*sentences, _("Random bots say little about balance: try greedy or search.")]
    return sentences + weak_bot_warnings(summary["line_up"])


def subject_of(grouping: str, label: str) -> str:
    """A group of seats, as the subject of a sentence."""
    return {
        "bots": _("The bot “{name}”"),
        "sides": _("The side “{name}”"),
        "order": _("Place {name} in the turn order"),
        "starts": _("The start hex {name}"),
        "seats": _("Seat {name}"),
        "bot_sides": _("The pairing “{name}”"),
    }[grouping].format(name=label)

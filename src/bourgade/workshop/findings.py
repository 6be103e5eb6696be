"""Plain sentences on what a run shows to be dead, or unfair beyond chance."""

from bourgade.core.game import Json
from bourgade.text.locale import Domain
from bourgade.workshop.fairness import unfairness, unfairness_text, weak_bot_warnings
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.sections import draws_text, sections
from bourgade.workshop.summary import decided_rate, even_share
from bourgade.workshop.wording import decimal, percent

_ = Domain("workshop").gettext

SEAT_GROUPINGS = ("teams", "sides", "order", "starts", "seats")
# With fewer games for each seat, the intervals raise false alarms too often.
GAMES_A_SEAT = 5
MANY_DRAWS = 0.2


def findings(summary: Json, labels: ReportLabels) -> list[str]:
    """First whether games are won and how, then by whom."""
    if not summary["games"]:
        return []
    figure = unfairness(summary)
    enough = GAMES_A_SEAT * summary["players"]
    sentences = [draws_text(summary)] if summary["draws"]["share"] >= MANY_DRAWS else []
    if summary["games"] < enough:
        return [*sentences, _too_few(enough)]
    sentences += never_texts(summary, labels)
    if figure.is_dead:
        sentences.append(_("Too many games are drawn for this scenario to be called fair."))
    if summary["games"] - summary["draws"]["games"] >= enough:
        sentences += _gaps(summary, labels, figure.is_dead)
        if figure.is_known and not figure.is_dead:
            sentences.append(unfairness_text(figure))
    elif not figure.is_dead:
        sentences.append(_too_few(enough))
    if set(summary["bots"]) == {"random"}:
        return [*sentences, _("Random bots say little about balance: use the searching bot.")]
    return sentences + weak_bot_warnings(summary["line_up"])


def never_texts(summary: Json, labels: ReportLabels) -> list[str]:
    """The ways to score and to win that never happened."""
    messages = {
        "points": _("No game ended with points for: {names}."),
        "endings": _("No game was won or lost by: {names}."),
    }
    return [
        messages[category].format(names=", ".join(labels.name(category, key) for key in keys))
        for category, keys in summary["never"].items()
        if keys
    ]


def _too_few(enough: int) -> str:
    return _("It takes at least {games} games with a winner to judge fairness.").format(
        games=enough
    )


def _gaps(summary: Json, labels: ReportLabels, is_dead: bool) -> list[str]:
    """A fair scenario is called unfair in at most 1 run in 20, however many rates it has."""
    even = even_share(summary)
    tested = [
        (section.grouping, label, rate)
        for section in sections(summary, labels)
        if section.grouping in SEAT_GROUPINGS and not section.same_as
        for label, figures in section.groups.items()
        if (rate := decided_rate(figures)).games
    ]
    sentences = []
    flagged = set()
    margin = 0.0
    for grouping, label, rate in tested:
        low, high = rate.interval(len(tested))
        margin = max(margin, high - even, even - low)
        if low <= even <= high:
            continue
        flagged.add(grouping)
        verdict = (
            _("{subject} has an advantage: it takes {rate} of the wins, against an even {even}.")
            if low > even
            else _("{subject} has a handicap: it takes {rate} of the wins, against an even {even}.")
        )
        subject = subject_of(grouping, label)
        sentences.append(
            verdict.format(subject=subject, rate=percent(rate.value), even=percent(even))
        )
    if not sentences and not is_dead:
        fair = _(
            "No side, team, place in the turn order, start or seat wins more or less than chance "
            "explains. With this many games, a gap of up to {margin} points could go unseen."
        )
        sentences.append(fair.format(margin=decimal(margin * 100, 1)))
    if "starts" in flagged and labels.report.starts_are_picked:
        sentences.append(
            _("Start hexes are picked in turn order, so either may explain the other.")
        )
    return sentences


def subject_of(grouping: str, label: str) -> str:
    """A group of seats, as the subject of a sentence."""
    return {
        "bots": _("The bot “{name}”"),
        "teams": _("The team “{name}”"),
        "sides": _("The side “{name}”"),
        "order": _("Place {name} in the turn order"),
        "starts": _("The start hex {name}"),
        "seats": _("Seat {name}"),
        "bot_sides": _("The pairing “{name}”"),
    }[grouping].format(name=label)

"""What is said alike in every game: rounds, turns and the final score."""

from bourgade.text.facts import Facts, Phrasebook
from bourgade.text.grammar import _, all_of, ngettext
from bourgade.text.locale import N_


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def verdict(f: Facts, winners: list[int], scores: list[int]) -> str:
    """Who won, and with how much."""
    if not winners:
        return _("The game is over, and nobody wins.")
    by_score = f.words.book.score_counts(f.words.game)
    if not by_score or scores[winners[0]] < max(scores) or not scores[winners[0]]:
        message = ngettext(
            "The game is over: {winners} wins.", "The game is over: {winners} win.", len(winners)
        )
        return f.say(message, winners=all_of(f.names[seat] for seat in winners))
    message = ngettext(
        "The game is over: {winners} wins with {score}.",
        "The game is over: {winners} share the win with {score}.",
        len(winners),
    )
    teams = f.words.layout.get("teams")
    if teams and len(winners) > 1 and len({teams[seat] for seat in winners}) == 1:
        message = _("The game is over: {winners} win together, with {score}.")
    return f.say(
        message,
        winners=all_of(f.names[seat] for seat in winners),
        score=points(scores[winners[0]]),
    )


def _over_prompt(f: Facts) -> str:
    return verdict(f, f.view["winners"], [seat["score"] for seat in f.view["seats"]])


def _round(f: Facts) -> str:
    return f.say(_("Round {round} of {rounds}."), rounds=f.words.layout["rounds"])


COMMON = Phrasebook(
    prompts={"over": (_over_prompt, _over_prompt)},
    actions={"pass": N_("Pass")},
    events={
        "round": _round,
        "turn": N_("It is {who}’s turn."),
        "over": lambda f: verdict(f, f.raw["winners"], f.raw["scores"]),
    },
)

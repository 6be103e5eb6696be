"""How each seat scores and how the game ends, with where each stands."""

from collections.abc import Callable

from bourgade.core.game import Game, Json
from bourgade.text.grammar import _, all_of, fill, ngettext
from bourgade.text.lexicon import Lexicon, lexicon
from bourgade.text.locale import speaking
from bourgade.village.script.grammar import Statement
from bourgade.village.words import script
from bourgade.village.words.conditions import counted, joined, things_of, who
from bourgade.village.words.prospects import prospects
from bourgade.village.words.script import rules_of
from bourgade.village.words.selectors import place, where

_BARE: Json = {"name": None, "points": None, "standing": None}


def goals(game: Game, view: Json, lang: str) -> list[list[Json]]:
    """For each seat, its goals: `name`, `text`, `points`, `standing` and `rule`, as plain text.

    A source of points has a name and points, and is listed for the seats that it can reward.
    A way to end has no points, and may have a standing.
    """
    words = lexicon(game)
    with speaking(lang):
        scripted = {
            said.name: _scripted(words, said, view) for said in rules_of(words.game).values()
        }
        blanks = words.book.blanks(words)
        terms = {
            source: {
                "name": _(term.name),
                "text": _(term.text).format_map(blanks),
                "rule": term.rule,
            }
            for source, term in words.book.terms.get("points", {}).items()
        }
        last_round = {
            "text": last_round_text(words),
            "standing": f"{view['round']}/{game.rounds}",
            "rule": words.book.phase_rules["over"],
        }
        endings = [scripted[s.name] for s in rules_of(words.game).values() if s.ends_the_game()]
        endings += [*words.book.goals(words, view), last_round]
        scorers = prospects(game).scorers
        return [
            [
                _BARE | (terms.get(source) or scripted[source]) | {"points": points}
                for source, points in seat["points"].items()
                if source in terms or number in scorers[source]
            ]
            + [_BARE | goal for goal in endings]
            for number, seat in enumerate(view["seats"])
        ]


def elimination(rule: str) -> Callable[[Lexicon, Json], list[Json]]:
    """The other way to end of a rule set in which a side can be wiped out."""
    return lambda words, view: [
        {"text": _("The game ends as soon as no two rivals are left standing."), "rule": rule}
    ]


def last_round_text(words: Lexicon) -> str:
    """Who wins a game that runs its course."""
    ahead, rounds = prospects(words.game), words.game.rounds
    if not ahead.can_end:
        parts = [_("The best score after round {rounds} wins.")]
    elif not ahead.must_end:
        parts = [
            _(
                "Unless a rule of the scenario decides the game, the best score after round "
                "{rounds} wins."
            )
        ]
    else:
        parts = [_("The game ends after round {rounds} at the latest.")]
        if ahead.survivors:
            parts.append(
                ngettext(
                    "If it lasts that long, the winner is: {sides}.",
                    "If it lasts that long, the winners are: {sides}.",
                    len(ahead.survivors),
                )
            )
        parts.append(
            _("If the scenario’s rules leave several sides in the running, the best score wins.")
            if ahead.score_counts
            else _("Points do not decide who wins.")
        )
    sides = all_of(words.name("side", words.layout["sides"][seat]) for seat in ahead.survivors)
    text = fill(" ".join(parts), rounds=rounds, sides=sides)
    return joined(text, tie_text(words) if ahead.score_counts else "")


def tie_text(words: Lexicon) -> str:
    ties = [_favoured(words, tie) for tie in words.scenario.get("ties", [])]
    return joined(
        *(fill(_("A tie goes to {first}."), first=tie) for tie in ties[:1]),
        *(fill(_("If it still stands, it goes to {next}."), next=tie) for tie in ties[1:]),
    )


def _favoured(words: Lexicon, tie: Json) -> str:
    """Whom one tie-break favours."""
    if "you_are" in tie:
        return who(words, tie["you_are"])
    if tie.get("side", "you") == "you":
        if "holds" in tie:
            return fill(_("whoever holds {place}"), place=place(words, tie["holds"]))
        if "units" in tie or "has" in tie:
            there = where(words, tie.get("in", "anywhere"))
            things = joined(things_of(words, tie), there)
            return fill(_("whoever has the most {things}"), things=things)
    return fill(_("whoever counts highest for: {count}"), count=counted(words, tie))


def _scripted(words: Lexicon, said: Statement, view: Json) -> Json:
    goal = {"name": script.title(words, said), "text": script.sentence(words, said)}
    for test in said.entry.get("if", []):
        if "counter" in test and "at_least" in test:
            goal["standing"] = f"{view['counters'][test['counter']]}/{test['at_least']}"
    return goal | {"rule": said.label}

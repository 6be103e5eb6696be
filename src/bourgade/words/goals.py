"""How each seat scores and how the game ends, with where each stands."""

from bourgade.core.game import Game, Json
from bourgade.locale import speaking
from bourgade.script.grammar import Statement
from bourgade.words import script
from bourgade.words.conditions import counted
from bourgade.words.lexicon import Lexicon, lexicon
from bourgade.words.text import _, fill

_BARE: Json = {"name": None, "points": None, "standing": None}


def goals(game: Game, view: Json, lang: str) -> list[list[Json]]:
    """For each seat, its goals: `name`, `text`, `points`, `standing` and `rule`, as plain text.

    A source of points has a name and points. A way to end has no points, and may have a standing.
    """
    words = lexicon(game)
    with speaking(lang):
        scripted = {said.name: _scripted(words, said, view) for said in words.statements.values()}
        terms = {
            source: {"name": _(term.name), "text": _(term.text), "rule": term.rule}
            for source, term in words.book.terms.get("points", {}).items()
        }
        last_round = {
            "text": fill(_("The best score after round {rounds} wins."), rounds=game.rounds),
            "standing": f"{view['round']}/{game.rounds}",
            "rule": words.book.phase_rules["over"],
        }
        if ties := tie_text(words):
            last_round["text"] += " " + ties
        endings = [scripted[s.name] for s in words.statements.values() if s.ends_the_game()]
        endings += [*words.book.goals(words, view), last_round]
        return [
            [
                _BARE | (terms.get(source) or scripted[source]) | {"points": points}
                for source, points in seat["points"].items()
            ]
            + [_BARE | goal for goal in endings]
            for seat in view["seats"]
        ]


def tie_text(words: Lexicon) -> str:
    ties = [counted(words, tie) for tie in words.scenario.get("ties", [])]
    return (
        fill(_("A tie goes to the highest of: {counts}."), counts=_("; then ").join(ties))
        if ties
        else ""
    )


def _scripted(words: Lexicon, said: Statement, view: Json) -> Json:
    goal = {"name": script.title(words, said), "text": script.sentence(words, said)}
    for test in said.entry.get("if", []):
        if "counter" in test and "at_least" in test:
            goal["standing"] = f"{view['counters'][test['counter']]}/{test['at_least']}"
    return goal | {"rule": said.label}

"""How each seat scores and how the game ends, with where each stands."""

from bourgade.core.game import Game, Json
from bourgade.locale import speaking
from bourgade.words.lexicon import lexicon
from bourgade.words.text import _, fill

_BARE: Json = {"name": None, "points": None, "standing": None}


def goals(game: Game, view: Json, lang: str) -> list[list[Json]]:
    """For each seat, its goals: `name`, `text`, `points`, `standing` and `rule`, as plain text.

    A source of points has a name and points. A way to end has neither, and may have a standing.
    """
    words = lexicon(game)
    with speaking(lang):
        last_round = {
            "text": fill(_("The best score after round {rounds} wins."), rounds=game.rounds),
            "standing": f"{view['round']}/{game.rounds}",
            "rule": words.book.phase_rules["over"],
        }
        endings = [*words.book.goals(words, view), last_round]
        listed = []
        for seat in view["seats"]:
            sources = [
                {"name": _(term.name), "text": _(term.text), "rule": term.rule, "points": points}
                for source, points in seat["points"].items()
                if (term := words.book.terms["points"].get(source))
            ]
            listed.append([_BARE | goal for goal in [*sources, *endings]])
        return listed

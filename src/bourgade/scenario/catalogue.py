"""The stock of units in words, for those who choose from it."""

from collections.abc import Iterable
from functools import cache

from bourgade.core.game import Json
from bourgade.scenario import game_of
from bourgade.village import stock
from bourgade.village.words.glossary import glossary

BATCH = 16  # Cards in one scenario, which leaves room for those that they bring.
# What stock cards speak of. With these in the scenario, no power is left out.
NEIGHBOURS = ("archers", "peasants", "militia", "la_hire")


def parade(cards: Iterable[str]) -> Json:
    """A battle in which each of two sides has one of each of these cards in its reserve."""
    kinds = list(dict.fromkeys([*cards, *NEIGHBOURS]))
    return {
        "format": 2,
        "rules": "battle",
        "name": "Parade",
        "rounds": 1,
        "decks": "core",
        "map": {"hexes": [{"at": "A1", "areas": ["plain", "plain"]}]},
        "pieces": {"fire": {"name": {"en": "Fire", "fr": "Feu"}, "size": 0}},
        "tokens": {"clues": {"on": "A1a", "faces": {"clue": 1}}},
        "units": {kind: {"stock": kind} for kind in kinds},
        "sides": [
            {"id": side, "orders": 1, "reserve": dict.fromkeys(kinds, 1)}
            for side in ("red", "blue")
        ],
    }


@cache
def catalogue(lang: str) -> list[Json]:
    """Each unit of the stock with the cards that it offers, and what it lacks."""
    ids = list(stock.cards())
    told: Json = {}
    for start in range(0, len(ids), BATCH):
        batch = ids[start : start + BATCH]
        kinds = glossary(game_of(parade(batch)), lang)["kind"]
        told |= {kind: kinds[kind] for kind in batch}
    return [
        {
            "name": entry.name[lang],
            "hero": any(card.get("hero") for card in entry.cards.values()) or not entry.cards,
            "lacks": entry.lacks and entry.lacks[lang],
            "cards": [
                {"id": kind, "picture": card["picture"], **told[kind]}
                for kind, card in entry.cards.items()
            ],
        }
        for entry in stock.entries().values()
    ]

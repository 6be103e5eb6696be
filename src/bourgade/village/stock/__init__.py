"""The stock: the units of the core box and the core decks, as a scenario's tables have them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import tomli

from bourgade.core.game import Json

# What follows the name of each of a hero's other cards. The first that it has is its next.
CARDS = {
    "2": {"en": "level 2", "fr": "niveau 2"},
    "good": {"en": "level 2, Good", "fr": "niveau 2, Bien"},
    "evil": {"en": "level 2, Evil", "fr": "niveau 2, Mal"},
    "0": {"en": "level 0", "fr": "niveau 0"},
}
_INHERITED = ("picture", "type", "hero", "allegiance")
_NOTES = ("level", "on_level", "lacks", "box", *CARDS)


class Entry(NamedTuple):
    """One unit of the box, however many cards it has."""

    name: Json
    cards: Json  # Those that are whole, by id. Its first card is first, if it is one of them.
    lacks: Json | None  # What the others would need, in words.
    is_core: bool


def _read(name: str) -> Json:
    return tomli.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))


@cache
def decks() -> Json:
    """The tables `council` and `legend`. Like all that this module gives, they are shared."""
    return _read("decks")


@cache
def goods() -> Json:
    """Those that stock cards speak of."""
    found: Json = _read("rules")["goods"]
    return found


@cache
def entries() -> dict[str, Entry]:
    rules = _read("rules")
    return {
        unit: Entry(
            table["name"], _cards(unit, table, rules), table.get("lacks"), "box" not in table
        )
        for unit, table in _read("units").items()
    }


@cache
def cards() -> Json:
    """Every card that a file can name."""
    return {name: card for entry in entries().values() for name, card in entry.cards.items()}


def _cards(unit: str, table: Json, rules: Json) -> Json:
    if "picture" not in table:
        return {}
    first = _card(table, rules)
    others = [key for key in CARDS if key in table]
    if "level" in table:
        first["becomes"] = {"unit": f"{unit}_{others[0]}", "cost": {"xp": table["level"]}}
        first["becomes"] |= {"do": table["on_level"]} if "on_level" in table else {}
    found = {unit: first}
    for key in others:
        name = {lang: f"{table['name'][lang]} ({words})" for lang, words in CARDS[key].items()}
        card = {"name": name} | {each: first[each] for each in _INHERITED if each in first}
        card |= {"allegiance": key} if key in ("good", "evil") else {}
        found[f"{unit}_{key}"] = card | _card(table[key], rules)
    return found


def _card(table: Json, rules: Json) -> Json:
    card = {key: value for key, value in table.items() if key not in _NOTES}
    for sort in card.keys() & {"actions", "events"}:
        card[sort] = [{"id": rule, **rules[sort][rule]} for rule in card[sort]]
    return card | {"printed": True}

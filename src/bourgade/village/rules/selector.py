"""The one way to say which units are meant, in a script or on a card. Pieces and places use it too.

A selector is some words with commas between them, such as "cavalry, archers, not heroes". It means
the units that any plain word fits, or all if there is none, less those that a word after "not"
fits. A word is a kind's id, or one of the groups. A file's own id comes before a group's name.
"""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json

ANY_UNIT: Final = "any"
TYPES: Final = ["infantry", "cavalry", "flying", "animal"]
GROUPS: Final = [ANY_UNIT, *TYPES, "heroes", "troops", "shooters", "big", "good", "evil"]
THIS: Final = "this"  # The unit that a rule is about. It stands alone.
CIVILIANS: Final = "civilians"
STAKES: Final = "stakes"
NOT: Final = "not "


def split(selector: str) -> tuple[list[str], list[str]]:
    """The words that it takes, and those that it leaves out."""
    words = selector.split(", ")
    taken = [word for word in words if not word.startswith(NOT)]
    return taken or [ANY_UNIT], [word[len(NOT) :] for word in words if word.startswith(NOT)]


def kinds_in(cards: Json, selector: str) -> list[str]:
    """The ids of the cards that a selector means, sorted. `cards` is a scenario's `units`."""
    taken, left_out = split(selector)
    wanted = {name for word in taken for name in _fitting(cards, word)}
    return sorted(wanted - {name for word in left_out for name in _fitting(cards, word)})


def is_this(cards: Json, selector: str) -> bool:
    return selector == THIS and THIS not in cards


def pieces_in(own: Json, selector: str) -> list[str]:
    """The ids of the pieces that a selector means. `own` is a scenario's `pieces`.

    With no plain word it means all of those.
    """
    taken, left_out = split(selector)
    wanted = {name for word in taken for name in _pieces_fitting(own, word)}
    return sorted(wanted - {name for word in left_out for name in _pieces_fitting(own, word)})


def _pieces_fitting(own: Json, word: str) -> list[str]:
    if word in own or word not in (ANY_UNIT, CIVILIANS):
        return [word]
    return [name for name, piece in own.items() if word == ANY_UNIT or piece.get("civilian")]


def heroes_in(cards: Json) -> list[str]:
    """Those marked as heroes, and every card of a unit that levels up."""
    later = [card["becomes"]["unit"] for card in cards.values() if "becomes" in card]
    return [n for n, card in cards.items() if card.get("hero") or "becomes" in card or n in later]


def _fitting(cards: Json, word: str) -> list[str]:
    """A hero's id also fits its later cards. A kind that the scenario lacks fits nothing."""
    if word in cards:
        line = [word]
        while (later := cards[line[-1]].get("becomes", {}).get("unit")) in cards:
            if later in line:
                break
            line.append(later)
        return line
    if word == "heroes" or word == "troops":
        heroes = heroes_in(cards)
        return [name for name in cards if (name in heroes) == (word == "heroes")]
    return [name for name, card in cards.items() if _is_in_group(card, word)]


def _is_in_group(card: Json, group: str) -> bool:
    if group == "shooters":
        return bool(card.get("shoot"))
    if group == "big":
        return "big" in (card.get("traits") or [])
    return group in (ANY_UNIT, card.get("type") or "infantry", card.get("allegiance"))

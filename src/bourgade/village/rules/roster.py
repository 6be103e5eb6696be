"""Kinds of unit, and the numbered slots that a side's units fill.

A set of one side's units is a bit mask over the slots, and so is each trait.
"""

from __future__ import annotations

from bourgade.core.dice import DICE
from bourgade.core.game import Json
from bourgade.village.rules.selector import kinds_in
from bourgade.village.rules.traits import BOONS, TRAITS, Traits


def first(units: int) -> int:
    """The lowest slot of a set."""
    return (units & -units).bit_length() - 1


def count(units: int) -> int:
    total = 0
    while units:
        units &= units - 1
        total += 1
    return total


def slots(units: int) -> list[int]:
    found = []
    while units:
        low = units & -units
        found.append(low.bit_length() - 1)
        units ^= low
    return found


class Kind:
    """A unit's card."""

    def __init__(self, number: int, name: str, card: Json) -> None:
        self.number = number
        self.name = name
        self.title: Json | None = card.get("name")
        self.type: str = card.get("type") or "infantry"
        self.hp: int = card.get("hp", 1)
        self.melee = dice_of(card.get("melee"))
        self.shoot = dice_of(card.get("shoot"))
        self.defence = dice_of(card.get("defence"))
        self.arcing: bool = card.get("fire") == "arcing"
        self.range: int = card.get("range", 1) if self.shoot else 0
        self.min_range: int = card.get("min_range", 0)
        self.traits: dict[str, int] = {}
        for trait in card.get("traits") or []:
            words = trait.split()
            self.traits[words[0]] = int(words[1]) if len(words) > 1 else 1
        self.steps = self.traits.get("celerity", 1)
        self.leap = self.traits.get("leap", 0)
        self.terror = self.traits.get("terror", 0)
        self.size = 2 if "big" in self.traits else 1
        self.becomes: str = card.get("becomes", {}).get("unit", "")  # A hero's next card.
        self.units = 0  # Its slots.

    def layout(self) -> Json:
        return {
            "name": dict(self.title) if self.title else None,
            "type": self.type,
            "hp": self.hp,
            "size": self.size,
            "melee": [DICE[die] for die in self.melee],
            "shoot": [DICE[die] for die in self.shoot],
            "fire": ("arcing" if self.arcing else "direct") if self.shoot else None,
            "range": self.range,
            "min_range": self.min_range,
            "defence": [DICE[die] for die in self.defence],
            "traits": dict(self.traits),
        }


class Roster(Traits):
    """Every slot of a game with its kind, and the slots that have each trait."""

    def __init__(self, cards: Json, counts: dict[str, int], boons: list[int]) -> None:
        # Sorted, so that a record plays the same however its JSON keys were ordered.
        kinds = [Kind(number, name, cards[name]) for number, name in enumerate(sorted(cards))]
        kind_of: list[Kind] = []
        for kind in kinds:
            for _ in range(counts.get(kind.name, 0)):
                kind.units |= 1 << len(kind_of)
                kind_of.append(kind)
        having = {name: sum([k.units for k in kinds if name in k.traits]) for name in TRAITS}
        for index, units in enumerate(boons):
            having[BOONS[index]] |= units
        Traits.__init__(self, having)
        self.cards = cards
        self.kinds = kinds
        self.kind_of = kind_of
        self.size = len(kind_of)
        self.everyone = (1 << self.size) - 1
        self.kin = [kind.units for kind in kind_of]
        self.fighters = sum([kind.units for kind in kinds if kind.melee])
        self.shooters = sum([kind.units for kind in kinds if kind.shoot])
        self.sturdy = sum([kind.units for kind in kinds if kind.hp > 1])
        self.fast = sum([kind.units for kind in kinds if kind.steps > 1 and not kind.leap])
        self.infantry = self.of_type("infantry")
        self.cavalry = self.of_type("cavalry")
        self.flying = self.of_type("flying")
        self.free_shot &= self.shooters
        self.bonus = self.earner | self.heal | self.stakes | self.prayer
        self.promoted = 0  # The later cards of heroes, and the units that cards bring.
        for kind in kinds:
            for name in [kind.becomes, *cards[kind.name].get("brings", {})]:
                self.promoted |= self.named(name)

    def select(self, selector: str) -> int:
        """The slots that a selector means. It is slow: call it as a game is built."""
        names = kinds_in(self.cards, selector)
        return sum([kind.units for kind in self.kinds if kind.name in names])

    def of_type(self, name: str) -> int:
        return sum([kind.units for kind in self.kinds if kind.type == name])

    def named(self, name: str) -> int:
        """The slots of the kind with this id; none if the scenario lacks it."""
        return sum([kind.units for kind in self.kinds if kind.name == name])

    def names(self, units: int) -> list[str]:
        return [self.kind_of[slot].name for slot in slots(units)]

    def bulk(self, units: int) -> int:
        """The spaces that these units take."""
        return count(units) + count(units & self.big)


def with_levels(cards: Json, counts: dict[str, int]) -> dict[str, int]:
    """These numbers of units, as many of each later card of a hero, and what the cards bring."""
    levelled = counts.copy()
    for name, number in counts.items():
        while name in cards:
            for other, each in cards[name].get("brings", {}).items():
                levelled[other] = levelled.get(other, 0) + number * each
            if "becomes" not in cards[name]:
                break
            name = cards[name]["becomes"]["unit"]
            levelled[name] = levelled.get(name, 0) + number
    return levelled


def dice_of(letters: str | None) -> list[int]:
    return ["KRYWG".index(letter) for letter in letters or ""]

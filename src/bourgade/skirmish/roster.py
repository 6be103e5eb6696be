"""Kinds of unit, and the numbered slots that a side's units fill.

A set of one side's units is a bit mask over the slots, and so is each trait.
"""

from __future__ import annotations

from bourgade.core.dice import DICE
from bourgade.core.game import Json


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
        self.melee = _dice(card.get("melee"))
        self.shoot = _dice(card.get("shoot"))
        self.defence = _dice(card.get("defence"))
        self.arcing: bool = card.get("fire") == "arcing"
        self.range: int = card.get("range", 1) if self.shoot else 0
        self.traits: dict[str, int] = {}
        for trait in card.get("traits") or []:
            words = trait.split()
            self.traits[words[0]] = int(words[1]) if len(words) > 1 else 1
        self.steps = self.traits.get("celerity", 1)
        self.leap = self.traits.get("leap", 0)
        self.terror = self.traits.get("terror", 0)
        self.size = 2 if "big" in self.traits else 1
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
            "defence": [DICE[die] for die in self.defence],
            "traits": dict(self.traits),
        }


class Roster:
    """Every slot of a game with its kind, and the slots that have each trait."""

    def __init__(self, cards: Json, counts: dict[str, int]) -> None:
        # Sorted, so that a record plays the same however its JSON keys were ordered.
        self.kinds = [Kind(number, name, cards[name]) for number, name in enumerate(sorted(cards))]
        self.kind_of: list[Kind] = []
        for kind in self.kinds:
            for _ in range(counts.get(kind.name, 0)):
                kind.units |= 1 << len(self.kind_of)
                self.kind_of.append(kind)
        self.size = len(self.kind_of)
        self.everyone = (1 << self.size) - 1
        self.kin = [kind.units for kind in self.kind_of]
        self.fighters = sum([kind.units for kind in self.kinds if kind.melee])
        self.shooters = sum([kind.units for kind in self.kinds if kind.shoot])
        self.sturdy = sum([kind.units for kind in self.kinds if kind.hp > 1])
        self.fast = sum([kind.units for kind in self.kinds if kind.steps > 1 and not kind.leap])
        self.cavalry = self.of_type("cavalry")
        self.flying = self.of_type("flying")
        self.big = self.having("big")
        self.blanks_disrupt = self.having("blanks_disrupt")
        self.charge = self.having("charge")
        self.dodge = self.having("dodge")
        self.earner = self.having("earner")
        self.explorer = self.having("explorer")
        self.fabled = self.having("fabled")
        self.feint = self.having("feint")
        self.free_shot = self.having("free_shot") & self.shooters
        self.hardy = self.having("hardy")
        self.heal = self.having("heal")
        self.leap = self.having("leap")
        self.legendary = self.having("legendary")
        self.lucky_blank = self.having("lucky_blank")
        self.pikes = self.having("pikes")
        self.retaliation = self.having("retaliation")
        self.shields_disrupt = self.having("shields_disrupt")
        self.shields_push = self.having("shields_push")
        self.slayer = self.having("slayer")
        self.stakes = self.having("stakes")
        self.support = self.having("support")
        self.targeting = self.having("targeting")
        self.terror = self.having("terror")
        self.bonus = self.earner | self.heal | self.stakes

    def having(self, trait: str) -> int:
        return sum([kind.units for kind in self.kinds if trait in kind.traits])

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


def _dice(letters: str | None) -> list[int]:
    return ["KRYWG".index(letter) for letter in letters or ""]

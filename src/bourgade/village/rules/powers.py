"""A power is one row of a table: a circumstance, and what it does to the dice (U3).

A card's `powers` are such rows, and so are the traits in `TRAIT_POWERS`. The engine, the exact
odds, the bots and the words all read them from here.
"""

from __future__ import annotations

import json
from typing import Final

from bourgade.core.dice import FACES
from bourgade.core.game import Json
from bourgade.village.rules.combat_state import CRUSHING, HAND_TO_HAND, RANGED
from bourgade.village.rules.roster import dice_of
from bourgade.village.rules.selector import kinds_in
from bourgade.village.rules.things import TERRAINS

# Moments are bits: one for each manner of attack, as many for the defence, and the doom die.
IN_MELEE: Final = 1 << HAND_TO_HAND
IN_SHOT: Final = 1 << RANGED
IN_ATTACK: Final = IN_MELEE | IN_SHOT | 1 << CRUSHING
DEFENDING: Final = 3  # The shift from an attack's bit to that of its defence.
IN_DEFENCE: Final = IN_ATTACK << DEFENDING
IN_DOOM: Final = 1 << 2 * DEFENDING
MOMENTS: Final = {
    "attack": IN_ATTACK,
    "melee": IN_MELEE,
    "charge": IN_MELEE,
    "shot": IN_SHOT,
    "defence": IN_DEFENCE,
    "melee_defence": IN_MELEE << DEFENDING,
    "shot_defence": IN_SHOT << DEFENDING,
    "doom": IN_DOOM,
}

# What a row does, with the other keys that this takes, and the moments at which it can.
VERBS: Final[dict[str, list[str]]] = {
    "add": ["per_wound", "cost", "uses", "per"],
    "change": ["into", "dice", "count", "cost", "uses", "per"],
    "reroll": ["dice", "count", "cost", "uses", "per"],
    "gain": ["on", "dice", "count", "uses", "per"],
    "shields": ["per_wound", "cost", "uses", "per"],
    "cancel": ["count", "cost", "uses", "per"],
    "soften": ["into", "cost", "uses", "per"],
    "strike_back": ["cost", "uses", "per"],
    "remove": [],
    "extra": [],
    "ignore": [],
}
ADD: Final = 0  # As in VERBS.
CHANGE: Final = 1
REROLL: Final = 2
GAIN: Final = 3
SHIELDS: Final = 4
CANCEL: Final = 5
SOFTEN: Final = 6
STRIKE_BACK: Final = 7
REMOVE: Final = 8
EXTRA: Final = 9
IGNORE: Final = 10  # Terror in an attack, and the terrain in a defence.
CIRCUMSTANCES: Final = ["when", "against", "in", "with", "at_least", "to", "reach", "one"]
SELECTORS: Final = ["against", "with", "to"]

EVERY: Final = 999  # The `count` of a row that has none.
MOST_ATTACK_DICE: Final = 12  # Powers add no die to a unit that has so many.
MOST_DEFENCE_DICE: Final = 6
MOST_WOUNDS: Final = 6  # That a row counts.

# In the order in which they apply, which is before a card's own rows.
TRAIT_POWERS: Final[dict[str, list[Json]]] = {
    "retaliation": [{"when": "melee_defence", "strike_back": True}],
    "pikes": [
        {"when": "melee", "against_type": "cavalry", "add": "W"},
        {"when": "melee_defence", "against_type": "cavalry", "strike_back": True},
    ],
    "halberds": [{"when": "melee", "against_type": "infantry", "add": "W"}],
    "armed": [{"when": "melee", "add": "Y"}],
    "shields_disrupt": [{"when": "attack", "change": ["shield"], "into": "disrupt"}],
    "shields_push": [{"when": "attack", "change": ["shield"], "into": "push"}],
    "blanks_disrupt": [{"when": "attack", "change": ["blank"], "into": "disrupt"}],
    "lucky_blank": [
        {"when": "attack", "change": ["blank"], "into": "disrupt", "count": 1},
        {"when": "defence", "change": ["blank"], "into": "shield", "count": 1},
    ],
    "hardy": [{"when": "defence", "cancel": "disrupt"}],
    "steadfast": [{"when": "defence", "cancel": "push"}],
    "charisma": [{"when": "attack", "gain": {"legend": 1}, "on": "destroy", "count": 1}],
}


class Power:
    """One row. Get it from `power_of`, so that equal rows are one object."""

    def __init__(self, row: Json) -> None:
        self.row = row
        self.cause: str = row["id"]  # A trait, or a kind and the row's number, as in "ogre/0".
        is_trait = self.cause in TRAIT_POWERS
        self.rank = f"0{list(TRAIT_POWERS).index(self.cause):02}" if is_trait else self.cause
        self.moments = MOMENTS[row["when"]]
        self.terrains = sum([1 << TERRAINS.index(name) for name in set(row.get("in", TERRAINS))])
        self.foes: list[str] = row.get("against", [])
        self.foe_type: str = row.get("against_type", "")
        self.needs_foe = "against" in row or "against_type" in row
        self.company: list[str] = row.get("with", [])
        self.least_company: int = row.get("at_least", 1) if "with" in row else 0
        self.takers: list[str] = row.get("to", [])
        self.is_lent = "to" in row
        self.needs_charge: bool = row["when"] == "charge"
        self.per_wound: bool = row.get("per_wound", False)
        # Whether the units that fight do not tell if it applies. It is then a boon of theirs.
        self.is_situational = self.is_lent or self.needs_charge or self.per_wound

        verb = [key for key in VERBS if key in row][0]  # noqa: RUF015
        self.verb = list(VERBS).index(verb)
        self.dice = dice_of(row.get("add") or row.get("remove"))
        self.colours = sum({1 << die for die in dice_of(row["dice"])}) if "dice" in row else -1
        self.trigger: str = row.get("on", "")
        named = row.get("change") or row.get("reroll") or row.get("soften") or [self.trigger]
        self.faces = sum({1 << FACES.index(face) for face in named if face in FACES})
        self.face = FACES.index(row.get("into") or row.get("cancel") or "blank")
        self.count: int = row.get("count", 1 if self.verb == CANCEL else EVERY)
        if self.verb == SHIELDS or self.verb == EXTRA:
            self.count = row[verb]
        self.uses: int = row.get("uses", 0)
        self.period: str = row.get("per", "game")
        self.is_optional = "cost" in row or (self.uses > 0 and self.verb != GAIN)

    def is_foe(self, kind: str, type: str) -> bool:
        return kind in self.foes or type == self.foe_type

    def holds(self, moment: int, terrain: int, has_foe: bool) -> bool:
        """Whether a fight is one for it. Each unit must also have its `least_company`."""
        return (
            self.moments & moment != 0
            and self.terrains >> terrain & 1 != 0
            and (has_foe or not self.needs_foe)
        )

    def fits(self, die: int, face: int) -> bool:
        """Whether it would change, re-roll or reward this die."""
        return self.faces >> face & 1 != 0 and self.colours >> die & 1 != 0


_KNOWN: Final[dict[str, Power]] = {}
MOST_KNOWN: Final = 4096


def power_of(row: Json) -> Power:
    """The power of a row that has its `id`, and kinds in place of its selectors."""
    key = json.dumps(row, sort_keys=True)
    if key not in _KNOWN:
        if len(_KNOWN) >= MOST_KNOWN:
            _KNOWN.clear()
        _KNOWN[key] = Power(json.loads(key))
    return _KNOWN[key]


def rows_of(cards: Json, kind: str) -> list[Json]:
    """A card's own rows, as `power_of` takes them."""
    return [
        json.loads(json.dumps(row))
        | {key: kinds_in(cards, row[key]) for key in SELECTORS if key in row}
        | {"id": f"{kind}/{number}"}
        for number, row in enumerate(cards[kind].get("powers") or [])
    ]


def source_of(cause: str) -> tuple[str, int]:
    """The kind and the number of a card's row; an empty kind for anything else.

    >>> source_of("ogre/1"), source_of("pikes")
    (('ogre', 1), ('', 0))
    """
    kind, slash, number = cause.partition("/")
    return (kind, int(number)) if slash else ("", 0)


def softened(powers: list[Power], face: int) -> int:
    """What an attack's result is to defenders with these powers. The first that fits applies."""
    for power in powers:
        if power.verb == SOFTEN and power.faces >> face & 1:
            return power.face
    return face


NAMED_POWERS: Final = {
    trait: [power_of({**row, "id": trait}) for row in rows] for trait, rows in TRAIT_POWERS.items()
}

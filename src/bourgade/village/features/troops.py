"""A set of units summed up: its roles, and what its dice do on average."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from bourgade.bots.features import Sheet, family, feature
from bourgade.core.dice import BLANK, DISRUPT, KILL, PUSH, SHIELD, SIDES, TRAMPLE
from bourgade.village.rules.arithmetic import FELLOWS, converted
from bourgade.village.rules.roster import Kind, Roster, count, slots

SUPPORT_HITS: Final = 1.0 / 3.0
USEFUL_SHIELDS: Final = 0.8  # The share of Shields that meet a result, in a large attack.


class Role:
    """Units that a rule set tells apart, with the sorts of mark that they look for."""

    def __init__(self, name: str, units: int, sorts: list[int], worth: float = 1.0) -> None:
        self.name = name
        self.units = units
        self.sorts = sorts
        self.worth = worth  # About the points at stake in one hit on such a unit.


def face_hits(kind: Kind, face: int) -> float:
    """What one face of this kind's attack dice does, a Disrupt being 1."""
    face = converted(kind.traits, face)
    if face == KILL:
        return 1.1
    if face == DISRUPT or (face == BLANK and "lucky_blank" in kind.traits):
        return 1.0
    return 0.05 if face == PUSH or face == TRAMPLE else 0.0


def mean_hits(kind: Kind, dice: list[int]) -> float:
    total = 0.0
    for die in dice:
        for face in range(TRAMPLE + 1):
            total += SIDES[die][face] * face_hits(kind, face)
    return total / 6.0


def through(hits: float, shields: float) -> float:
    """What is left of so many hits after so many Shields."""
    return hits * hits / (hits + USEFUL_SHIELDS * shields + 1e-9)


class Troop:
    def __init__(self, roster: Roster, roles: list[Role], units: int) -> None:
        self.units = units
        self.slots = slots(units)
        self.size = count(units)
        self.roles: list[int] = []
        self.counts: list[int] = []  # Of the units in each of those.
        self.worth = 0.0
        for number, role in enumerate(roles):
            if role.units & units:
                self.roles.append(number)
                self.counts.append(count(role.units & units))
                self.worth += role.worth * count(role.units & units) / self.size
        self.hp = self.pace = self.range = 0
        self.melee = SUPPORT_HITS if count(units & roster.support) >= FELLOWS else 0.0
        self.shot = self.ripostes = 0.0
        self.shields = 0.5 if units & (roster.hardy | roster.dodge) else 0.0
        self.arcing = False
        self.flies = units & ~(roster.flying | roster.leap) == 0
        self.charges = units & roster.charge != 0
        self.is_sturdy = units & roster.sturdy != 0
        for slot in slots(units):
            kind = roster.kind_of[slot]
            self.hp += kind.hp
            pace = max(kind.steps, kind.leap)
            self.pace = min(self.pace, pace) if self.pace else pace
            self.range = max(self.range, kind.range)
            self.arcing = self.arcing or kind.arcing
            self.melee += mean_hits(kind, kind.melee)
            self.shot += mean_hits(kind, kind.shoot)
            for die in kind.defence:
                self.shields += SIDES[die][SHIELD] / 6.0
                if roster.retaliation >> slot & 1:
                    self.ripostes += (SIDES[die][KILL] + SIDES[die][DISRUPT]) / 6.0
        self.hits = max(self.melee, self.shot)


class TroopColumns:
    """The features of a `Troop`."""

    def __init__(self, prefix: str, roles: list[Role]) -> None:
        self.size: i64 = feature(f"{prefix} size")
        self.hp: i64 = feature(f"{prefix} hp")
        self.melee: i64 = feature(f"{prefix} melee")
        self.shot: i64 = feature(f"{prefix} shot")
        self.shields: i64 = feature(f"{prefix} shields")
        self.ripostes: i64 = feature(f"{prefix} ripostes")
        self.fast: i64 = feature(f"{prefix} fast")
        self.charge: i64 = feature(f"{prefix} charge")
        self.worth: i64 = feature(f"{prefix} worth")
        self.roles: i64 = family(prefix, [role.name for role in roles])


class Troops:
    """Each troop of a game, summed up once."""

    def __init__(self, roster: Roster, roles: list[Role]) -> None:
        self.roster = roster
        self.roles = roles
        self._known: dict[int, Troop] = {}

    def of(self, units: int) -> Troop:
        troop = self._known.get(units)
        if troop is None:
            troop = self._known[units] = Troop(self.roster, self.roles, units)
        return troop

    def columns(self, prefix: str) -> TroopColumns:
        return TroopColumns(prefix, self.roles)


def write_troop(sheet: Sheet, columns: TroopColumns, troop: Troop) -> None:
    sheet.put_count(columns.size, troop.size)
    sheet.put_count(columns.hp, troop.hp - troop.size)
    sheet.put_count(columns.melee, 2.0 * troop.melee)
    sheet.put_count(columns.shot, 2.0 * troop.shot)
    sheet.put_count(columns.shields, 2.0 * troop.shields)
    sheet.put_count(columns.ripostes, 2.0 * troop.ripostes)
    sheet.put_if(columns.fast, troop.pace > 1)
    sheet.put_if(columns.charge, troop.charges)
    sheet.put_count(columns.worth, 2.0 * (troop.worth - 1.0) if troop.size else 0.0)
    for index in range(len(troop.roles)):
        sheet.put_count(columns.roles + troop.roles[index], 1 + troop.counts[index])

"""A set of units summed up: its roles, its pace, and its force in a fight."""

from __future__ import annotations

import json
from functools import lru_cache
from threading import get_ident

from mypy_extensions import i64

from bourgade.bots.features import Sheet, family, feature
from bourgade.village.features.fights import MANNER, Force
from bourgade.village.odds.fight import Fighter
from bourgade.village.rules.combat_state import HAND_TO_HAND, NO_BOONS, RANGED
from bourgade.village.rules.roster import Roster, count, slots
from bourgade.village.rules.tables import VillageTables


class Role:
    """Units that a rule set tells apart, with the sorts of mark that they look for."""

    def __init__(self, name: str, units: int, sorts: list[int], worth: float = 1.0) -> None:
        self.name = name
        self.units = units
        self.sorts = sorts
        self.worth = worth  # About the points at stake in one hit on such a unit.


class Troop:
    def __init__(
        self, roster: Roster, roles: list[Role], units: int, force: Force, nobody: Force
    ) -> None:
        self.force = force
        self.units = units
        self.slots = slots(units)
        self.size = count(units)
        self.roles: list[int] = []
        self.counts: list[int] = []  # Of the units in each of those.
        self.worth = self.best_worth = 0.0
        for number, role in enumerate(roles):
            if role.units & units:
                self.roles.append(number)
                self.counts.append(count(role.units & units))
                self.worth += role.worth * count(role.units & units) / self.size
                self.best_worth = max(self.best_worth, role.worth)
        self.hp = self.pace = self.range = 0
        self.melee = force.against(nobody, MANNER * HAND_TO_HAND).power
        self.shot = force.against(nobody, MANNER * RANGED).power
        self.shields = force.shields
        self.ripostes = force.ripostes
        self.aims = any(["targeting" in unit.traits for unit in force.fighters])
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

    def __init__(self, game: VillageTables, roles: list[Role]) -> None:
        self.roster = game.roster
        self._boons = game.powers.boons
        self.roles = roles
        self._cards = game.kinds_layout()
        self._known: dict[int, Troop] = {}
        self._granted: dict[tuple[int, ...], Troop] = {}
        self._forces = _forces_of(json.dumps(self._cards), get_ident())
        self.nobody = self._force(0, NO_BOONS)

    def of(self, units: int) -> Troop:
        """With the traits of their cards alone."""
        troop = self._known.get(units)
        if troop is None:
            troop = self._known[units] = self._troop(units, NO_BOONS)
        return troop

    def granted(self, units: int, boons: list[int]) -> Troop:
        key = (units, *[units & having for having in boons])
        troop = self._granted.get(key)
        if troop is None:
            troop = self._granted[key] = self._troop(units, boons)
        return troop

    def _troop(self, units: int, boons: list[int]) -> Troop:
        return Troop(self.roster, self.roles, units, self._force(units, boons), self.nobody)

    def _force(self, units: int, boons: list[int]) -> Force:
        found = []
        for slot in slots(units):
            had = [self._boons[index] for index, having in enumerate(boons) if having >> slot & 1]
            found.append(Fighter.of(self._cards, self.roster.kind_of[slot].name, had))
        fighters = tuple(found)
        if fighters not in self._forces:
            is_sturdy = units != 0 and units & ~self.roster.sturdy == 0
            self._forces[fighters] = Force(fighters, is_sturdy, len(self._forces))
        return self._forces[fighters]

    def columns(self, prefix: str) -> TroopColumns:
        return TroopColumns(prefix, self.roles)


@lru_cache(maxsize=32)
def _forces_of(_cards: str, _thread: int) -> dict[tuple[Fighter, ...], Force]:
    """Games with the same cards share their forces, so that each fight is worked out once."""
    return {}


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

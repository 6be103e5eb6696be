"""Units' bonus actions: earning XP, stakes, Heal (T9), Prayer (U2), Command (C23)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json
from bourgade.village.rules.actions import Family
from bourgade.village.rules.command import command, describe_command, offered
from bourgade.village.rules.events import emit, place_name, unit_facts, unit_id
from bourgade.village.rules.groups import spend
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import LEGEND, XP

HEAL_PRICE: Final = 1
PRAYED_FOR: Final = [XP, LEGEND]


class Bonus(Family):
    """A bonus action. List it in BONUSES, and add its trait to `roster.bonus` to have it offered.

    Its argument is one of `actions.TOPICS`: what its index stands for, or "word" if it has none.
    """

    def size(self, game: VillageTables) -> int:
        """How many indexes a game needs: none if no unit has this action."""
        raise NotImplementedError

    def add(self, s: VillageState, side: Side, legal: list[int]) -> None:
        raise NotImplementedError

    def take(self, s: VillageState, side: Side, index: int) -> None:
        raise NotImplementedError

    def describe(self, s: VillageState, side: Side, index: int) -> Json:
        raise NotImplementedError


class Earn(Bonus):
    def size(self, game: VillageTables) -> int:
        return 1 if game.roster.earner else 0

    def add(self, s: VillageState, side: Side, legal: list[int]) -> None:
        if s.active & s.game.roster.earner & ~side.earned:
            legal.append(self.action(s))

    def take(self, s: VillageState, side: Side, index: int) -> None:
        earners = s.active & s.game.roster.earner & ~side.earned
        side.earned |= earners & -earners
        side.stock[XP] += 1
        if s.log is not None:
            emit(s, "earn", "C11", side.seat, unit_facts(s, side.seat, earners & -earners))

    def describe(self, s: VillageState, side: Side, index: int) -> Json:
        return {"verb": "earn"}


class PlantStakes(Bonus):
    def size(self, game: VillageTables) -> int:
        return 1 if game.roster.stakes else 0

    def add(self, s: VillageState, side: Side, legal: list[int]) -> None:
        if s.active & s.game.roster.stakes and _stakes_area(s, side) not in s.staked:
            legal.append(self.action(s))

    def take(self, s: VillageState, side: Side, index: int) -> None:
        s.staked = [*s.staked, _stakes_area(s, side)]
        if s.log is not None:
            emit(s, "stakes", "C11", side.seat, {"area": place_name(s, s.staked[-1])})

    def describe(self, s: VillageState, side: Side, index: int) -> Json:
        return {"verb": "stakes"}


class Pray(Bonus):
    def size(self, game: VillageTables) -> int:
        return len(PRAYED_FOR) if game.roster.prayer else 0

    def add(self, s: VillageState, side: Side, legal: list[int]) -> None:
        if s.ready & s.game.roster.prayer:
            legal.extend(self.actions(s))

    def take(self, s: VillageState, side: Side, index: int) -> None:
        spend(s, 1 << first(s.ready & s.game.roster.prayer))
        side.stock[PRAYED_FOR[index]] += 1
        if s.log is not None:
            facts = {"gain": {s.game.kit.goods[PRAYED_FOR[index]]: 1}, "because": ["prayer"]}
            emit(s, "gain", "U2", side.seat, facts)

    def describe(self, s: VillageState, side: Side, index: int) -> Json:
        return {"verb": "pray", "token": s.game.kit.goods[PRAYED_FOR[index]]}


class Heal(Bonus):
    def size(self, game: VillageTables) -> int:
        return game.roster.sturdy.bit_length() if game.roster.heal else 0

    def add(self, s: VillageState, side: Side, legal: list[int]) -> None:
        if s.active & s.game.roster.heal and side.stock[LEGEND] >= HEAL_PRICE:
            for slot in slots(side.fielded & s.game.roster.sturdy):
                if side.wounds[slot] and _healers(s, side, slot):
                    legal.append(self.action(s, slot))

    def take(self, s: VillageState, side: Side, index: int) -> None:
        side.stock[LEGEND] -= HEAL_PRICE
        side.spent |= 1 << first(_healers(s, side, index))
        mend(s, side, index, "T9")

    def describe(self, s: VillageState, side: Side, index: int) -> Json:
        kind = s.game.roster.kind_of[index]
        twins = kind.units & (kind.units - 1)
        return {
            "verb": "heal",
            "name": f"{kind.name} #{index - first(kind.units) + 1}" if twins else kind.name,
            "unit": unit_id(side.seat, index),
            "units": [unit_id(side.seat, index)],
            "cost": {"legend": HEAL_PRICE},
        }


class Command(Bonus):
    """The index is the unit that is commanded."""

    def size(self, game: VillageTables) -> int:
        return game.roster.size if game.commanders.units else 0

    def add(self, s: VillageState, side: Side, legal: list[int]) -> None:
        if len(s.commands):
            for slot in offered(s, side):
                legal.append(self.action(s, slot))

    def take(self, s: VillageState, side: Side, index: int) -> None:
        command(s, side, index)

    def describe(self, s: VillageState, side: Side, index: int) -> Json:
        return describe_command(s, side, index)


COMMAND: Final = Command("slot")
BONUSES: Final[list[Bonus]] = [
    Earn("word"),
    PlantStakes("word"),
    Pray("good"),
    Heal("slot"),
    COMMAND,
]


def mend(s: VillageState, side: Side, slot: int, rule: str) -> None:
    """Remove one wound."""
    side.set_wounds(slot, side.wounds[slot] - 1)
    if s.log is not None:
        emit(s, "heal", rule, side.seat, unit_facts(s, side.seat, 1 << slot))


def _healers(s: VillageState, side: Side, patient: int) -> int:
    """The active units that could heal this one: itself, or by a ruling any in its area."""
    near = s.units_at(side, side.where[patient]) if s.game.heals_others else 1 << patient
    return near & s.active & s.game.roster.heal & ~side.spent


def _stakes_area(s: VillageState, side: Side) -> int:
    """Where an active unit could plant stakes: the first such area that has none."""
    area = 0
    for slot in slots(s.active & s.game.roster.stakes):
        area = side.where[slot]
        if area not in s.staked:
            break
    return area

"""The stable (W19)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import register
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.things import STABLE
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.groups import GroupStep, spend
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import SHELTER, XP


def at_the_door(s: BeastsState, units: int) -> int:
    """The animals among the actor's units that stand in the stable's area."""
    where = s.sides[s.actor].where
    found = 0
    for slot in slots(units & s.tables.herds):
        if STABLE in s.pieces[where[slot]]:
            found |= 1 << slot
    return found


class Shelter(GroupStep):
    def run(self, s: VillageState, arg: int) -> None:
        assert isinstance(s, BeastsState)
        side = s.sides[s.actor]
        if s.log is not None:
            facts = {"from": place_name(s, side.where[first(s.group)])}
            emit(s, "stable", "W19", side.seat, {**unit_facts(s, side.seat, s.group), **facts})
        spend(s, s.group)
        s.relocate(side, s.group, SHELTER)
        s.stabled |= s.group
        side.stock[XP] += count(s.group)


GO_INSIDE: Final = register(Shelter("stable", "W19"))

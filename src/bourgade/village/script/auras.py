"""The traits that a unit's card grants, to itself or to others in its area."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.village.rules.roster import Kind, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.traits import BOONS
from bourgade.village.script.filters import Place


class Aura:
    def __init__(self, game: VillageTables, kind: Kind, entry: Json) -> None:
        self.givers = kind.units
        self.boons = [BOONS.index(trait) for trait in entry["traits"] if trait in BOONS]
        self.for_moves: list[str] = [trait for trait in entry["traits"] if trait not in BOONS]
        self.is_own = "to" not in entry
        self.takers = 0 if self.is_own else game.roster.select(entry["to"])
        self.place = Place(game, entry.get("in", "anywhere"))

    def reach(self, s: VillageState, side: Side) -> int:
        """The side's units that have its traits now."""
        givers = self.place.among(s, side, self.givers, 0)
        if self.is_own:
            return givers
        units = 0
        for slot in slots(givers):
            units |= s.units_at(side, side.where[slot])
        return units & self.takers

"""The traits that a unit's card grants, to itself or to others in its area."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.script.filters import Place, units_of
from bourgade.skirmish.roster import Kind, slots
from bourgade.skirmish.state import Side, Skirmish
from bourgade.skirmish.tables import Tables
from bourgade.skirmish.traits import BOONS


class Aura:
    def __init__(self, game: Tables, kind: Kind, entry: Json) -> None:
        self.givers = kind.units
        self.boons = [BOONS.index(trait) for trait in entry["traits"]]
        self.is_own = "to" not in entry
        self.takers = 0 if self.is_own else units_of(game, entry["to"])
        self.place = Place(game, entry.get("in", "anywhere"))

    def reach(self, s: Skirmish, side: Side) -> int:
        """The side's units that have its traits now."""
        givers = self.place.among(s, side, self.givers, 0)
        if self.is_own:
            return givers
        units = 0
        for slot in slots(givers):
            units |= s.units_at(side, side.where[slot])
        return units & self.takers

"""The state of a game of the Wild Beasts. All that it adds is shared between clones."""

from __future__ import annotations

from bourgade.games.beasts.rules.tables import BeastsTables
from bourgade.village.rules.state import NOTHING, VillageState


class BeastsState(VillageState):
    def __init__(self, tables: BeastsTables) -> None:
        VillageState.__init__(self, tables)
        self.tables = tables
        # By seat, the points of W3.
        self.devoured = NOTHING
        self.slain = NOTHING
        self.mauled = NOTHING
        self.felled_by = NOTHING  # By slot: the seat that last sent the unit to the infirmary.
        self.stabled = 0  # The animals in the stable.

    def clone(self) -> BeastsState:
        twin = BeastsState(self.tables)
        twin.fill(self)
        twin.devoured = self.devoured
        twin.slain = self.slain
        twin.mauled = self.mauled
        twin.felled_by = self.felled_by
        twin.stabled = self.stabled
        return twin

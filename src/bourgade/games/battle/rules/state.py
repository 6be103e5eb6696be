"""The state of a battle is the core's."""

from __future__ import annotations

from bourgade.games.battle.rules.tables import BattleTables
from bourgade.village.rules.state import VillageState


class BattleState(VillageState):
    def __init__(self, tables: BattleTables) -> None:
        VillageState.__init__(self, tables)
        self.tables = tables

    def clone(self) -> BattleState:
        twin = BattleState(self.tables)
        twin.fill(self)
        return twin

"""What the harbour adds to the compact observation."""

from __future__ import annotations

from bourgade.core.observation.compact import MOST_GOODS, Row
from bourgade.core.observation.names import CIVILIANS, DEVOURED
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.games.harbour.rules.things import BUILDINGS, MERCHANT, PIECES, SHEEP
from bourgade.village.observation.compact import ON_MAP, VillageWriter
from bourgade.village.rules.things import NOWHERE, seat_in


class HarbourWriter(VillageWriter[HarbourState]):
    def __init__(self, game: HarbourTables, prompts: list[str]) -> None:
        super().__init__(game, prompts)
        seats, last_place = game.players, ON_MAP + game.board.size - 1
        longest = max([len(hold) for hold in game.holds])
        self.names["reserve"] = [PIECES[piece] for piece in BUILDINGS]
        self.wanted = self.block("wanted", [self.goods], longest)
        self.loaded = self.block("loaded", [seats], longest)
        self.holds_full = self.block("holds_full", [1], len(game.holds))
        self.wheat_loaded = self.block("wheat_loaded", [1], longest * len(game.holds))
        self.reserve = self.block("reserve", [len(BUILDINGS)], MOST_GOODS)
        highs = [last_place, len(PIECES), 1, last_place] * seats
        self.village = self.uneven_block("village", [seats, 4], highs)
        self.civilian = self.block("civilian", [seats, len(CIVILIANS)], 1)
        self.devoured = self.block("devoured", [seats, len(DEVOURED)], MOST_GOODS)
        self.passed = self.block("passed", [seats], 1)

    def fill(self, s: HarbourState, row: Row) -> None:
        super().fill(s, row)
        if s.hold != NONE:
            for slot, load in enumerate(s.cargo):
                if load == NONE:
                    row.count(self.wanted + s.tables.holds[s.hold][slot])
                else:
                    row.count(self.loaded + row.relative(seat_in(load)))
        row.put(self.holds_full, s.holds_full)
        row.put(self.wheat_loaded, s.wheat_loaded)
        for column, piece in enumerate(BUILDINGS):
            row.put_within(self.reserve + column, s.supply[piece], MOST_GOODS)
        for owner in range(self.seats):
            self._fill_village(s, owner, row)

    def _fill_village(self, s: HarbourState, owner: int, row: Row) -> None:
        seat, village, home = row.relative(owner), s.villages[owner], s.sides[owner].home
        at = self.village + 4 * seat
        if home != NOWHERE:
            row.put(at, ON_MAP + home)
            row.put(at + 1, village.dwelling + 1)
            row.put(at + 2, int(village.tent))
        if village.campfire != NONE:
            row.put(at + 3, ON_MAP + village.campfire)
        if village.civilian != NONE:
            row.put(self.civilian + seat * len(CIVILIANS) + village.civilian - MERCHANT, 1)
        if village.devoured:
            for column in range(len(DEVOURED)):
                prey = village.prey[SHEEP + column]
                row.put_within(self.devoured + seat * len(DEVOURED) + column, prey, MOST_GOODS)
        if s.passed:
            row.put(self.passed + seat, s.passed >> owner & 1)

"""The compact observation of the Princes' game."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import OVER
from bourgade.core.observation.compact import Row, Writer
from bourgade.games.princes.rules.codes import COURT, FACE_DOWN, NONE, SEA, TERRAINS
from bourgade.games.princes.rules.islands import root
from bourgade.games.princes.rules.scoring import islands_held
from bourgade.games.princes.rules.state import PrincesState
from bourgade.games.princes.rules.tables import PrincesTables

WEDGES: Final = 6
FACTS: Final = 7  # Of a hex near the moving piece: four terrains, banner, piece, own island.


class PrincesWriter(Writer[PrincesState]):
    def __init__(self, game: PrincesTables, prompts: list[str]) -> None:
        super().__init__(game, prompts)
        seats, hexes = game.players, game.board.size
        self.names.update({"terrain": ["hidden", *TERRAINS], "units": game.board.names})
        self.stock = self.block("stock", [seats, 1], game.banners)
        self.terrain = self.block("terrain", [hexes], len(TERRAINS))
        self.banners = self.block("banners", [hexes], seats)
        self.islands = self.block("islands", [hexes], 1)
        self.path = self.block("path", [hexes], 1)
        self.units = self.block("units", [seats, COURT], hexes - 1)
        self.acting = self.block("acting", [COURT], 1)
        self.move = self.block("move", [2], max(game.movement))
        self.around = self.block("around", [7, FACTS], 1)
        tiles = [left for pool in game.fog.pools[:WEDGES] for left in pool]
        self.wedges = self.uneven_block("wedges", [WEDGES, len(TERRAINS)], tiles)

    def fill(self, s: PrincesState, row: Row) -> None:
        phase = "over" if s.player == OVER else "turn" if s.round else "setup"
        first = max(s.round - 1, 0)
        order = [(first + place) % self.seats for place in range(self.seats)]
        self.fill_clock(row, s.round, phase, s.seat, order)
        for seat, left in enumerate(s.stock):
            row.put(self.stock + row.relative(seat), left)
        held = islands_held(s, row.viewer)
        for place, terrain in enumerate(s.terrain):
            if terrain != FACE_DOWN:
                row.put(self.terrain + place, terrain + 1)
                row.put(self.islands + place, int(_is_held(s, place, held)))
        for place in s.planted:
            row.put(self.banners + place, row.relative(s.banner[place]) + 1)
        for unit, place in enumerate(s.at):
            row.put(self.units + row.relative(unit // COURT) * COURT + unit % COURT, place)
        for wedge in range(WEDGES):
            for terrain, left in enumerate(s.fog.pools[wedge]):
                row.put(self.wedges + wedge * len(TERRAINS) + terrain, left)
        self._fill_move(s, row, held)

    def _fill_move(self, s: PrincesState, row: Row, held: list[int]) -> None:
        if s.prince != NONE:
            row.put(self.move, s.points)
            row.put(self.move + 1, s.spent)
            for place in s.path:
                row.put(self.path + place, 1)
        unit: int = s.prompt().get("unit", s.prince)
        if unit == NONE:
            return
        row.put(self.acting + unit % COURT, 1)
        for edge, place in enumerate([*s.tables.board.across[s.at[unit]], s.at[unit]]):
            if place != NONE:
                at = self.around + edge * FACTS
                row.put(at + s.terrain[place] + 1, 1)
                row.put(at + 4, int(s.banner[place] != NONE))
                row.put(at + 5, int(s.occupant[place] != NONE))
                row.put(at + 6, int(_is_held(s, place, held)))


def _is_held(s: PrincesState, place: int, held: list[int]) -> bool:
    terrain = s.terrain[place]
    return terrain != FACE_DOWN and terrain != SEA and root(s.islands, place) in held

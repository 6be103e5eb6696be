"""Where on a harbour map there may be something worth a walk."""

from __future__ import annotations

from typing import Final

from bourgade.bots.paths import Landmarks, Paths
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.games.harbour.rules.things import ANIMAL_MARK, CIVILIAN_MARK
from bourgade.skirmish.things import BUSH, CHURCH, HIDDEN, ROCK, TREE

# The tenths of a step that each terrain adds for its risk of ambush.
DELAYS: Final = [0, 0, 0, 2, 3, 3, 3, 3, 0]


class Chart:
    """A face-down area may hold anything, so it is on every list."""

    def __init__(self, game: HarbourTables) -> None:
        self.paths = Paths(game, False, DELAYS)
        works = _holding(game, [BUSH])
        for area in range(game.board.size):
            if game.waterside[area] or game.sites[area]:
                works[area] = True
        self.works = Landmarks(self.paths, works)
        self.civilians = Landmarks(self.paths, _holding(game, [CIVILIAN_MARK, CHURCH]))
        self.finds = Landmarks(self.paths, _holding(game, [TREE, ROCK, ANIMAL_MARK]))
        self.mills = Landmarks(self.paths, game.by_mill)


def _holding(game: HarbourTables, wanted: list[int]) -> list[bool]:
    return [
        game.terrain[area] == HIDDEN or any(piece in wanted for piece in pieces)
        for area, pieces in enumerate(game.pieces)
    ]

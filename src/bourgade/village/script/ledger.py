"""Where a script keeps its counts, in the one list that a state has for it."""

from __future__ import annotations

from typing import Final

from bourgade.core.sharing import raised
from bourgade.village.rules.state import VillageState

LOSERS: Final = 0  # The seats that a script has made lose, as bits.
CLOSING: Final = 1  # Whether the events of the end have been stacked.
MOST: Final = 9999  # A counter, a source of points and a stock stop there.


class Ledger:
    """Hands out the cells, as a program is compiled."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.first = [0, 0]
        self.cleared: dict[str, list[int]] = {"turn": [], "round": [], "game": []}

    def cell(self, start: int) -> int:
        self.first.append(start)
        return len(self.first) - 1

    def row(self, period: str) -> int:
        """A cell for each seat and one before them for nobody, back at 0 after each period."""
        cells = [self.cell(0) for _ in range(self.players + 1)]
        self.cleared[period] += cells
        return cells[1]

    def clear(self, s: VillageState, period: str) -> None:
        for cell in self.cleared[period]:
            if s.ledger[cell]:
                write(s, cell, 0)


def write(s: VillageState, cell: int, value: int) -> None:
    s.ledger = raised(s.ledger, cell, value - s.ledger[cell])

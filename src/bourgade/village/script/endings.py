"""Who a script makes win and lose. All that happens at one moment counts alike."""

from __future__ import annotations

from bourgade.village.rules.hooks import GOES_ON
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import VillageState
from bourgade.village.script.ledger import LOSERS, Ledger, write


class Claims:
    """The endings that the rules of this moment have called for, each by its number."""

    def __init__(self, ledger: Ledger) -> None:
        self.wins = ledger.row("game")  # By seat, the one that makes it win.
        self.other = ledger.cell(0)  # The one that makes a side lose, or else stops the game.

    def win(self, s: VillageState, seats: int, ending: int) -> None:
        for seat in slots(seats):
            write(s, self.wins + seat, s.ledger[self.wins + seat] or ending)

    def lose(self, s: VillageState, seats: int, ending: int) -> None:
        """With no seats, the game merely stops."""
        if not s.ledger[self.other] or (seats and not s.ledger[LOSERS]):
            write(s, self.other, ending)
        write(s, LOSERS, s.ledger[LOSERS] | seats)

    def settle(self, s: VillageState) -> int:
        """The ending, or GOES_ON. If some sides win, the others lose; the best names the ending."""
        ending, best, others = GOES_ON, 0, 0
        for side in s.sides:
            claim = s.ledger[self.wins + side.seat]
            if not claim:
                others |= 1 << side.seat
            elif ending == GOES_ON or s.game.hooks.score(s, side) > best:
                ending, best = claim, s.game.hooks.score(s, side)
        if ending == GOES_ON:
            return s.ledger[self.other] or GOES_ON
        write(s, LOSERS, s.ledger[LOSERS] | others)
        return ending

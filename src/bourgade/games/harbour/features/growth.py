"""What the Council pays a village for having grown."""

from __future__ import annotations

from typing import Final

from bourgade.bots.features import Sheet, family
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.village.rules.state import Side

PER: Final = ["building", "soldier"]
BUILDING: Final = 0
SOLDIER: Final = 1
MOST: Final = 8
PAID: Final = family("council will pay for each", PER)
OFFERED: Final = family("council would pay for another", PER)
EARNS: Final = family("earns from the council as a", PER)


class Growth:
    def __init__(self, game: HarbourTables) -> None:
        # By what is counted and how many there are: the goods of an average card's bonus.
        self.means = [[_mean_bonus(game, per, count) for count in range(MOST + 2)] for per in PER]

    def write_estate(self, s: HarbourState, side: Side, sheet: Sheet) -> None:
        for per in range(len(PER)):
            if self.means[per][MOST] > 0.0:
                now = self._to_come(s, side, per, 0)
                sheet.put_count(PAID + per, now)
                sheet.put_count(OFFERED + per, self._to_come(s, side, per, 1) - now)

    def write_purchase(self, s: HarbourState, side: Side, per: int, sheet: Sheet) -> None:
        more = self._to_come(s, side, per, 1) - self._to_come(s, side, per, 0)
        sheet.put_count(EARNS + per, more)

    def _to_come(self, s: HarbourState, side: Side, per: int, more: int) -> float:
        counted = min(MOST, s.game.own_hooks.counted(s, side, PER[per]))
        return self.means[per][counted + more] * (s.game.rounds - s.round)


def _mean_bonus(game: HarbourTables, per: str, counted: int) -> float:
    total = 0
    for card in game.council:
        if card.per == per:
            total += card.count * min(counted, card.most) * sum([n for _good, n in card.bonus])
    return total / max(1, sum([card.count for card in game.council]))

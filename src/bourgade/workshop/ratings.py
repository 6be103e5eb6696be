"""Elo ratings from games of any number of seats.

A seat's chance to win is taken as its strength over the sum of those at the table (Luce's model),
which for two seats is Elo's own curve.
"""

from collections import Counter
from collections.abc import Sequence
from math import log, sqrt

from bourgade.core.game import Json
from bourgade.workshop.intervals import normal_quantile
from bourgade.workshop.tally import WHOLE_WIN, Played

ELO = 400 / log(10)
MEAN = 1500.0
ITERATIONS = 2000
# Each bot is given half a win and half a loss against a bot of strength 1, so that one that never
# wins, or never loses, still has a rating.
PRIOR = 0.5


class Standings:
    def __init__(self, bots: Sequence[str]) -> None:
        self.bots = bots
        self.tables: Counter[tuple[str, ...]] = Counter()  # The games won by anyone, by line-up.
        self.wins: Counter[str] = Counter()

    def add(self, game: Played) -> None:
        self.tables[tuple(sorted(game.bots))] += bool(game.winners)
        for seat, bot in enumerate(game.bots):
            self.wins[bot] += game.share(seat)

    def ratings(self) -> Json:
        """The best first. An interval is that of a bot's distance from the mean of them all."""
        strengths = self._fitted()
        centre = sum(map(log, strengths.values())) / len(self.bots)
        ratings = {}
        for bot in sorted(self.bots, key=lambda bot: -strengths[bot]):
            elo = MEAN + ELO * (log(strengths[bot]) - centre)
            error = (1 - 1 / len(self.bots)) / sqrt(self._information(bot, strengths))
            half = normal_quantile() * ELO * error
            ratings[bot] = {"elo": elo, "ci95": [elo - half, elo + half]}
        return ratings

    def _fitted(self) -> dict[str, float]:
        """By minorisation and maximisation (Hunter, 2004)."""
        strengths = dict.fromkeys(self.bots, 1.0)
        for _ in range(ITERATIONS):
            exposure = {bot: 2 * PRIOR / (1 + strength) for bot, strength in strengths.items()}
            for table, games in self.tables.items():
                total = sum(strengths[bot] for bot in table)
                for bot in table:
                    exposure[bot] += games / total
            strengths = {b: (self.wins[b] / WHOLE_WIN + PRIOR) / exposure[b] for b in self.bots}
        return strengths

    def _information(self, bot: str, strengths: dict[str, float]) -> float:
        own = strengths[bot]
        shares = [(2 * PRIOR, own / (1 + own))] + [
            (games, table.count(bot) * own / sum(strengths[each] for each in table))
            for table, games in self.tables.items()
        ]
        return sum(games * share * (1 - share) for games, share in shares)

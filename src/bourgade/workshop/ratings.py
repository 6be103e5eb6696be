"""Elo ratings from games of any number of seats.

A seat's chance to win is taken as its strength over the sum of those at the table (Luce's model),
which for two seats is Elo's own curve.

Games can only measure the gap between two bots that have each beaten the other, directly or
through others. The largest such group is the *scale*: it is rated on its own, and averages 1500.
Any other bot, such as one that never wins, has an interval that is open at one end.
"""

from collections import Counter
from collections.abc import Sequence
from math import exp, log, sqrt

from bourgade.core.game import Json
from bourgade.workshop.intervals import normal_quantile
from bourgade.workshop.tally import WHOLE_WIN, Played

ELO = 400 / log(10)
MEAN = 1500.0
OPEN = 4000.0  # How far from the rating the open end of an interval is put: odds of 10^10.
# Wins, and as many losses, that each bot is given against a bot of strength 1. Half of each
# gives a rating to a bot off the scale; a trace only keeps the equations solvable.
PRIOR, TRACE = 0.5, 1e-6
MOST_STEPS = 100

Wins = Counter[tuple[tuple[str, ...], str]]  # By line-up and winner, in parts of WHOLE_WIN.
Matrix = list[list[float]]


class Standings:
    def __init__(self, bots: Sequence[str]) -> None:
        self.bots = bots
        self.wins: Wins = Counter()

    def add(self, game: Played) -> None:
        for seat in game.winners:
            self.wins[tuple(sorted(game.bots)), game.bots[seat]] += game.share(seat)

    def ratings(self) -> Json:
        """The best first. An interval is that of a bot's distance from the mean of the scale."""
        beaten = self._beaten()
        groups = [[b for b in self.bots if b in beaten[a] and a in beaten[b]] for a in self.bots]
        scale = max(groups, key=lambda group: (len(group), len(beaten[group[0]])))
        if len(scale) > 1:
            found = _estimates(self.wins, self.bots, scale, PRIOR)
            found |= _estimates(_among(self.wins, scale), scale, scale, TRACE)
        else:
            scale = list(self.bots)
            found = _estimates(self.wins, scale, scale, PRIOR)
        ratings = {}
        for bot, (strength, error) in sorted(found.items(), key=lambda entry: -entry[1][0]):
            elo, half = MEAN + ELO * strength, normal_quantile() * ELO * error
            floor = beaten[bot] >= set(scale)
            ceiling = all(bot in beaten[other] for other in scale)
            ratings[bot] = {
                "elo": elo,
                "ci95": [elo - (half if floor else OPEN), elo + (half if ceiling else OPEN)],
                "bounded": [floor, ceiling],
            }
        return ratings

    def _beaten(self) -> dict[str, set[str]]:
        """For each bot: itself, those that it has won against, those that they have, and so on."""
        beaten = {bot: {bot} for bot in self.bots}
        for table, winner in self.wins:
            beaten[winner].update(table)
        for between in self.bots:
            for others in beaten.values():
                if between in others:
                    others |= beaten[between]
        return beaten


def _among(wins: Wins, bots: Sequence[str]) -> Wins:
    """The games that these bots won, as if the other seats had been empty."""
    kept: Wins = Counter()
    for (table, winner), share in wins.items():
        if winner in bots:
            kept[tuple(bot for bot in table if bot in bots), winner] += share
    return kept


def _estimates(
    wins: Wins, bots: Sequence[str], scale: Sequence[str], prior: float
) -> dict[str, tuple[float, float]]:
    """Each bot's log strength above the mean of the scale, and its standard error."""
    size = range(len(bots))
    strengths = [0.0 for _ in size]
    for _step in range(MOST_STEPS):  # Newton's method
        slopes, information = _derivatives(wins, bots, strengths, prior)
        covariance = _inverse(information)
        moves = [_dot(row, slopes) for row in covariance]
        longest = max(map(abs, moves))
        strengths = [
            old + move / max(1, longest) for old, move in zip(strengths, moves, strict=True)
        ]
        if longest < 1e-6:
            break
    for n, bot in enumerate(bots):
        # The normal curve is too narrow for a rating that rests on a few wins or a few losses.
        met = [
            (winner, share)
            for (table, winner), share in wins.items()
            if bot in table and len(set(table)) > 1
        ]
        won = sum(share for winner, share in met if winner == bot)
        lost = sum(share for winner, share in met if winner != bot)
        covariance[n][n] += 1 / max(1, min(won, lost) / WHOLE_WIN) ** 2
    estimates = {}
    for bot in bots:
        contrast = [(other == bot) - (other in scale) / len(scale) for other in bots]
        variance = _dot(contrast, [_dot(row, contrast) for row in covariance])
        estimates[bot] = _dot(contrast, strengths), sqrt(variance)
    return estimates


def _derivatives(
    wins: Wins, bots: Sequence[str], strengths: list[float], prior: float
) -> tuple[list[float], Matrix]:
    """The slope of the log likelihood, and Fisher's information."""
    odds = [exp(strength) for strength in strengths]
    slopes = [prior * (1 - own) / (1 + own) for own in odds]
    information = [[0.0] * len(bots) for _ in bots]
    for n, own in enumerate(odds):
        information[n][n] = 2 * prior * own / (1 + own) ** 2
    for (table, winner), share in wins.items():
        games, seats = share / WHOLE_WIN, [bots.index(bot) for bot in table]
        total = sum(odds[n] for n in seats)
        slopes[bots.index(winner)] += games
        for n in seats:
            expected = games * odds[n] / total
            slopes[n] -= expected
            information[n][n] += expected
            for other in seats:
                information[n][other] -= expected * odds[other] / total
    return slopes, information


def _inverse(matrix: Matrix) -> Matrix:
    """Of a positive definite matrix, by Gauss and Jordan. NumPy is only an extra."""
    size = len(matrix)
    rows = [[*row, *(float(n == m) for m in range(size))] for n, row in enumerate(matrix)]
    for n in range(size):
        pivot = [cell / rows[n][n] for cell in rows[n]]
        rows = [[a - row[n] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return [row[size:] for row in rows]


def _dot(left: list[float], right: list[float]) -> float:
    return sum(a * b for a, b in zip(left, right, strict=True))

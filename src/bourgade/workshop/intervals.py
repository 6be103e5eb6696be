"""Confidence intervals for shares of games."""

from collections import Counter
from math import ceil, hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

RISK = 0.05


class Rate(NamedTuple):
    """Wins over the seats that a group filled, in the games that it was in."""

    wins: float
    seats: int
    games: int

    @property
    def value(self) -> float:
        return self.wins / self.seats

    def interval(self, tests: int = 1) -> tuple[float, float]:
        """Wilson's 95% interval, widened so that it holds for this many rates at once.

        Seats of one game are not independent, since they share one win. So the trial is the
        game, and the group's share of it is then divided among its seats.

        >>> [round(end, 3) for end in Rate(50, 100, 100).interval()]
        [0.404, 0.596]
        """
        low, high = _wilson(self.wins / self.games, self.games, normal_quantile(tests))
        scale = self.games / self.seats
        return min(low * scale, self.value), max(high * scale, self.value)


class Ratio(NamedTuple):
    """A gauge: the sum of the games' parts over the sum of their wholes."""

    games: int
    part: int
    whole: int
    part_squares: int
    products: int
    whole_squares: int

    @property
    def value(self) -> float:
        return self.part / self.whole

    def interval(self, is_share: bool) -> tuple[float, float]:
        """A 95% interval. The trial is the game, since the orders of one game go together.

        A share has Wilson's, on the number of independent trials that would vary as much.

        >>> [round(end, 2) for end in Ratio(100, 50, 100, 50, 50, 100).interval(True)]
        [0.4, 0.6]
        """
        value = self.value
        spread = self.part_squares - 2 * value * self.products + value**2 * self.whole_squares
        variance = max(spread, 0) / self.whole**2 * self.games / max(self.games - 1, 1)
        if not is_share:
            return _mean_interval(value, variance, self.games, self.whole)
        trials = min(value * (1 - value) / variance, self.whole) if variance else self.games
        return _wilson(
            value, trials, _student_quantile(self.games) if variance else normal_quantile()
        )


def normal_quantile(tests: float = 1) -> float:
    """How many standard errors a 95% interval spans each way, if it must hold this many times."""
    return NormalDist().inv_cdf(1 - RISK / tests / 2)


def _student_quantile(games: int) -> float:
    """As `normal_quantile`, where the variance is itself measured on so many games."""
    z, freedom = normal_quantile(), max(games - 1, 1)
    return z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3 + 1.59 / freedom**4


def _mean_interval(mean: float, variance: float, games: int, whole: int) -> tuple[float, float]:
    """For a mean of counts: Student's interval, stretched upward as Poisson's score interval is.

    Counts have a long upper tail, and a run that has missed it also underrates their variance.
    """
    t = _student_quantile(games)
    shift = t * t * max(variance / mean if mean else 0, 1 / whole) / 2
    return max(mean - t * sqrt(variance), 0), mean + shift + hypot(t * sqrt(variance), shift)


def _wilson(share: float, n: float, z: float) -> tuple[float, float]:
    centre = (share + z * z / (2 * n)) / (1 + z * z / n)
    half = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return 0.0 if share == 0 else centre - half, 1.0 if share == 1 else centre + half


def change_interval(before: Rate, after: Rate, tests: int = 1) -> tuple[float, float]:
    """Newcombe's interval for how much a rate has risen."""
    (low_before, high_before), (low_after, high_after) = (
        before.interval(tests),
        after.interval(tests),
    )
    change = after.value - before.value
    return (
        change - hypot(after.value - low_after, high_before - before.value),
        change + hypot(high_after - after.value, before.value - low_before),
    )


def quantile(counts: Counter[int], share: float) -> int:
    """The least value that has this share of the counts at or below it.

    >>> quantile(Counter({5: 1, 6: 2, 7: 1}), 0.5)
    6
    """
    left = ceil(share * counts.total())
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            return value
    raise ValueError("nothing was counted")

"""The dice of a search: the same for the actions that it compares, and fair over a few futures."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Uniform

TABLE: Final = 8191  # A prime, so that any stride visits the whole table.
STREAMS: Final = 256
FACES: Final = [0, 3, 1, 4, 2, 5]
# Steps whose multiples spread evenly over [0, 1), each in its own order.
SPINS: Final = [0.618034, 0.414214, 0.732051, 0.302776, 0.449490, 0.645751, 0.366025]


class Futures:
    """Each roll has a name, and a future gives each name a number in [0, 1).

    From one future to the next a name's number turns by a fixed step, so a handful of futures
    already show a die's faces in about their true proportions.
    """

    def __init__(self, uniform: Uniform) -> None:
        self.uniform = uniform
        self.table = [uniform() for _ in range(TABLE)]
        self.start = 0
        self.stride = 1
        self.number = 0.0  # Of the future.
        self.drawn = [0] * STREAMS

    def shuffle(self) -> None:
        """Begin a new run of futures."""
        self.start = int(self.uniform() * TABLE)
        self.stride = 1 + int(self.uniform() * (TABLE - 1))
        self.number = 0.0

    def advance(self) -> None:
        """Go on to the next future."""
        self.number += 1.0

    def rewind(self) -> None:
        """Go back to the start of this future."""
        self.drawn = [0] * STREAMS

    def named(self, name: int) -> float:
        """The number of a roll that is the same whenever it is made."""
        place = (self.start + self.stride * name) % TABLE
        return (self.table[place] + self.number * SPINS[place % len(SPINS)]) % 1.0

    def next_in(self, stream: int) -> float:
        """The next number of a stream: rolls of one purpose, which are independent."""
        self.drawn[stream] += 1
        return self.named(stream * 31 + self.drawn[stream])

    def alternating(self, stream: int) -> float:
        """The next roll of a die with no luck: high and low by turns, each face once in six."""
        self.drawn[stream] += 1
        start = FACES.index(int(6.0 * self.named(stream * 31)))
        face = FACES[(start + self.drawn[stream]) % 6]
        return (face + 0.5) / 6.0

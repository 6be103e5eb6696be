"""The dice of a search: the same for the plans that it compares, and fair over a few futures."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Uniform

TABLE: Final = 1021  # A prime, so that any stride visits the whole table.
STREAMS: Final = 256
HANDS: Final = STREAMS - 1
# Steps whose multiples spread evenly over [0, 1), each in its own order.
SPINS: Final = [
    *[0.618034, 0.414214, 0.732051, 0.302776, 0.449490, 0.645751, 0.366025],
    *[0.236068, 0.795832, 0.567764, 0.162278, 0.872983, 0.280110],
]


class Futures:
    """Rolls of one purpose form a stream, and a future gives each roll a number in [0, 1).

    From one future to the next a roll's number turns by a fixed step, so a handful of futures
    already show a die's faces in about their true proportions.
    """

    def __init__(self, uniform: Uniform) -> None:
        self.uniform = uniform
        self.table = [uniform() for _ in range(TABLE)]
        self.start = 0
        self.stride = 1
        self.number = 0  # Of the future.
        self.drawn = [0] * STREAMS

    def shuffle(self) -> None:
        """Begin a new run of futures."""
        self.start = int(self.uniform() * TABLE)
        self.stride = 1 + int(self.uniform() * (TABLE - 1))

    def enter(self, number: int) -> None:
        """Go to the start of one future of the run."""
        self.number = number
        self.drawn = [0] * STREAMS

    def next_in(self, stream: int) -> float:
        stream %= STREAMS
        self.drawn[stream] += 1
        name = stream * 31 + self.drawn[stream]
        # Rolls that turn by the same step would stay tied to each other, so a run is cut short.
        place = (self.start + self.stride * name + self.number // 12 * name * name) % TABLE
        return (self.table[place] + self.number * SPINS[place % len(SPINS)]) % 1.0

    def next_card(self) -> float:
        """For a guess at the hidden hands."""
        return self.next_in(HANDS)

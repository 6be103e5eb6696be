"""The blank map: face-down hexes that have no identity until they are turned (X1, X8, X10)."""

from __future__ import annotations

from typing import Final

FACE_UP: Final = -1


class Fog:
    """Which hexes are face down, and the tiles they may be. It never changes, so clones share it.

    Each face-down hex draws from a pool: a wedge of the Princes' board, or a shape of tile in
    the harbour. A pool lists the numbers of its tiles, in order and with repeats.
    """

    def __init__(self, pool_of: list[int], pools: list[list[int]]) -> None:
        self.pool_of = pool_of
        self.pools = pools

    def hides(self, place: int) -> bool:
        return self.pool_of[place] != FACE_UP

    def draws(self, place: int, first_action: int) -> tuple[list[int], list[int]]:
        """The outcomes of turning a hex, as `first_action` plus a tile's number, and weights."""
        outcomes: list[int] = []
        weights: list[int] = []
        for tile in self.pools[self.pool_of[place]]:
            if outcomes and outcomes[-1] == first_action + tile:
                weights[-1] += 1
            else:
                outcomes.append(first_action + tile)
                weights.append(1)
        return outcomes, weights

    def turned(self, place: int, tile: int) -> Fog:
        """The fog once this hex has turned out to be this tile."""
        pool = self.pool_of[place]
        pool_of = self.pool_of.copy()
        pool_of[place] = FACE_UP
        pools = self.pools.copy()
        pools[pool] = pools[pool].copy()
        pools[pool].remove(tile)
        return Fog(pool_of, pools)

"""The blank map: face-down hexes that have no identity until they are turned (X1, X8, X10)."""

from __future__ import annotations

from typing import Final

FACE_UP: Final = -1


class Fog:
    """The tiles that the face-down hexes may be. It never changes, so clones share it.

    Each hex that begins face down draws from a pool: a wedge of the Princes' board, or a shape
    of tile in the harbour. A pool counts what is left of each tile, by the tile's number.
    """

    def __init__(self, pool_of: list[int], pools: list[list[int]]) -> None:
        self.pool_of = pool_of
        self.pools = pools

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.pool_of, self.pools

    def began_face_down(self, place: int) -> bool:
        return self.pool_of[place] != FACE_UP

    def draws(self, place: int, first_action: int) -> tuple[list[int], list[int]]:
        """The outcomes of turning a hex, as `first_action` plus a tile's number, and weights."""
        outcomes: list[int] = []
        weights: list[int] = []
        for tile, left in enumerate(self.pools[self.pool_of[place]]):
            if left:
                outcomes.append(first_action + tile)
                weights.append(left)
        return outcomes, weights

    def turned(self, place: int, tile: int) -> Fog:
        """The fog once this hex has turned out to be this tile."""
        pool = self.pool_of[place]
        pools = self.pools.copy()
        pools[pool] = pools[pool].copy()
        pools[pool][tile] -= 1
        return Fog(self.pool_of, pools)


def lay_face_down(pool_of: list[int], tiles: list[list[int]], kinds: int) -> Fog:
    """The first fog, from each pool's tiles, whose numbers are below `kinds`."""
    return Fog(pool_of, [[pool.count(tile) for tile in range(kinds)] for pool in tiles])

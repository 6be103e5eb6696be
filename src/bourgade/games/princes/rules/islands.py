"""Islands, the separate stretches of face-up land (Q6), kept as a union-find forest.

Each hex links to another of its island, or holds minus the island's size if it is the root.
"""

from __future__ import annotations

from typing import Final

ALONE: Final = -1


def root(islands: list[int], place: int) -> int:
    """The hex that stands for this one's island."""
    link = islands[place]
    while link >= 0:
        place = link
        link = islands[place]
    return place


def join(islands: list[int], a: int, b: int) -> None:
    large = root(islands, a)
    small = root(islands, b)
    if large == small:
        return
    if islands[large] > islands[small]:
        large, small = small, large
    islands[large] += islands[small]
    islands[small] = large

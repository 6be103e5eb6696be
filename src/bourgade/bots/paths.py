"""Walking distances over a Village map, worked out as they are needed."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from bourgade.core.board import BRIDGE, RIVER
from bourgade.skirmish.state import NOTHING
from bourgade.skirmish.tables import Tables

STRIDE: Final = 10  # The length of one step over open ground.
FAR: Final = 10_000
MOST_GOALS: Final = 90  # How many of the nearest areas a unit considers.


class Paths:
    """Distances by the map alone: units in the way and bridges built in play are ignored."""

    def __init__(self, game: Tables, flying: bool, delays: list[int]) -> None:
        self.adjacent = game.adjacent
        self.length = [STRIDE + delays[terrain] for terrain in game.terrain]
        self.passable = [
            (flying or part != RIVER) and (part != BRIDGE or len(game.pieces[area]) > 0)
            for area, part in enumerate(game.board.part)
        ]
        self._toward = [NOTHING] * game.board.size
        self._nearest = [NOTHING] * game.board.size

    def toward(self, goal: int) -> list[int]:
        """Each area's distance to the goal."""
        distances = self._toward[goal]
        if not distances:
            distances = self._toward[goal] = self._spread(goal)
        return distances

    def nearest(self, origin: int) -> list[int]:
        """The areas that can be reached from here, this one first, then by distance."""
        areas = self._nearest[origin]
        if not areas:
            back = self.toward(origin)
            ranked = sorted(
                [(back[a] + self.length[a], a) for a in range(len(back)) if a != origin]
            )
            areas = [origin] + [area for far, area in ranked[:MOST_GOALS] if far < FAR]
            self._nearest[origin] = areas
        return areas

    def _spread(self, goal: int) -> list[int]:
        distances = [FAR] * len(self.length)
        distances[goal] = 0
        queue = [(0, goal)]
        while queue:
            distance, area = heappop(queue)
            if distance == distances[area] and (area == goal or self.passable[area]):
                distance += self.length[area]
                for other in self.adjacent[area]:
                    if distance < distances[other]:
                        distances[other] = distance
                        heappush(queue, (distance, other))
        return distances


class Landmarks:
    """The areas of one sort, by their distance from anywhere."""

    def __init__(self, paths: Paths, marked: list[bool]) -> None:
        self.paths = paths
        self.marked = marked
        self._near: list[list[int] | None] = [None] * len(marked)

    def near(self, origin: int) -> list[int]:
        areas = self._near[origin]
        if areas is None:
            areas = [area for area in self.paths.nearest(origin) if self.marked[area]]
            self._near[origin] = areas
        return areas

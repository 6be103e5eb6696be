"""Distances and lines of fire on a map of the Wild Beasts."""

from __future__ import annotations

from typing import Final

from bourgade.bots.paths import FAR, STRIDE, Paths
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.tables import BeastsTables
from bourgade.games.beasts.rules.things import GROVE, STABLE, WELL
from bourgade.skirmish.roster import Kind, first
from bourgade.skirmish.things import FOREST, HILL, VILLAGE

# The tenths of a step that each terrain adds for walkers: forest and marsh end a move.
DELAYS: Final = [0, 0, 0, 0, 0, 0, 0, 1, 1]


class Reach:
    def __init__(self, game: BeastsTables) -> None:
        self.wilds = game
        self.walking = Paths(game, False, DELAYS)
        self.flying = Paths(game, True, [0] * len(DELAYS))
        self.to_stable = self._toward(STABLE)
        self.to_well = self._toward(WELL)
        areas = range(game.board.size)
        self.groves = [area for area in areas if GROVE in game.pieces[area]]
        # By kind and area: where it can shoot from there, and from where it can shoot there.
        self.targets = [[self._seen(kind, area) for area in areas] for kind in game.roster.kinds]
        self.posts = [_reverse(targets) for targets in self.targets]

    def to_beast(self, s: BeastsState, area: int) -> int:
        """The steps that the nearest beast must fly to an area."""
        best = FAR
        for side in s.sides:
            if side.fielded & self.wilds.beasts:
                lair = side.where[first(side.fielded & self.wilds.beasts)]
                best = min(best, self.flying.toward(lair)[area])
        return best // STRIDE

    def _toward(self, piece: int) -> list[int]:
        """Each area's walk to the nearest such piece."""
        best = [FAR] * self.wilds.board.size
        for goal, pieces in enumerate(self.wilds.pieces):
            if piece in pieces:
                best = [min(best[area], far) for area, far in enumerate(self.walking.toward(goal))]
        return best

    def _seen(self, kind: Kind, origin: int) -> list[int]:
        if not kind.shoot:
            return []
        terrain = self.wilds.terrain
        return [
            area
            for area in self.wilds.ranges[kind.range + (terrain[origin] == HILL)][origin]
            if kind.arcing
            or (terrain[area] != FOREST and terrain[area] != VILLAGE)
            or area in self.wilds.adjacent[origin]
        ]


def _reverse(links: list[list[int]]) -> list[list[int]]:
    back: list[list[int]] = [[] for _ in links]
    for origin, targets in enumerate(links):
        for target in targets:
            back[target].append(origin)
    return back

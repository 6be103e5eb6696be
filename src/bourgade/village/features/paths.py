"""Distances over a Village map, worked out as they are needed. Units in the way are ignored."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from bourgade.core.board import BRIDGE, RIVER
from bourgade.village.rules.roster import count
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import BLOCKED, SHUT

STEP: Final = 4  # The length of one step.
TOLL: Final = 3  # What crossing risky ground adds.
FAR: Final = 255
MOST_MAPS: Final = 64  # That are kept, as bridges and obstacles come and go.
GATE: Final = 1  # An obstacle that can be broken, or that lets most units through...
WALL: Final = 2  # ...and any other.


class Paths:
    """The distances for those who can cross some areas. The two ends may be any."""

    def __init__(self, game: VillageTables, passable: list[bool], barred: list[int]) -> None:
        self.adjacent = game.adjacent
        self.passable = passable
        self.tolls = [TOLL if game.risky >> terrain & 1 else 0 for terrain in game.terrain]
        for area in barred:
            self.tolls[area] = 2 * STEP
        self._rows = [b""] * game.board.size

    def around(self, origin: int) -> bytes:
        """Each area's distance from this one."""
        row = self._rows[origin]
        if len(row) == 0:
            row = self._rows[origin] = self._spread(origin)
        return row

    def _spread(self, origin: int) -> bytes:
        distances = [FAR] * len(self.passable)
        distances[origin] = 0
        size = len(distances)
        queue = [origin]  # A distance times the size, plus an area.
        while queue:
            entry: int = heappop(queue)
            distance, area = entry // size, entry % size
            if distance == distances[area] and (area == origin or self.passable[area]):
                distance += STEP if area == origin else STEP + self.tolls[area]
                for other in self.adjacent[area]:
                    if distance < distances[other]:
                        distances[other] = distance
                        heappush(queue, distance * size + other)
        return bytes(distances)


class Atlas:
    """A game's distances by air, in hexes, and on foot over the bridges that stand."""

    def __init__(self, game: VillageTables) -> None:
        self.game = game
        self.decks = [area for area, part in enumerate(game.board.part) if part == BRIDGE]
        self.air = Paths(game, [part != BRIDGE for part in game.board.part], [])
        self._by_gates: dict[bytes, Paths] = {}
        self._gates = b""
        self._ground = self.air
        self._hexes = [b""] * game.board.size

    def ground(self, s: VillageState) -> Paths:
        if s.gates is not self._gates:
            self._gates = gates = s.gates
            key = bytes([0 if gates[deck] == SHUT else 1 for deck in self.decks])
            if self.game.has_blockers:
                key += bytes([_obstacle(s, area) for area in range(len(gates))])
            if key not in self._by_gates:
                if len(self._by_gates) >= MOST_MAPS:
                    self._by_gates.clear()
                self._by_gates[key] = self._on_foot(s)
            self._ground = self._by_gates[key]
        return self._ground

    def _on_foot(self, s: VillageState) -> Paths:
        parts = self.game.board.part
        obstacles = [_obstacle(s, area) for area in range(len(parts))]
        passable = [
            part != RIVER and (part != BRIDGE or s.gates[area] != SHUT) and obstacles[area] != WALL
            for area, part in enumerate(parts)
        ]
        return Paths(self.game, passable, [a for a, sort in enumerate(obstacles) if sort == GATE])

    def hexes(self, origin: int) -> bytes:
        """How many hexes lie between this area and each other."""
        row = self._hexes[origin]
        if len(row) == 0:
            board = self.game.board
            row = bytes([min(FAR, board.hex_distance(origin, to)) for to in range(board.size)])
            for area in board.tiles[board.tile_of[origin]].areas:
                self._hexes[area] = row
        return row


def _obstacle(s: VillageState, area: int) -> int:
    if s.gates[area] < BLOCKED:
        return 0
    lasting = [piece for piece in s.pieces[area] if not s.game.kit.pieces[piece].hp]
    return WALL if 2 * count(s.game.kept_out_by(lasting)) > s.game.roster.size else GATE

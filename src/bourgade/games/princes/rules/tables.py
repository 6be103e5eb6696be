"""A scenario's numbers, board and stock of tiles, worked out once (Q1, X1, X2)."""

from __future__ import annotations

from bourgade.core.errors import BourgadeError
from bourgade.core.fog import FACE_UP, Fog, lay_face_down
from bourgade.core.game import Game, Json
from bourgade.games.princes.rules.codes import PLAIN, TERRAINS
from bourgade.games.princes.rules.hexagon import Hexagon


class PrincesTables(Game):
    """All that the rules look up. It never changes, so every state of a game shares it."""

    def __init__(self, document: Json, players: int, blank_map: bool) -> None:
        super().__init__(document, players, blank_map)
        entry = _board_for(document, players)
        board = Hexagon(entry["radius"])
        self.board = board
        self.banners: int = document["banners"]
        self.banner_reach: int = document["banner_reach"]
        self.movement: list[int] = list(document["movement"])
        points = document["points"]
        self.terrain_points: list[int] = [points["plain"], points["mountain"], 0]
        self.island_points: int = points["island"]
        self.starts: list[int] = []  # The hex of each unit.
        for court in entry["starts"]:
            self.starts.append(board.number[court["queen"]])
            self.starts.extend([board.number[name] for name in court["princes"]])
        # The hexes whose terrain is not left to chance.
        self.fixed: dict[int, int] = {0: TERRAINS.index(entry.get("centre", "mountain"))}
        for place in self.starts:
            self.fixed[place] = PLAIN
        for name, terrain in entry.get("fixed", {}).items():
            self.fixed[board.number[name]] = TERRAINS.index(terrain)
        shares = [document["shares"][terrain] for terrain in TERRAINS]
        self.fog: Fog = _first_fog(board, self.starts, self.fixed, shares)

    def points_at(self, distance: int) -> int:
        """A Prince's movement points at this distance from his Queen (X4, Q3)."""
        return self.movement[min(distance, len(self.movement)) - 1]


def share_out(count: int, shares: list[int]) -> list[int]:
    """So many tiles in these proportions, in order; the largest remainders round up.

    >>> share_out(5, [2, 1, 1])
    [0, 0, 0, 1, 2]
    """
    total = sum(shares)
    counts = [count * share // total for share in shares]
    remainders = sorted([(-(count * share % total), tile) for tile, share in enumerate(shares)])
    for _, tile in remainders[: count - sum(counts)]:
        counts[tile] += 1
    return [tile for tile, copies in enumerate(counts) for _ in range(copies)]


def _board_for(document: Json, players: int) -> Json:
    boards: list[Json] = document["boards"]
    for entry in boards:
        if entry["players"] == players:
            return entry
    counts = ", ".join([str(entry["players"]) for entry in boards])
    raise BourgadeError(f"this scenario has no board for {players} players, only for {counts}")


def _first_fog(board: Hexagon, starts: list[int], fixed: dict[int, int], shares: list[int]) -> Fog:
    """Pools 0 to 5 are the wedges'. The fixed hexes of each terrain draw from one more."""
    pool_of: list[int] = []
    for place in range(board.size):
        if place in starts:
            pool_of.append(FACE_UP)
        else:
            pool_of.append(6 + fixed[place] if place in fixed else board.wedge[place] - 1)
    pools = [share_out(pool_of.count(wedge), shares) for wedge in range(6)]
    pools.extend([[terrain] * pool_of.count(6 + terrain) for terrain in range(len(TERRAINS))])
    return lay_face_down(pool_of, pools, len(TERRAINS))

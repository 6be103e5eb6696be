"""What a banner would score on each hex, and the best of that within a Prince's move."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from bourgade.bots.features import Sheet, feature
from bourgade.games.princes.rules.codes import FACE_DOWN, MOUNTAIN, NONE, PLAIN, SEA
from bourgade.games.princes.rules.islands import root
from bourgade.games.princes.rules.obstacles import CLEAR, to_enter
from bourgade.games.princes.rules.scoring import banner_gain, islands_held
from bourgade.games.princes.rules.state import PrincesState
from bourgade.games.princes.rules.tables import PrincesTables

UNKNOWN: Final = -1.0
SCALE: Final = 0.3  # Of points, as a feature.


class ProspectColumns:
    """The features of a `Prospect`."""

    def __init__(self, prefix: str) -> None:
        self.site: i64 = feature(f"{prefix} site")
        self.far_site: i64 = feature(f"{prefix} far site")
        self.gamble: i64 = feature(f"{prefix} gamble")
        self.far_gamble: i64 = feature(f"{prefix} far gamble")
        self.landing: i64 = feature(f"{prefix} landing")
        self.blind_landing: i64 = feature(f"{prefix} blind landing")
        self.hidden: i64 = feature(f"{prefix} hidden")


class Prospect:
    """The best that some ends of a move offer, in points."""

    def __init__(self) -> None:
        self.site = 0.0  # A banner at once.
        self.far_site = 0.0  # One that the Queen is a step too far for.
        self.gamble = 0.0  # The mean, on a hex that is still to be turned up.
        self.far_gamble = 0.0
        self.landing = 0.0  # From the sea, on the next turn.
        self.blind_landing = 0.0
        self.hidden = 0.0  # Face-down hexes next to one end.

    def add_to(self, best: Prospect, mean: Prospect) -> None:
        """Count one of the three Princes."""
        best.site = max(best.site, self.site)
        best.far_site = max(best.far_site, self.far_site)
        best.gamble = max(best.gamble, self.gamble)
        best.far_gamble = max(best.far_gamble, self.far_gamble)
        best.landing = max(best.landing, self.landing)
        best.blind_landing = max(best.blind_landing, self.blind_landing)
        best.hidden = max(best.hidden, self.hidden)
        mean.site += self.site / 3.0
        mean.far_site += self.far_site / 3.0
        mean.gamble += self.gamble / 3.0
        mean.far_gamble += self.far_gamble / 3.0
        mean.landing += self.landing / 3.0
        mean.blind_landing += self.blind_landing / 3.0
        mean.hidden += self.hidden / 3.0

    def write(self, sheet: Sheet, columns: ProspectColumns) -> None:
        sheet.put(columns.site, SCALE * self.site)
        sheet.put(columns.far_site, SCALE * self.far_site)
        sheet.put(columns.gamble, SCALE * self.gamble)
        sheet.put(columns.far_gamble, SCALE * self.far_gamble)
        sheet.put(columns.landing, SCALE * self.landing)
        sheet.put(columns.blind_landing, SCALE * self.blind_landing)
        sheet.put(columns.hidden, SCALE * self.hidden)


class Sites:
    """The hexes as one seat sees them, each worked out when it is first needed."""

    def __init__(self, tables: PrincesTables) -> None:
        self.board = tables.board
        self.seat = 0
        self.held: list[int] = []
        self._gains = vec[float]([UNKNOWN] * tables.board.size)
        self._rows = [b""] * tables.board.size

    def look(self, s: PrincesState, seat: int) -> None:
        self.seat = seat
        self.held = islands_held(s, seat)
        for place in range(len(self._gains)):
            self._gains[place] = UNKNOWN

    def distances(self, origin: int) -> bytes:
        row = self._rows[origin]
        if len(row) == 0:
            row = bytes([self.board.distance(origin, place) for place in range(self.board.size)])
            self._rows[origin] = row
        return row

    def gain(self, s: PrincesState, place: int) -> float:
        """Of a banner there; its mean, if the hex is face down."""
        gain = self._gains[place]
        if gain == UNKNOWN:
            terrain = s.terrain[place]
            if terrain == FACE_DOWN:
                pool = s.fog.pools[s.fog.pool_of[place]]
                points = s.tables.terrain_points
                bonus = 0 if touched(s, place, self.held) else s.tables.island_points
                total = pool[PLAIN] * (points[PLAIN] + bonus)
                total += pool[MOUNTAIN] * (points[MOUNTAIN] + bonus)
                gain = total / (pool[PLAIN] + pool[MOUNTAIN] + pool[SEA])
            elif terrain == SEA or s.banner[place] != NONE:
                gain = 0.0
            else:
                gain = float(banner_gain(s, place, self.held))
            self._gains[place] = gain
        return gain

    def end_at(self, s: PrincesState, place: int, queen: bytes, best: Prospect) -> None:
        """Count a move that ends on this hex. `queen` has the distances from her."""
        reach = s.tables.banner_reach
        if s.terrain[place] != SEA:
            if queen[place] <= reach:
                best.site = max(best.site, self.gain(s, place))
            elif queen[place] == reach + 1:
                best.far_site = max(best.far_site, self.gain(s, place))
            return
        for other in self.board.adjacent[place]:
            if queen[other] <= reach + 1 and s.occupant[other] == NONE:
                if s.terrain[other] == FACE_DOWN:
                    best.blind_landing = max(best.blind_landing, self.gain(s, other))
                else:
                    best.landing = max(best.landing, self.gain(s, other))

    def roam(
        self, s: PrincesState, start: int, points: int, fresh: bool, queen: bytes, best: Prospect
    ) -> None:
        """Count every end of a move of so many points. A fresh one may cross a coast."""
        at_sea = s.terrain[start] == SEA
        reach = s.tables.banner_reach
        places = [start]
        index, depth, ring_end = 0, 0, 1
        while index < len(places):
            if index == ring_end:
                depth, ring_end = depth + 1, len(places)
            here = places[index]
            index += 1
            self.end_at(s, here, queen, best)
            if depth == points:
                continue
            may_cross = fresh and depth == 0
            hidden = 0.0
            for place in self.board.adjacent[here]:
                terrain = s.terrain[place]
                if terrain == FACE_DOWN:
                    hidden += 1.0
                    if (may_cross or not at_sea) and queen[place] <= reach:
                        best.gamble = max(best.gamble, self.gain(s, place))
                    elif queen[place] <= reach + 1:
                        best.far_gamble = max(best.far_gamble, self.gain(s, place))
                elif to_enter(s, self.seat, place) == CLEAR:
                    if (terrain == SEA) == at_sea:
                        if place not in places:
                            places.append(place)
                    elif may_cross:
                        self.end_at(s, place, queen, best)
            best.hidden = max(best.hidden, hidden)


def touched(s: PrincesState, place: int, islands: list[int]) -> int:
    """How many of these islands a face-down hex touches: 0, 1, or 2 for several."""
    found = NONE
    for other in s.tables.board.adjacent[place]:
        terrain = s.terrain[other]
        if terrain == PLAIN or terrain == MOUNTAIN:
            island = root(s.islands, other)
            if island != found and island in islands:
                if found != NONE:
                    return 2
                found = island
    return 0 if found == NONE else 1


def land_chance(s: PrincesState, place: int) -> float:
    pool = s.fog.pools[s.fog.pool_of[place]]
    return (pool[PLAIN] + pool[MOUNTAIN]) / (pool[PLAIN] + pool[MOUNTAIN] + pool[SEA])

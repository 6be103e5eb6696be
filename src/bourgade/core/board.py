"""A map of tiles as numbered areas, with adjacency worked out from their shapes (C1, R1 to R5)."""

from __future__ import annotations

from typing import Final

from bourgade.core import hexes, tiles
from bourgade.core.game import Json, pause
from bourgade.core.hexes import EDGES, Hex, Point

LAND: Final = 0
BANK: Final = 1
RIVER: Final = 2
FORD: Final = 3
BRIDGE: Final = 4
PARTS: Final = ["land", "bank", "river", "ford", "bridge"]

LAND_SPACES: Final = [0, 8, 6, 4]  # By the number of areas in the hex.


class Tile:
    """One hex of the map, from its entry in a scenario."""

    def __init__(self, entry: Json, first_area: int) -> None:
        self.name: str = entry["at"]
        self.at: Hex = hexes.parse_hex(self.name)
        self.place_name: dict[str, str] = dict(entry.get("name") or {})  # By language.
        self.turn: int = entry.get("turn", 0)
        self.start: bool = entry.get("start", False)
        self.river: list[int] = [EDGES.index(edge) for edge in entry.get("river") or []]
        self.crossing: str = entry.get("crossing") or ""
        self.contents: list[str] = list(entry.get("areas") or ["plain", "plain"])
        if not self.river:
            self.parts = [LAND] * len(self.contents)
            self.rim = tiles.land_rim(len(self.parts), self.turn)
        else:
            self.parts = [BANK, BANK] + ([FORD] if self.crossing == "ford" else [RIVER, BRIDGE])
            self.rim = tiles.river_rim(self.river[0], self.river[1])
        self.areas = list(range(first_area, first_area + len(self.parts)))

    def borders(self) -> list[tuple[int, int]]:
        """The pairs of its own parts that touch."""
        if not self.river:
            return [(a, b) for b in range(len(self.parts)) for a in range(b)]
        pairs = [(tiles.BANK_A, tiles.WATER), (tiles.BANK_B, tiles.WATER)]
        if BRIDGE in self.parts:
            pairs += [(part, tiles.DECK) for part in range(tiles.DECK)]
        return pairs

    def spaces(self, part: int) -> int:
        if part == LAND:
            return LAND_SPACES[len(self.parts)]
        return 2 if part == BRIDGE or (part == RIVER and self.crossing) else 4

    def polygons(self) -> list[list[Point]]:
        if self.river:
            return tiles.river_polygons(self.at, self.river[0], self.river[1])
        return tiles.land_polygons(self.at, len(self.parts), self.turn)


class Board:
    """The areas of a map. Each stretch of river has a bridge's area, whether one stands or not."""

    def __init__(self, entries: list[Json]) -> None:
        self.tiles: list[Tile] = []
        self.names: list[str] = []
        self.tile_of: list[int] = []
        self.part: list[int] = []
        self.spaces: list[int] = []
        for entry in entries:
            pause()
            tile = Tile(entry, len(self.names))
            for index, part in enumerate(tile.parts):
                self.names.append(tile.name + ("abrx" if tile.river else "abc")[index])
                self.tile_of.append(len(self.tiles))
                self.part.append(part)
                self.spaces.append(tile.spaces(part))
            self.tiles.append(tile)
        self.size = len(self.names)
        self.number = {name: area for area, name in enumerate(self.names)}
        self.tile_at = {tile.at: index for index, tile in enumerate(self.tiles)}
        self.adjacent = self._adjacency()

    def hex_distance(self, a: int, b: int) -> int:
        """How many hexes lie between two areas; 0 within one hex."""
        return hexes.distance(self.tiles[self.tile_of[a]].at, self.tiles[self.tile_of[b]].at)

    def within(self, area: int, reach: int) -> list[int]:
        """The areas at most so many hexes away, this one included, in order."""
        home = self.tiles[self.tile_of[area]].at
        found: list[int] = []
        for column in range(home[0] - reach, home[0] + reach + 1):
            for row in range(home[1] - reach, home[1] + reach + 1):
                at = (column, row)
                if at in self.tile_at and hexes.distance(home, at) <= reach:
                    found += self.tiles[self.tile_at[at]].areas
        return sorted(found)

    def layout(self) -> Json:
        """The hexes and areas as JSON, with the shapes to draw."""
        drawn: list[Json] = []
        areas: list[Json] = []
        for tile in self.tiles:
            pause()
            river: Json | None = None
            if tile.river:
                line = tiles.river_line(tile.at, tile.river[0], tile.river[1])
                river = {"path": [hexes.rounded(p) for p in line], "width": tiles.RIVER_WIDTH}
            drawn.append(
                {
                    "id": tile.name,
                    "name": dict(tile.place_name),
                    "centre": hexes.rounded(hexes.centre(tile.at)),
                    "corners": hexes.outline(tile.at),
                    "areas": [self.names[area] for area in tile.areas],
                    "start": tile.start,
                    "river": river,
                }
            )
            polygons = tile.polygons()
            for index, area in enumerate(tile.areas):
                areas.append(
                    {
                        "id": self.names[area],
                        "hex": tile.name,
                        "part": PARTS[self.part[area]],
                        "polygon": [hexes.rounded(point) for point in polygons[index]],
                        "centre": hexes.rounded(tiles.centroid(polygons[index])),
                        "spaces": self.spaces[area],
                        "adjacent": [self.names[other] for other in self.adjacent[area]],
                    }
                )
        return {"hexes": drawn, "areas": areas}

    def _adjacency(self) -> list[list[int]]:
        touching: list[set[int]] = [set() for _ in range(self.size)]
        for tile in self.tiles:
            pause()
            for a, b in tile.borders():
                touching[tile.areas[a]].add(tile.areas[b])
                touching[tile.areas[b]].add(tile.areas[a])
            for stretch, part in enumerate(tile.rim):
                beyond = hexes.neighbour(tile.at, stretch // 3)
                if beyond in self.tile_at:
                    other = self.tiles[self.tile_at[beyond]]
                    touching[tile.areas[part]].add(other.areas[other.rim[tiles.facing(stretch)]])
        return [sorted(areas) for areas in touching]

"""What the editor draws: as much of a map as can be laid, even while the file has mistakes."""

from collections.abc import Mapping, Sequence

from bourgade.core import hexes
from bourgade.core.board import BRIDGE, FORD, RIVER
from bourgade.core.game import Json
from bourgade.schema.limits import MAX_UNITS
from bourgade.schema.shape import Shape
from bourgade.village.file.force_checks import Force
from bourgade.village.file.map_checks import TileMap


def tile_map(shape: Shape, drawn_as: Mapping[str, str], forces: Sequence[Force] = ()) -> Json:
    """A `layout` and a `view`, with the `slots` free for a tile."""
    tiles = TileMap(shape)
    board = tiles.board
    areas: Json = {}
    for tile in board.tiles:
        for index, area in enumerate(tile.areas):
            if board.part[area] in (RIVER, FORD):
                words = ["river" if board.part[area] == RIVER else "marsh"]
            elif board.part[area] == BRIDGE:
                words = f"plain {tile.crossing}".split()
            else:
                words = tile.contents[index].split()
            pieces = [{"piece": drawn_as.get(word, word)} for word in words[1:]]
            areas[board.names[area]] = area_of(words[0], pieces)
    units = [
        (seat, force["unit"], force["at"])
        for seat, _path, force in forces
        for _figure in range(force.get("count", 1))
        if force["at"] in areas
    ]
    kinds = {
        kind: kind_of(shape.get("units", kind) or {}) for kind in {kind for _s, kind, _a in units}
    }
    beside = {hexes.neighbour(at, edge) for at in tiles.tiles for edge in range(6)}
    free = (beside or {(0, 0)}) - set(tiles.tiles)
    return {
        "layout": {
            "rules": shape.document["rules"],
            "capacity": False,
            "kinds": kinds,
            "pieces": {name: {"hp": each.get("hp", 0)} for name, each in shape.rows("pieces")},
            "zones": {name: zone["areas"] for name, zone in shape.rows("zones")},
            "pictures": {
                category: {
                    name: each["picture"] for name, each in shape.rows(table) if "picture" in each
                }
                for category, table in (("kind", "units"), ("piece", "pieces"), ("zone", "zones"))
            },
            **board.layout(),
        },
        "view": view_of(areas, units[: 4 * MAX_UNITS]),
        "rows": {hexes.hex_name(at): row for at, row in tiles.row.items()},
        "slots": [hexes.hex_name(at) for at in sorted(free) if min(at) >= 0],
    }


def area_of(terrain: str | None, pieces: list[Json]) -> Json:
    return {"terrain": terrain, "pieces": pieces, "holder": None, "room": None, "orders": []}


def kind_of(unit: Json) -> Json:
    size = 2 if "big" in unit.get("traits", []) else 1
    return {"type": unit.get("type", "infantry"), "hp": unit.get("hp", 1), "size": size}


def view_of(areas: Json, units: list[tuple[int, str, str]]) -> Json:
    return {
        "areas": areas,
        "units": [
            {"id": number, "seat": seat, "kind": kind, "at": at, "wounds": 0}
            for number, (seat, kind, at) in enumerate(units)
        ],
    }

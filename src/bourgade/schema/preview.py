"""What the editor draws: as much of a map as can be laid, even while the file has mistakes."""

from bourgade.core import hexes
from bourgade.core.board import BRIDGE, FORD, RIVER
from bourgade.core.game import Json
from bourgade.games.beasts.file.checks import SIDES
from bourgade.games.princes.rules.hexagon import Hexagon
from bourgade.schema.limits import MAX_UNITS
from bourgade.schema.map_checks import TileMap
from bourgade.schema.shape import Shape

# The pieces that the board draws under another name.
DRAWN_AS = {
    "harbour": {"animal": "animal_mark", "civilian": "civilian_mark"},
    "beasts": {"bush": "grove"},
}


def previews(shape: Shape) -> list[Json]:
    """One `layout` and `view` for each board of the scenario, with the `slots` free for a tile."""
    rules = shape.document["rules"]
    if rules == "princes":
        return [_hexagon(shape, row) for row in shape.entries("boards")[:3]]
    return [_tile_map(shape, rules)]


def _tile_map(shape: Shape, rules: str) -> Json:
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
            pieces = [{"piece": DRAWN_AS[rules].get(word, word)} for word in words[1:]]
            areas[board.names[area]] = _area(words[0], pieces)
    units = [
        (seat, force["unit"], force["at"])
        for seat, side in enumerate(SIDES)
        for _row, force in shape.rows("sides", side, "forces")
        for _figure in range(force.get("count", 1))
        if force["at"] in areas
    ]
    kinds = {
        kind: _kind(shape.get("units", kind) or {}) for kind in {kind for _s, kind, _a in units}
    }
    beside = {hexes.neighbour(at, edge) for at in tiles.tiles for edge in range(6)}
    free = (beside or {(0, 0)}) - set(tiles.tiles)
    return {
        "layout": {"rules": rules, "capacity": False, "kinds": kinds, **board.layout()},
        "view": _view(areas, units[: 4 * MAX_UNITS]),
        "rows": {hexes.hex_name(at): row for at, row in tiles.row.items()},
        "slots": [hexes.hex_name(at) for at in sorted(free) if min(at) >= 0],
    }


def _hexagon(shape: Shape, row: int) -> Json:
    board = Hexagon(shape.get("boards", row, "radius") or 2)
    units = [
        (seat, "prince" if index else "queen", name)
        for seat, court in shape.rows("boards", row, "starts")
        for index, name in enumerate([court["queen"], *court["princes"]])
        if name in board.number
    ]
    terrains = {board.names[0]: shape.get("boards", row, "centre") or "mountain"}
    terrains |= {name: "plain" for _seat, _id, name in units}
    terrains |= dict(shape.rows("boards", row, "fixed"))
    layout = board.layout([board.number[name] for _seat, _id, name in units])
    kinds = {kind: _kind({"type": "character"}) for kind in ("queen", "prince")}
    return {
        "layout": {"rules": "princes", "capacity": False, "kinds": kinds, **layout},
        "view": _view({name: _area(terrains.get(name), []) for name in board.names}, units),
        "rows": {},
        "slots": [],
    }


def _area(terrain: str | None, pieces: list[Json]) -> Json:
    return {"terrain": terrain, "pieces": pieces, "holder": None, "room": None, "orders": []}


def _kind(unit: Json) -> Json:
    size = 2 if "big" in unit.get("traits", []) else 1
    return {"type": unit.get("type", "infantry"), "hp": unit.get("hp", 1), "size": size}


def _view(areas: Json, units: list[tuple[int, str, str]]) -> Json:
    return {
        "areas": areas,
        "units": [
            {"id": number, "seat": seat, "kind": kind, "at": at, "wounds": 0}
            for number, (seat, kind, at) in enumerate(units)
        ],
    }

"""Checks the units that a scenario sets on its map."""

from collections import Counter
from collections.abc import Iterator

from bourgade.core import hexes
from bourgade.core.board import BRIDGE, RIVER
from bourgade.core.game import Json
from bourgade.schema.problems import Place, Problem, _, listed
from bourgade.schema.shape import Shape
from bourgade.village.file.map_checks import TileMap
from bourgade.village.rules.kit import SCENERY

SIZES = {piece.name: piece.size for piece in SCENERY.values()}

Force = tuple[int, Place, Json]  # Its side's seat, its path and its entry.


def _size(shape: Shape, piece: str) -> int:
    return int((shape.get("pieces", piece) or {}).get("size", SIZES.get(piece, 1)))


def check_forces(shape: Shape, tiles: TileMap, forces: list[Force]) -> Iterator[Problem]:
    """Each must fit in its area, which no other side starts in."""
    yield from _check_room(shape, tiles, forces)
    board = tiles.board
    holders: dict[str, int] = {}
    for side, path, force in forces:
        name, where = force["at"], (*path, "at")
        at = hexes.parse_hex(name[:-1])
        if at not in tiles.tiles:
            if tiles.whole:
                message = _("The map has no hex {hex}.").format(hex=name[:-1])
                yield Problem(where, message, _("Lay it, or move these units."), area=name)
            continue
        tile = board.tiles[board.tile_at[at]]
        flies = shape.get("units", force["unit"], "type") == "flying"
        open_areas = [
            board.names[area]
            for area in tile.areas
            if (board.part[area] != RIVER or flies)
            and (board.part[area] != BRIDGE or tile.crossing)
        ]
        if name not in open_areas:
            message = _("These units cannot stand in {area}.").format(area=name)
            fix = _("Use one of: {words}.").format(words=listed(open_areas))
            yield Problem(where, message, fix, area=name)
        elif holders.setdefault(name, side) != side:
            message = _("Two sides start in {area}.").format(area=name)
            yield Problem(where, message, _("Move these units to a free area."), area=name)


def _check_room(shape: Shape, tiles: TileMap, forces: list[Force]) -> Iterator[Problem]:
    taken: Counter[str] = Counter()
    blamed: dict[str, Place] = {}
    for area, path, pieces in tiles.pieces():
        taken[area] = sum(_size(shape, piece) for piece in pieces)
        blamed[area] = path
    for _side, path, force in forces:
        is_big = "big" in (shape.get("units", force["unit"], "traits") or [])
        taken[force["at"]] += force.get("count", 1) * (2 if is_big else 1)
        blamed[force["at"]] = path
    for area, spaces in zip(tiles.board.names, tiles.board.spaces, strict=True):
        if taken[area] > spaces:
            message = _("{area} is overfull: it has {spaces} spaces, and {taken} are taken.")
            message = message.format(area=area, spaces=spaces, taken=taken[area])
            fix = _("Move units or scenery to another area.")
            yield Problem(blamed[area], message, fix, area=area)

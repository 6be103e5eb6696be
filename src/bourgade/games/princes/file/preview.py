"""The boards as the editor draws them."""

from bourgade.core.game import Json
from bourgade.games.princes.rules.hexagon import Hexagon
from bourgade.schema.shape import Shape
from bourgade.village.file.preview import area_of, kind_of, view_of


def previews(shape: Shape) -> list[Json]:
    return [_hexagon(shape, row) for row in shape.entries("boards")[:3]]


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
    kinds = {kind: kind_of({"type": "character"}) for kind in ("queen", "prince")}
    return {
        "layout": {"rules": "princes", "capacity": False, "kinds": kinds, **layout},
        "view": view_of({name: area_of(terrains.get(name), []) for name in board.names}, units),
        "rows": {},
        "slots": [],
    }

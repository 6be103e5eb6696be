"""A view as plain text, for a terminal: a sketch of the map, then what stands where."""

from collections import Counter
from textwrap import fill

from bourgade.core.game import Game, Json
from bourgade.core.hexes import HEIGHT
from bourgade.drawing.board import Canvas
from bourgade.drawing.captions import Captions, Stack, stacks
from bourgade.text.locale import Domain

_ = Domain("drawing").gettext

WIDTH = 100
SIGNS = {
    **{"plain": ".", "field": '"', "village": "V", "forest": "T", "marsh": ";", "rocky": "%"},
    **{"hill": "n", "mountain": "^", "river": "~", "sea": "~", "hidden": "?"},
}


def tell(game: Game, view: Json) -> str:
    captions, things = Captions(game, view), stacks(view)
    lines = [captions.title(), captions.question(), *captions.commons(), ""]
    lines += [*_sketch(captions.layout, view, things), _key(captions), ""]
    for seat in range(len(captions.seats)):
        facts = [*captions.holdings(seat), _positions(captions, things, seat)]
        lines += [captions.heading(seat), *(_wrapped(fact, "  ") for fact in facts if fact)]
    if scenery := _positions(captions, things, None):
        lines += ["", _wrapped(scenery, "")]
    return "\n".join(lines)


def _sketch(layout: Json, view: Json, things: dict[str, Counter[Stack]]) -> list[str]:
    """Each hex as its name and a sign for each of its areas, with the seat whose units are in."""
    standing = set(Canvas(layout).standing(view["areas"]))
    cells: dict[tuple[int, int], str] = {}
    for tile in layout["hexes"]:
        column, row = round(tile["centre"][0] / 1.5), round(tile["centre"][1] / HEIGHT * 2)
        areas = [name for name in tile["areas"] if name in standing]
        signs = " ".join(_sign(view["areas"][name], things[name]) for name in areas)
        if len(areas) == 1:
            cells[row, column] = f"{tile['id']} {signs}"
        else:
            cells[row, column], cells[row + 1, column] = tile["id"], signs
    width = max(map(len, cells.values())) + 3
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    return [
        "".join(cells.get((row, column), "").center(width) for column in columns).rstrip()
        for row in rows
    ]


def _sign(area: Json, things: Counter[Stack]) -> str:
    seats = sorted({str(stack.seat) for stack in things if stack.category == "kind"})
    return SIGNS[area["terrain"] or "hidden"] + "".join(seats)


def _key(captions: Captions) -> str:
    seen = {area["terrain"] or "hidden" for area in captions.view["areas"].values()}
    signs = [
        f"{sign} {captions.name('terrain', key)}" for key, sign in SIGNS.items() if key in seen
    ]
    key = _("A digit is the seat with units there; * marks those that can act.")
    return _wrapped("  ".join(signs), "") + "\n" + key


def _positions(captions: Captions, things: dict[str, Counter[Stack]], seat: int | None) -> str:
    """Where a seat's things stand, or those that are nobody's."""
    places = []
    for area in captions.view["areas"]:
        here = [captions.stack(stack, n) for stack, n in things[area].items() if stack.seat == seat]
        if here:
            places.append(f"{area} {', '.join(here)}")
    return "; ".join(places)


def _wrapped(text: str, indent: str) -> str:
    return fill(text, WIDTH, initial_indent=indent, subsequent_indent=2 * indent)

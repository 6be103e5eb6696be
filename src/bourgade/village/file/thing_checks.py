"""Checks pieces and face-down tokens, and the effects that ask something of them."""

from collections.abc import Iterator

from bourgade.core.game import Json
from bourgade.schema.limits import MAX_ENTRIES
from bourgade.schema.problems import Place, Problem, _, shown, spelt
from bourgade.schema.shape import Shape
from bourgade.village.file.map_checks import TileMap
from bourgade.village.rules.selector import pieces_in, split
from bourgade.village.rules.tokens import token_areas
from bourgade.village.script.grammar import ADJACENT


def check_pieces(shape: Shape) -> Iterator[Problem]:
    for name, piece in shape.rows("pieces"):
        if piece.get("hp") and piece.get("fragile"):
            message = _("A piece that has hit points cannot also fall to one Trample.")
            yield Problem(("pieces", name, "fragile"), message, _("Keep only one."))


def check_tokens(shape: Shape, tiles: TileMap) -> Iterator[Problem]:
    scenario = {table: dict(shape.rows(table)) for table in ("zones", "pieces")}
    is_whole = tiles.whole and all(len(scenario[t]) == len(shape.entries(t)) for t in scenario)
    laid: set[int] = set()
    faces: set[str] = set()
    for name, tokens in shape.rows("tokens"):
        path = ("tokens", name)
        for face in sorted(faces & tokens["faces"].keys()):
            message = _("The id {id} is already taken.").format(id=shown(face))
            fix = _("Choose another. A name can be anything.")
            yield Problem((*path, "faces", face), message, fix)
        faces |= tokens["faces"].keys()
        taken, left_out = split(tokens["on"])
        if {*taken, *left_out} & {"here", ADJACENT, *shape.entries("tokens")} - {
            *scenario["zones"]
        }:
            message = _("Tokens are laid before the game starts, so this means nothing yet.")
            yield Problem((*path, "on"), message, _("Name a zone, some areas or a piece."))
        elif is_whole:
            areas = token_areas(scenario, tiles.board, tokens["on"])
            yield from _check_count(path, tokens, len(areas))
            for area in sorted(laid & {*areas})[:1]:
                where = tiles.board.names[area]
                message = _("{area} would have two tokens.").format(area=where)
                yield Problem((*path, "on"), message, _("Lay these elsewhere."), area=where)
            laid |= {*areas}


def _check_count(path: Place, tokens: Json, areas: int) -> Iterator[Problem]:
    total = sum(face.get("count", 1) for face in tokens["faces"].values())
    if total > MAX_ENTRIES:
        message = _("A set has at most {limit} tokens.").format(limit=MAX_ENTRIES)
        yield Problem((*path, "faces"), message, _("Remove some."))
    elif total != areas:
        message = _("The number of tokens is {tokens}, and that of their areas is {areas}.")
        fix = _("Change the numbers of the faces, or where the tokens are laid.")
        yield Problem((*path, "faces"), message.format(tokens=total, areas=areas), fix)


def check_things(shape: Shape, path: Place, effect: Json, has_here: bool) -> Iterator[Problem]:
    """What one effect needs of its pieces, its tokens and its other keys."""
    if "replace" in effect and "with" not in effect:
        fix = spelt(_("Say which kind of unit comes from the reserve."), 'with = "knights"')
        yield Problem(path, _("This does not say what replaces the unit."), fix)
    if effect.get("joins") in ("any", "team"):
        yield Problem((*path, "joins"), _("A unit can join only one side."), _("Name that side."))
    if "trace" in effect:
        yield from _check_trace(shape, path, effect, has_here)
    own = shape.get("pieces")
    if own is None and shape.has("pieces"):
        return
    for verb in effect.keys() & {"damage", "repair", "carry", "drop"}:
        named = {name: (own or {}).get(name, {}) for name in pieces_in(own or {}, effect[verb])}
        if verb in ("damage", "repair"):
            yield from check_breakable(shape, (*path, verb), effect[verb])
        for name, piece in named.items() if verb == "carry" else ():
            if piece.get("size", 1) or piece.get("hp") or "blocks" in piece:
                message = _("{id} cannot be carried.").format(id=shown(name))
                fix = _(
                    "Use a piece of your own that takes no space, blocks nobody and has no hit"
                    " points."
                )
                yield Problem((*path, verb), message, fix)


def check_breakable(shape: Shape, path: Place, selector: str) -> Iterator[Problem]:
    own = dict(shape.rows("pieces"))
    is_whole = len(own) == len(shape.entries("pieces"))
    if is_whole and not any(own.get(name, {}).get("hp") for name in pieces_in(own, selector)):
        message = _("{id} has no hit points, so it takes no damage.").format(id=shown(selector))
        fix = spelt(_("Make it a piece of your own, with hit points."), "hp = 4")
        yield Problem(path, message, fix, severity="flaw")


def _check_trace(shape: Shape, path: Place, effect: Json, has_here: bool) -> Iterator[Problem]:
    for _name, tokens in shape.rows("tokens"):
        if tokens["faces"].get(effect["trace"], {}).get("count", 1) > 1:
            message = _("A trace needs a face that only one token has.")
            yield Problem(
                (*path, "trace"), message, _("Rule it out instead, or make it one token.")
            )
    if "in" not in effect and not has_here:
        fix = spelt(_("Name a zone, an area or a terrain."), 'in = "forest"')
        yield Problem(path, _("This does not say where to look."), fix, severity="flaw")

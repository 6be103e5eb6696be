"""Checks a scenario of the Wild Beasts."""

from collections import Counter
from collections.abc import Iterator

from bourgade.core import hexes
from bourgade.core.board import BRIDGE, RIVER
from bourgade.core.game import Json
from bourgade.games.beasts.file.vocabulary import VOCABULARY
from bourgade.schema.card_checks import check_cards, idle_units, too_many_units
from bourgade.schema.limits import MAX_HERDS, MAX_UNITS
from bourgade.schema.map_checks import TileMap
from bourgade.schema.problems import Place, Problem, _, listed
from bourgade.schema.shape import Shape

BEASTS = ("griffin", "cockatrice")
SIDES = ("villagers", *BEASTS)
ROLES = ("unicorn", *BEASTS)
WIDE_PIECES = ("church", "big_house")  # Two spaces each (C4).

Force = tuple[str, Place, Json]  # Its side, its path and its entry.


def check_beasts(shape: Shape) -> Iterator[Problem]:
    tiles = TileMap(shape)
    forces: list[Force] = [
        (side, ("sides", side, "forces", row), force)
        for side in SIDES
        for row, force in shape.rows("sides", side, "forces")
    ]
    yield from tiles.check([hexes.parse_hex(force["at"][:-1]) for _s, _p, force in forces])
    for at, entry in tiles.tiles.items():
        if entry.get("start"):
            fix = _("Remove start: the forces of [sides] say where units begin.")
            yield tiles.problem(at, _("Start hexes are for the harbour."), fix, "warning")
    yield from _check_places(shape, tiles, forces)
    yield from _check_room(shape, tiles, forces)
    yield from _check_sides(shape, forces)
    yield from _check_animals(shape)
    if shape.get("sides"):
        used = {force["unit"] for _side, _path, force in forces}
        yield from idle_units(
            shape, {*used, *VOCABULARY.units}, _("Add it to the villagers' forces.")
        )
    yield from _check_landmarks(tiles)
    yield from check_cards(shape, ROLES, len(SIDES))


def _check_places(shape: Shape, tiles: TileMap, forces: list[Force]) -> Iterator[Problem]:
    board = tiles.board
    holders: dict[str, str] = {}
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
        taken[area] = sum(2 if piece in WIDE_PIECES else 1 for piece in pieces)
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


def _check_sides(shape: Shape, forces: list[Force]) -> Iterator[Problem]:
    total = 1 + sum(force.get("count", 1) for _s, _p, force in forces)  # With the Unicorn.
    if total > MAX_UNITS:
        yield too_many_units(("sides",), total)
    for beast in BEASTS:
        own = shape.get("sides", beast, "forces")
        if own and [(force["unit"], force.get("count", 1)) for force in own] != [(beast, 1)]:
            fix = _('Give it a single unit, "{id}".').format(id=beast)
            yield Problem(("sides", beast, "forces"), _("A beast plays alone."), fix)
    for side, path, force in forces:
        if side == "villagers" and force["unit"] in (*BEASTS, "unicorn"):
            message = _('The villagers cannot start with "{id}".').format(id=force["unit"])
            yield Problem(path, message, _("Remove it."), area=force["at"])
    villagers = shape.get("sides", "villagers", "forces")
    if villagers and all(
        shape.get("units", force["unit"], "type") == "animal" for force in villagers
    ):
        message = _("The villagers have only animals, so they have already lost.")
        yield Problem(("sides", "villagers", "forces"), message, _("Add some peasants."))


def _check_animals(shape: Shape) -> Iterator[Problem]:
    animals = [kind for kind, unit in shape.rows("units") if unit.get("type") == "animal"]
    if len(animals) > MAX_HERDS:
        message = _("There are more than {limit} kinds of animal.").format(limit=MAX_HERDS)
        yield Problem(("units",), message, _("Remove some."))
    for kind in ROLES:
        if kind in animals:
            message = _("The type animal is only for the villagers' herds.")
            yield Problem(("units", kind, "type"), message, _("Choose another type."))


def _check_landmarks(tiles: TileMap) -> Iterator[Problem]:
    for piece in ("stable", "well", "rally"):
        places = tiles.places_of(piece)
        if not places and tiles.whole:
            message = _('The map has no "{piece}".').format(piece=piece)
            fix = _('Add it to an area, as in "village {piece}".').format(piece=piece)
            yield Problem(("map", "hexes"), message, fix, severity="warning")

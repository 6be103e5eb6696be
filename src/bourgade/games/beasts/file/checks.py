"""Checks a scenario of the Wild Beasts."""

from collections import Counter
from collections.abc import Iterator

from bourgade.core import hexes
from bourgade.games.beasts.file.model import VOCABULARY
from bourgade.games.beasts.rules.things import KIT
from bourgade.schema.limits import MAX_UNITS
from bourgade.schema.problems import Problem, _, spelt
from bourgade.schema.shape import Shape
from bourgade.village.file.card_checks import check_cards, idle_units, too_many_units
from bourgade.village.file.force_checks import Force, check_forces
from bourgade.village.file.map_checks import TileMap
from bourgade.village.file.reserve_checks import Party, check_deployments
from bourgade.village.file.script_checks import Setting, check_script, scripted_units

BEASTS = ("griffin", "cockatrice")
SIDES = ("villagers", *BEASTS)
ROLES = ("unicorn", *BEASTS)


def forces_of(shape: Shape) -> list[Force]:
    return [
        (seat, ("sides", side, "forces", row), force)
        for seat, side in enumerate(SIDES)
        for row, force in shape.rows("sides", side, "forces")
    ]


def check_beasts(shape: Shape) -> Iterator[Problem]:
    tiles = TileMap(shape)
    forces = forces_of(shape)
    yield from tiles.check([hexes.parse_hex(force["at"][:-1]) for _s, _p, force in forces])
    for at, entry in tiles.tiles.items():
        if entry.get("start"):
            fix = _("Make it an ordinary hex: each side’s forces say where its units begin.")
            yield tiles.problem(at, _("Start hexes are for the harbour."), fix, "warning")
    yield from check_forces(shape, tiles, forces)
    yield from _check_sides(shape, forces)
    yield from _check_animals(shape)
    if shape.get("sides"):
        used = {force["unit"] for _side, _path, force in forces}
        yield from idle_units(
            shape,
            {*used, *VOCABULARY.units, *scripted_units(shape)},
            _("Add it to the villagers' forces."),
        )
    yield from _check_landmarks(tiles)
    yield from check_cards(shape, ROLES, len(SIDES))
    reserve = shape.get("reserve") or {}
    for kind in reserve.keys() & ROLES:
        message = _('The villagers cannot start with "{id}".').format(id=kind)
        yield Problem(("reserve", kind), message, _("Remove it."))
    units = Counter({"unicorn": 1, **reserve})
    for _side, _path, force in forces:
        units[force["unit"]] += force.get("count", 1)
    yield from check_script(
        shape, tiles, Setting(KIT, VOCABULARY, units, reserve, VOCABULARY.units)
    )
    herds = frozenset(units.keys() - {*BEASTS})
    parties = [Party(("villagers",), "villagers", herds, frozenset(reserve))]
    parties += [Party((beast,), beast, frozenset([beast]), frozenset()) for beast in BEASTS]
    yield from check_deployments(shape, parties)


def _check_sides(shape: Shape, forces: list[Force]) -> Iterator[Problem]:
    total = 1 + sum(force.get("count", 1) for _s, _p, force in forces)  # With the Unicorn.
    if total > MAX_UNITS and shape.get("format") == 1:
        yield too_many_units(("sides",), total)
    for beast in BEASTS:
        own = shape.get("sides", beast, "forces")
        if own and [(force["unit"], force.get("count", 1)) for force in own] != [(beast, 1)]:
            fix = _('Give it a single unit, "{id}".').format(id=beast)
            yield Problem(("sides", beast, "forces"), _("A beast plays alone."), fix)
    for side, path, force in forces:
        if SIDES[side] == "villagers" and force["unit"] in (*BEASTS, "unicorn"):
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
    for kind in ROLES:
        if kind in animals:
            message = _("The type animal is only for the villagers' herds.")
            yield Problem(("units", kind, "type"), message, _("Choose another type."))


def _check_landmarks(tiles: TileMap) -> Iterator[Problem]:
    for piece in ("stable", "well", "rally"):
        places = tiles.places_of(piece)
        if not places and tiles.whole:
            message = _('The map has no "{piece}".').format(piece=piece)
            fix = spelt(_("Put one on the map."), f'"village {piece}"')
            yield Problem(("map", "hexes"), message, fix, severity="warning")

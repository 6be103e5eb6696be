"""Checks a harbour scenario."""

from collections.abc import Iterator

from bourgade.games.harbour.file.model import VOCABULARY
from bourgade.games.harbour.rules.things import KIT
from bourgade.schema.limits import MAX_UNITS
from bourgade.schema.problems import Problem, _, spelt
from bourgade.schema.shape import Shape
from bourgade.village.file.card_checks import check_cards, idle_units, too_many_units
from bourgade.village.file.map_checks import HEXES, TileMap
from bourgade.village.file.script_checks import Setting, check_script, scripted_units

ROLES = ("burgher",)
DRAWN_CIVILIANS = 5  # The Priest stands at the church instead (A5).


def check_harbour(shape: Shape) -> Iterator[Problem]:
    tiles = TileMap(shape)
    starts = [at for at, entry in tiles.tiles.items() if entry.get("start")]
    setups = len(shape.entries("setups"))
    yield from tiles.check(starts)
    for at in starts:
        if "river" in tiles.tiles[at]:
            message = _("A village cannot start on a river hex.")
            yield tiles.problem(at, message, _("Move the start to a land hex."))
    if tiles.whole:
        yield from _check_starts(len(starts), setups)
        yield from _check_marks(shape, tiles)
    yield from _check_army(shape)
    yield from _check_buildings(shape)
    yield from _check_ways_in(shape)
    yield from _check_holds(shape)
    yield from check_cards(shape, ROLES, min(setups, len(starts)))
    army = shape.get("army")
    yield from check_script(shape, tiles, Setting(KIT, VOCABULARY, army, army, VOCABULARY.units))


def _check_starts(starts: int, setups: int) -> Iterator[Problem]:
    if starts < 2:
        fix = spelt(_("Make one land hex a start for each player."), "start = true")
        yield Problem(HEXES, _("The map needs at least two start hexes."), fix)
    elif starts < setups:
        message = _("There are {setups} set-ups, but only {starts} start hexes.")
        fix = spelt(_("Make one land hex a start for each player."), "start = true")
        yield Problem(HEXES, message.format(setups=setups, starts=starts), fix, severity="warning")


def _check_marks(shape: Shape, tiles: TileMap) -> Iterator[Problem]:
    animals = shape.get("animals")
    marks = tiles.places_of("animal")
    if animals is not None and len(marks) > sum(animals.values()):
        message = _("The map has more animal marks ({marks}) than there are tokens ({tokens}).")
        message = message.format(marks=len(marks), tokens=sum(animals.values()))
        yield Problem(("animals",), message, _("Add tokens, or remove marks."), severity="warning")
    for area, path in tiles.places_of("civilian")[DRAWN_CIVILIANS:][:1]:
        message = _("The map has more civilian marks than the five civilians to draw.")
        yield Problem(path, message, _("Remove some."), area=area, severity="warning")


def _check_army(shape: Shape) -> Iterator[Problem]:
    army = shape.get("army")
    if army is None:
        return
    if sum(army.values()) > MAX_UNITS and shape.get("format") == 1:
        yield too_many_units(("army",), sum(army.values()))
    if army.get("burgher") != 1:
        message = _("Each player has exactly one Burgher.")
        yield Problem(("army", "burgher"), message, spelt(_("Put one in the army."), "burgher = 1"))
    if army.get("cart", 0) > 1:
        yield Problem(
            ("army", "cart"),
            _("A player has one cart at most."),
            spelt(_("Put one in the army."), "cart = 1"),
        )
    for row, setup in shape.rows("setups"):
        for kind, count in setup["units"].items():
            path = ("setups", row, "units", kind)
            if kind == "burgher":
                yield Problem(path, _("Every set-up already has its Burgher."), _("Remove it."))
            elif count > army.get(kind, 0):
                message = _('This set-up takes {count} of "{id}", and the army has {owned}.')
                message = message.format(count=count, id=kind, owned=army.get(kind, 0))
                yield Problem(path, message, _("Lower this number, or raise the one in the army."))


def _check_buildings(shape: Shape) -> Iterator[Problem]:
    for building, kinds in shape.rows("buildings"):
        for index, kind in enumerate(kinds):
            if kind in ("burgher", "cart"):
                message = _('"{id}" cannot be recruited.').format(id=kind)
                yield Problem(("buildings", building, index), message, _("Remove it."))


def _check_ways_in(shape: Shape) -> Iterator[Problem]:
    army, buildings, setups = (shape.get(key) for key in ("army", "buildings", "setups"))
    if army and buildings and setups:
        sources = [*buildings.values(), *(setup["units"] for setup in setups)]
        used = {kind for kinds in sources for kind in kinds if army.get(kind)}
        fix = spelt(_("Put it in the army, and in a building or a set-up."), "[army], [buildings]")
        yield from idle_units(shape, {*used, *VOCABULARY.units, *scripted_units(shape)}, fix)


def _check_holds(shape: Shape) -> Iterator[Problem]:
    holds, wanted = len(shape.entries("holds")), shape.get("holds_to_fill")
    if holds and wanted and wanted > holds:
        message = _("{wanted} holds must be filled, and the hold cards number {count}.")
        fix = spelt(_("Add hold cards, or ask for fewer full holds."), "holds_to_fill")
        message = message.format(wanted=wanted, count=holds)
        yield Problem(("holds_to_fill",), message, fix, severity="flaw")

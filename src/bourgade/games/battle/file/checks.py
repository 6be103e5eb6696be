"""Checks a battle scenario."""

import re
from collections import Counter
from collections.abc import Iterator

from bourgade.core import hexes
from bourgade.core.game import Json
from bourgade.games.battle.file.model import VOCABULARY
from bourgade.games.battle.rules.tables import KIT, census, seated
from bourgade.schema.fields import HEX
from bourgade.schema.problems import Problem, _, shown, spelt
from bourgade.schema.shape import Shape
from bourgade.village.file.card_checks import check_cards, idle_units
from bourgade.village.file.effect_checks import Reading
from bourgade.village.file.force_checks import Force, check_forces
from bourgade.village.file.map_checks import TileMap
from bourgade.village.file.script_checks import Setting, check_script, rules_in, scripted_units
from bourgade.village.script import grammar


def placed_forces(shape: Shape) -> list[Force]:
    """Those that have an area of their own to start in."""
    return [
        (seat, ("sides", seat, "forces", row), force)
        for seat in shape.entries("sides")
        for row, force in shape.rows("sides", seat, "forces")
        if re.fullmatch(f"{HEX}[abcrx]", force["at"])
    ]


def check_battle(shape: Shape) -> Iterator[Problem]:
    tiles = TileMap(shape)
    forces = placed_forces(shape)
    yield from tiles.check([hexes.parse_hex(force["at"][:-1]) for _seat, _path, force in forces])
    yield from check_forces(shape, tiles, forces)
    yield from check_cards(shape, (), len(shape.entries("sides")))
    sides: list[Json] | None = shape.get("sides")
    problems = list(_check_sides(sides, Reading(tiles, None, shape))) if sides else []
    yield from problems
    units = reserve = None
    if sides and not problems:
        fewest = sum("joins" not in side for side in sides)
        units = census(seated(sides, fewest))
        reserve = sum((Counter(side.get("reserve", {})) for side in sides), Counter[str]())
        for side in sides:
            if side.get("fallen") == "return":
                reserve.update(force["unit"] for force in side.get("forces", []))
        fix = _("Add it to a side’s forces or reserve.")
        yield from idle_units(shape, {*units, *scripted_units(shape)}, fix)
        yield from _check_stakes(shape)
    yield from check_script(shape, tiles, Setting(KIT, VOCABULARY, units, reserve))


def _check_sides(sides: list[Json], reading: Reading) -> Iterator[Problem]:
    ids = [side["id"] for side in sides]
    for seat, side in enumerate(sides):
        path = ("sides", seat)
        if side["id"] in (*ids[:seat], *grammar.SIDE_WORDS):
            message = _("The id {id} is already taken.").format(id=shown(side["id"]))
            yield Problem((*path, "id"), message, _("Choose another. A name can be anything."))
        if not side.get("forces") and not any(side.get("reserve", {}).values()):
            yield Problem(path, _("This side has no units."), _("Give it forces, or a reserve."))
        if not any(side["orders"].values()):
            yield Problem((*path, "orders"), _("This side has no orders."), _("Give it some."))
        yield from reading.place((*path, "rally"), side.get("rally", ""), has_here=False)
        for row, force in enumerate(side.get("forces", [])):
            if re.fullmatch(HEX, force["at"]):
                yield from reading.place((*path, "forces", row, "at"), force["at"], has_here=False)
        host = next((other for other in sides if other["id"] == side.get("joins")), None)
        if "joins" in side and (not host or "joins" in host or _team(host) != _team(side)):
            message = _("A side can only join a team-mate that does not itself join another.")
            yield Problem((*path, "joins"), message, _("Give both the same team."))
    if len({_team(side) for side in sides}) < 2:
        yield Problem(("sides",), _("All sides are in one team."), _("Give them a rival."))
    if all(side.get("bot") for side in sides):
        message = _("Every side is a bot’s.")
        yield Problem(("sides",), message, _("Leave one to a player."), severity="flaw")


def _team(side: Json) -> tuple[bool, str]:
    return "team" in side, side.get("team") or side["id"]


def _check_stakes(shape: Shape) -> Iterator[Problem]:
    rules = [grammar.Statement(sort, "", entry, 0) for _path, sort, entry in rules_in(shape)]
    is_whole = shape.get("events") is not None or not shape.has("events")
    if is_whole and not any(rule.scores() or rule.ends_the_game() for rule in rules):
        message = _("Nobody can score, so the game is a tie unless a side loses all its units.")
        fix = spelt(_("Add an event that scores or wins."), 'when = "defeat", do = { score = 1 }')
        yield Problem(("sides",), message, fix, severity="warning")

"""The shape of a battle file, and its checks. The descriptions are what text editors show."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from bourgade.core import hexes
from bourgade.core.game import Json
from bourgade.games.battle.rules.tables import KIT, army_of, census, seated
from bourgade.schema import limits
from bourgade.schema.fields import HEX, Name, TomlTable, labels, short
from bourgade.schema.part import FilePart
from bourgade.schema.problems import Problem, _, shown, spelt
from bourgade.schema.shape import Shape
from bourgade.schema.vocabulary import Vocabulary
from bourgade.text.locale import N_
from bourgade.village.file.card_checks import check_cards, idle_units, too_many_units
from bourgade.village.file.effect_checks import Reading
from bourgade.village.file.fields import NewCouncilId, NewId, SideId, UnitId, Zone
from bourgade.village.file.force_checks import Force, check_forces
from bourgade.village.file.map_checks import TileMap
from bourgade.village.file.models import CoreEffect, Gain, Order, Rulings, UnitCount
from bourgade.village.file.own import OwnCouncilCard, OwnLegend, OwnScenario
from bourgade.village.file.preview import tile_map
from bourgade.village.file.reserve_checks import Party, check_deployments
from bourgade.village.file.script_checks import Setting, check_script, rules_in, scripted_units
from bourgade.village.file.vocabulary import CARDS, SCENERY, SPELLINGS, TROOPS
from bourgade.village.script import grammar

VOCABULARY = Vocabulary(
    pieces=SCENERY,
    units=(*TROOPS, "plague_bearers", "cart", "griffin", "cockatrice", "unicorn"),
    cards=(*CARDS, "healing_herbs", "thick_mist"),
    spellings={**SPELLINGS, "battle": "bataille"},
)


class BattleForce(TomlTable):
    unit: UnitId = Field(title=N_("Unit"))
    at: Zone = Field(
        title=N_("Place"), description="An area; or a zone or a hex, in which its player places it."
    )
    count: int = Field(1, title=N_("Number"), ge=1, le=limits.MAX_UNITS)


class BattleSide(TomlTable):
    id: NewId
    name: Name | None = Field(None, title=N_("Name"))
    orders: dict[Order, Gain] = Field(
        title=N_("Orders each round"),
        description="For each round. A bare number is so many Activations.",
        json_schema_extra=short("activation"),
    )
    forces: list[BattleForce] | None = Field(
        None, title=N_("Starting forces"), max_length=limits.MAX_UNITS
    )
    reserve: dict[UnitId, UnitCount] | None = Field(
        None, title=N_("Reserve"), description="What a script can deploy."
    )
    rally: Zone | None = Field(
        None, title=N_("Rally point"), description="With none, the side has no infirmary."
    )
    fallen: Literal["lost", "return"] = Field(
        "lost",
        title=N_("Destroyed units"),
        description="Or they return to its reserve.",
        json_schema_extra=labels(**{"lost": N_("are lost"), "return": N_("return to the reserve")}),
    )
    team: NewId | None = Field(
        None, title=N_("Team"), description="Sides with the same one win together."
    )
    bot: bool = Field(
        False, title=N_("Always played by a bot"), description="Whether a bot always plays it."
    )
    joins: SideId | None = Field(
        None,
        title=N_("With fewer players, joins"),
        description="The side that takes it over, for fewer players.",
    )


class BattleFile(OwnScenario):
    """The core rules, with sides, points and endings of the designer's own."""

    sides: list[BattleSide] = Field(
        title=N_("Sides"), min_length=2, max_length=4, description="In turn order."
    )
    rulings: Rulings | None = Field(None, title=N_("Rulings"))
    council: dict[NewCouncilId, OwnCouncilCard] | None = Field(
        None, title=N_("Council deck"), max_length=limits.MAX_ENTRIES
    )
    legend: OwnLegend[CoreEffect] | None = Field(None, title=N_("Legend deck"))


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
        reserve = _reserve(sides)
        for party in seated(sides, fewest):
            if (count := sum(army_of(party).values())) > limits.MAX_UNITS:
                yield too_many_units(("sides", sides.index(party[0])), count)
        fix = _("Add it to a side’s forces or reserve.")
        yield from idle_units(shape, {*units, *scripted_units(shape)}, fix)
        yield from _check_stakes(shape)
        yield from check_deployments(shape, [_party(each) for each in seated(sides, fewest)])
    setting = Setting(KIT, VOCABULARY, units, reserve, most_slots=limits.MAX_ROSTER)
    yield from check_script(shape, tiles, setting)


def _reserve(sides: list[Json]) -> Counter[str]:
    """The units that start in these sides' reserves, or can return to them."""
    reserve = sum((Counter(side.get("reserve", {})) for side in sides), Counter[str]())
    for side in sides:
        if side.get("fallen") == "return":
            reserve.update(force["unit"] for force in side.get("forces", []))
    return reserve


def _party(sides: list[Json]) -> Party:
    """A side and those that may join it."""
    ids = tuple(side["id"] for side in sides)
    return Party(ids, _team(sides[0]), frozenset(army_of(sides)), frozenset(_reserve(sides)))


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


PART = FilePart(
    models={2: BattleFile},
    vocabulary=VOCABULARY,
    check=check_battle,
    previews=lambda shape: [tile_map(shape, {}, placed_forces(shape))],
)

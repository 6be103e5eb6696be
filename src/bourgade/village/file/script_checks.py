"""Checks what format 2 adds: a designer's own things, and the rules of a script."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from bourgade.core.game import Json
from bourgade.schema.limits import MAX_EFFECTS, MAX_ROUNDS, MAX_UNITS
from bourgade.schema.problems import Place, Problem, _, listed, shown, spelt
from bourgade.schema.shape import Shape
from bourgade.schema.vocabulary import Vocabulary
from bourgade.village.file.card_checks import too_many_units
from bourgade.village.file.effect_checks import Reading
from bourgade.village.file.map_checks import TileMap
from bourgade.village.file.thing_checks import check_breakable, check_pieces, check_tokens
from bourgade.village.file.vocabulary import GOODS, TERRAINS
from bourgade.village.file.workload import check_workload
from bourgade.village.rules.kit import Kit
from bourgade.village.rules.roster import with_levels
from bourgade.village.rules.selector import ANY_UNIT, CIVILIANS
from bourgade.village.script import grammar
from bourgade.village.script.defaults import rules_on

# The keys of an event that only some moments take. A timed one has its own message for `unit`.
MOMENT_KEYS = {
    "unit": [moment for moment in grammar.MOMENTS if moment not in grammar.THING_MOMENTS],
    "together": ["enter"],
    "fate": ["fall", "defeat"],
    "piece": ["break"],
    "face": ["find"],
}


class Setting(NamedTuple):
    """What a rule set gives a script to work with. The counts are None if they have faults."""

    kit: Kit
    words: Vocabulary
    units: Mapping[str, int] | None  # The slots that each kind needs.
    reserve: Mapping[str, int] | None  # What can be deployed.
    roles: Collection[str] = ()  # The units that its rules call by name.
    most_slots: int = MAX_UNITS


def check_script(shape: Shape, tiles: TileMap, setting: Setting) -> Iterator[Problem]:
    if shape.get("format") in (None, 1):
        return
    yield from _check_ids(shape, setting)
    yield from _check_heroes(shape, setting)
    brought = {n: 1 for _kind, unit in shape.rows("units") for n in unit.get("brings", {})}
    reserve = None if setting.reserve is None else {**setting.reserve, **brought}
    reading = Reading(tiles, reserve, shape)
    yield from check_pieces(shape)
    yield from check_tokens(shape, tiles)
    for name, tokens in shape.rows("tokens"):
        yield from reading.place(("tokens", name, "on"), tokens["on"], has_here=True)
    for name, zone in shape.rows("zones"):
        for index, spot in enumerate(zone["areas"]):
            yield from reading.place(("zones", name, "areas", index), spot, has_here=False)
    for kind, unit in shape.rows("units"):
        for index, aura in enumerate(unit.get("grants", [])):
            place = ("units", kind, "grants", index, "in")
            yield from reading.place(place, aura.get("in", ""), has_here=False)
    for index, tie in shape.rows("ties"):
        yield from reading.condition(("ties", index), tie, has_here=False)
    effects = 0
    for path, sort, entry in rules_in(shape):
        effects += len(grammar.effects_in(entry))
        if effects > MAX_EFFECTS:
            message = _("The script has more than {limit} effects.").format(limit=MAX_EFFECTS)
            yield Problem(path, message, _("Remove some."))
            return
        said = grammar.Statement(sort, "", entry, 0)
        yield from _check_rule(shape, path, said)
        yield from _check_loops(path, said)
        yield from reading.rule(path, said)
    yield from check_workload(shape, tiles.board, list(rules_in(shape)))


def rules_in(shape: Shape) -> Iterator[tuple[Place, str, Json]]:
    """The path, sort and entry of each rule that has no fault of shape."""
    tables: dict[str, tuple[str, ...]] = {
        "event": ("events",),
        "action": ("actions",),
        "council": ("council",),
        "card": ("legend", "cards"),
    }
    for sort, table in tables.items():
        for key, entry in shape.rows(*table):
            if entry.get("do"):
                yield (*table, key), sort, entry
    for kind, card in shape.rows("units"):
        for sort, index, entry in rules_on(kind, card):
            yield ("units", kind, f"{sort}s", index), sort, entry
        if card.get("becomes", {}).get("do"):
            level = card["becomes"] | {"id": f"{kind}/becomes", "by": kind}
            yield ("units", kind, "becomes"), "level", level


def scripted_units(shape: Shape) -> set[str]:
    """The kinds that a script or a hero's card can bring in."""
    effects = [each for _path, _sort, rule in rules_in(shape) for each in grammar.effects_in(rule)]
    later = {unit["becomes"]["unit"] for _kind, unit in shape.rows("units") if "becomes" in unit}
    return later | {each[key] for each in effects for key in each.keys() & {"deploy", "with"}}


def _taken(path: Place, name: str) -> Problem:
    message = _("The id {id} is already taken.").format(id=shown(name))
    return Problem(path, message, _("Choose another. A name can be anything."))


def _check_ids(shape: Shape, setting: Setting) -> Iterator[Problem]:
    kit, words = setting.kit, setting.words
    pieces = [piece.name for piece in kit.pieces] + [*words.pieces, "stakes", "mist"]
    taken = {
        "goods": [*GOODS, *kit.goods, "points"],
        "pieces": [*pieces, *TERRAINS],
        "zones": [*TERRAINS, *grammar.PLACE_WORDS, "river"],
        "units": [ANY_UNIT],
        "tokens": [
            *[*pieces, *TERRAINS, *grammar.PLACE_WORDS, grammar.ADJACENT, ANY_UNIT, CIVILIANS],
            *[*shape.entries("pieces"), *shape.entries("zones"), "river"],
        ],
    }
    for table, names in taken.items():
        yield from (_taken((table, name), name) for name in shape.entries(table) if name in names)
    seen = {*words.reserved, *(ending for ending, _rule in kit.endings)}
    seen |= {kind for kind, unit in shape.rows("units") if "becomes" in unit}
    for path, _sort, entry in rules_in(shape):
        name = entry.get("id", path[-1])
        if name in seen:
            yield _taken((*path, "id"), name)
        seen.add(name)


def _check_heroes(shape: Shape, setting: Setting) -> Iterator[Problem]:
    units = shape.get("units")
    if units is None:
        return
    is_sound = True
    for kind in units:
        line = [kind]
        while "becomes" in units.get(line[-1], {}) and line.count(line[-1]) == 1:
            line.append(units[line[-1]]["becomes"]["unit"])
        path = ("units", kind, "becomes")
        if line.count(line[-1]) > 1:
            is_sound = False
            fix = _("Remove becomes from the last card.")
            yield Problem(path, _("These cards become one another for ever."), fix)
        elif len(line) > 1 and (named := [name for name in line[:2] if name in setting.roles]):
            message = _("The rules call {id} by name, so it cannot be a hero.")
            yield Problem(path, message.format(id=shown(named[0])), _("Make a unit of your own."))
        elif len({_build(units.get(name, {})) for name in line[:2]}) > 1:
            message = _("A hero’s cards must have the same type, and all or none be Big.")
            yield Problem(path, message, _("Change one of the two."))
    if is_sound and setting.units is not None:
        total = sum(with_levels(units, dict(setting.units)).values())
        if total > setting.most_slots:
            yield too_many_units(("units",), total, setting.most_slots)


def _build(unit: Json) -> tuple[bool, bool, bool]:
    return (
        "big" in unit.get("traits", []),
        unit.get("type") == "flying",
        unit.get("type") == "animal",
    )


def _check_rule(shape: Shape, path: Place, said: grammar.Statement) -> Iterator[Problem]:
    entry = said.entry
    if said.moment in grammar.CLOCK_MOMENTS:
        for key in entry.keys() & {"unit", "in"}:
            message = _("{key} has no meaning at this moment.").format(key=shown(key))
            fix = spelt(_("Use a condition."), 'if = { units = "any", in = "forest" }')
            yield Problem((*path, key), message, fix)
    for key, moments in MOMENT_KEYS.items():
        if entry.get(key) and said.moment and said.moment not in moments:
            message = _("{key} has no meaning at this moment.").format(key=shown(key))
            yield Problem((*path, key), message, _("Remove it."))
    if said.moment == "break":
        yield from check_breakable(shape, (*path, "piece"), entry.get("piece", ANY_UNIT))
    if "round" in entry and "rounds" in entry:
        message = _("This says several things at once: {words}.").format(words="round, rounds")
        yield Problem((*path, "rounds"), message, _("Keep only one."))
    if said.owner and said.moment and said.moment not in grammar.CLOCK_MOMENTS:
        fix = _("Use one of: {words}.").format(words=listed(grammar.CLOCK_MOMENTS))
        yield Problem((*path, "when"), _("An event on a card must be a timed one."), fix)
    written = shape.get(*path) if said.owner else {}
    for key in sorted(written.keys() & {"by", "difficulty"}):
        message = _("{key} has no meaning on a card.").format(key=shown(key))
        yield Problem((*path, key), message, _("Remove it."))
    verbs = {verb for each in grammar.effects_in(entry) for verb in each}
    for verb in sorted(verbs & {*grammar.ACTION_VERBS}) if said.sort != "action" else ():
        message = _("Only a unit’s action can use {key}.").format(key=shown(verb))
        yield Problem((*path, "do"), message, _("Make it an action, or remove it."))
    if "per" in entry and "uses" not in entry:
        fix = spelt(_("Give it a number of uses."), "uses = 1")
        yield Problem((*path, "per"), _("per says nothing without uses."), fix, severity="flaw")
    if "difficulty" in entry and not shape.has("difficulty"):
        fix = spelt(_("Give the scenario a default difficulty."), 'difficulty = "normal"')
        yield Problem((*path, "difficulty"), _("This scenario has no difficulties."), fix)
    first: int = entry.get("round") or entry.get("from_round") or 0
    first = min(
        (n for n in entry.get("rounds", []) if n >= first),
        default=MAX_ROUNDS + 1 if "rounds" in entry else first,
    )
    last: int = min(entry.get("until_round") or first, shape.get("rounds") or first)
    if first > last or (first and said.moment == "start"):
        message = _("No round of the game fits, so this never happens.")
        yield Problem(path, message, _("Change its rounds."), severity="warning")


def _check_loops(path: Place, said: grammar.Statement) -> Iterator[Problem]:
    entry, effects = said.entry, grammar.effects_in(said.entry)
    if said.moment in grammar.FIGHT_MOMENTS and any("wound" in effect for effect in effects):
        message = _("A wound here could set this event off again, for ever.")
        yield Problem((*path, "do"), message, _("Raise a counter, and wound in the Camp."))
    if said.moment == "break" and any("damage" in effect for effect in effects):
        message = _("Damage here could set this event off again, for ever.")
        yield Problem((*path, "do"), message, _("Raise a counter, and damage in the Camp."))
    is_repeatable = said.sort == "action" or said.moment not in ("", *grammar.CLOCK_MOMENTS)
    gives_orders = any(effect.get("gain", {}).keys() & {*GOODS[3:]} for effect in effects)
    gives_orders |= any(effect.keys() & {"activate", "shoot"} for effect in effects)
    is_free = entry.get("bonus") is True and not any(entry.get("cost", {}).values())
    if is_repeatable and "uses" not in entry and (gives_orders or is_free):
        fix = spelt(_("Limit its uses."), 'uses = 1, per = "turn"')
        yield Problem(path, _("A player could repeat this for ever."), fix, severity="flaw")

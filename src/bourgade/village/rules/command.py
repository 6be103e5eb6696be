"""Command: a hero under an Activation order brings nearby units into its activation (C23)."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.village.rules.events import emit, place_name, unit_facts, unit_id
from bourgade.village.rules.groups import alike
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import Side, VillageState


def take_command(s: VillageState, units: int) -> None:
    """An Activation order has activated these units."""
    cards = s.game.commanders
    s.commands = [
        (slot, cards.most[slot], cards.range[slot]) for slot in slots(units & cards.units)
    ]


def within_call(s: VillageState, side: Side, hero: int, reach: int) -> int:
    """The units that a hero could command from where it stands, activated or not."""
    game = s.game
    origin = side.where[hero]
    holder, present = s.holder, s.present
    units = present[origin] if holder[origin] == side.seat else 0
    for area in game.in_range(origin, reach) if reach else game.adjacent[origin]:
        if holder[area] == side.seat:
            units |= present[area]
    return units & game.commanders.over[hero] & ~game.led


def commandable(s: VillageState, side: Side) -> int:
    """The units that can be commanded now."""
    units = 0
    for hero, left, reach in s.commands:
        if left > 0 and s.active >> hero & 1:
            units |= within_call(s, side, hero, reach)
    return units & ~s.active


def offered(s: VillageState, side: Side) -> list[int]:
    """One slot for each set of alike units that can be commanded."""
    found = []
    units = commandable(s, side)
    while units:
        found.append(first(units))
        units &= ~alike(s, side, units, found[-1])
    return found


def command(s: VillageState, side: Side, slot: int) -> None:
    """If several heroes could command this unit, the one with the least choice does."""
    choices = []
    for hero, left, reach in s.commands:
        if left > 0 and s.active >> hero & 1:
            units = within_call(s, side, hero, reach) & ~s.active
            if units >> slot & 1:
                choices.append((count(units), hero))
    hero = min(choices)[1]
    extend(s, hero, -1, 0)
    s.active |= 1 << slot
    s.ready |= 1 << slot
    if s.log is not None:
        facts = {
            "kind": s.game.roster.kind_of[hero].name,
            "area": place_name(s, side.where[slot]),
        }
        emit(s, "command", "C23", side.seat, facts | unit_facts(s, side.seat, 1 << slot))


def can_extend(s: VillageState, hero: int) -> bool:
    """Whether the unit in this slot has Command under the order being played."""
    for slot, _left, _reach in s.commands:
        if slot == hero:
            return s.active >> hero & 1 != 0 and s.game.commanders.most[hero] > 0
    return False


def extend(s: VillageState, hero: int, units: int, hexes: int) -> None:
    """For the order being played, the hero in this slot commands more units, or further."""
    s.commands = [
        (slot, left + units, reach + hexes) if slot == hero else (slot, left, reach)
        for slot, left, reach in s.commands
    ]


def succeed(s: VillageState, old: int, new: int) -> None:
    """A hero's next card has its own Command, less what the last one has used."""
    cards = s.game.commanders
    extend(s, old, cards.most[new] - cards.most[old], cards.range[new] - cards.range[old])
    s.commands = [(new if slot == old else slot, left, reach) for slot, left, reach in s.commands]


def still_in_command(s: VillageState) -> list[tuple[int, int, int]]:
    """The entries of `s.commands` that are not used up."""
    return [entry for entry in s.commands if entry[1] > 0 and s.active >> entry[0] & 1]


def describe_command(s: VillageState, side: Side, slot: int) -> Json:
    kind = s.game.roster.kind_of[slot]
    area = side.where[slot]
    name = f"{kind.name} at {place_name(s, area)}"
    if count(kind.units & s.present[area] & sum([1 << each for each in offered(s, side)])) > 1:
        name += f" #{slot - first(kind.units) + 1}"
    twins = alike(s, side, commandable(s, side), slot)
    return {
        "verb": "command",
        "name": name,
        "unit": unit_id(side.seat, slot),
        "units": [unit_id(side.seat, twin) for twin in slots(twins)],
    }

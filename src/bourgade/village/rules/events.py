"""Log entries. Callers test `s.log is not None` first, so that playouts build none."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import DICE, FACES
from bourgade.core.game import Json
from bourgade.core.shapes import Die
from bourgade.village.rules.combat_state import UNROLLED
from bourgade.village.rules.powers import source_of
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import MOST_SEATS, MOST_UNITS, NOBODY
from bourgade.village.rules.traits import TRAITS

# What can change a fight, other than a trait, and by which rule.
CAUSES: Final = {"marsh": "C18", "rocky": "C18", "sure_blow": "L2"}


def _rule_of(cause: str) -> str:
    return "U3" if source_of(cause)[0] else CAUSES[cause]


def emit(s: VillageState, event: str, rule: str, seat: int, facts: Json) -> None:
    """Log an event. Its `because` names what changed a result, and `also` has the other rules."""
    if s.log is not None:
        entry = {"event": event, "rule": rule, "seat": None if seat == NOBODY else seat, **facts}
        causes = [TRAITS[c].rule if c in TRAITS else _rule_of(c) for c in entry.get("because", [])]
        also = [*s.game.own_hooks.cite(s, entry), *entry.pop("also", []), *causes]
        if also:
            entry["also"] = sorted(set(also) - {rule})
        s.log.append(entry)


def place_name(s: VillageState, place: int) -> str:
    """The id of an area, or the word for a place off the map."""
    return s.game.board.names[place] if place >= 0 else s.game.kit.places[-place]


def unit_id(seat: int, slot: int) -> int:
    """The seats take turns to have a run of MOST_UNITS ids."""
    return (slot // MOST_UNITS * MOST_SEATS + seat) * MOST_UNITS + slot % MOST_UNITS


def owner_of(unit: int) -> int:
    return unit // MOST_UNITS % MOST_SEATS


def slot_of(unit: int) -> int:
    return unit // (MOST_UNITS * MOST_SEATS) * MOST_UNITS + unit % MOST_UNITS


def unit_facts(s: VillageState, seat: int, units: int) -> Json:
    return {
        "units": [unit_id(seat, slot) for slot in slots(units)],
        "kinds": s.game.roster.names(units),
    }


def shown(dice: list[int], faces: list[int]) -> list[Die]:
    return [
        {"die": DICE[die], "face": None if faces[index] == UNROLLED else FACES[faces[index]]}
        for index, die in enumerate(dice)
    ]


def emit_roll(s: VillageState, rule: str, seat: int, why: str, die: int, faces: list[int]) -> None:
    """A roll of dice of one colour."""
    emit(s, "roll", rule, seat, {"why": why, "dice": shown([die] * len(faces), faces)})

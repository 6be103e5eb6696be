"""Log entries. Callers test `s.log is not None` first, so that playouts build none."""

from __future__ import annotations

from bourgade.core.dice import DICE, FACES
from bourgade.core.game import Json
from bourgade.skirmish.actions import MOST_UNITS
from bourgade.skirmish.battle import UNROLLED
from bourgade.skirmish.roster import slots
from bourgade.skirmish.state import Skirmish
from bourgade.skirmish.things import NOBODY


def emit(s: Skirmish, event: str, rule: str, seat: int, facts: Json) -> None:
    if s.log is not None:
        s.log.append(
            {"event": event, "rule": rule, "seat": None if seat == NOBODY else seat, **facts}
        )


def place_name(s: Skirmish, place: int) -> str:
    """The id of an area, or the word for a place off the map."""
    return s.game.board.names[place] if place >= 0 else s.game.kit.places[-place]


def unit_id(seat: int, slot: int) -> int:
    return seat * MOST_UNITS + slot


def unit_facts(s: Skirmish, seat: int, units: int) -> Json:
    return {
        "units": [unit_id(seat, slot) for slot in slots(units)],
        "kinds": s.game.roster.names(units),
    }


def shown(dice: list[int], faces: list[int]) -> list[Json]:
    return [
        {"die": DICE[die], "face": None if faces[index] == UNROLLED else FACES[faces[index]]}
        for index, die in enumerate(dice)
    ]


def emit_roll(s: Skirmish, rule: str, seat: int, why: str, die: int, faces: list[int]) -> None:
    """A roll of dice of one colour."""
    emit(s, "roll", rule, seat, {"why": why, "dice": shown([die] * len(faces), faces)})

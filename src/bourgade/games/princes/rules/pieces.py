"""Moving a piece by one hex, as a Prince or the Queen does."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.games.princes.rules.codes import NONE, kind_of
from bourgade.games.princes.rules.obstacles import crosses_coast
from bourgade.games.princes.rules.state import PrincesState


def shift(s: PrincesState, unit: int, place: int, rule: str) -> None:
    origin = s.at[unit]
    s.occupant[origin] = NONE
    s.occupant[place] = unit
    s.at[unit] = place
    if s.log is not None:
        facts = {**about(unit), "from": s.name(origin), "to": s.name(place)}
        s.emit("move", rule, s.seat, facts)


def spend_point(s: PrincesState) -> None:
    s.points -= 1
    s.spent += 1


def step_prince(s: PrincesState, place: int, rule: str) -> None:
    """Spend a point on a step. One across a coast takes the whole move (X6)."""
    spend_point(s)
    if crosses_coast(s, s.at[s.prince], place):
        s.points = 0
        rule = "X6"
    path = s.path.copy()
    path.append(place)
    s.path = path
    shift(s, s.prince, place, rule)


def about(unit: int) -> Json:
    """A unit, as an event names it."""
    return {"units": [unit], "kinds": [kind_of(unit)]}

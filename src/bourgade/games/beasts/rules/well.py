"""The well, which calls the Unicorn (W13)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json, Step, register
from bourgade.games.beasts.rules.state import BeastsState, affords, pay
from bourgade.skirmish.actions import PASS, PLACE, area_of, at
from bourgade.skirmish.events import emit, place_name, unit_facts
from bourgade.skirmish.movement import may_stand
from bourgade.skirmish.roster import first
from bourgade.skirmish.state import Side
from bourgade.skirmish.things import RESERVE, named


def unicorn_waits(s: BeastsState, side: Side) -> bool:
    return s.wilds.unicorn != 0 and side.where[first(s.wilds.unicorn)] == RESERVE


class Call(Step[BeastsState]):
    def run(self, s: BeastsState, arg: int) -> None:
        side = s.sides[s.actor]
        if unicorn_waits(s, side) and affords(side, s.wilds.unicorn_price):
            slot = first(s.wilds.unicorn)
            forests = [area for area in s.wilds.forests if may_stand(s, side.seat, slot, area)]
            self.offer(s, arg, side.seat, [PASS, *[at(area, PLACE) for area in forests]])

    def choose(self, s: BeastsState, arg: int, action: int) -> None:
        if action == PASS:
            return
        side = s.sides[s.actor]
        pay(side, s.wilds.unicorn_price)
        s.relocate(side, s.wilds.unicorn, area_of(action))
        if s.log is not None:
            facts = unit_facts(s, side.seat, s.wilds.unicorn)
            emit(s, "unicorn", "W13", side.seat, {**facts, "area": place_name(s, area_of(action))})

    def describe(self, s: BeastsState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        return {
            "verb": "call",
            "kind": "unicorn",
            "area": place_name(s, area_of(action)),
            "cost": named(s.wilds.unicorn_price),
        }


CALL: Final = register(Call("well", "W13"))

"""The well, which calls the Unicorn (W13)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json, Step, register
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.things import KIT
from bourgade.village.rules.actions import PASS, PLACE, index_of
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.movement import may_stand
from bourgade.village.rules.roster import first
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import FOREST, LOST, RESERVE


def unicorn_waits(s: BeastsState, side: Side) -> bool:
    if not s.tables.unicorn:
        return False
    place = side.where[first(s.tables.unicorn)]
    return place == RESERVE or (place == LOST and s.tables.unicorn_returns)


class Call(Step[BeastsState]):
    def run(self, s: BeastsState, arg: int) -> None:
        side = s.sides[s.actor]
        if unicorn_waits(s, side) and side.affords(s.tables.unicorn_price):
            slot = first(s.tables.unicorn)
            forests = [
                area
                for area in range(len(s.terrain))
                if s.terrain[area] == FOREST and may_stand(s, side.seat, slot, area)
            ]
            self.offer(s, arg, side.seat, [PASS, *[PLACE.action(s, area) for area in forests]])

    def choose(self, s: BeastsState, arg: int, action: int) -> None:
        if action == PASS:
            return
        side = s.sides[s.actor]
        side.pay(s.tables.unicorn_price)
        s.relocate(side, s.tables.unicorn, index_of(s, action))
        if s.log is not None:
            facts = unit_facts(s, side.seat, s.tables.unicorn)
            facts["area"] = place_name(s, index_of(s, action))
            emit(s, "unicorn", "W13", side.seat, facts)

    def describe(self, s: BeastsState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        return {
            "verb": "call",
            "kind": "unicorn",
            "area": place_name(s, index_of(s, action)),
            "cost": KIT.named(s.tables.unicorn_price),
        }


CALL: Final = register(Call("well", "W13"))

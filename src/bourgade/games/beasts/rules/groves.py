"""Mandrake groves: beasts eat them to heal, and the villagers burn them (W10, W11)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json, Step, register
from bourgade.games.beasts.rules.actions import BURN, EAT_GROVE
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.things import GROVE, KIT
from bourgade.village.rules.actions import PASS
from bourgade.village.rules.attack import hits, pool_melee, pool_shots, roll_attack
from bourgade.village.rules.bonus import mend
from bourgade.village.rules.combat import declare_combat
from bourgade.village.rules.combat_state import HAND_TO_HAND, RANGED
from bourgade.village.rules.events import emit, place_name
from bourgade.village.rules.groups import GroupStep, spend
from bourgade.village.rules.movement import beside
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.targets import shooters


def in_melee(s: VillageState, side: Side, units: int, area: int) -> int:
    """Those of the units that can put a torch to a grove there by hand."""
    units &= s.game.roster.fighters
    return units & s.units_at(side, area) | beside(s, side, units, area)


def burners(s: BeastsState, side: Side, units: int, area: int) -> int:
    units &= s.tables.burners
    return in_melee(s, side, units, area) | shooters(s, side, units, area)


def add_burnings(s: BeastsState, side: Side, units: int, legal: list[int]) -> None:
    for slot in slots(units & s.tables.burners):
        for area in s.tables.groves_near[side.where[slot]]:
            action = BURN.action(s, area)
            if (
                GROVE in s.pieces[area]
                and not s.is_hostile(area, side.seat)
                and action not in legal
                and action not in s.struck
                and burners(s, side, units, area)
            ):
                legal.append(action)


class Torch(GroupStep):
    def run(self, s: VillageState, arg: int) -> None:
        spend(s, s.group)
        s.struck = [*s.struck, BURN.action(s, arg)]
        close = in_melee(s, s.sides[s.actor], s.group, arg)
        combat = declare_combat(s, arg, HAND_TO_HAND if close else RANGED, "W11")
        pool_melee(s, combat, close, 0)
        pool_shots(s, combat, s.group & ~close)
        s.stack.append(EMBERS)
        roll_attack(s, combat)

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"area": place_name(s, arg)}


class Embers(Step[BeastsState]):
    def run(self, s: BeastsState, arg: int) -> None:
        combat = s.fight()
        s.combat = None
        burnt = sum(hits(s, combat)) > 0
        if burnt:
            s.remove_piece(combat.area, GROVE)
        if s.log is not None:
            emit(s, "burn", "W11", s.actor, {"area": place_name(s, combat.area), "burnt": burnt})


class Eat(Step[BeastsState]):
    """A beast of the group has entered the area in the argument, where a grove grows."""

    def run(self, s: BeastsState, arg: int) -> None:
        side = s.sides[s.actor]
        if side.wounds[first(s.group & s.tables.beasts)] and side.affords(s.tables.grove_price):
            s.ask(s.actor, [PASS, EAT_GROVE.action(s)])

    def choose(self, s: BeastsState, arg: int, action: int) -> None:
        if action == PASS:
            return
        side = s.sides[s.actor]
        side.pay(s.tables.grove_price)
        s.remove_piece(arg, GROVE)
        if s.log is not None:
            emit(s, "eat_grove", "W10", side.seat, {"area": place_name(s, arg)})
        mend(s, side, first(s.group & s.tables.beasts), "W10")

    def describe(self, s: BeastsState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        return {"verb": "eat", "piece": "grove", "cost": KIT.named(s.tables.grove_price)}

    def prompt(self, s: BeastsState, arg: int) -> Json:
        return {"area": place_name(s, arg)}


TORCH: Final = register(Torch("burn", "W11"))
EMBERS: Final = register(Embers("embers", "W11"))
EAT: Final = register(Eat("grove", "W10"))

"""Herds: an order for all the animals of one kind, and animals against Targeting (W14, W18)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import FACES
from bourgade.core.game import ARG, Json, register
from bourgade.games.beasts.rules.actions import HERD_ORDER, THE_ANIMALS
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.village.rules.actions import family_of, index_of, option_of
from bourgade.village.rules.activation import ACT, activate
from bourgade.village.rules.casualties import Assign, exposed
from bourgade.village.rules.events import emit
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import ACTIVATION, ORDER_NAMES


def add_herd_orders(s: BeastsState, side: Side, kinds: list[int], legal: list[int]) -> None:
    for rank, kind in enumerate(s.tables.herd_kinds):
        if kind.units & side.fielded & ~side.spent:
            for order in kinds:
                if order == ACTIVATION or not s.tables.herds_need_activation:
                    legal.append(HERD_ORDER.action(s, rank, order))


def herd_facts(s: BeastsState, action: int) -> Json:
    kind = s.tables.herd_kinds[index_of(s, action)]
    return {"kind": kind.name, "order": ORDER_NAMES[option_of(s, action)]}


def order_herd(s: BeastsState, side: Side, action: int) -> None:
    herd = s.tables.herd_kinds[index_of(s, action)].units
    side.stock[option_of(s, action)] -= 1
    side.spent |= herd
    activate(s, side, herd & side.fielded, ACT)
    if s.log is not None:
        facts: Json = {**herd_facts(s, action), "interrupts": s.turn != s.actor}
        facts["also"] = [] if option_of(s, action) == ACTIVATION else ["C9"]
        emit(s, "herd", "W14", side.seat, facts)


class AimAtHerd(Assign):
    """Against Targeting, the animals are a single choice."""

    def units(self, s: VillageState) -> int:
        return exposed(s) & ~s.game.led

    def options(self, s: VillageState) -> list[int]:
        return [THE_ANIMALS.action(s), *Assign.options(self, s)]

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if family_of(s, action) is THE_ANIMALS:
            s.stack.append(PICK_ANIMAL + ARG * arg)
        else:
            Assign.choose(self, s, arg, action)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        if family_of(s, action) is THE_ANIMALS:
            return {"verb": "animals", "result": FACES[arg]}
        return Assign.describe(self, s, arg, action)


class PickAnimal(Assign):
    """The villagers choose which animal takes the result."""

    def units(self, s: VillageState) -> int:
        return exposed(s) & s.game.led


AIM_AT_HERD: Final = register(AimAtHerd("T7", True))
PICK_ANIMAL: Final = register(PickAnimal("W18", False))

"""A turn's orders, and what the others may do after each one (C8, C9)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import (
    CARD,
    DRAW_CARD,
    END_TURN,
    GIVE_ORDER,
    PASS,
    WORD,
    family_of,
    index_of,
    option_of,
)
from bourgade.village.rules.activation import ACT, FREE_SHOT, activate
from bourgade.village.rules.command import take_command
from bourgade.village.rules.effects import SURE_BLOW
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.hands import Secret
from bourgade.village.rules.legend import (
    add_cards,
    buy_card,
    play_card,
    price,
    unavailable_cards,
)
from bourgade.village.rules.roster import count, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import (
    ACTIVATION,
    CHARGE,
    INTERRUPTION,
    ORDER_NAMES,
    ORDERS,
    REACTIVATION,
)

ONLY_INTERRUPTION: Final = [INTERRUPTION]


def add_orders(s: VillageState, side: Side, kinds: list[int], legal: list[int]) -> None:
    """Add each way to play an order of these kinds."""
    game = s.game
    where = side.where
    present = s.present
    areas = []
    left = side.fielded & ~(game.led | game.bystander)
    while left:
        area = where[(left & -left).bit_length() - 1]
        areas.append(area)
        left &= ~present[area]
    if game.bystander:
        area = where[game.bystander.bit_length() - 1]
        if area not in areas:
            areas.append(area)
    if side.fielded & game.led:
        game.own_hooks.add_orders(s, side, kinds, legal)
    areas.sort()
    ordered = side.ordered
    for area in areas:
        if area not in ordered:
            for order in kinds:
                legal.append(GIVE_ORDER.actions(s, order)[area])
        elif kinds[-1] == REACTIVATION:
            legal.append(GIVE_ORDER.action(s, area, REACTIVATION))


def is_order(s: VillageState, action: int) -> bool:
    """Whether one of a turn's actions is an order of any kind, and not a card or the end."""
    family = family_of(s, action)
    return family is not WORD and family is not CARD


def play_order(s: VillageState, side: Side, action: int) -> None:
    game = s.game
    if family_of(s, action) is not GIVE_ORDER:
        game.own_hooks.play_order(s, side, action)
        return
    area = index_of(s, action)
    order = option_of(s, action)
    side.stock[order] -= 1
    side.lay_order(area, order)
    units = s.units_at(side, area)
    activate(s, side, units, ACT)
    if order == CHARGE:
        s.chargers = units & game.roster.charge
        if game.grants_moves:
            s.chargers |= units & game.hooks.granted(s, side, "charge")
    elif order == ACTIVATION and units & game.commanders.units:
        take_command(s, units)
    if units & game.led:
        s.quota = count(units & ~game.led)
    if s.log is not None:
        facts = {
            "order": ORDER_NAMES[order],
            "area": place_name(s, area),
            "interrupts": s.turn != s.actor,
            "also": [] if order == ACTIVATION else ["C9"],
        }
        emit(s, "order", "C8", side.seat, {**facts, **unit_facts(s, side.seat, units)})


def describe_order(s: VillageState, action: int) -> Json:
    if family_of(s, action) is not GIVE_ORDER:
        return s.game.hooks.describe(s, action)
    area = place_name(s, index_of(s, action))
    return {"verb": "order", "order": ORDER_NAMES[option_of(s, action)], "area": area}


def offer_free_shots(s: VillageState, seat: int) -> None:
    """After this seat's order, the others' free shots, in turn order."""
    for other in s.order[::-1]:
        side = s.sides[other]
        if other != seat and side.fielded & s.game.roster.free_shot & ~side.spent:
            s.stack.append(TAKE_AIM + ARG * other)


class Order(Secret):
    """The seat in the argument plays an order or a card, or ends its turn."""

    def run(self, s: VillageState, arg: int) -> None:
        side = s.sides[arg]
        if side.out:
            return
        stock = side.stock
        legal = [END_TURN]
        secret = add_cards(s, side, legal)
        kinds = []
        for order in range(ORDERS):
            if stock[order]:
                kinds.append(order)
        if kinds:
            add_orders(s, side, kinds, legal)
        if secret or len(legal) > 1:
            s.player = arg
            s.legal = legal
        else:
            self.choose(s, arg, END_TURN)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side = s.sides[arg]
        if action == END_TURN:
            side.end_effect(SURE_BLOW)
            return
        s.stack.append(s.asked)
        if is_order(s, action):
            s.stack.append(AFTER_ORDER + ARG * arg)
            play_order(s, side, action)
        elif action == DRAW_CARD:
            buy_card(s, side)
        else:
            play_card(s, side, index_of(s, action))

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        if action == END_TURN:
            return {"verb": "end"}
        if action == DRAW_CARD:
            return {"verb": "draw", "cost": {"xp": s.game.draw_cost}}
        if is_order(s, action):
            return describe_order(s, action)
        cost = {"legend": price(s, s.sides[arg], index_of(s, action))}
        return {"verb": "play", "card": s.game.cards[index_of(s, action)].name, "cost": cost}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"orders": sum(s.sides[arg].stock[:ORDERS])}

    def unavailable(self, s: VillageState, arg: int) -> list[Json]:
        side = s.sides[arg]
        found = unavailable_cards(s, side)
        offered = {index_of(s, action) for action in s.legal if family_of(s, action) is GIVE_ORDER}
        for area in sorted({side.where[slot] for slot in slots(side.fielded)} - offered):
            if not sum(side.stock[:ORDERS]):
                why, rule = "no_orders", "C8"
            elif s.units_at(side, area) & ~s.game.led:
                why, rule = "ordered", "C9"
            else:
                why, rule = s.game.own_hooks.why_idle(s)
            found.append({"verb": "order", "area": place_name(s, area), "why": why, "rule": rule})
        return found


class AfterOrder(Step[VillageState]):
    """Free shots come first, then the holders of an Interruption are asked in turn order."""

    def run(self, s: VillageState, arg: int) -> None:
        for side in s.sides:
            if side.stock[INTERRUPTION] and side.seat != arg:
                s.stack.append(INTERRUPT)
                break
        if s.game.roster.free_shot:
            offer_free_shots(s, arg)


class TakeAim(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        side = s.sides[arg]
        activate(s, side, side.fielded & s.game.roster.free_shot & ~side.spent, FREE_SHOT)


class AfterInterruption(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        offer_free_shots(s, arg)


class Interrupt(Step[VillageState]):
    """The argument is the place in the turn order from which holders are still to be asked."""

    def run(self, s: VillageState, arg: int) -> None:
        for place in range(arg, len(s.order)):
            side = s.sides[s.order[place]]
            if side.stock[INTERRUPTION] and side.seat != s.turn and not side.out:
                legal = [PASS]
                add_orders(s, side, ONLY_INTERRUPTION, legal)
                if len(legal) > 1:
                    s.asked = INTERRUPT + ARG * place
                    s.ask(side.seat, legal)
                    return

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if action == PASS:
            s.stack.append(INTERRUPT + ARG * (arg + 1))
            return
        seat = s.order[arg]
        if s.game.roster.free_shot:
            s.stack.append(AFTER_INTERRUPTION + ARG * seat)
        play_order(s, s.sides[seat], action)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "pass"} if action == PASS else describe_order(s, action)


ORDER: Final = register(Order("order", "C8"))
AFTER_ORDER: Final = register(AfterOrder("after_order", "C9"))
TAKE_AIM: Final = register(TakeAim("take_aim", "C9"))
AFTER_INTERRUPTION: Final = register(AfterInterruption("after_interruption", "C9"))
INTERRUPT: Final = register(Interrupt("interrupt", "C9"))

"""Rules of thumb for the steps that both Village scenarios have."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.forces import Forces, die_value, face_value
from bourgade.bots.futures import STREAMS, Futures
from bourgade.bots.policy import Policy
from bourgade.core.dice import PUSH
from bourgade.core.game import STEP_BITS, STEP_MASK, State
from bourgade.games.beasts.rules.actions import THE_ANIMALS
from bourgade.games.beasts.rules.herds import PICK_ANIMAL
from bourgade.skirmish.actions import ALL, AT, CARD, DRAW_CARD, GO, MODES, PAIR, PASS, UNIT, area_of
from bourgade.skirmish.attack import FEINT, PAID_REROLL, rerollable
from bourgade.skirmish.cards import Card
from bourgade.skirmish.casualties import AIM, ASSIGN, RIPOSTE
from bourgade.skirmish.council import TAKE
from bourgade.skirmish.effects import FORCED_MARCH, NO_EFFECT
from bourgade.skirmish.groups import WHO
from bourgade.skirmish.legend import DISCARD, HERBS, PICK_MARCH
from bourgade.skirmish.orders import INTERRUPT, ORDER
from bourgade.skirmish.roster import first
from bourgade.skirmish.state import Side, Skirmish
from bourgade.skirmish.tables import Tables
from bourgade.skirmish.things import CHARGE, LEGEND, NOBODY, ORDERS, XP, Bundle

FREE: Final = 50.0  # The rating of what costs nothing and can only help.
# What it costs to use up each kind of order, when a plainer one would do.
ORDER_PREMIUM: Final = [0.02, 0.025, 0.03, 0.04]


class SkirmishPolicy(Policy):
    """A scenario says what its goods, units and areas are worth, and rates its own steps."""

    def __init__(self, game: Tables, goods: list[float]) -> None:
        self.forces = Forces(game)
        self.goods = goods  # What one of each good is worth.

    def opportunity(self, s: Skirmish, side: Side, units: int, area: int, charge: bool) -> float:
        """What activating these units of one area would bring."""
        raise NotImplementedError

    def herding(self, s: Skirmish, side: Side, units: int) -> float:
        """What a herd order for these animals would bring."""
        return 0.0

    def marching(self, s: Skirmish, side: Side, units: int, area: int) -> float:
        """What a Move alone would bring these units of one area."""
        raise NotImplementedError

    def loss(self, s: Skirmish, side: Side, slot: int) -> float:
        """What a hit on this unit costs its side."""
        raise NotImplementedError

    def wanted(self, s: Skirmish, deed: int, arg: int) -> int:
        """The units, among the group and its candidates, that should do this deed."""
        raise NotImplementedError

    def card_use(self, s: Skirmish, side: Side, effect: int) -> float:
        """What a card's effect would bring if it were played now."""
        return 0.0

    def rate_own(self, s: Skirmish, step: int, arg: int) -> list[float]:
        """The ratings at any step that this class leaves to the scenario."""
        raise NotImplementedError

    def rate(self, state: State) -> list[float]:
        s = cast(Skirmish, state)
        step = s.asked & STEP_MASK
        arg = s.asked >> STEP_BITS
        side = s.sides[s.player]
        if step == ORDER or step == INTERRUPT:
            return self._rate_orders(s, side)
        if step == WHO:
            return self._rate_who(s)
        if step == TAKE:
            return [self._card_worth(s.game.council[action - CARD]) for action in s.legal]
        if step == PAID_REROLL or step == FEINT:
            return self._rate_rerolls(s, side, step == FEINT, arg)
        if step == ASSIGN or step == PICK_ANIMAL or step == RIPOSTE:
            sign = 1.0 if step != RIPOSTE and arg == PUSH else -1.0
            return [sign * self.loss(s, side, action - UNIT) for action in s.legal]
        if step == AIM:
            return [self._rate_aim(s, action) for action in s.legal]
        if step == DISCARD:
            return [-self._card_worth(s.game.cards[action - CARD]) for action in s.legal]
        if step == PICK_MARCH:
            areas = [area_of(action) for action in s.legal]
            return [self.marching(s, side, s.units_at(side, area), area) for area in areas]
        if step == HERBS:
            return [self.loss(s, side, action - UNIT) for action in s.legal]
        return self.rate_own(s, step, arg)

    def value(self, goods: Bundle) -> float:
        result = 0.0
        for good, amount in goods:
            result += self.goods[min(good, 15)] * amount
        return result

    def clock(self, state: State) -> int:
        return cast(Skirmish, state).round

    def family(self, state: State, action: int) -> int:
        """The kinds of order on one area or herd are alike, unless somebody there can charge."""
        s = cast(Skirmish, state)
        step = s.asked & STEP_MASK
        if (step != ORDER and step != INTERRUPT) or action < PAIR:
            return action
        if action < AT:
            return action - (action - PAIR) % ORDERS
        order = (action - AT) % MODES
        if order == CHARGE and s.present[area_of(action)] & s.game.roster.charge:
            return action
        return action - order

    def luck(self, state: State, futures: Futures) -> float:
        s = cast(Skirmish, state)
        return futures.next_in((s.asked + 61 * (s.actor + 1)) % STREAMS)

    def _card_worth(self, card: Card) -> float:
        effect = 0.0 if card.effect == NO_EFFECT else 0.8 * self.goods[0]
        return self.value(card.gain) + effect - card.cost * self.goods[LEGEND]

    def _rate_orders(self, s: Skirmish, side: Side) -> list[float]:
        ratings: list[float] = []
        last = NOBODY
        plain = 0.0
        for action in s.legal:
            if action >= AT:
                area = (action - AT) // MODES
                order = (action - AT) % MODES
                units = s.units_at(side, area)
                if area != last:
                    last = area
                    plain = self.opportunity(s, side, units, area, False)
                if order == CHARGE and units & s.game.roster.charge:
                    ratings.append(self.opportunity(s, side, units, area, True) - 0.05)
                else:
                    ratings.append(plain - ORDER_PREMIUM[order])
            elif action >= PAIR:
                units = [k for k in s.game.roster.kinds if k.units & s.game.led][
                    (action - PAIR) // ORDERS
                ].units & side.fielded
                premium = ORDER_PREMIUM[(action - PAIR) % ORDERS]
                ratings.append(self.herding(s, side, units) - premium)
            elif action >= CARD:
                ratings.append(self._rate_card(s, side, s.game.cards[action - CARD]))
            elif action == DRAW_CARD:
                spare = side.stock[XP] > s.game.draw_cost and len(side.hand) < s.game.hand_size
                ratings.append(FREE if spare and side.stock[LEGEND] else -0.05)
            else:
                ratings.append(0.0)
        return ratings

    def _rate_card(self, s: Skirmish, side: Side, card: Card) -> float:
        """Gains are taken before any order, and effects once the orders are used."""
        if card.effect == NO_EFFECT:
            return FREE / 2.0 + self._card_worth(card)
        if card.waits:
            return self.card_use(s, side, card.effect)
        if card.effect != FORCED_MARCH:
            return min(0.01, self.card_use(s, side, card.effect))
        best = -0.1
        left = side.fielded
        while left:
            area = side.where[first(left)]
            units = s.units_at(side, area)
            best = max(best, self.marching(s, side, units, area) - 0.15)
            left &= ~units
        return best

    def _rate_who(self, s: Skirmish) -> list[float]:
        deed = s.stack[-1]
        wanted = self.wanted(s, deed & STEP_MASK, deed >> STEP_BITS) & s.candidates
        ratings: list[float] = []
        for action in s.legal:
            if action == ALL:
                ratings.append(0.3 if wanted == s.candidates else -0.1)
            elif action == GO:
                ratings.append(0.0)
            else:
                slot = action - UNIT
                dear = 0.01 * self.loss(s, s.sides[s.actor], slot)
                ratings.append((0.1 if wanted >> slot & 1 else -0.2) + dear)
        return ratings

    def _rate_rerolls(self, s: Skirmish, side: Side, free: bool, slot: int) -> list[float]:
        battle = s.fight()
        pool = battle.attack
        places = rerollable(s, 1 << slot if free else battle.units)
        price = 0.0 if free else 0.1 if side.stock[XP] > 1 else 0.3
        ratings: list[float] = []
        for action in s.legal:
            if action == PASS:
                ratings.append(0.0)
                continue
            index = places[action]
            kind = s.game.roster.kind_of[first(pool.owners[index])]
            ratings.append(
                die_value(kind, pool.dice[index]) - face_value(kind, pool.faces[index]) - price
            )
        return ratings

    def _rate_aim(self, s: Skirmish, action: int) -> float:
        if action == THE_ANIMALS:
            return 1.5
        return self.loss(s, s.sides[s.fight().defender], action - UNIT)

"""The Council: cards are turned up, then taken in reverse turn order (C7)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import CARD, index_of
from bourgade.village.rules.cards import Card
from bourgade.village.rules.events import emit
from bourgade.village.rules.hands import receive
from bourgade.village.rules.state import NOTHING, Side, VillageState
from bourgade.village.rules.things import NOBODY, Bundle


class TurnUp(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        left = s.game.full_council.copy()
        for card in s.on_offer:
            left[card] -= 1
        outcomes = []
        weights = []
        if len(s.on_offer) <= s.game.players:
            for card, number in enumerate(left):
                if number:
                    outcomes.append(CARD.action(s, card))
                    weights.append(number)
        if outcomes:
            s.chance(outcomes, weights)
            return
        s.stack.append(TAKE)
        if s.log is not None:
            cards = [s.game.council[card].name for card in s.on_offer]
            emit(s, "council", "C7", NOBODY, {"cards": cards})

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        cards = [*s.on_offer, index_of(s, action)]
        cards.sort()
        s.on_offer = cards
        s.stack.append(TURN_UP)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "turn up", "card": s.game.council[index_of(s, action)].name}


def gain_of(s: VillageState, side: Side, card: Card) -> Bundle:
    """What a card would give this side now, its bonus included."""
    return card.gain_with(s.game.own_hooks.counted(s, side, card.per)) if card.per else card.gain


def picker(s: VillageState, pick: int) -> int:
    """Who takes the card of this rank: by default the first pick moves back a seat each round."""
    back = 1 if s.game.last_picks_first else s.round
    return s.order[(-back - pick) % s.game.players]


class Take(Step[VillageState]):
    """The argument counts the picks made."""

    def run(self, s: VillageState, arg: int) -> None:
        if arg == s.game.players or not s.on_offer:
            s.on_offer = NOTHING
            s.game.own_hooks.on_council(s)
            return
        seat = picker(s, arg)
        if s.sides[seat].out:
            s.stack.append(TAKE + ARG * (arg + 1))
            return
        legal: list[int] = []
        last = -1
        for card in s.on_offer:
            if card != last:
                legal.append(CARD.action(s, card))
                last = card
        self.offer(s, arg, seat, legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side = s.sides[picker(s, arg)]
        card = s.game.council[index_of(s, action)]
        s.on_offer = s.on_offer.copy()
        s.on_offer.remove(index_of(s, action))
        s.stack.append(TAKE + ARG * (arg + 1))
        gain = gain_of(s, side, card)
        if s.log is not None:
            emit(s, "take", "C7", side.seat, {"card": card.name, "gain": s.game.kit.named(gain)})
        if card.scripted:
            s.game.hooks.on_card(s, side, card)
        receive(s, side, gain)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        card = s.game.council[index_of(s, action)]
        gain = gain_of(s, s.sides[picker(s, arg)], card)
        return {"verb": "take", "card": card.name, "gain": s.game.kit.named(gain)}


TURN_UP: Final = register(TurnUp("turn_up", "C7"))
TAKE: Final = register(Take("council", "C7"))

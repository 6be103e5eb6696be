"""Hands of Legend cards: drawing and discarding (L1)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.core.sharing import raised
from bourgade.village.rules.actions import CARD, index_of
from bourgade.village.rules.events import emit
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import CARD_DRAW, NOBODY, Bundle


def receive(s: VillageState, side: Side, gain: Bundle) -> None:
    for good, amount in gain:
        if good == CARD_DRAW:
            s.stack.extend([DRAW + ARG * side.seat] * amount)
        else:
            side.stock[good] += amount


def cards_left(s: VillageState) -> bool:
    return s.deck != s.game.no_cards or s.discards != s.game.no_cards


def discard(s: VillageState, side: Side, card: int) -> None:
    side.hand = side.hand.copy()
    side.hand.remove(card)
    s.discards = raised(s.discards, card, 1)


class Secret(Step[VillageState]):
    """A step whose legal list depends on hidden cards, so its `run` must be repeatable."""

    def __init__(self, name: str, rule: str) -> None:
        super().__init__(name, rule)
        self.reads_hands = True


class Draw(Secret):
    def run(self, s: VillageState, arg: int) -> None:
        if not cards_left(s):
            return
        if s.deck == s.game.no_cards:
            s.deck, s.discards = s.discards, s.game.no_cards
            if s.log is not None:
                emit(s, "reshuffle", "L1", NOBODY, {})
        outcomes = [CARD.action(s, card) for card, left in enumerate(s.deck) if left]
        s.chance(outcomes, [left for left in s.deck if left])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side = s.sides[arg]
        s.deck = raised(s.deck, index_of(s, action), -1)
        side.hand = sorted([*side.hand, index_of(s, action)])
        if len(side.hand) > s.game.hand_size:
            s.stack.append(DISCARD + ARG * arg)
        if s.log is not None:
            emit(s, "draw", "L1", arg, {"secret": {"card": s.game.cards[index_of(s, action)].name}})

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "draw", "card": s.game.cards[index_of(s, action)].name}


class Discard(Secret):
    def run(self, s: VillageState, arg: int) -> None:
        s.ask(arg, [CARD.action(s, card) for card in sorted(set(s.sides[arg].hand))])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        discard(s, s.sides[arg], index_of(s, action))
        if s.log is not None:
            emit(s, "discard", "L1", arg, {"card": s.game.cards[index_of(s, action)].name})

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "discard", "card": s.game.cards[index_of(s, action)].name}


DRAW: Final = register(Draw("draw", "L1"))
DISCARD: Final = register(Discard("discard", "L1"))

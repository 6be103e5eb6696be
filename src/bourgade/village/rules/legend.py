"""Legend cards: buying and playing them (L1, L2)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import CARD, DRAW_CARD, PLACE, index_of
from bourgade.village.rules.activation import MARCH, activate
from bourgade.village.rules.bonus import mend
from bourgade.village.rules.cards import Card
from bourgade.village.rules.effects import FORCED_MARCH, HEALING_HERBS, NO_EFFECT, THICK_MIST
from bourgade.village.rules.events import emit, place_name
from bourgade.village.rules.groups import add_units, unit_choice
from bourgade.village.rules.hands import DRAW, cards_left, discard, receive
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.tables import MOST_CARDS_A_TURN
from bourgade.village.rules.things import LEGEND, XP, with_seat


def discount(s: VillageState, side: Side) -> int:
    """A Legendary unit in play takes 1 off the price of each card (T8)."""
    return 1 if side.fielded & s.game.roster.legendary else 0


def price(s: VillageState, side: Side, card: int) -> int:
    return max(0, s.game.cards[card].cost - discount(s, side))


def might_play(s: VillageState, side: Side) -> bool:
    """Whether the others must suppose that this side can play a card."""
    return (
        len(side.hand) > 0
        and side.stock[LEGEND] + discount(s, side) >= s.game.cheapest
        and s.played < MOST_CARDS_A_TURN
    )


def has_use(s: VillageState, side: Side, card: Card) -> bool:
    effect = card.effect
    if card.scripted and not s.game.hooks.allows(s, side, card):
        return False
    if card.waits:
        return not side.has_effect(effect)
    if effect == HEALING_HERBS:
        return _wounded(side) != 0
    return effect == NO_EFFECT or side.fielded != 0


def add_cards(s: VillageState, side: Side, legal: list[int]) -> bool:
    """Add the draw and the playable cards. True if the others cannot tell whether there are any."""
    game = s.game
    if side.stock[XP] >= game.draw_cost and not s.drawn and cards_left(s):
        legal.append(DRAW_CARD)
    if not might_play(s, side):
        return False
    tokens = side.stock[LEGEND] + discount(s, side)
    for number in side.hand:
        card = game.cards[number]
        if card.cost <= tokens and legal[-1] != CARD.action(s, number) and has_use(s, side, card):
            legal.append(CARD.action(s, number))
    return True


def unavailable_cards(s: VillageState, side: Side) -> list[Json]:
    found: list[Json] = []
    if DRAW_CARD not in s.legal and s.game.cards:
        draw: Json = {"verb": "draw", "rule": "L1", "why": "once_a_turn" if s.drawn else "empty"}
        if not s.drawn and side.stock[XP] < s.game.draw_cost:
            draw.update({"why": "needs", "needs": {"xp": s.game.draw_cost - side.stock[XP]}})
        found.append(draw)
    for card in sorted(set(side.hand)):
        if CARD.action(s, card) not in s.legal:
            play: Json = {"verb": "play", "card": s.game.cards[card].name, "rule": "L1"}
            lack = price(s, side, card) - side.stock[LEGEND]
            play.update(
                {"why": "needs", "needs": {"legend": lack}} if lack > 0 else {"why": "no_use"}
            )
            found.append(play)
    return found


def buy_card(s: VillageState, side: Side) -> None:
    side.stock[XP] -= s.game.draw_cost
    s.drawn = True
    s.stack.append(DRAW + ARG * side.seat)
    if s.log is not None:
        emit(s, "buy_card", "L1", side.seat, {"cost": {"xp": s.game.draw_cost}})


def play_card(s: VillageState, side: Side, number: int) -> None:
    card = s.game.cards[number]
    side.stock[LEGEND] -= price(s, side, number)
    side.played += 1
    s.played += 1
    discard(s, side, number)
    if s.log is not None:
        emit(s, "play", "L2", side.seat, {"card": card.name, "gain": s.game.kit.named(card.gain)})
    if card.scripted:
        s.game.hooks.on_card(s, side, card)
    if card.effect == FORCED_MARCH:
        s.stack.append(PICK_MARCH + ARG * side.seat)
    elif card.effect == THICK_MIST:
        s.stack.append(PICK_MIST + ARG * side.seat)
    elif card.effect == HEALING_HERBS:
        s.stack.append(HERBS + ARG * side.seat)
    elif card.waits:
        side.effects |= 1 << card.effect
    receive(s, side, card.gain)


def _wounded(side: Side) -> int:
    units = 0
    for slot in slots(side.fielded):
        if side.wounds[slot]:
            units |= 1 << slot
    return units


class PickArea(Step[VillageState]):
    """Forced march and Thick mist each name one of the player's areas."""

    def __init__(self, name: str, verb: str, effect: int) -> None:
        super().__init__(name, "L2")
        self.verb = verb
        self.effect = effect

    def run(self, s: VillageState, arg: int) -> None:
        side = s.sides[arg]
        areas = sorted({side.where[slot] for slot in slots(side.fielded)})
        if areas:
            self.offer(s, arg, arg, [PLACE.action(s, area) for area in areas])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        area = index_of(s, action)
        if self.effect == FORCED_MARCH:
            activate(s, s.sides[arg], s.units_at(s.sides[arg], area), MARCH)
            return
        s.mists = [*s.mists, with_seat(area, arg)]
        if s.log is not None:
            emit(s, "mist", "L2", arg, {"area": place_name(s, area)})

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": self.verb, "area": place_name(s, index_of(s, action))}


class Herbs(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        legal: list[int] = []
        add_units(s, s.sides[arg], _wounded(s.sides[arg]), legal)
        self.offer(s, arg, arg, legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        mend(s, s.sides[arg], index_of(s, action), "L2")

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return unit_choice(s, s.sides[arg], _wounded(s.sides[arg]), action, "heal")


PICK_MARCH: Final = register(PickArea("forced_march", "march", FORCED_MARCH))
PICK_MIST: Final = register(PickArea("thick_mist", "mist", THICK_MIST))
HERBS: Final = register(Herbs("healing_herbs", "L2"))

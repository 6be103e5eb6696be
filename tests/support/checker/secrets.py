"""A hand of Legend cards is the only secret, and nobody else's view or log depends on it."""

import json

from support.checker.faults import frozen, require, require_same

from bourgade.core.game import STEP_MASK, STEPS

OPENLY = {"play", "discard"}


def check_hands(game, state, seat, view, rng):
    """Give the other seats other cards: this viewer must see no difference."""
    twin = state.clone()
    twin.deck = twin.deck.copy()
    for side in twin.sides:
        shown = view["seats"][side.seat]["hand"]
        if side.seat == seat:
            require(shown == [game.cards[card].name for card in side.hand], "a seat sees its hand")
            continue
        require(shown is None, "a hand is hidden from the others", seat, side.seat)
        hand = []
        for card in side.hand:
            others = [other for other, left in enumerate(twin.deck) if left and other != card]
            hand.append(rng.choice(others) if others else card)
            twin.deck[card] += 1
            twin.deck[hand[-1]] -= 1
        side.hand = sorted(hand)
    if twin.legal and twin.player != seat and STEPS[twin.asked & STEP_MASK].reads_hands:
        twin.begin(twin.asked)
    require_same(view, twin.view(seat), "a view does not depend on the other hands")
    if seat is not None:
        draws = [rng.random() for _ in range(100)]
        guesses = [each.determinize(seat, iter(draws).__next__) for each in (state, twin)]
        require_same(*map(frozen, guesses), "a bot's guess does not depend on the other hands")
        require_same(view, guesses[0].view(seat), "a bot's guess agrees with its view")


def check_log(layout, events, played):
    """Of another seat's or a spectator's events, none names a card that was never laid down."""
    told = json.dumps([event for event in events if event["event"] not in OPENLY])
    require(not any("card" in e for e in events if e["event"] == "draw"), "a draw is secret")
    for card in layout["cards"].keys() - layout["council"].keys() - played:
        require(f'"{card}"' not in told, "the log names no card of another's hand", card)

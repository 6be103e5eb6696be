"""Another past that a seat cannot tell from the true one: its rivals drew other cards.

The draws come from a series of decks: the full one, then each reshuffled pile of discards, all of
them public. A card that a rival showed must be one of its earlier draws; the rest are free. Nothing
here reads what a rival really drew, so the result cannot give it away.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from bourgade.adapters.play import Told


class Draw(NamedTuple):
    step: int
    seat: int
    deck: int


def resampled(past: Sequence[Told], seat: int, random: Random) -> list[int]:
    """The actions of such a past."""
    decks: list[Counter[int]] = []
    draws: list[Draw] = []
    left = 0
    for step, told in enumerate(past):
        if told.witness is None:
            continue
        if not left:
            decks.append(Counter(told.deck))
        left = sum(told.deck.values()) - 1
        if told.witness == seat:
            decks[-1][told.action] -= 1
        else:
            draws.append(Draw(step, told.witness, len(decks) - 1))

    shown = [(step, told) for step, told in enumerate(past) if told.shows and told.player != seat]
    cards = _account_for(shown, draws, decks, random)
    unseen = [random.sample(sorted(deck.elements()), deck.total()) for deck in decks]
    for draw in draws:
        if draw not in cards:
            cards[draw] = unseen[draw.deck].pop()
    by_step = {draw.step: card for draw, card in cards.items()}
    return [by_step.get(step, told.action) for step, told in enumerate(past)]


def _account_for(
    shown: list[tuple[int, Told]], draws: list[Draw], decks: list[Counter[int]], random: Random
) -> dict[Draw, int]:
    """Give each shown card a draw, and take it out of that draw's deck.

    With one deck any choice will do. With more, a choice can leave a later card with no draw, so
    this backtracks, and remembers the dead ends.
    """
    cards: dict[Draw, int] = {}
    dead_ends: set[frozenset[tuple[tuple[str, int, int], int]]] = set()

    def taken() -> frozenset[tuple[tuple[str, int, int], int]]:
        counts = Counter(("seat", draw.deck, draw.seat) for draw in cards)
        counts.update(("card", draw.deck, card) for draw, card in cards.items())
        return frozenset(counts.items())

    def choices(step: int, told: Told) -> Iterator[bool]:
        free = [d for d in draws if d.step < step and d.seat == told.player and d not in cards]
        for draw in random.sample(free, len(free)):
            if decks[draw.deck][told.action]:
                decks[draw.deck][told.action] -= 1
                cards[draw] = told.action
                if not dead_ends or taken() not in dead_ends:
                    yield True
                del cards[draw]
                decks[draw.deck][told.action] += 1
        dead_ends.add(taken())

    trail: list[Iterator[bool]] = []
    while len(trail) < len(shown):
        trail.append(choices(*shown[len(trail)]))
        while not next(trail[-1], False):
            trail.pop()
    return cards

"""Conditions. Each is a count, and holds when that lies between two bounds."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json
from bourgade.village.rules.events import unit_id
from bourgade.village.rules.roster import count, slots
from bourgade.village.rules.selector import ANY_UNIT
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.tokens import FACE_DOWN, TokenSet
from bourgade.village.script.filters import Pieces, Place, Units, Who
from bourgade.village.script.frames import you_of
from bourgade.village.script.grammar import CONDITIONS, verb_of
from bourgade.village.script.tallies import laden, load_of

NO_BOUND: Final = 1_000_000
HOLDS: Final = 0  # As in CONDITIONS.
UNITS: Final = 1
PIECES: Final = 2
HAS: Final = 3
COUNTER: Final = 4
YOU_ARE: Final = 5
CARRIES: Final = 6
HIDDEN: Final = 7
SHOWS: Final = 8
POINTS: Final = -1  # What a side can have, beside goods.
CARDS: Final = -2


class Count:
    """`thing` is a set of units, a good, a counter's cell, a seat or a face, by the `sort`."""

    def __init__(
        self, game: VillageTables, counters: dict[str, int], entry: Json, wanted: bool
    ) -> None:
        verb = verb_of(entry, CONDITIONS)
        word: str = entry[verb]
        self.sort = list(CONDITIONS).index(verb)
        self.wanted = wanted  # False under `unless`.
        self.units = Units(game, word if self.sort == UNITS else entry.get("by", ANY_UNIT))
        self.pieces = Pieces(game, word if self.sort in (PIECES, CARRIES) else "")
        self.tokens: list[TokenSet] = []
        self.who = Who(game, "any" if self.units.is_this else entry.get("side", "you"))
        self.place = Place(game, word if self.sort == HOLDS else entry.get("in", "anywhere"))
        self.least: int = entry.get("at_least", 0 if "at_most" in entry else 1)
        self.most: int = entry.get("at_most", NO_BOUND)
        self.thing = game.roster.everyone & ~game.bystander
        if self.sort == UNITS or self.sort == CARRIES:
            self.thing = self.units.slots
        elif self.sort == HIDDEN:
            self.tokens, self.thing = game.tokens_named(word), FACE_DOWN
        elif self.sort == SHOWS:
            self.tokens = [game.tokens_with(word)]
            self.thing = self.tokens[0].faces.index(word)
        elif self.sort == HAS and word in game.kit.goods:
            self.thing = game.kit.goods.index(word)
        elif self.sort == HAS:
            self.thing = POINTS if word == "points" else CARDS
        elif self.sort == COUNTER:
            self.thing = counters[word]
        elif self.sort == YOU_ARE:
            self.thing = game.seat_of(word)
        elif self.sort != HOLDS and self.sort != PIECES:
            raise NotImplementedError(f"the condition {verb!r}")

    def is_met(self, s: VillageState, arg: int) -> bool:
        return (self.least <= self.value(s, arg) <= self.most) == self.wanted

    def value(self, s: VillageState, arg: int) -> int:
        total = 0
        if self.sort == COUNTER:
            return s.ledger[self.thing]
        if self.sort == YOU_ARE:
            return 1 if you_of(arg) == self.thing else 0
        if self.sort == PIECES:
            for area in self.place.areas(s, arg):
                total += self.pieces.count(s, area)
            return total
        if self.sort == HIDDEN or self.sort == SHOWS:
            for tokens in self.tokens:
                for area in tokens.showing(s.ledger, self.thing):
                    total += 1 if self.place.has(s, area, arg) else 0
            return total
        seats = self.who.seats(arg)
        for side in s.sides:
            if seats >> side.seat & 1:
                total += self._of_side(s, side, arg)
        return min(total, 1) if self.sort == HOLDS else total

    def _of_side(self, s: VillageState, side: Side, arg: int) -> int:
        if self.sort == HAS:
            if self.thing == POINTS:
                return s.game.hooks.score(s, side)
            return len(side.hand) if self.thing == CARDS else side.stock[self.thing]
        if self.sort == CARRIES:
            return sum(
                [len(self.load(s, side, slot)) for slot in slots(self.bearers(s, side, arg))]
            )
        units = self.place.among(s, side, self.thing & self.units.of(side.seat, arg), arg)
        if self.sort == HOLDS and units:
            for rival in s.sides:
                is_foe = s.game.foes[side.seat] >> rival.seat & 1
                if is_foe and self.place.among(s, rival, self.thing, arg):
                    return 0
        return count(units)

    def bearers(self, s: VillageState, side: Side, arg: int) -> int:
        return self.place.among(s, side, self.units.of(side.seat, arg) & laden(s, side.seat), arg)

    def load(self, s: VillageState, side: Side, slot: int) -> list[int]:
        """The things that a unit carries, of those that count."""
        return [p for p in load_of(s, unit_id(side.seat, slot)) if p in self.pieces.numbers]


def tests_of(game: VillageTables, counters: dict[str, int], entry: Json) -> list[Count]:
    """The `if` and the `unless` of a rule or an effect."""
    tests = [Count(game, counters, test, True) for test in entry.get("if", [])]
    return tests + [Count(game, counters, test, False) for test in entry.get("unless", [])]


def all_met(tests: list[Count], s: VillageState, arg: int) -> bool:
    for test in tests:
        if not test.is_met(s, arg):
            return False
    return True

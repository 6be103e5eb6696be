"""The places where a script makes it matter for units to be."""

from __future__ import annotations

from bourgade.village.rules.events import unit_id
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import NOBODY, NOWHERE
from bourgade.village.script.conditions import CARRIES, Count, all_met
from bourgade.village.script.filters import Place
from bourgade.village.script.frames import scene
from bourgade.village.script.rules import Rule
from bourgade.village.script.tallies import laden, load_of

Worth = list[float]  # By seat.


class Spot:
    """Somewhere that it matters for some of a seat's units to be."""

    def __init__(self, seat: int, units: int, place: Place, worth: Worth, rule: Rule) -> None:
        self.seat = seat
        self.units = units
        self.place = place
        self.worth = worth
        self.rule = rule
        self.pieces: list[int] = []  # If it is wherever one of these stands.
        self.load: list[int] = []  # If it is only for units that carry one of these.
        self.stores: list[Place] = []  # Where its pieces count, and are not to be taken from.
        self.is_scattered = False  # Whether each of its areas is a goal in itself.
        self.gives: list[int] = []  # The goods that it gives, if it does not score.
        # A deed is no goal until what it needs from elsewhere is at hand.
        self.needs: list[Count] = []
        for test in rule.tests if is_deed(rule) else []:
            if test.sort == CARRIES and test.wanted and test.least > 0:
                self.load = test.pieces.numbers
            elif len(test.place.near) == 0 and not test.units.is_this:
                self.needs.append(test)

    def is_live(self, s: VillageState) -> bool:
        rule = self.rule
        if s.round > rule.last_round or not self.goers(s):
            return False
        if not is_deed(rule):
            return True
        return (
            rule.uses_left(s, self.seat) > 0
            and s.sides[self.seat].affords(rule.price)
            and all_met(self.needs, s, scene(self.seat, NOBODY, NOWHERE))
        )

    def appetite(self, s: VillageState) -> float:
        """Goods are a means, so each that is already in stock halves the wish for another."""
        share = 1.0
        for good in self.gives:
            share /= 1 << min(8, s.sides[self.seat].stock[good])
        return share

    def goers(self, s: VillageState) -> int:
        """The units that have a use for it now."""
        if len(self.load) == 0:
            return self.units
        units = 0
        for slot in slots(self.units & laden(s, self.seat)):
            if any([piece in self.load for piece in load_of(s, unit_id(self.seat, slot))]):
                units |= 1 << slot
        return units

    def areas(self, s: VillageState) -> list[int]:
        areas = self.place.areas(s, 0)
        if len(self.pieces) == 0:
            return areas
        return [a for a in areas if self._has_piece(s.pieces[a]) and not self.is_stored(s, a)]

    def is_stored(self, s: VillageState, area: int) -> bool:
        for store in self.stores:
            if area in store.areas(s, 0):
                return True
        return False

    def _has_piece(self, standing: list[int]) -> bool:
        for piece in standing:
            if piece in self.pieces:
                return True
        return False


def is_deed(rule: Rule) -> bool:
    return rule.said.moment == "enter" or rule.said.sort == "action"

"""Who is winning a game of the Wild Beasts, and so what a hit on each unit is worth."""

from __future__ import annotations

import math
from typing import Final

from bourgade.bots.network import dot
from bourgade.bots.paths import STRIDE
from bourgade.bots.reach import Reach
from bourgade.core.game import OVER
from bourgade.games.beasts.rules.state import BeastsState, affords
from bourgade.games.beasts.rules.tables import VILLAGERS, BeastsTables
from bourgade.games.beasts.rules.well import unicorn_waits
from bourgade.skirmish.roster import count, first
from bourgade.skirmish.state import Side
from bourgade.skirmish.things import INFIRMARY, LEGEND, XP

ELIMINATED: Final = -30.0
LAST_WOUND: Final = 6.5  # What its last wound costs a beast; the one before costs half, and so on.
SPITE: Final = 0.7  # How much of the other beast's loss a beast counts as its own gain.
CLEAR_LEAD: Final = 6.0  # A lead that makes one rival seven times the concern that the other is.
# What each of `village_terms` and `beast_terms` adds to a score. These are a logistic fit of who
# won, to the positions at the start of each round in games between greedy bots on both maps.
VILLAGE_WEIGHTS: Final = [-0.29, 0.67, -0.67, -0.53, -0.39, 0.92, 0.1, 1.38, 0.05]
BEAST_WEIGHTS: Final = [0.29, 0.63, 0.67, -1.4, -4.33, -2.66, 0.05, 0.74, 0.36]


class Stakes:
    def __init__(self, game: BeastsTables, reach: Reach) -> None:
        self.wilds = game
        self.reach = reach

    def points(self, slot: int) -> float:
        """What an animal scores in the open, for the villagers, or for the beast that eats it."""
        return 2.0 if self.wilds.cattle >> slot & 1 else 1.0

    def life(self, side: Side, slot: int) -> int:
        return self.wilds.roster.kind_of[slot].hp - side.wounds[slot]

    def loss(self, side: Side, slot: int) -> float:
        """What a hit on a unit costs its side."""
        wilds = self.wilds
        unit = 1 << slot
        if unit & wilds.herds:
            return 2.7 if unit & wilds.cattle else 1.5 if unit & wilds.sheep else 0.7
        if unit & wilds.beasts:
            return LAST_WOUND / self.life(side, slot)
        if unit & wilds.roster.sturdy:
            return 1.1 if self.life(side, slot) > 1 else 1.6
        return 0.9 if unit & wilds.peasants else 0.65 if unit & wilds.roster.shooters else 0.4

    def prize(self, side: Side, slot: int, rivalry: float) -> float:
        """What a hit on a unit brings a beast: points, XP, and its part of the victim's loss."""
        wilds = self.wilds
        unit = 1 << slot
        harm = rivalry * self.loss(side, slot)
        if unit & wilds.beasts:
            return 1.0 + SPITE * harm
        if unit & wilds.herds:
            return 0.1 + self.points(slot) + harm
        if unit & wilds.unicorn:
            return 1.1 + harm
        if unit & wilds.peasants:
            return 0.7 + harm  # Some come back from the infirmary.
        return harm + (0.4 if unit & wilds.roster.shooters else 0.1)

    def rivalry(self, s: BeastsState, seat: int) -> list[float]:
        """By seat, the chance that it is the one to beat; 0 for this seat."""
        worths = self.worths(s)
        one, other = (seat + 1) % 3, (seat + 2) % 3
        shares = [0.0, 0.0, 0.0]
        shares[one] = 0.5 + 0.5 * math.tanh((worths[one] - worths[other]) / CLEAR_LEAD)
        shares[other] = 1.0 - shares[one]
        return shares

    def worths(self, s: BeastsState) -> list[float]:
        """Each side's score, with what it should yet gain or lose."""
        worths = [float(score) for score in s.scores()]
        going = s.player != OVER
        rounds = float(s.game.rounds - s.round + 1)
        prey = self.prey(s, rounds)
        for side in s.sides:
            if side.out:
                worths[side.seat] = ELIMINATED
            elif going and side.seat == VILLAGERS:
                worths[side.seat] += dot(VILLAGE_WEIGHTS, self.village_terms(s, rounds, prey))
            elif going:
                worths[side.seat] += dot(BEAST_WEIGHTS, self.beast_terms(s, side, rounds, prey))
        return worths

    def journey(self, side: Side, slot: int) -> float:
        """The moves that an animal needs to get inside the stable."""
        steps = self.reach.to_stable[side.where[slot]] // STRIDE + 1
        return steps / self.wilds.roster.kind_of[slot].steps

    def prey(self, s: BeastsState, rounds: float) -> float:
        """The animals' points, each by how long it must still stay in the open."""
        side = s.sides[VILLAGERS]
        total = 0.0
        animals = side.fielded & self.wilds.herds
        while animals:
            slot = first(animals)
            animals &= animals - 1
            nights = min(rounds, max(0.0, self.journey(side, slot) - 1.0))
            total += self.points(slot) * nights / (nights + 1.0)
        return total

    def village_terms(self, s: BeastsState, rounds: float, prey: float) -> list[float]:
        wilds = self.wilds
        side = s.sides[VILLAGERS]
        homing = 0.0
        animals = side.fielded & wilds.herds
        while animals:
            journey = self.journey(side, first(animals))
            animals &= animals - 1
            if journey <= rounds + 1.0:
                homing += 1.0 / max(1.0, journey)
        span = math.sqrt(rounds)  # Most happens early, while the herds are out.
        unicorn = self.life(side, first(wilds.unicorn)) if side.fielded & wilds.unicorn else 0
        return [
            span,
            homing,  # Animals that can still reach the stable.
            prey,
            span * count(side.fielded & wilds.peasants),
            span * unicorn,
            span * count(side.fielded & wilds.roster.shooters),
            float(side.where.count(INFIRMARY)),
            self._summons(s, side, rounds),
            float(min(3, side.stock[LEGEND])),
        ]

    def beast_terms(self, s: BeastsState, side: Side, rounds: float, prey: float) -> list[float]:
        wilds = self.wilds
        span = math.sqrt(rounds)
        slot = first(side.fielded & wilds.beasts)
        lair = side.where[slot]
        frailty = 1.0 / self.life(side, slot)
        alone = s.sides[3 - side.seat].out
        village = s.sides[VILLAGERS]
        near = 0.0
        animals = village.fielded & wilds.herds
        while animals:
            animal = first(animals)
            animals &= animals - 1
            steps = self.reach.flying.toward(lair)[village.where[animal]] / STRIDE
            near += self.points(animal) / (1.0 + steps)
        return [
            span,
            span * (wilds.roster.kind_of[slot].leap > 0),
            prey,
            span * alone,
            frailty * span * (not alone),  # The risk of falling, with the other beast about...
            frailty * span * alone,  # ...and without.
            float(min(4, side.stock[XP])),
            float(min(len(side.hand), side.stock[LEGEND])),
            near,  # The animals, each by how close it is.
        ]

    def _summons(self, s: BeastsState, side: Side, rounds: float) -> float:
        """From 0 to 1, how sure the Unicorn is to come."""
        if not unicorn_waits(s, side):
            return 0.0
        steps = self.well_walk(side) / STRIDE
        paid = 1.0 if affords(side, self.wilds.unicorn_price) else 0.5
        return paid * max(0.0, 1.0 - steps / (3.0 * rounds + 2.0))

    def well_walk(self, side: Side) -> int:
        """How far the nearest Peasants are from the well."""
        best = 100 * STRIDE
        peasants = side.fielded & self.wilds.peasants
        while peasants:
            best = min(best, self.reach.to_well[side.where[first(peasants)]])
            peasants &= peasants - 1
        return best

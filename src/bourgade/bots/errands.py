"""Where a group of harbour units should go, and what each step there is worth."""

from __future__ import annotations

from typing import Final

from bourgade.bots.chart import Chart
from bourgade.bots.paths import STRIDE
from bourgade.games.harbour.rules.ambush import threatened
from bourgade.games.harbour.rules.building import bridge_site
from bourgade.games.harbour.rules.civilians import bonus
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import (
    BLACKSMITH,
    MERCHANT,
    PRIEST,
    SOOTHSAYER,
    TOWN_BURGHER,
    WHEAT,
    WILD_DOG,
)
from bourgade.skirmish.roster import count
from bourgade.skirmish.state import NOTHING, Side
from bourgade.skirmish.things import BUSH, HIDDEN, STONE_BRIDGE, WOODEN_BRIDGE

TOKEN: Final = 0.75  # Wood, stone or an animal: most find their slot before the end.
PUPPY: Final = 0.25
SHEAF: Final = 0.5  # A wheat to bluff with, or a try at fishing.
UNKNOWN: Final = 0.55  # A face-down area.
GIFT: Final = 0.7  # What a discussion brings.
SLOTS_A_CAMP: Final = 6.0
STEPS_A_ROUND: Final = 2.5


def camps_left(s: HarbourState) -> float:
    """How many more Camps the game should have, this round's included."""
    empty = (s.tables.holds_to_fill - s.holds_full - 0.5) * len(s.cargo)
    return min(float(s.game.rounds - s.round + 1), 1.0 + empty / SLOTS_A_CAMP)


def promise(s: HarbourState, side: Side, civilian: int, camps: float) -> float:
    """The renown that a civilian should give by the end."""
    now = float(bonus(s, side, civilian))
    if civilian == TOWN_BURGHER:
        return min(float(s.tables.holds_to_fill), now + camps)
    if civilian == MERCHANT:
        return now + 0.5 * camps
    if civilian == SOOTHSAYER:
        return now + 0.5 * (camps - 1.0)
    if civilian == PRIEST:
        return 0.5 * now + 1.5
    return now + (0.6 if civilian == BLACKSMITH else 0.5) * (camps - 1.0)


def loot(s: HarbourState, area: int, hands: int) -> float:
    """What so many units could pick up on entering an area."""
    value = 0.0
    for piece in s.pieces[area]:
        if piece == WILD_DOG:
            value += PUPPY
        elif piece < WILD_DOG and hands:
            value += TOKEN
            hands -= 1
    return value


def is_workplace(s: HarbourState, area: int) -> bool:
    if s.tables.waterside[area] and s.welcome(area):
        return True
    for piece in s.pieces[area]:
        if piece == BUSH:
            return True
    return False


def can_bridge(s: HarbourState, side: Side, area: int) -> bool:
    """Whether Peasants there could build themselves a bridge to fish from."""
    deck = bridge_site(s, area)
    if deck == NONE or not s.tables.waterside[deck]:
        return False
    for piece in range(WOODEN_BRIDGE, STONE_BRIDGE + 1):
        if s.supply[piece] and s.affords(side, s.tables.price[piece]):
            return True
    return False


class Goal:
    """Units that want to reach an area, and the worth of each step toward it."""

    def __init__(self, units: int, distances: list[int], origin: int, pace: float) -> None:
        self.units = units
        self.distances = distances
        self.start = distances[origin] if distances else 0
        self.pace = pace

    def progress(self, to: int) -> float:
        if not self.start or self.distances[to] >= self.start:
            return 0.0
        return self.pace * min(1.0, 0.6 + 0.04 * (self.start - self.distances[to]))


NO_GOAL: Final = Goal(0, NOTHING, 0, 0.0)


class Errand:
    """The goals of some units that stand in one area."""

    def __init__(self, s: HarbourState, chart: Chart, side: Side, units: int, origin: int) -> None:
        harbour = s.tables
        self.s = s
        self.chart = chart
        self.side = side
        self.units = units
        self.origin = origin
        self.camps = camps_left(s)
        self.work = self.visit = self.haul = self.forage = NO_GOAL
        self.awaits_bridge = False  # Whether the Peasants' work is a bridge to be built here.
        self.output = 0.0  # What the Peasants make by staying.
        peasants = units & harbour.peasants
        if peasants and is_workplace(s, origin):
            self.output = SHEAF * count(peasants)
        elif peasants:
            self.work = self._find_work(peasants)
        if units & harbour.bystander and s.villages[side.seat].civilian == NONE:
            self.visit = self._find_civilian(harbour.bystander)
        elif units & harbour.plague_bearers:
            self.visit = self._find_civilian(units & harbour.plague_bearers)
        if units & harbour.carts:
            self.haul = self._find_mill(units & harbour.carts)
        busy = self.work.units | self.visit.units | self.haul.units
        self.idle = units & ~busy & ~(peasants if self.output > 0.0 else 0)
        if self.idle:
            self.forage = self._find_loot(self.idle)

    def step(self, to: int) -> float:
        """What the best group of these units gains by a step."""
        s = self.s
        value = self.work.progress(to) + self.visit.progress(to) + self.haul.progress(to)
        if s.terrain[to] == HIDDEN:
            return value + UNKNOWN
        finds = loot(s, to, 2 if self.units & (self.units - 1) else 1) if s.pieces[to] else 0.0
        if value == 0.0 and not self.idle:
            finds -= 0.55
        value += max(finds, self.forage.progress(to)) if self.idle else finds
        return 0.7 * value - 0.05 if threatened(s, self.side.seat, to) else value - 0.01

    def party(self, to: int) -> int:
        """The units that should take this step; one alone if it is only to pick something up."""
        units = 0
        for goal in [self.work, self.visit, self.haul]:
            if goal.progress(to) > 0.0:
                units |= goal.units
        if units:
            return units | self.idle
        spare = self.idle or self.units & self.s.tables.peasants or self.units
        return spare & -spare if loot(self.s, to, 1) > 0.0 or not self.idle else spare

    def _is_open(self, area: int) -> bool:
        return not self.s.bars(area, self.side.seat)

    def _steps(self, area: int) -> float:
        return self.chart.paths.toward(area)[self.origin] / float(STRIDE)

    def _goal(self, units: int, area: int, pace: float) -> Goal:
        return Goal(units, self.chart.paths.toward(area), self.origin, pace)

    def _find_work(self, peasants: int) -> Goal:
        s = self.s
        for area in self.chart.works.near(self.origin):
            ready = is_workplace(s, area) and not self._is_cut_off(area)
            if self._is_open(area) and (ready or can_bridge(s, self.side, area)):
                if not ready and self._work_within(self._steps(area) + 1.5):
                    continue
                steps = self._steps(area) + (0.0 if ready else 1.0)
                harvests = self.camps - (steps - 1.0) / STEPS_A_ROUND
                if harvests < 0.5:
                    break
                share = min(0.9, harvests / (steps + 0.5 * harvests))
                pace = SHEAF * count(peasants) * share
                if area == self.origin:
                    self.awaits_bridge = True
                    area = bridge_site(s, area)
                return self._goal(peasants, area, pace)
        return NO_GOAL

    def _work_within(self, steps: float) -> bool:
        for area in self.chart.works.near(self.origin):
            if is_workplace(self.s, area) and self._is_open(area) and not self._is_cut_off(area):
                return self._steps(area) <= steps
        return False

    def _is_cut_off(self, area: int) -> bool:
        """Whether rivals hold every way into an area from this side."""
        paths = self.chart.paths
        for near in self.s.game.adjacent[area]:
            if paths.toward(near)[self.origin] < paths.toward(area)[self.origin] and (
                self.s.welcome(near) and self._is_open(near)
            ):
                return False
        return True

    def _find_civilian(self, units: int) -> Goal:
        s = self.s
        hiring = units == s.tables.bystander
        best = 0.0
        choice = NONE
        seen = 0
        for area in self.chart.civilians.near(self.origin):
            pieces = s.pieces[area]
            if pieces and pieces[-1] >= MERCHANT and (area == self.origin or self._is_open(area)):
                prize = 2.0
                if hiring:
                    prize = promise(s, self.side, pieces[-1], self.camps) + GIFT - SHEAF
                steps = self._steps(area)
                if steps < self.camps * STEPS_A_ROUND and prize / (steps + 1.5) > best:
                    best = prize / (steps + 1.5)
                    choice = area
                seen += 1
                if seen == 3:
                    break
        if choice == NONE:
            return NO_GOAL
        penniless = hiring and not self.side.stock[WHEAT]
        return self._goal(units, choice, 0.7 * best if penniless else best)

    def _find_mill(self, carts: int) -> Goal:
        for area in self.chart.mills.near(self.origin):
            if self._is_open(area):
                return self._goal(carts, area, 1.5 * (self.camps - 1.0) / (self._steps(area) + 2.0))
        return NO_GOAL

    def _find_loot(self, units: int) -> Goal:
        s = self.s
        explorers = units & s.game.roster.explorer != 0
        for area in self.chart.finds.near(self.origin):
            if area == self.origin:
                continue
            pieces = s.pieces[area]
            if pieces and pieces[0] < WILD_DOG and self._is_open(area):
                return self._goal(units, area, TOKEN / max(1.0, self._steps(area)))
            if explorers and s.terrain[area] == HIDDEN:
                return self._goal(units, area, UNKNOWN / max(1.0, self._steps(area)))
        return NO_GOAL

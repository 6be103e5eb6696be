"""The villagers' turn: drive the herds home, call the Unicorn, guard, and burn groves."""

from __future__ import annotations

from typing import Final

from bourgade.bots.forces import Forces
from bourgade.bots.paths import STRIDE
from bourgade.bots.stakes import Stakes
from bourgade.games.beasts.rules.groves import add_burnings
from bourgade.games.beasts.rules.state import BeastsState, affords
from bourgade.games.beasts.rules.tables import VILLAGERS
from bourgade.games.beasts.rules.well import unicorn_waits
from bourgade.skirmish.actions import area_of
from bourgade.skirmish.movement import admitted
from bourgade.skirmish.roster import count, first
from bourgade.skirmish.targets import add_shots
from bourgade.skirmish.things import LEGEND

WARY: Final = 5  # The steps beyond which a beast is not worth running from.
HOMING: Final = 2.0  # What a move toward the stable is worth, for each point that it would save.
POSTING: Final = 2.25  # The attacks that a soldier makes from a good post before the beast leaves.
PATIENCE: Final = 2.5  # The Unicorn is prey too, so the well can wait while many rounds are left.


class Watch:
    """What each of the villagers' moves and attacks would bring, at one decision."""

    def __init__(self, s: BeastsState, stakes: Stakes, forces: Forces) -> None:
        self.s = s
        self.side = s.sides[VILLAGERS]
        self.stakes = stakes
        self.reach = stakes.reach
        self.forces = forces
        self.rounds = s.game.rounds - s.round + 1
        self.rivalry: list[float] = []  # Worked out when an attack is first rated.

    def opportunity(self, units: int, area: int) -> float:
        """What an order on an area would bring."""
        s = self.s
        side = self.side
        roster = s.game.roster
        attack = 0.0
        if units & roster.fighters:
            for to in s.game.adjacent[area]:
                if s.present[to] and s.holder[to] != VILLAGERS:
                    attack = max(attack, self.attack(self.forces.melee_hits(s, units, to), to))
        options: list[int] = []
        add_shots(s, side, units & roster.shooters, options)
        for action in options:
            to = area_of(action)
            attack = max(attack, self.attack(self.forces.shot_hits(s, units, to), to))
        options = []
        add_burnings(s, side, units, options)
        for action in options:
            attack = max(attack, self.burning(area_of(action)))
        step = self.best_step(units, area, count(units & ~s.game.led))
        value = attack + step if units & s.game.led else max(attack, step)
        healing = units & roster.heal & ~side.spent
        return value + (
            0.8 if healing and side.stock[LEGEND] and side.wounds[first(healing)] else 0.0
        )

    def attack(self, hits: float, target: int) -> float:
        """The villagers score nothing by a wound: it counts for how near it is to the last."""
        s = self.s
        if not self.rivalry:
            self.rivalry = self.stakes.rivalry(s, VILLAGERS)
        rival = s.sides[s.holder[target]]
        harm = self.stakes.loss(rival, first(s.present[target]))
        return hits * harm * (0.2 + 0.8 * self.rivalry[rival.seat])

    def burning(self, area: int) -> float:
        """A grove matters most when a wounded beast is near it."""
        s = self.s
        value = 0.04
        for side in s.sides:
            if side.fielded & s.tables.beasts:
                slot = first(side.fielded & s.tables.beasts)
                steps = self.reach.flying.toward(side.where[slot])[area] / STRIDE
                value += 0.3 * side.wounds[slot] / (2.0 + steps)
        return value

    def stabling(self, units: int, quota: int) -> float:
        value = 0.0
        animals = units & self.s.game.led
        while animals and quota > 0:
            value += 1.0 + 0.5 * self.stakes.points(first(animals))
            animals &= animals - 1
            quota -= 1
        return value

    def best_step(self, units: int, area: int, quota: int) -> float:
        """The best move of units in one area, with at most `quota` animals."""
        best = self.stabling(units, quota) if self.reach.to_stable[area] == 0 else 0.0
        for to in self.s.game.adjacent[area]:
            allowed = admitted(self.s, VILLAGERS, units, to)
            if allowed:
                best = max(best, self.step(allowed, to, quota))
        return best

    def step(self, units: int, to: int, quota: int) -> float:
        """A step by those of the units that gain by it."""
        s = self.s
        value = -0.005
        room = s.room(to)
        errand = 0.0
        while units and room > 0:
            slot = first(units)
            units &= units - 1
            if not s.game.led >> slot & 1:
                errand = max(errand, self.gain(slot, to))
            elif quota > 0:
                gain = self.gain(slot, to)
                if gain > 0.0:
                    value += gain
                    room -= 1
                    quota -= 1
        return value + errand

    def gain(self, slot: int, to: int) -> float:
        """What one unit gains by a step."""
        s = self.s
        wilds = s.tables
        reach = self.reach
        origin = self.side.where[slot]
        unit = 1 << slot
        if unit & wilds.herds:
            return self._homeward(slot, origin, to)
        wellward = reach.to_well[to] < reach.to_well[origin] or reach.to_well[origin] == 0
        if unit & wilds.peasants and wellward and self._sent_to_the_well(origin):
            return 4.0 / (1.0 + reach.to_well[to] / STRIDE + PATIENCE * (self.rounds - 1))
        if unit & wilds.unicorn:
            return 0.08 * self._flight(origin, to) - 0.01
        if s.present[origin] & wilds.herds or s.present[to] & wilds.herds:
            return self._escort(origin, to)
        if unit & wilds.peasants:
            return 0.03 * self._flight(origin, to) - 0.01
        return POSTING * (self._threat(slot, to) - self._threat(slot, origin)) - 0.01

    def _homeward(self, slot: int, origin: int, to: int) -> float:
        """An animal heads for the stable while there is time to reach it, and else just flees."""
        stakes = self.stakes
        journey = stakes.journey(self.side, slot)
        flight = 0.03 * stakes.points(slot) * self._flight(origin, to)
        if journey > 1.5 * self.rounds + 0.5:
            return flight - 0.01
        if self.reach.to_stable[to] // STRIDE >= self.reach.to_stable[origin] // STRIDE:
            return -0.3
        driver = self.s.present[to] & ~self.s.game.led != 0 and to not in self.side.ordered
        return HOMING * (1.0 + stakes.points(slot)) / journey * (1.2 if driver else 1.0) + flight

    def _escort(self, origin: int, to: int) -> float:
        """Stay with a herd, or join one, since a herd can be driven again where it has a driver."""
        s = self.s
        herd = s.present[to] & s.game.led
        if self.reach.to_stable[to] < self.reach.to_stable[origin]:
            return 0.1 if herd else 0.02
        lone = herd and herd == s.present[to] and not s.present[origin] & s.game.led
        return 0.15 if lone else -0.2

    def _sent_to_the_well(self, origin: int) -> bool:
        side = self.side
        return (
            unicorn_waits(self.s, side)
            and self.reach.to_well[origin] == self.stakes.well_walk(side)
            and affords(side, self.s.tables.unicorn_price)
        )

    def _flight(self, origin: int, to: int) -> int:
        """The steps that a move puts between a unit and the nearest beast."""
        return min(WARY, self.reach.to_beast(self.s, to)) - min(
            WARY, self.reach.to_beast(self.s, origin)
        )

    def _threat(self, slot: int, area: int) -> float:
        """The best attack that a soldier would have from an area, or how near it comes to one."""
        s = self.s
        kind = s.game.roster.kind_of[slot]
        best = -1.0
        for rival in s.sides:
            if rival.fielded & s.tables.beasts:
                lair = rival.where[first(rival.fielded & s.tables.beasts)]
                steps = self.reach.walking.toward(lair)[area] / STRIDE
                best = max(best, 0.5 * self.attack(1.0, lair) / (1.0 + steps))
        for to in self.reach.targets[kind.number][area] if kind.shoot else s.game.adjacent[area]:
            if s.present[to] and s.holder[to] != VILLAGERS:
                hits = (self.forces.shot if kind.shoot else self.forces.melee)[slot]
                best = max(best, self.attack(self.forces.through(s, hits, to), to))
        return best

"""What a beast gains by each attack, and by each place that it could move to."""

from __future__ import annotations

from typing import Final

from bourgade.bots.forces import Forces
from bourgade.bots.paths import FAR, STRIDE, Paths
from bourgade.games.beasts.state import Hunt, affords
from bourgade.games.beasts.tables import VILLAGERS, Wilds
from bourgade.skirmish.movement import admitted
from bourgade.skirmish.roster import count, first
from bourgade.skirmish.state import Side
from bourgade.skirmish.things import FOREST, GROVE, HILL, ORDERS, REACTIVATION, VILLAGE, XP

PURPLE_HITS: Final = 1.0  # Kills and Disrupts on two purple dice.
NEXT_ORDER: Final = 0.7  # What an attack with the next order is worth, against one now.
NEXT_ROUND: Final = 0.35


class Hunter:
    def __init__(self, game: Wilds, forces: Forces) -> None:
        self.wilds = game
        self.forces = forces
        self.paths = Paths(game, True, [0] * 9)

    def loss(self, side: Side, slot: int) -> float:
        """What a hit on a unit costs its side."""
        wilds = self.wilds
        unit = 1 << slot
        if unit & wilds.herds:
            return 4.0 if unit & wilds.cattle else 2.2 if unit & wilds.sheep else 1.3
        if unit & wilds.roster.sturdy:
            return 1.8 if wilds.roster.kind_of[slot].hp - side.wounds[slot] > 1 else 2.5
        return 1.4 if unit & wilds.peasants else 0.9

    def beast_distance(self, s: Hunt, area: int) -> int:
        best = FAR
        for side in s.sides:
            if side.fielded & self.wilds.beasts:
                lair = side.where[first(side.fielded & self.wilds.beasts)]
                best = min(best, self.paths.toward(lair)[area])
        return best

    def prize(self, s: Hunt, target: int, aimed: bool) -> float:
        """What a hit on an area is worth. Without Targeting it falls on the cheapest unit."""
        wilds = self.wilds
        units = s.present[target]
        if units & wilds.beasts:
            return 1.1
        if units & wilds.herds and (aimed or not units & ~wilds.herds):
            return 2.8 if units & wilds.herds == units & wilds.cattle else 1.7
        if units & ~(wilds.herds | wilds.peasants | wilds.unicorn) and not (
            aimed and units & (wilds.peasants | wilds.unicorn)
        ):
            return 0.5
        return 1.0 if units & wilds.peasants else 1.5

    def strike(self, s: Hunt, side: Side, target: int, ranged: bool) -> float:
        beast = side.fielded & self.wilds.beasts
        forces = self.forces
        units = s.present[target]
        hits = forces.shot_hits(s, beast, target) if ranged else forces.melee_hits(s, beast, target)
        if not units & self.wilds.roster.sturdy:
            hits = min(hits, 0.85 * count(units))
        value = hits * self.prize(s, target, beast & self.wilds.roster.targeting != 0)
        return value if ranged else value - forces.riposte(s, target) * self._dread(side)

    def crush(self, s: Hunt, side: Side, area: int) -> float:
        """A gigantic attack devours nothing, so animals count only as the villagers' loss."""
        board = self.wilds.board
        value = -0.01
        for target in board.tiles[board.tile_of[area]].areas:
            if s.present[target] and s.holder[target] != side.seat:
                share = 0.35 if s.present[target] & self.wilds.herds else 1.0
                hits = self.forces.through(s, PURPLE_HITS, target)
                value += share * hits * self.prize(s, target, False)
        return value

    def attack_from(self, s: Hunt, side: Side, area: int) -> float:
        """The best attack that the beast could make from an area."""
        kind = self.wilds.roster.kind_of[first(side.fielded & self.wilds.beasts)]
        near = self.wilds.adjacent[area]
        best = 0.0
        if kind.melee:
            for target in near:
                if s.present[target] and s.holder[target] != side.seat:
                    best = max(best, self.strike(s, side, target, False))
        if kind.shoot:
            for target in self.wilds.ranges[kind.range + (s.terrain[area] == HILL)][area]:
                if s.present[target] and s.holder[target] != side.seat:
                    hidden = s.terrain[target] == FOREST or s.terrain[target] == VILLAGE
                    if not hidden or kind.arcing or target in near:
                        best = max(best, self.strike(s, side, target, True))
        return best

    def has_prey(self, s: Hunt, side: Side) -> bool:
        return self.attack_from(s, side, self._lair(side)) > 0.5

    def step(self, s: Hunt, side: Side, to: int, charging: bool) -> float:
        """A move: the attack that it opens, a grove to heal at, or the way to the nearest prey."""
        orders = 0
        for order in range(ORDERS):
            if order == REACTIVATION or to not in side.ordered:
                orders += side.stock[order]
        attack = self.attack_from(s, side, to)
        value = attack * (1.0 if charging else 0.0) + attack * (
            NEXT_ORDER if orders else NEXT_ROUND
        )
        beast = first(side.fielded & self.wilds.beasts)
        if side.wounds[beast] and GROVE in s.pieces[to] and affords(side, self.wilds.grove_price):
            value += self._dread(side)
        value += 0.3 * (self._scent(s, side, to) - self._scent(s, side, self._lair(side)))
        return value - (0.3 if to in side.ordered else 0.0)

    def best(self, s: Hunt, side: Side, charge: bool, attacking: bool) -> float:
        """The best of the beast's actions."""
        origin = self._lair(side)
        beast = side.fielded & self.wilds.beasts
        leap = self.wilds.roster.kind_of[first(beast)].leap
        best = self.attack_from(s, side, origin) if attacking else 0.0
        for to in self.wilds.leaps[leap][origin] if leap else self.wilds.adjacent[origin]:
            if admitted(s, side.seat, beast, to):
                best = max(best, self.step(s, side, to, charge))
        return best

    def prospects(self, s: Hunt, side: Side, rounds: float) -> float:
        """What a beast should yet score, less the risk that it falls."""
        beast = first(side.fielded & self.wilds.beasts)
        left = self.wilds.roster.kind_of[beast].hp - side.wounds[beast]
        prey = count(s.sides[VILLAGERS].fielded & self.wilds.herds)
        hunt = rounds * (0.9 + 0.1 * prey) + 0.5 * self.attack_from(s, side, self._lair(side))
        return hunt + 0.1 * side.stock[XP] - min(3.0, rounds) * 2.0 / (left * left)

    def _lair(self, side: Side) -> int:
        return side.where[first(side.fielded & self.wilds.beasts)]

    def _dread(self, side: Side) -> float:
        """What the beast's next wound would cost it."""
        beast = first(side.fielded & self.wilds.beasts)
        return 3.0 / (self.wilds.roster.kind_of[beast].hp - side.wounds[beast])

    def _scent(self, s: Hunt, side: Side, area: int) -> float:
        """Grows as an area is nearer to what the beast wants most."""
        best = -100.0
        for rival in s.sides:
            left = rival.fielded if rival.seat != side.seat else 0
            while left:
                target = rival.where[first(left)]
                left &= ~s.present[target]
                steps = self.paths.toward(target)[area] / float(STRIDE)
                best = max(best, 1.5 * self.prize(s, target, False) - steps)
        return best

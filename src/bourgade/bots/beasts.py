"""Rules of thumb for the Wild Beasts: the herds run for the stable, and the beasts hunt."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.hunting import Hunter
from bourgade.bots.paths import STRIDE, Paths
from bourgade.bots.skirmish import FREE, SkirmishPolicy
from bourgade.core.game import OVER, State
from bourgade.games.beasts.actions import BURN, CRUSH, INTO_STABLE
from bourgade.games.beasts.groves import add_burnings
from bourgade.games.beasts.monsters import CONVERT, TRAMPLE_PIECE
from bourgade.games.beasts.stable import GO_INSIDE
from bourgade.games.beasts.state import Hunt, affords
from bourgade.games.beasts.tables import VILLAGERS, Wilds
from bourgade.games.beasts.well import CALL, unicorn_waits
from bourgade.skirmish.actions import (
    AT,
    DONE,
    MELEE,
    MOVE,
    PAIR,
    PASS,
    PIECE,
    SHOOT,
    area_of,
    mode_of,
)
from bourgade.skirmish.activation import ACT, FREE_SHOT, MARCH
from bourgade.skirmish.cards import HEALING_HERBS, SURE_BLOW
from bourgade.skirmish.casualties import PUSH_BACK
from bourgade.skirmish.combat import ADVANCE, FOLLOW_UP
from bourgade.skirmish.legend import PICK_MIST
from bourgade.skirmish.movement import CONTINUE, DECLARE, admitted, movers
from bourgade.skirmish.roster import count, first, slots
from bourgade.skirmish.state import Side, Skirmish
from bourgade.skirmish.targets import add_shots, fighters, shooters
from bourgade.skirmish.things import (
    ACTIVATION,
    CHARGE,
    GROVE,
    INFIRMARY,
    REACTIVATION,
    STABLE,
    WELL,
    XP,
)

# What each good is worth: orders, XP and Legend tokens; the harbour's goods; a card.
GOOD_VALUES: Final = [0.8, 0.9, 0.8, 1.1, 0.15, 0.25, *[0.0] * 9, 0.3]
# The tenths of a step that each terrain adds: forest and marsh end a move.
DELAYS: Final = [0, 0, 0, 0, 0, 0, 0, 2, 2]
BURNING: Final = 0.08


class BeastsPolicy(SkirmishPolicy):
    def __init__(self, game: Wilds) -> None:
        super().__init__(game, GOOD_VALUES)
        self.wilds = game
        self.paths = Paths(game, False, DELAYS)
        self.hunter = Hunter(game, self.forces)
        areas = range(game.board.size)
        self.stables = [area for area in areas if STABLE in game.pieces[area]]
        self.wells = [area for area in areas if WELL in game.pieces[area]]

    def loss(self, s: Skirmish, side: Side, slot: int) -> float:
        return self.hunter.loss(side, slot)

    def opportunity(self, s: Skirmish, side: Side, units: int, area: int, charge: bool) -> float:
        hunt = cast(Hunt, s)
        if units & self.wilds.beasts:
            return self.hunter.best(hunt, side, charge, True)
        roster = s.game.roster
        people = units & ~s.game.herds
        best = self._best_step(hunt, side, units, area, count(people))
        for to in s.game.adjacent[area]:
            if s.present[to] and s.holder[to] != side.seat:
                best = max(best, self._attack(hunt, self.forces.melee_hits(s, units, to), to))
        options: list[int] = []
        add_shots(s, side, units & roster.shooters, options)
        for action in options:
            hits = self.forces.shot_hits(s, units, area_of(action))
            best = max(best, self._attack(hunt, hits, area_of(action)))
        add_burnings(hunt, side, units, options)
        if options:
            best = max(best, BURNING)
        healing = units & roster.heal & ~side.spent
        return best + (0.8 if healing and side.wounds[first(healing)] else 0.0)

    def herding(self, s: Skirmish, side: Side, units: int) -> float:
        value = 0.0
        while units:
            area = side.where[first(units)]
            here = units & s.present[area]
            value += max(0.0, self._best_step(cast(Hunt, s), side, here, area, count(here)))
            units ^= here
        return value

    def marching(self, s: Skirmish, side: Side, units: int, area: int) -> float:
        if units & self.wilds.beasts:
            return self.hunter.best(cast(Hunt, s), side, False, False)
        return self._best_step(cast(Hunt, s), side, units, area, count(units))

    def card_use(self, s: Skirmish, side: Side, effect: int) -> float:
        if effect == SURE_BLOW:
            hunting = side.seat != VILLAGERS and side.stock[ACTIVATION] > 0
            return FREE / 4.0 if hunting and self.hunter.has_prey(cast(Hunt, s), side) else -0.1
        return 1.0 if effect == HEALING_HERBS else -0.05

    def wanted(self, s: Skirmish, deed: int, arg: int) -> int:
        units = s.group | s.candidates
        if deed != DECLARE and deed != FOLLOW_UP and deed != GO_INSIDE:
            return units
        side = s.sides[s.actor]
        chosen = 0
        for slot in slots(units):
            if deed == GO_INSIDE or self._unit_step(cast(Hunt, s), side, slot, arg) > 0.0:
                chosen |= 1 << slot
        return chosen

    def rate_own(self, s: Skirmish, step: int, arg: int) -> list[float]:
        hunt = cast(Hunt, s)
        side = s.sides[s.player]
        if step == ACT or step == MARCH or step == FREE_SHOT:
            return [self._rate_act(hunt, side, s.ready, action) for action in s.legal]
        if step == CONTINUE or step == ADVANCE:
            return [self._rate_act(hunt, side, s.group, action) for action in s.legal]
        return [self._rate_plain(hunt, side, step, action) for action in s.legal]

    def worth(self, state: State) -> list[float]:
        s = cast(Hunt, state)
        worths = [float(score) for score in s.scores()]
        rounds = float(s.game.rounds - s.round + 1) if s.player != OVER else 0.0
        for side in s.sides:
            if side.out:
                worths[side.seat] = -30.0
            elif rounds > 0.0 and side.seat == VILLAGERS:
                worths[side.seat] += self._prospects(s, side, rounds)
            elif rounds > 0.0:
                worths[side.seat] += self.hunter.prospects(s, side, rounds)
        return worths

    def horizon(self, state: State) -> int:
        return cast(Hunt, state).round + TUNE[0]

    def doubt(self, state: State) -> float:
        return 5.0

    def _prospects(self, s: Hunt, side: Side, rounds: float) -> float:
        """What the villagers should yet gain or lose."""
        value = 0.3 * side.where.count(INFIRMARY)
        for slot in slots(side.fielded):
            if s.game.herds >> slot & 1:
                steps = self._distance(self.stables, side.where[slot]) / float(STRIDE)
                safe = min(0.9, 0.45 * rounds / (steps + 1.0))
                value += (
                    safe - (1.0 - safe) * min(0.8, 0.25 * rounds) * self.loss(s, side, slot) / 2.0
                )
            else:
                value += 0.4 - 0.1 * rounds
        return value + (0.4 * rounds if unicorn_waits(s, side) else 0.0)

    def _distance(self, goals: list[int], area: int) -> int:
        best = 100 * STRIDE
        for goal in goals:
            best = min(best, self.paths.toward(goal)[area])
        return best

    def _unit_step(self, s: Hunt, side: Side, slot: int, to: int) -> float:
        """What one of the villagers' units gains by a step."""
        origin = side.where[slot]
        unit = 1 << slot
        if unit & s.game.herds:
            before = self._distance(self.stables, origin)
            if self._distance(self.stables, to) >= before:
                return -0.3
            speed = s.game.roster.kind_of[slot].steps
            return (1.0 + 0.4 * self.loss(s, side, slot)) * speed / (1.0 + before / float(STRIDE))
        if unit & self.wilds.peasants and unicorn_waits(s, side):
            before = self._distance(self.wells, origin)
            if affords(side, self.wilds.unicorn_price) and (
                self._distance(self.wells, to) < before or before == 0
            ):
                return 3.0 / (1.0 + self._distance(self.wells, to) / float(STRIDE))
        herd = s.present[origin] & s.game.herds
        if herd:
            closer = self._distance(self.stables, to) < self._distance(self.stables, origin)
            return 0.05 if closer else -0.2
        nearer = self.hunter.beast_distance(s, origin) - self.hunter.beast_distance(s, to)
        if unit & self.wilds.peasants:
            return -0.01 * nearer if self.hunter.beast_distance(s, origin) < 4 * STRIDE else -0.01
        return 0.015 * nearer - 0.01

    def _step(self, s: Hunt, side: Side, units: int, to: int, quota: int) -> float:
        value = 0.0
        room = s.room(to)
        errand = 0.0
        while units and room > 0:
            slot = first(units)
            units ^= 1 << slot
            gain = self._unit_step(s, side, slot, to)
            animal = s.game.herds >> slot & 1 != 0
            if gain > 0.0 and (quota > 0 or not animal):
                room -= 1
                if animal:
                    quota -= 1
                    value += gain
                else:
                    errand = max(errand, gain)
        return value + errand - 0.005

    def _stabling(self, s: Hunt, side: Side, units: int, quota: int) -> float:
        return 1.5 * min(quota, count(units & s.game.herds))

    def _best_step(self, s: Hunt, side: Side, units: int, area: int, quota: int) -> float:
        best = self._stabling(s, side, units, quota) if area in self.stables else 0.0
        for to in s.game.adjacent[area]:
            allowed = admitted(s, side.seat, units, to)
            if allowed:
                best = max(best, self._step(s, side, allowed, to, quota))
        return best

    def _attack(self, s: Hunt, hits: float, target: int) -> float:
        """The villagers score nothing by a wound, so it counts for how near the last it is."""
        rival = s.sides[s.holder[target]]
        slot = first(s.present[target])
        left = s.game.roster.kind_of[slot].hp - rival.wounds[slot]
        return hits * (0.4 + 2.5 / left)

    def _rate_act(self, s: Hunt, side: Side, units: int, action: int) -> float:
        if action <= DONE:
            return 0.0
        if action == INTO_STABLE:
            return 1.0 + self._stabling(s, side, units, s.quota)
        if action < AT:
            return FREE
        to, mode = area_of(action), mode_of(action)
        if side.seat != VILLAGERS and s.active & self.wilds.beasts:
            if mode == MOVE:
                return self.hunter.step(s, side, to, s.ready & s.chargers != 0)
            if mode == CRUSH:
                return self.hunter.crush(s, side, to)
            return 0.01 + self.hunter.strike(s, side, to, mode == SHOOT)
        if mode == MOVE:
            return self._step(s, side, movers(s, side, units, to), to, s.quota if s.ready else 9)
        if mode == BURN:
            return BURNING
        if mode == MELEE:
            attackers = fighters(s, side, s.ready | s.charging, to)
            return self._attack(s, self.forces.melee_hits(s, attackers, to), to)
        return self._attack(s, self.forces.shot_hits(s, shooters(s, side, units, to), to), to)

    def _rate_plain(self, s: Hunt, side: Side, step: int, action: int) -> float:
        if action == PASS:
            return 0.0
        if step == CONVERT:
            held, wanted = (action - PAIR) // 8, (action - PAIR) % 8
            fond = CHARGE if side.fielded & s.game.roster.charge else REACTIVATION
            gain = 0.5 if wanted == fond else 0.3 if wanted == REACTIVATION else 0.0
            return gain - (0.01 if held == ACTIVATION else 0.6)
        if step == CALL:
            return 5.0 + 0.002 * self.hunter.beast_distance(s, area_of(action))
        if step == PUSH_BACK:
            return 0.01 * self._distance(self.stables, area_of(action))
        if step == PICK_MIST:
            return 0.1 * count(s.present[area_of(action)])
        if step == TRAMPLE_PIECE:
            return -0.1 if action == PIECE + GROVE else 0.0
        return 1.0 - self.goods[XP]


TUNE: Final = [2, 2]

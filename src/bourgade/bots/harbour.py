"""Rules of thumb for the harbour: gather on the way to work, hire a civilian, load and bluff."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.cargo import benefit, free_gain, rate_loads, service
from bourgade.bots.chart import Chart
from bourgade.bots.errands import (
    GIFT,
    PUPPY,
    SHEAF,
    TOKEN,
    Errand,
    is_workplace,
    loot,
    promise,
)
from bourgade.bots.futures import STREAMS, Futures
from bourgade.bots.network import Network
from bourgade.bots.paths import STRIDE
from bourgade.bots.prospects import banked, terms
from bourgade.bots.skirmish import FREE, SkirmishPolicy
from bourgade.core.game import OVER, STEP_BITS, STEP_MASK, State
from bourgade.games.harbour.rules.actions import (
    BOLD_ANSWER,
    GO_FISHING,
    HIRE,
    REAP,
    REAP_ALL,
    TRANSFORM,
)
from bourgade.games.harbour.rules.ambush import AMBUSH_ROLL
from bourgade.games.harbour.rules.civilians import DISCUSSION
from bourgade.games.harbour.rules.gathering import FISHING, GRIND, HARVEST
from bourgade.games.harbour.rules.holds import BLUFF, LOAD, SACRIFICE, matches, token_of
from bourgade.games.harbour.rules.morning import DEPLOY, FREE_CHARGE, FREE_MOVE, MOVE_CAMPFIRE, RENT
from bourgade.games.harbour.rules.opening import HOME, SPREAD, TIE
from bourgade.games.harbour.rules.recruiting import MUSTER, wage_of
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.games.harbour.rules.things import (
    FLOUR,
    MANY_HANDS,
    MERCHANT,
    SILVER_TONGUE,
    VOLUNTEERS,
    WHEAT,
    WILD_DOG,
    WILD_HORSE,
)
from bourgade.games.harbour.rules.work import add_work
from bourgade.skirmish.actions import (
    ALL,
    AT,
    DONE,
    GOOD,
    KIND,
    MELEE,
    MODES,
    PASS,
    PIECE,
    PLANT_STAKES,
    SHOOT,
    UNIT,
    VERB,
    area_of,
)
from bourgade.skirmish.activation import ACT, FREE_SHOT, MARCH
from bourgade.skirmish.attack import PAID_REROLL
from bourgade.skirmish.casualties import PUSH_BACK
from bourgade.skirmish.combat import ADVANCE, FOLLOW_UP
from bourgade.skirmish.groups import WHO
from bourgade.skirmish.movement import CONTINUE, DECLARE, SCOUT, STEP_IN
from bourgade.skirmish.roster import count, first
from bourgade.skirmish.state import Side, Skirmish
from bourgade.skirmish.targets import add_shots, shooters
from bourgade.skirmish.things import HIDDEN, XP

# What each good is worth: orders, XP, Legend tokens, wheat to flour, a dog and a card.
GOOD_VALUES: Final = [0.6, 0.6, 0.6, 1.3, 0.08, 0.15, SHEAF, *[TOKEN] * 5, 1.0, 1.0, PUPPY, 0.3]
LOOK_AHEAD: Final = 2  # Search plays out this round and the next.
PLAIN_STEPS: Final = [HARVEST, TIE, RENT, GRIND, SPREAD, PAID_REROLL, WHO]  # Not worth a search.
WORTH_A_CARD: Final = 0.6
FIRST: Final = 2.85  # Above most orders, and near enough to them for a search to compare.
SPITE: Final = 0.45  # What one rival's loss is worth to this seat.


class HarbourPolicy(SkirmishPolicy):
    def __init__(self, game: HarbourTables, network: Network) -> None:
        super().__init__(game, GOOD_VALUES)
        self.harbour = game
        self.chart = Chart(game)
        self.network = network

    def loss(self, s: Skirmish, side: Side, slot: int) -> float:
        harbour = self.harbour
        unit = 1 << slot
        if unit & harbour.peasants:
            return 1.0 if is_workplace(cast(HarbourState, s), side.where[slot]) else 0.6
        if unit & harbour.carts:
            return 1.5 if side.wounds[slot] else 0.3
        if unit & harbour.dogs:
            return 0.2
        return 0.3 if unit & (harbour.wolves | harbour.plague_bearers) else 0.45

    def opportunity(self, s: Skirmish, side: Side, units: int, area: int, charge: bool) -> float:
        port = cast(HarbourState, s)
        errand = Errand(port, self.chart, side, units, area)
        roster = s.game.roster
        best = self._best_step(errand)
        for to in s.game.adjacent[area]:
            if s.present[to] and s.holder[to] != side.seat:
                best = max(best, self._melee(errand, units & roster.fighters, to))
        options: list[int] = []
        if units & roster.shooters:
            add_shots(s, side, units & roster.shooters, options)
            for action in options:
                best = max(best, self._volley(errand, area_of(action)))
            options.clear()
        add_work(port, side, units, options)
        extra = 0.0
        for action in options:
            extra = max(extra, self._task(errand, action))
        if errand.output > 0.0:
            best = errand.output + (max(0.0, best) if errand.idle | errand.visit.units else 0.0)
        return max(best, 0.0) + extra + (self.goods[XP] if units & roster.earner else 0.0)

    def marching(self, s: Skirmish, side: Side, units: int, area: int) -> float:
        return self._best_step(Errand(cast(HarbourState, s), self.chart, side, units, area))

    def card_use(self, s: Skirmish, side: Side, effect: int) -> float:
        if effect == MANY_HANDS or effect == VOLUNTEERS:
            gain = free_gain(cast(HarbourState, s), self.chart, self.forces, side, effect)
            return FIRST if gain > WORTH_A_CARD else -0.1
        return 0.01 if effect == SILVER_TONGUE and side.stock[WHEAT] > 1 else -0.1

    def wanted(self, s: Skirmish, deed: int, arg: int) -> int:
        units = s.group | s.candidates
        side = s.sides[s.actor]
        if deed != DECLARE and deed != SCOUT and deed != FOLLOW_UP:
            return units
        errand = Errand(cast(HarbourState, s), self.chart, side, units, side.where[first(units)])
        return errand.party(arg)

    def rate_own(self, s: Skirmish, step: int, arg: int) -> list[float]:
        port = cast(HarbourState, s)
        side = s.sides[s.player]
        if step == ACT or step == FREE_CHARGE or step == FREE_MOVE or step == MARCH:
            return self._rate_acts(port, side, s.ready or s.charging or s.active)
        if step == LOAD:
            return rate_loads(port, side)
        if step == CONTINUE or step == ADVANCE or step == STEP_IN:
            return self._rate_acts(port, side, s.group)
        if step == FREE_SHOT:
            return self._rate_acts(port, side, s.ready)
        return [self._rate_plain(port, side, step, arg, action) for action in s.legal]

    def worth(self, state: State) -> list[float]:
        s = cast(HarbourState, state)
        if s.player == OVER:
            return [float(score) for score in s.scores()]
        rows = terms(s, self.chart, self.forces)
        return [banked(s, side) + self.network.value(rows[side.seat]) for side in s.sides]

    def horizon(self, state: State) -> int:
        return max(1, cast(HarbourState, state).round) + LOOK_AHEAD

    def doubt(self, state: State) -> float:
        return 0.0 if state.asked & STEP_MASK in PLAIN_STEPS else 3.0

    def family(self, state: State, action: int) -> int:
        """Loads of one token are alike, and so are its bluffs."""
        if state.asked & STEP_MASK == LOAD and action != PASS:
            return -2 * token_of(action) - matches(action)
        return super().family(state, action)

    def luck(self, state: State, futures: Futures) -> float:
        """Bluffs and fishing are many and add up. An ambush belongs to its place and round."""
        s = cast(HarbourState, state)
        step = s.asked & STEP_MASK
        arg = s.asked >> STEP_BITS
        if step == BLUFF:
            return futures.alternating(STREAMS - 1 - (arg & 3))
        if step == FISHING:
            return futures.alternating(STREAMS - 5 - s.actor)
        if step == AMBUSH_ROLL:
            return futures.named(31 * (4 * arg + s.actor) + 20 + s.round)
        return super().luck(state, futures)

    def _best_step(self, errand: Errand) -> float:
        s = errand.s
        best = -0.1
        for to in s.game.adjacent[errand.origin]:
            if s.welcome(to) & errand.units:
                if not s.bars(to, errand.side.seat):
                    best = max(best, errand.step(to))
            elif s.terrain[to] == HIDDEN and errand.units & s.game.roster.explorer:
                best = max(best, errand.step(to))
        return best

    def _harm(self, s: HarbourState, hits: float, target: int) -> float:
        defenders = s.present[target]
        each = self.loss(s, s.sides[s.holder[target]], first(defenders))
        return SPITE * each * min(hits, 0.9 * count(defenders))

    def _melee(self, errand: Errand, units: int, target: int) -> float:
        s = errand.s
        units = s.game.hooks.daring(s, units, target)
        if not units:
            return -0.1
        hits = self.forces.melee_hits(s, units, target)
        way = errand.work.progress(target) + errand.visit.progress(target) + loot(s, target, 1)
        cleared = min(0.8, hits / count(s.present[target]))
        return self._harm(s, hits, target) + cleared * way - 0.5 * self.forces.riposte(s, target)

    def _volley(self, errand: Errand, target: int) -> float:
        units = shooters(errand.s, errand.side, errand.units, target)
        return self._harm(errand.s, self.forces.shot_hits(errand.s, units, target), target)

    def _task(self, errand: Errand, action: int) -> float:
        """What one unit's action other than reaping and fishing brings, its price deducted."""
        s, side = errand.s, errand.side
        if action == TRANSFORM:
            return (self.goods[FLOUR] - SHEAF) * side.stock[WHEAT]
        if action < HIRE:
            return 0.0
        if action < PIECE:
            prize = promise(s, side, MERCHANT + action - HIRE, errand.camps)
            return prize + GIFT if errand.visit.start == 0 else 0.0
        if action >= KIND:
            kind = s.game.roster.kinds[action - KIND]
            return service(errand, self.forces, kind) - self.value(wage_of(s, side, kind))
        piece = action - PIECE
        if piece <= WILD_HORSE or piece >= MERCHANT:
            return 1.1 if piece <= WILD_HORSE else 2.3
        if side.has_effect(MANY_HANDS):
            return benefit(errand, piece, True) + 0.01
        gain = benefit(errand, piece, False)
        return gain - self.value(self.harbour.price[piece]) - (0.3 if errand.output > 0.0 else 0.0)

    def _rate_acts(self, s: HarbourState, side: Side, units: int) -> list[float]:
        origin = side.where[first(units)]
        errand = Errand(s, self.chart, side, units & s.units_at(side, origin), origin)
        ratings: list[float] = []
        for action in s.legal:
            if action <= DONE:
                rating = 0.0
            elif action < VERB:
                rating = 0.001 if action == PLANT_STAKES else FREE
            elif action == REAP_ALL or action == GO_FISHING:
                rating = errand.output + (0.02 if action == REAP_ALL else 0.01)
            elif action == REAP:
                rating = errand.output + (-0.01 if errand.output > SHEAF else 0.02)
            elif action < AT:
                task = self._task(errand, action)
                rating = task + 2.5 if task > 0.0 else task - 0.01
                if action == TRANSFORM and REAP in s.legal:
                    rating = 0.005  # The cart waits for this harvest.
            else:
                to = (action - AT) // MODES
                mode = (action - AT) % MODES
                if mode == MELEE:
                    rating = self._melee(
                        errand, (s.ready | s.charging) & s.game.roster.fighters, to
                    )
                else:
                    rating = self._volley(errand, to) if mode == SHOOT else errand.step(to)
            ratings.append(rating)
        return ratings

    def _rate_plain(self, s: HarbourState, side: Side, step: int, arg: int, action: int) -> float:
        """The steps whose answers can be rated one by one."""
        if action == PASS or action == DONE:
            return 0.0
        if step == HARVEST:
            return PUPPY if action == PIECE + WILD_DOG else TOKEN
        if step == DEPLOY:
            if not s.game.roster.kinds[action - KIND].units & self.harbour.peasants:
                return 0.4
            # A Peasant is better recruited at the campfire than deployed far from work.
            fire = s.villages[side.seat].campfire
            hired = fire != NONE and is_workplace(s, fire) and s.affords(side, self.harbour.wage)
            return -0.1 if hired else 0.6
        if step == SACRIFICE:
            return -self.loss(s, side, action - UNIT)
        if step == HOME or step == SPREAD or step == MUSTER or step == MOVE_CAMPFIRE:
            here = self._way_to_work(s, s.villages[arg].campfire) if step == MOVE_CAMPFIRE else 0.0
            return 0.1 * (here - self._way_to_work(s, area_of(action)))
        if step == PUSH_BACK:
            return 0.1 * self._way_to_work(s, area_of(action))
        if step == RENT:
            return self.goods[action - GOOD]
        if step == GRIND:
            return 1.0 if action == ALL else 0.5
        if step == DISCUSSION:
            talk = self.harbour.discussions[s.villages[side.seat].civilian]
            bold = 0.5 * (self.value(talk.bold) - self.value(talk.loss))
            return bold if action == BOLD_ANSWER else self.value(talk.safe)
        return 0.5

    def _way_to_work(self, s: HarbourState, origin: int) -> float:
        """The steps from an area to the nearest bush or fishing place."""
        for area in self.chart.works.near(origin):
            if is_workplace(s, area):
                return self.chart.paths.toward(area)[origin] / float(STRIDE)
        return 0.0

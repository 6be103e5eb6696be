"""Rules of thumb for the Wild Beasts: the herds run for the stable, and the beasts hunt."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.herding import Watch
from bourgade.bots.hunting import Prowl
from bourgade.bots.paths import STRIDE
from bourgade.bots.reach import Reach
from bourgade.bots.skirmish import FREE, SkirmishPolicy
from bourgade.bots.stakes import Stakes
from bourgade.core.game import STEP_MASK, State
from bourgade.games.beasts.rules.actions import BURN, CRUSH, INTO_STABLE, THE_ANIMALS
from bourgade.games.beasts.rules.monsters import CONVERT, TRAMPLE_PIECE
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.tables import VILLAGERS, BeastsTables
from bourgade.games.beasts.rules.things import GROVE
from bourgade.games.beasts.rules.well import CALL, unicorn_waits
from bourgade.skirmish.actions import (
    AT,
    CARD,
    DONE,
    DRAW_CARD,
    MELEE,
    MOVE,
    PAIR,
    PASS,
    PIECE,
    SHOOT,
    UNIT,
    area_of,
    mode_of,
)
from bourgade.skirmish.activation import ACT, FREE_SHOT, MARCH
from bourgade.skirmish.attack import FEINT, PAID_REROLL
from bourgade.skirmish.casualties import AIM, PUSH_BACK, exposed
from bourgade.skirmish.combat import ADVANCE, FOLLOW_UP
from bourgade.skirmish.council import TAKE
from bourgade.skirmish.effects import HEALING_HERBS, SURE_BLOW, THICK_MIST
from bourgade.skirmish.groups import NO_LIMIT, WHO
from bourgade.skirmish.legend import PICK_MIST, price
from bourgade.skirmish.movement import CONTINUE, DECLARE, movers
from bourgade.skirmish.orders import INTERRUPT, ORDER
from bourgade.skirmish.roster import first, slots
from bourgade.skirmish.state import Side, Skirmish
from bourgade.skirmish.targets import fighters, shooters
from bourgade.skirmish.things import ACTIVATION, CHARGE, INTERRUPTION, LEGEND, REACTIVATION, XP

# What each good is worth: orders, XP and Legend tokens; the harbour's goods; a card.
VILLAGE_GOODS: Final = [0.8, 0.8, 0.8, 0.9, 0.1, 0.3, *[0.0] * 9, 0.3]
BEAST_GOODS: Final = [0.4, 0.4, 0.4, 1.3, 0.25, 0.15, *[0.0] * 9, 0.5]
POUNCE: Final = 0.9  # What a Charge order adds for a beast that has the trait.
BOLD: Final = 3  # With fewer wounds it takes a Charge in Council, else a Reactivation to get away.


class BeastsPolicy(SkirmishPolicy):
    def __init__(self, game: BeastsTables) -> None:
        super().__init__(game, VILLAGE_GOODS)
        self.reach = Reach(game)
        self.stakes = Stakes(game, self.reach)

    def worth(self, state: State) -> list[float]:
        return self.stakes.worths(cast(BeastsState, state))

    def horizon(self, state: State) -> int:
        """The end of the next round, so that every side has answered."""
        return cast(BeastsState, state).round + 2

    def doubt(self, state: State) -> float:
        step = state.asked & STEP_MASK
        return 0.15 if step == FEINT or step == PAID_REROLL or step == WHO else 2.5

    def rate(self, state: State) -> list[float]:
        s = cast(BeastsState, state)
        step = s.asked & STEP_MASK
        side = s.sides[s.player]
        if step == TAKE:
            return [self._rate_council(s, side, action - CARD) for action in s.legal]
        if step == AIM:
            return self._rate_victims(s, side)
        if step == INTERRUPT and side.seat > s.turn:
            # A beast whose turn is yet to come keeps the order, to plan with all of them.
            return [0.0 if action == PASS else -0.05 for action in s.legal]
        ratings = SkirmishPolicy.rate(self, state)
        if step == ORDER:
            for index, action in enumerate(s.legal):
                if self._squanders(s, side, action):
                    ratings[index] = -0.2
        return ratings

    def loss(self, s: Skirmish, side: Side, slot: int) -> float:
        return self.stakes.loss(side, slot)

    def opportunity(self, s: Skirmish, side: Side, units: int, area: int, charge: bool) -> float:
        if side.seat == VILLAGERS:
            return self._watch(s).opportunity(units, area)
        prowl = self._prowl(s, side)
        prowl.spend(CHARGE if charge else _plainest(side, area))
        return prowl.best_action(charge) - prowl.night(area)

    def herding(self, s: Skirmish, side: Side, units: int) -> float:
        watch = self._watch(s)
        value = 0.0
        while units:
            area = side.where[first(units)]
            here = units & s.present[area]
            value += watch.best_step(here, area, NO_LIMIT)
            units ^= here
        return value

    def marching(self, s: Skirmish, side: Side, units: int, area: int) -> float:
        if side.seat == VILLAGERS:
            return self._watch(s).best_step(units, area, NO_LIMIT)
        prowl = self._prowl(s, side)
        return prowl.best_move(False) - prowl.stay(False)

    def card_use(self, s: Skirmish, side: Side, effect: int) -> float:
        if effect == HEALING_HERBS:
            return 1.0
        if side.seat == VILLAGERS:
            return 0.005 if effect == THICK_MIST and self._shootable(s, side) else -0.1
        prowl = self._prowl(s, side)
        if effect == SURE_BLOW:
            return FREE / 4.0 if prowl.stay(False) - prowl.night(prowl.lair) > 1.0 else -0.1
        return 0.005 if effect == THICK_MIST and prowl.night(prowl.lair) < -1.0 else -0.1

    def wanted(self, s: Skirmish, deed: int, arg: int) -> int:
        units = s.group | s.candidates
        if s.actor != VILLAGERS or (deed != DECLARE and deed != FOLLOW_UP):
            return units
        watch = self._watch(s)
        return sum([1 << slot for slot in slots(units) if watch.gain(slot, arg) > 0.0])

    def rate_own(self, s: Skirmish, step: int, arg: int) -> list[float]:
        side = s.sides[s.player]
        moving = step == CONTINUE or step == ADVANCE
        if not (moving or step == ACT or step == MARCH or step == FREE_SHOT):
            return [
                self._rate_choice(cast(BeastsState, s), side, step, action) for action in s.legal
            ]
        if side.seat == VILLAGERS:
            watch = self._watch(s)
            return [_rate_villagers(watch, moving, action) for action in s.legal]
        prowl = self._prowl(s, side)
        idle = prowl.stay(False)
        return [_rate_beast(prowl, idle, action) for action in s.legal]

    def _watch(self, s: Skirmish) -> Watch:
        return Watch(cast(BeastsState, s), self.stakes, self.forces)

    def _prowl(self, s: Skirmish, side: Side) -> Prowl:
        return Prowl(cast(BeastsState, s), side, self.stakes, self.forces)

    def _shootable(self, s: Skirmish, side: Side) -> bool:
        """Whether the villagers have a herd out, and a beast that shoots is left to fear."""
        shooting = [rival for rival in s.sides if rival.fielded & s.game.roster.shooters]
        return side.fielded & s.game.led != 0 and any([r.seat != side.seat for r in shooting])

    def _squanders(self, s: BeastsState, side: Side, action: int) -> bool:
        """Whether a card would take the Unicorn's price, or a wounded beast's price of a grove."""
        wilds = s.tables
        if side.seat == VILLAGERS:
            return (
                CARD <= action < PAIR
                and unicorn_waits(s, side)
                and side.stock[LEGEND] - price(s, side, action - CARD)
                < dict(wilds.unicorn_price).get(LEGEND, 0)
            )
        return (
            action == DRAW_CARD
            and max(side.wounds) > 1
            and side.stock[XP] - s.game.draw_cost < dict(wilds.grove_price).get(XP, 0)
        )

    def _rate_council(self, s: BeastsState, side: Side, card: int) -> float:
        goods = VILLAGE_GOODS if side.seat == VILLAGERS else BEAST_GOODS
        value = 0.0
        for good, amount in s.game.council[card].gain:
            pounce = good == CHARGE and side.fielded & s.game.roster.charge != 0
            value += amount * (goods[min(good, 15)] + POUNCE * pounce)
        return value

    def _rate_victims(self, s: BeastsState, side: Side) -> list[float]:
        rival = s.sides[s.fight().defender]
        animals = slots(exposed(s) & s.game.led)
        cheapest = min([self.stakes.prize(rival, slot, 0.5) for slot in animals], default=0.0)
        return [
            cheapest if action == THE_ANIMALS else self.stakes.prize(rival, action - UNIT, 0.5)
            for action in s.legal
        ]

    def _rate_choice(self, s: BeastsState, side: Side, step: int, action: int) -> float:
        if action == PASS:
            return 0.0
        if step == CONVERT:
            held, wanted = (action - PAIR) // 8, (action - PAIR) % 8
            gain = 3.0 if wanted == REACTIVATION else 0.0
            if wanted == CHARGE and side.fielded & s.game.roster.charge:
                gain = 3.3 if max(side.wounds) < BOLD else 2.7
            return gain - (0.01 if held == ACTIVATION else FREE)
        if step == CALL:
            return 1.0 + 0.1 * min(9, self.reach.to_beast(s, area_of(action)))
        if step == PUSH_BACK:
            return 0.02 * min(20, self.reach.to_stable[area_of(action)] // STRIDE)
        if step == PICK_MIST:
            area = area_of(action)
            prey = sum([self.stakes.loss(side, slot) for slot in slots(s.present[area])])
            return prey / (2.0 + self.reach.to_beast(s, area))
        if step == TRAMPLE_PIECE:
            return -0.1 if action == PIECE + GROVE else 0.0
        return 1.0  # A wounded beast eats the grove that it has come for.


def _plainest(side: Side, area: int) -> int:
    """The kind of order that a side would spend on an area, Charges apart."""
    if area not in side.ordered:
        for order in (ACTIVATION, INTERRUPTION, CHARGE):
            if side.stock[order]:
                return order
    return REACTIVATION


def _rate_beast(prowl: Prowl, idle: float, action: int) -> float:
    if action <= DONE:
        return 0.0
    if action < AT:
        return FREE
    to, mode = area_of(action), mode_of(action)
    if mode == MOVE:
        return prowl.move(to, prowl.s.ready & prowl.s.chargers != 0) - idle
    blow = prowl.crush(to) if mode == CRUSH else prowl.strike(to, mode == SHOOT)
    return max(0.1 * blow, blow + prowl.stay(True) - idle) if blow > 0.0 else blow


def _rate_villagers(watch: Watch, moving: bool, action: int) -> float:
    s = watch.s
    side = watch.side
    units = s.group if moving else s.ready
    quota = NO_LIMIT if moving else s.quota
    if action <= DONE:
        return 0.0
    if action == INTO_STABLE:
        return 2.0 + watch.stabling(units, quota)
    if action < AT:
        return FREE
    to, mode = area_of(action), mode_of(action)
    if mode == MOVE:
        return watch.step(movers(s, side, units, to), to, quota)
    if mode == BURN:
        return watch.burning(to)
    if mode == MELEE:
        attackers = fighters(s, side, s.ready | s.charging, to)
        return watch.attack(watch.forces.melee_hits(s, attackers, to), to)
    return watch.attack(watch.forces.shot_hits(s, shooters(s, side, units, to), to), to)

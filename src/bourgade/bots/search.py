"""Search: the best-rated plans race through the same sampled futures.

A future is one guess at the hidden hands and one run of dice. Each plan still in the race is
played into it, every seat goes on with its best-rated actions for some turns, and the positions
on the way are judged. Comparing plans on the same futures removes most of the luck.
"""

from __future__ import annotations

import math
from time import perf_counter
from typing import Final

from bourgade.bots.futures import Futures
from bourgade.bots.model import NO_VERBS, WASTE, Model, Value
from bourgade.bots.plans import Plan, Planner
from bourgade.bots.sure_wins import sure_win
from bourgade.core.game import CHANCE, OVER, Json, State, Uniform

MARGIN: Final = 0.93  # The share of a time budget that is used.
MOST_PLANS: Final = 64
NOISE: Final = 0.08  # How far one future tends to mislead about a plan, before any is played.
SPREAD: Final = 0.07  # How far a plan's true worth tends to lie from what its rating suggests.
AMPLE: Final = 75.0  # With more playouts than this, longer ones are worth more than further ones.
HEED: Final = 0.5  # The share of a short playout's verdict that its next turn settles.
RATING: Final = 0.007  # The worth that a unit of doubt costs a plan, while the futures are few.
MOST_PADDING: Final = 3.0  # How many times as long short turns may make a playout.
DOUBT: Final = 20.0  # A plan that is rated further below the best is not tried.
WIDTH: Final = 1.5
CAUTION: Final = 2.0  # The standard errors by which a plan must trail to be dropped.
TRIFLE: Final = 0.002


class Budget:
    """Seconds or playouts, of which 0 stands for no limit."""

    def __init__(self, seconds: float, playouts: int) -> None:
        self.began = perf_counter()
        self.seconds = MARGIN * seconds
        self.playouts = playouts
        self.played = 0

    def spent(self) -> float:
        """The share that is used."""
        share = self.played / self.playouts if self.playouts else 0.0
        return max(share, (perf_counter() - self.began) / self.seconds) if self.seconds else share

    def is_late(self) -> bool:
        return self.seconds > 0.0 and perf_counter() - self.began > self.seconds


class Contrast:
    """How much better one plan does than another: in chance of winning, and in points of lead."""

    def __init__(self, chance: float, error: float, points: float) -> None:
        self.chance = chance
        self.error = error  # The standard error of `chance`.
        self.points = points


class Search:
    def __init__(self, model: Model, uniform: Uniform, forbidden: frozenset[str]) -> None:
        self.model = model
        self.forbidden = forbidden
        self.futures = Futures(uniform)
        self.stretch = 1.0  # How much longer a playout is than the extractor's foresight.
        # After so many steps, a playout ends at the next position that can be judged. 0 is never.
        self.most_steps = 0
        self.steps = 0  # Of all its playouts so far.
        self._picks: dict[int, int] = {}  # By situation, until the futures are shuffled.
        self._values: dict[int, Value] = {}  # By fingerprint, likewise.
        self._kept: list[Plan] = []  # What is left of the plans that began with the last choice.
        self._expected: Json = {}  # The seat's view once that choice is played.

    def choose(self, state: State, seconds: float, playouts: int) -> int:
        """The first action of the best plan. Its playouts still count at the plan's next steps."""
        budget = Budget(seconds, playouts)
        seat = state.player
        if not self._kept or state.view(seat) != self._expected:
            self._kept = []
            self.forget()
        plans = self.race(state, budget, True)
        action = plans[0].actions[0]
        self._kept = [plan for plan in plans if plan.actions[0] == action and len(plan.actions) > 1]
        for plan in self._kept:
            plan.actions = plan.actions[1:]
        if self._kept:
            state.advance(action)
            self._expected = state.view(seat)
        return action

    def forget(self) -> None:
        """Begin afresh, for a position that does not follow from the last."""
        self.futures.shuffle()
        self._picks = {}
        self._values = {}

    def race(self, state: State, budget: Budget, first_step_only: bool) -> list[Plan]:
        """The plans that were tried, those that lasted longest first, and the winner before all."""
        win = sure_win(self.model, state, self.forbidden)
        if win:
            return [Plan(win, 0.0)]
        planner = Planner(self.model, state, self.forbidden)
        running = [self._recalled(planner.first)]
        dropped: list[Plan] = []
        if not planner.has_more(DOUBT):
            return running
        if not self._kept:
            self._set_stretch(state, running[0], budget)
        if not self.play(state, running[0], 0, budget):
            return running
        while planner.has_more(DOUBT) and self._has_room(len(running), budget):
            plan = planner.another()
            if plan is not None:
                plan = self._recalled(plan)
                if not self.play(state, plan, 0, budget):
                    break
                running.append(plan)
        if self._kept and self._kept[0] not in running:
            self._kept[0].doubt = running[-1].doubt
            running.append(self._kept[0])
        width = float(len(running))
        futures = 1
        while not _is_decided(running, first_step_only):
            more = futures + 1 + futures // 5
            if not self._play_all(state, running, more, budget):
                break
            futures = more
            room = math.ceil(width ** (1.0 - budget.spent()))
            self._weigh(running, futures)
            running = self._thinned(running, futures, max(2, room), dropped)
        if all(plan.worths for plan in running):
            self._weigh(running, min([len(plan.worths) for plan in running]))
        return running + dropped[::-1]

    def contrast(self, state: State, plan: Plan, rival: Plan, futures: int) -> Contrast:
        """Two plans in fresh futures, since those that picked a winner flatter it."""
        self.futures.shuffle()
        ours, theirs = Plan(plan.actions, 0.0), Plan(rival.actions, 0.0)
        self._play_all(state, [ours, theirs], futures, Budget(0.0, 0))
        gaps = [ours.chances[n] - theirs.chances[n] for n in range(futures)]
        chance = mean(gaps, futures)
        squares = mean([(gap - chance) ** 2 for gap in gaps], futures)
        lead = mean(ours.leads, futures) - mean(theirs.leads, futures)
        return Contrast(chance, math.sqrt(squares / futures), lead * self.model.extractor.spread)

    def play(self, root: State, plan: Plan, future: int, budget: Budget) -> bool:
        """Play a plan into a future, unless that is done. False if the budget does not allow it."""
        if future < len(plan.worths):
            return True
        if budget.spent() >= 1.0:
            return False
        budget.played += 1
        extractor, futures = self.model.extractor, self.futures
        seat = root.player
        futures.enter(future)
        state = root.determinize(seat, futures.next_card)
        for action in plan.actions:
            state.advance(action)
        clock = extractor.clock(root)
        horizon = clock + round(extractor.foresight * self.stretch)
        worth = chance = lead = 0.0
        left = 1.0  # The weight that the later positions share.
        limit = self.steps + round(self.most_steps * self.stretch)
        while left > 0.0:
            self.steps += 1
            if self.steps % 4 == 0 and budget.is_late():
                return False
            player = state.player
            if player == CHANCE:
                state.advance(state.sample(futures.next_in(extractor.stream(state))))
                continue
            is_cut = self.most_steps > 0 and self.steps > limit
            if player == OVER or (
                (is_cut or extractor.clock(state) > clock) and extractor.is_settled(state)
            ):
                clock = extractor.clock(state)
                last = player == OVER or is_cut or clock >= horizon
                weight = left if last else left * HEED / self.stretch
                left -= weight
                value = self._judge(state, seat)
                worth += weight * value.worth(seat)
                chance += weight * value.chance(seat)
                lead += weight * value.lead(seat)
                if last:
                    break
            state.advance(self._pick(state, self.forbidden if player == seat else NO_VERBS))
        plan.worths.append(worth)
        plan.chances.append(chance)
        plan.leads.append(lead)
        return True

    def _pick(self, state: State, forbidden: frozenset[str]) -> int:
        """Most decisions of a playout were met in an earlier one, and are not rated again."""
        if len(state.legal) == 1:
            return state.legal[0]
        situation = self.model.extractor.situation(state)
        action = self._picks.get(situation, -1)
        if situation == 0 or action not in state.legal:
            action = self._picks[situation] = self.model.pick(state, forbidden)
        return action

    def _judge(self, state: State, seat: int) -> Value:
        """Playouts that differ only by dice that changed nothing come to the same position."""
        fingerprint = 0 if state.player == OVER else self.model.extractor.fingerprint(state, seat)
        value = self._values.get(fingerprint)
        if value is None or fingerprint == 0:
            value = self._values[fingerprint] = self.model.judge(state)
        return value

    def _set_stretch(self, state: State, plan: Plan, budget: Budget) -> None:
        """Playouts lengthen where turns are short, and as the root of how many the budget buys."""
        extractor = self.model.extractor
        self.stretch = 1.0
        began, steps = perf_counter(), self.steps
        playouts = float(budget.playouts) or math.inf
        if budget.seconds or extractor.least_steps:
            self.play(state, plan, 0, budget)
            steps = self.steps - steps + len(plan.actions)
            self.stretch = min(MOST_PADDING, max(1.0, extractor.least_steps / steps))
        if budget.seconds:
            each = max(perf_counter() - began, 1e-9) * self.stretch
            playouts = min(playouts, budget.seconds / each)
        if playouts > AMPLE:
            self.stretch *= min(extractor.most_stretch, math.sqrt(playouts / AMPLE))
        if self.stretch > 1.0:
            plan.worths, plan.chances, plan.leads = [], [], []

    def _play_all(self, state: State, plans: list[Plan], futures: int, budget: Budget) -> bool:
        for future in range(min([len(plan.worths) for plan in plans]), futures):
            for plan in plans:
                if not self.play(state, plan, future, budget):
                    return False
        return True

    def _recalled(self, plan: Plan) -> Plan:
        for kept in self._kept:
            if kept.actions == plan.actions:
                kept.doubt, kept.wastes = plan.doubt, plan.wastes
                return kept
        return plan

    def _has_room(self, plans: int, budget: Budget) -> bool:
        """Whether to enter one more plan: their number grows as the root of the playouts."""
        spent = max(budget.spent(), 1e-9)  # A coarse clock may not have moved yet.
        playouts = budget.playouts if not budget.seconds else max(1, budget.played) / spent
        return plans < min(float(MOST_PLANS), 1.0 + WIDTH * math.sqrt(playouts))

    def _weigh(self, plans: list[Plan], futures: int) -> None:
        """Sort plans by their mean worth, less a share of their doubt that the noise sets."""
        noise = 0.0
        for plan in plans[1:]:
            noise += _variance(plan, plans[0], futures) / (2 * (len(plans) - 1))
        price = self.model.extractor.bias + RATING * noise / (futures * SPREAD * SPREAD)
        for plan in plans:
            plan.merit = mean(plan.worths, futures) - price * plan.doubt - WASTE * plan.wastes
        plans.sort(key=_demerit)

    def _thinned(self, plans: list[Plan], futures: int, room: int, out: list[Plan]) -> list[Plan]:
        """Drop the plans that are unlikely to be best, and those that only repeat a better one."""
        leader = plans[0]
        running = [leader]
        caution = CAUTION * math.sqrt(self.stretch)
        for plan in plans[1:]:
            error = math.sqrt(_variance(plan, leader, futures) / futures)
            hope = plan.merit + caution * error - leader.merit
            if _repeats(plan, running, futures):
                continue
            if len(running) < room and hope > TRIFLE:
                running.append(plan)
            else:
                out.append(plan)
        return running


def mean(numbers: list[float], count: int) -> float:
    """Of the first so many."""
    total = 0.0
    for index in range(count):
        total += numbers[index]
    return total / count


def _variance(plan: Plan, other: Plan, futures: int) -> float:
    """Of the difference between two plans in one future."""
    total = squares = 0.0
    for future in range(futures):
        gap = plan.worths[future] - other.worths[future]
        total += gap
        squares += gap * gap
    return (max(0.0, squares - total * total / futures) + 2.0 * NOISE * NOISE / futures) / futures


def _repeats(plan: Plan, others: list[Plan], futures: int) -> bool:
    """Whether a plan has ended like another in each of several futures."""
    for other in others:
        if other.worths[0] == plan.worths[0] and other.worths[:futures] == plan.worths[:futures]:
            return futures > 2
    return False


def _is_decided(plans: list[Plan], first_step_only: bool) -> bool:
    for plan in plans[1:]:
        if not first_step_only or plan.actions[0] != plans[0].actions[0]:
            return False
    return True


def _demerit(plan: Plan) -> float:
    return -plan.merit

"""Search by playing ahead: the policy's best actions race through the same sampled futures.

A future is one guess at the hidden hands and one run of dice. Each action still in the race is
played into it, then every seat follows the policy up to its horizon. Comparing actions on the
same futures removes most of the luck, so a few dozen futures tell them apart.
"""

from __future__ import annotations

import math
from time import perf_counter
from typing import Final

from bourgade.bots.futures import Futures
from bourgade.bots.policy import Policy
from bourgade.core.game import CHANCE, OVER, State, Uniform

WIDTH: Final = 7  # The most actions that enter a race.
FIRST_CUT: Final = 4  # Futures before anything is dropped.
SOFTNESS: Final = 2.5  # The lead in points that makes a win e times as likely.
FINAL_SOFTNESS: Final = 1.2
TRIFLE: Final = 0.002  # A gain in winning chances that is not worth more thought.
SPREAD: Final = 0.05  # How far an action's true gain tends to lie from what its rating suggests.
RATING: Final = 0.03  # The winning chances that one point of rating suggests.
CAUTION: Final = 1.5  # The standard errors that settle a comparison, on a small budget.
SMALL_SECONDS: Final = 0.1
SMALL_PLAYOUTS: Final = 200.0
MARGIN: Final = 0.93  # The share of a time budget that is used.


class Runner:
    """An action in the race, with its gains over the policy's own choice."""

    def __init__(self, action: int, prior: float) -> None:
        self.action = action
        self.prior = prior
        self.futures = 0
        self.total = 0.0
        self.squares = 0.0
        self.mean = prior
        self.error = SPREAD

    def record(self, gain: float) -> None:
        """Update the belief about its true gain: a normal prior, and the futures so far."""
        self.futures += 1
        self.total += gain
        self.squares += gain * gain
        n = float(self.futures)
        noise = (max(0.0, self.squares - self.total * self.total / n) + 0.02 / n) / n
        precision = 1.0 / (SPREAD * SPREAD) + n / noise
        self.mean = (self.prior / (SPREAD * SPREAD) + self.total / noise) / precision
        self.error = math.sqrt(1.0 / precision)


class Search:
    def __init__(self, policy: Policy, uniform: Uniform) -> None:
        self.policy = policy
        self.uniform = uniform
        self.futures = Futures(uniform)

    def choose(self, state: State, seconds: float, playouts: int) -> int:
        """The best action found within either budget; 0 stands for no limit of that kind."""
        deadline = perf_counter() + MARGIN * seconds
        runners = self.field(state)
        default = runners.pop(0).action
        seat = state.player
        horizon = self.policy.horizon(state)
        caution = _caution(seconds, playouts)
        self.futures.shuffle()
        used = 0
        longest = 0.0
        leader = default
        while runners and (not playouts or used + len(runners) < playouts):
            future = state.determinize(seat, self.uniform)
            self.futures.advance()
            chances: list[float] = []
            for action in [default] + [runner.action for runner in runners]:
                began = perf_counter()
                if seconds and began + longest > deadline:
                    return leader
                trial = future.clone()
                trial.advance(action)
                self.futures.rewind()
                chances.append(self.play_on(trial, horizon)[seat])
                longest = max(longest, perf_counter() - began)
            used += len(chances)
            best = 0.0
            leader = default
            for index, runner in enumerate(runners):
                runner.record(chances[index + 1] - chances[0])
                if runner.mean > best:
                    best = runner.mean
                    leader = runner.action
            if runners[0].futures >= FIRST_CUT:
                runners = _still_racing(runners, leader, best, caution)
        return leader

    def field(self, state: State) -> list[Runner]:
        """The actions worth a look, the policy's choice first."""
        ratings = self.policy.rate(state)
        ranked = sorted([(-rating, state.legal[index]) for index, rating in enumerate(ratings)])
        best = ranked[0][0]
        doubt = self.policy.doubt(state)
        runners = [Runner(ranked[0][1], 0.0)]
        families = [self.policy.family(state, ranked[0][1])]
        for rating, action in ranked[1:]:
            family = self.policy.family(state, action)
            if rating - best < doubt and len(runners) < WIDTH and family not in families:
                families.append(family)
                runners.append(Runner(action, -TRIFLE - RATING * min(1.0, rating - best)))
        return runners

    def play_on(self, state: State, horizon: int) -> list[float]:
        """Let every seat follow the policy up to the horizon; each one's winning chances there."""
        policy = self.policy
        while state.player != OVER:
            if state.player != CHANCE:
                state.advance(policy.pick(state, None))
            elif policy.clock(state) < horizon:
                state.advance(state.sample(policy.luck(state, self.futures)))
            else:
                break
        worths = policy.worth(state)
        softness = FINAL_SOFTNESS if state.player == OVER else SOFTNESS
        best = max(worths)
        odds = [math.exp((worth - best) / softness) for worth in worths]
        total = 0.0
        for share in odds:
            total += share
        return [share / total for share in odds]


def _caution(seconds: float, playouts: int) -> float:
    """A larger budget buys more certainty: it would go unused if races ended as early."""
    size = max(1.0, seconds / SMALL_SECONDS, playouts / SMALL_PLAYOUTS)
    return CAUTION + 0.7 * math.log(size)


def _still_racing(runners: list[Runner], leader: int, best: float, caution: float) -> list[Runner]:
    """Drop the actions that are unlikely to beat the leader; nobody once the race is decided."""
    left = [r for r in runners if r.action == leader or r.mean + caution * r.error > best + TRIFLE]
    if len(left) == 1 and left[0].action == leader and best > caution * left[0].error - TRIFLE:
        return []
    return left

"""Plans: a seat's actions up to the end of an order, a roll, or another seat's decision."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from bourgade.bots.model import Model, highest
from bourgade.core.game import State

LONGEST: Final = 40
UNUSED: Final = 4  # The wastes that it counts for to pay and not use.


class Plan:
    def __init__(self, actions: list[int], doubt: float) -> None:
        self.actions = actions
        self.doubt = doubt  # How far its actions are rated below the best ones, in all.
        self.wastes = 0
        self.has_paid = False  # Whether its last action only pays for the next.
        self.worths: list[float] = []  # By future, as are the next two.
        self.chances: list[float] = []
        self.leads: list[float] = []
        self.merit = 0.0


class Planner:
    """Gives the plans of a position one by one, the best rated first, and no two that end alike."""

    def __init__(self, model: Model, state: State, forbidden: frozenset[str]) -> None:
        self.model = model
        self.seat = state.player
        self.forbidden = forbidden
        self._forks: list[tuple[State, list[int], int]] = []  # With the way there and its wastes.
        self._untried: list[tuple[float, int, int]] = []  # A doubt, a fork and an action.
        self._seen: set[tuple[int, ...]] = set()
        self.first = Plan([], 0.0)
        self._complete(state.clone(), self.first)

    def has_more(self, most_doubt: float) -> bool:
        return len(self._untried) > 0 and self._untried[0][0] <= most_doubt

    def another(self) -> Plan | None:
        """The next plan, unless it turns out to repeat one."""
        doubt, fork, action = heappop(self._untried)
        state, actions, wastes = self._forks[fork]
        state = state.clone()
        plan = Plan(actions.copy(), doubt)
        plan.wastes = wastes
        is_new = self._extend(state, plan, action)
        return plan if is_new and self._complete(state, plan) else None

    def _complete(self, state: State, plan: Plan) -> bool:
        """Go on with the best-rated actions, and keep the others for later plans."""
        model = self.model
        while not plan.actions or self._goes_on(state, plan):
            options = model.options(state, self.forbidden)
            best = 0
            if len(options) > 1:
                ratings = model.rate(state, options)
                best = highest(ratings)
                for index, action in enumerate(options):
                    if index != best:
                        gap = ratings[best] - ratings[index]
                        heappush(self._untried, (plan.doubt + gap, len(self._forks), action))
                self._forks.append((state.clone(), plan.actions.copy(), plan.wastes))
            if not self._extend(state, plan, options[best]) and plan.doubt > 0.0:
                return False
        plan.wastes += UNUSED if model.extractor.leaves_unused(state, self.seat) else 0
        return True

    def _goes_on(self, state: State, plan: Plan) -> bool:
        has_paid = plan.has_paid and state.player == self.seat and len(plan.actions) < LONGEST
        return has_paid or goes_on(self.model, state, self.seat, len(plan.actions))

    def _extend(self, state: State, plan: Plan, action: int) -> bool:
        """False if another plan has come to the same position."""
        plan.wastes += self.model.extractor.wastes(state, action)
        plan.has_paid = self.model.extractor.is_outlay(state, action)
        plan.actions.append(action)
        state.advance(action)
        seen = len(self._seen)
        self._seen.add(self.model.extractor.gist(state, plan.actions))
        return len(self._seen) > seen


def goes_on(model: Model, state: State, seat: int, length: int) -> bool:
    """Whether a seat's plan, of so many actions so far, includes the decision that waits."""
    return state.player == seat and length < LONGEST and not model.extractor.is_settled(state)

"""What a search has to teach the policy, as in Expert Iteration.

The plan that the search chose is played. At each of its steps, the policy's target is its own
odds, raised or lowered by how much better or worse each action did in the search's playouts. So a
choice that does not matter teaches nothing, and a good action that was hardly rated comes back.
"""

from __future__ import annotations

from typing import Final

from bourgade.bots.model import WASTE, shares_of
from bourgade.bots.plans import Plan
from bourgade.bots.search import mean

TEMPERATURE: Final = 0.03  # The gain in worth that multiplies an action's odds by e.
DISTRUST: Final = 2.0  # With so many futures, half of a gain is put down to luck.
MOST_SHIFT: Final = 5.0


def targets(plans: list[Plan], step: int, actions: list[int], ratings: list[float]) -> list[float]:
    """For these actions at one step of the first plan; empty if no plan parts from it there."""
    chosen = plans[0]
    gains = {chosen.actions[step]: 0.0}
    for plan in plans[1:]:
        if len(plan.actions) > step and plan.actions[:step] == chosen.actions[:step]:
            action = plan.actions[step]
            if action not in gains and len(plan.worths) > 0:
                gains[action] = _gain(plan, chosen)
    if len(gains) == 1:
        return []
    shares = shares_of(ratings)
    tried = total = 0.0
    for index, action in enumerate(actions):
        if action in gains:
            tried += shares[index]
            total += shares[index] * gains[action]
    usual = total / max(tried, 1e-12)  # An action that was not tried is taken to do as well.
    shifts = [(gains.get(action, usual) - usual) / TEMPERATURE for action in actions]
    return shares_of(
        [ratings[n] + max(-MOST_SHIFT, min(MOST_SHIFT, shifts[n])) for n in range(len(actions))]
    )


def _gain(plan: Plan, chosen: Plan) -> float:
    futures = min(len(plan.worths), len(chosen.worths))
    gap = mean(plan.worths, futures) - mean(chosen.worths, futures)
    return gap * futures / (futures + DISTRUST) - WASTE * (plan.wastes - chosen.wastes)

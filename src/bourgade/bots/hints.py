"""A hint: the plan that a search prefers, and what it gains on the next best."""

from dataclasses import dataclass
from random import Random

from bourgade.bots.builtin import model_for, weights_for
from bourgade.bots.model import NO_VERBS, Model
from bourgade.bots.plans import Plan, Planner
from bourgade.bots.search import Budget, Search
from bourgade.core.game import State

RACE_SHARE = 0.75  # Of the time. The rest measures the gain.
FEWEST_FUTURES = 4
MOST_FUTURES = 200


@dataclass(frozen=True)
class Hint:
    plan: list[int]
    rival: list[int]  # Empty if the search found nothing else worth trying.
    points: float = 0.0  # Of lead over the other sides, at the end of the game.
    chance: float = 0.0


def hint_for(state: State, seconds: float, seed: int, playouts: int = 0) -> Hint:
    """It sees no more than the deciding seat does."""
    game, uniform = state.get_game(), Random(seed).random
    model = model_for(game, weights_for(game))
    seen = state.determinize(state.player, uniform)
    search, budget = Search(model, uniform, NO_VERBS), Budget(seconds * RACE_SHARE, playouts)
    best, *others = search.race(seen, budget, False)
    rival = other_than(model, seen, best.actions, others)
    if rival is None:
        return Hint(best.actions, [])
    futures = min(MOST_FUTURES, max(FEWEST_FUTURES, budget.played // 6))
    found = search.contrast(seen, best, rival, futures)
    if found.chance < 0 and found.points < 0:  # The race was close, and its winner was lucky.
        return Hint(rival.actions, best.actions, -found.points, -found.chance)
    return Hint(best.actions, rival.actions, found.points, found.chance)


def other_than(model: Model, state: State, actions: list[int], plans: list[Plan]) -> Plan | None:
    """The first of these plans that ends elsewhere than the actions do, or else the best rated."""
    end = _after(state, actions)
    gist, sight = model.extractor.gist(end, actions), _sight(end)

    def differs(plan: Plan) -> bool:
        after = _after(state, plan.actions)
        return model.extractor.gist(after, plan.actions) != gist and _sight(after) != sight

    for plan in plans:
        if differs(plan):
            return plan
    planner = Planner(model, state, NO_VERBS)
    found: Plan | None = planner.first
    while found is None or not differs(found):
        if not planner.has_more(float("inf")):
            return None
        found = planner.another()
    return found


def _after(state: State, actions: list[int]) -> State:
    after = state.clone()
    for action in actions:
        after.advance(action)
    return after


def _sight(state: State) -> object:
    """A position as a player sees it, to whom two like units that swap places are the same."""
    view = state.view(None)
    units = sorted(str({**unit, "id": None}) for unit in view["units"])
    return (
        {**view, "units": units, "prompt": {**view["prompt"], "units": None}},
        state.asked,
        state.stack,
    )

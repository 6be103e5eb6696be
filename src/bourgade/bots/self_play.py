"""Games of a model against itself, kept as what training learns from.

A settled position's targets are the values that followed it, the later ones counting less, as in
TD(lambda). Some orders are chosen by a search, and the policy learns from that. Any other action
is credited with how far those values rose for the seat that took it.
"""

from __future__ import annotations

from typing import Final

from bourgade.bots.extractor import Extractor
from bourgade.bots.model import NO_VERBS, WASTE, Model, Value, drawn, shares_of
from bourgade.bots.plans import Plan
from bourgade.bots.search import Budget, Search
from bourgade.bots.teaching import targets
from bourgade.core.game import CHANCE, OVER, State, Uniform

# How much of what comes later still counts, after each position and after each turn. More would
# trust the network less, but let in so much of the dice that learning is slower.
CREDIT_FADING: Final = (0.65, 0.55)
TARGET_FADING: Final = (0.96, 0.83)
DARING: Final = 0.12  # How often a neglected verb is tried.
RARE: Final = 0.02
IDLING: Final = ["done", "pass", "end", "move", "order", "unit", "go", "all", "bluff", "play"]
PLAYOUTS: Final = 24  # Of a search that teaches.
LEAD_IN: Final = 4  # The most rounds before a head start.
NOT_DRAWN: Final = 1e9  # As a likelihood, it makes a credit count for nothing.
LEAD_CREDIT: Final = 0.3  # More than a search gives it, since points are less noisy than wins.


class Decisions:
    """Those of one topic, in the order of its sheet."""

    def __init__(self) -> None:
        self.counts: list[int] = []  # Of the actions.
        self.chosen: list[int] = []
        self.likelihoods: list[float] = []
        self.credits: list[float] = []
        self.actions = 0  # Of all the decisions together.
        self.taught: list[int] = []  # The places among those of the actions that have a target.
        self.targets: list[float] = []

    def add(self, shares: list[float], chosen: int, is_drawn: bool, wanted: list[float]) -> None:
        self.counts.append(len(shares))
        self.chosen.append(chosen)
        self.likelihoods.append(max(shares[chosen], 1e-12) if is_drawn else NOT_DRAWN)
        self.taught.extend(range(self.actions, self.actions + len(wanted)))
        self.targets.extend(wanted)
        self.actions += len(shares)


class Trajectories:
    """All that training needs beside the sheets of the networks that played."""

    def __init__(self) -> None:
        self.decisions: dict[str, Decisions] = {}
        self.counts: list[int] = []  # Of the seats, by position.
        self.scores: list[float] = []  # By seat of each position, as are the next four.
        self.teams: list[int] = []
        self.playing: list[float] = []
        self.finals: list[float] = []
        self.chances: list[float] = []


def play_itself(
    model: Model,
    teacher: Search,
    taught: float,
    state: State,
    uniform: Uniform,
    trajectories: Trajectories,
    guests: dict[int, Model],
) -> None:
    """Play a game to its end. The teacher plays a share of the plans; the rest go by rating.

    `guests` take some seats with weights of their own, and their decisions teach nothing.
    """
    extractor = model.extractor
    plans: list[Plan] = []  # The teacher's, while the first of them is being played.
    step = 0
    values: list[Value] = []
    clocks: list[int] = []
    # For each decision: its seat, how many positions came before, and its wastes.
    made: list[tuple[Decisions, int, int, int]] = []
    while state.player != OVER:
        if state.player == CHANCE:
            state.advance(state.sample(uniform()))
            continue
        if not values or extractor.is_settled(state):
            _note_position(model, state, trajectories)
            values.append(model.judge(state))
            clocks.append(extractor.clock(state))
        if state.player in guests:
            plans = []
            state.advance(guests[state.player].pick(state, NO_VERBS))
            continue
        actions = model.options(state, NO_VERBS)
        step += 1
        if not plans or step >= len(plans[0].actions):
            plans, step = [], 0
            if len(actions) > 1 and uniform() < taught:
                teacher.forget()
                plans = teacher.race(state, Budget(0.0, PLAYOUTS), False)
        if plans and plans[0].actions[step] not in actions:  # A sure win heeds no filter.
            actions = state.legal
        index = actions.index(plans[0].actions[step]) if plans else 0
        if len(actions) > 1:
            topic = extractor.topic(state)
            if topic not in trajectories.decisions:
                trajectories.decisions[topic] = Decisions()
            decisions = trajectories.decisions[topic]
            ratings = model.rate(state, actions)
            shares = shares_of(ratings)
            if plans:
                decisions.add(shares, index, False, targets(plans, step, actions, ratings))
            else:
                index = drawn(shares, uniform())
                if uniform() < DARING:
                    index = _neglected(extractor, state, actions, shares, index, uniform)
                decisions.add(shares, index, True, [])
            wastes = extractor.wastes(state, actions[index])
            made.append((decisions, state.player, len(values), wastes))
        state.advance(actions[index])
    values.append(model.judge(state))
    clocks.append(extractor.clock(state))
    for target in _hindsight(values, clocks, TARGET_FADING)[1:]:
        trajectories.finals.extend(target.finals)
        trajectories.chances.extend(target.chances)
    later = _hindsight(values, clocks, CREDIT_FADING)
    for decisions, seat, seen, wastes in made:
        before, after = values[seen - 1], later[seen]
        rise = after.chance(seat) - before.chance(seat) - WASTE * wastes
        decisions.credits.append(rise + LEAD_CREDIT * (after.lead(seat) - before.lead(seat)))


def _neglected(
    extractor: Extractor,
    state: State,
    actions: list[int],
    shares: list[float],
    otherwise: int,
    uniform: Uniform,
) -> int:
    """The place of an action whose verb would hardly ever be tried here, if there is one.

    A deed that only pays once the rest is learnt, such as building, is given up in the first
    minutes. Without this it would never be tried again.
    """
    verbs = [extractor.note(state, action).verb for action in actions]
    usual = [verbs[index] for index in range(len(verbs)) if shares[index] > RARE] + IDLING
    rare = [index for index in range(len(verbs)) if verbs[index] not in usual]
    return rare[int(uniform() * len(rare))] if rare else otherwise


def _note_position(model: Model, state: State, trajectories: Trajectories) -> None:
    trajectories.counts.append(model.extractor.players)
    trajectories.teams.extend(model.extractor.teams)
    for seat, score in enumerate(state.scores()):
        trajectories.scores.append(score / model.extractor.spread)
        trajectories.playing.append(0.0 if model.extractor.is_out(state, seat) else 1.0)


def _hindsight(values: list[Value], clocks: list[int], fading: tuple[float, float]) -> list[Value]:
    """Each value, blended with those that came after it."""
    blends = values.copy()
    for index in range(len(values) - 2, -1, -1):
        kept = fading[0] * (fading[1] if clocks[index + 1] != clocks[index] else 1.0)
        now, later = values[index], blends[index + 1]
        chances = _mixed(now.chances, later.chances, kept)
        blends[index] = Value(chances, _mixed(now.finals, later.finals, kept), now.teams)
    return blends


def _mixed(now: list[float], later: list[float], kept: float) -> list[float]:
    return [now[seat] + kept * (later[seat] - now[seat]) for seat in range(len(now))]


def lead_in(model: Model, state: State, uniform: Uniform) -> None:
    """Play a few turns and give a head start, for practice to go on from there."""
    extractor = model.extractor
    turns = int(uniform() * LEAD_IN * extractor.players)
    while state.player != OVER:
        if state.player == CHANCE:
            state.advance(state.sample(uniform()))
        elif extractor.is_settled(state) and extractor.clock(state) >= turns:
            extractor.head_start(state, uniform)
            return
        else:
            state.advance(model.pick(state, NO_VERBS))


def contest(models: list[Model | None], state: State, uniform: Uniform) -> None:
    """Finish a game: each seat plays what its own model rates best, or at random if it has none."""
    while state.player != OVER:
        if state.player == CHANCE:
            state.advance(state.sample(uniform()))
        elif (model := models[state.player]) is not None:
            state.advance(model.pick(state, NO_VERBS))
        else:
            state.advance(state.legal[int(uniform() * len(state.legal))])

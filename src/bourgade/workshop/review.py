"""A game looked at again: who was winning when, and how much of that was dice or decisions.

A decision is judged by what its seat could see, against the best other plan that a search finds.
"""

from collections.abc import Container
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from math import sqrt
from random import Random

from bourgade.bots.builtin import model_for, weights_for
from bourgade.bots.hints import other_than
from bourgade.bots.luck import Luck
from bourgade.bots.model import NO_VERBS
from bourgade.bots.plans import LONGEST, Plan, goes_on
from bourgade.bots.search import Budget, Search
from bourgade.core.game import CHANCE, OVER, Json, State
from bourgade.match import Match
from bourgade.text.labels import Labels
from bourgade.text.narrator import Narrator
from bourgade.text.plans import tell
from bourgade.text.rehearsal import rehearse

PLAYOUTS = 24  # For each decision.
# Of one playout. Two turns of a built-in scenario seldom take more, and longer turns would be
# paid for twice: in more decisions, and in a longer look at each.
MOST_STEPS = 80
SURE = 2.0  # The standard errors by which a decision must differ from its rival to count.
TRIFLE = 0.005
LISTED = 3
MINOR = ("roll", "turn", "round", "order")
TURNING = 0.08  # The least swing that makes a turning point.


@dataclass(frozen=True)
class Verdict:
    """A decision. `gain` is its winning chance less that of the `rival` plan."""

    position: int
    round: int
    gain: float
    plan: list[int]
    rival: list[int]


@dataclass
class SeatReview:
    decisions: int = 0
    verdicts: list[Verdict] = field(default_factory=list)


class Review:
    """The same record and seed always give the same review, whichever decisions are judged."""

    def __init__(self, match: Match, playouts: int = PLAYOUTS, seed: int = 0) -> None:
        self.match = match
        self.playouts = playouts
        self.seed = seed
        self.model = model_for(match.game, weights_for(match.game))
        self.random = Random(seed)
        self.search = Search(self.model, self.random.random, NO_VERBS)
        self.search.most_steps = MOST_STEPS
        self.luck = Luck(self.model, playouts, seed)
        self.seats = [SeatReview() for _ in range(match.game.players)]
        self.positions: list[int] = []
        self.rounds: list[int] = []
        self.chances: list[list[float]] = []
        self._planned = 0  # The position at which the plan that was last judged ends.

    def run(self, only: Container[int] | None = None) -> Json:
        """The figures. With `only`, just the plans that begin at those positions are judged."""
        match, is_settled = self.match, self.model.extractor.is_settled
        state = match.game.new_state()
        state.log = None
        for position, action in enumerate(match.actions):
            self.luck.see(state, action)
            if state.player != CHANCE:
                if is_settled(state):
                    self._note(state, position, self._chances(state))
                if position >= self._planned and (only is None or position in only):
                    self._weigh_plan(state, position)
            state.advance(action)
        self.luck.close(state)
        if match.player == OVER:
            winners = match.winners()
            result = [float(seat in winners) for seat in range(len(self.seats))]
            self._note(state, len(match.actions), result)
        elif state.player != CHANCE and is_settled(state):
            self._note(state, len(match.actions), self._chances(state))
        seats = zip(self.seats, self.luck.totals, self.luck.variances, strict=True)
        return {
            "chances": self.chances,
            "positions": self.positions,
            "rounds": self.rounds,
            "turning_points": self._turning_points(),
            "seats": [_figures(*seat) for seat in seats],
        }

    def _chances(self, state: State) -> list[float]:
        """Each seat has the chance of its team, until it is out."""
        value, is_out = self.model.judge(state), self.model.extractor.is_out
        seats = range(len(self.seats))
        return [0.0 if is_out(state, seat) else min(1.0, value.chance(seat)) for seat in seats]

    def _note(self, state: State, position: int, chances: list[float]) -> None:
        self.positions.append(position)
        self.rounds.append(state.view(None)["round"])
        self.chances.append(chances)

    def _weigh_plan(self, state: State, position: int) -> None:
        seat, after, played = state.player, state.clone(), Plan([], 0.0)
        for action in self.match.actions[position : position + LONGEST]:
            if played.actions and not goes_on(self.model, after, seat, len(played.actions)):
                break
            played.actions.append(action)
            after.advance(action)
        self._planned = position + len(played.actions)
        if self._planned == len(self.match.actions) and goes_on(
            self.model, after, seat, len(played.actions)
        ):
            return  # The record stops in the middle of it.
        self.random.seed(f"{self.seed} {position}")
        seen = state.determinize(seat, self.random.random)
        self.search.forget()
        self.search.stretch = 1.0
        plans = self.search.race(seen, Budget(0.0, self.playouts), False)
        rival = other_than(self.model, seen, played.actions, plans)
        if rival is None:
            return
        self.seats[seat].decisions += 1
        found = self.search.contrast(seen, played, rival, max(4, self.playouts // 2))
        if abs(found.chance) > max(TRIFLE, SURE * found.error):
            number = state.view(None)["round"]
            verdict = Verdict(position, number, found.chance, played.actions, rival.actions)
            self.seats[seat].verdicts.append(verdict)

    def _turning_points(self) -> list[Json]:
        """The largest swings from one judged position to the next, in the order of the game."""
        swings = []
        # No move brought about the last swing of a game that was given up.
        played = self.chances if self.match.conceded_to is None else self.chances[:-1]
        for index, (before, after) in enumerate(pairwise(played)):
            changes = [new - old for old, new in zip(before, after, strict=True)]
            seat = changes.index(max(changes))
            if changes[seat] >= TURNING:
                place = {"position": self.positions[index], "until": self.positions[index + 1]}
                change = {"seat": seat, "before": before[seat], "after": after[seat]}
                swings.append({**place, "round": self.rounds[index], **change})
        swings.sort(key=lambda swing: swing["before"] - swing["after"])
        return sorted(swings[: LISTED + 1], key=lambda swing: swing["position"])


def _figures(seat: SeatReview, luck: float, variance: float) -> Json:
    ranked = sorted(seat.verdicts, key=lambda verdict: verdict.gain)
    return {
        "luck": luck,
        "luck_margin": SURE * sqrt(variance),
        "errors": sum([-verdict.gain for verdict in ranked if verdict.gain < 0], 0.0),
        "decisions": seat.decisions,
        "worst": [asdict(verdict) for verdict in ranked[:LISTED] if verdict.gain < 0],
        "best": [asdict(verdict) for verdict in ranked[::-1][:LISTED] if verdict.gain > 0],
    }


def worded(figures: Json, match: Match, narrator: Narrator) -> Json:
    """The figures of a review, with each plan and each turning point in words."""

    def told(verdict: Json) -> Json:
        state = match.state_at(verdict["position"])
        plans = {key: rehearse(state, verdict[key]) for key in ("plan", "rival")}
        return verdict | {key: " ".join(tell(narrator, deeds)) for key, deeds in plans.items()}

    def story(swing: Json) -> Json:
        start, end = (match.log_length_at(swing[key]) for key in ("position", "until"))
        events = match.events(None, start, end)
        # What was done says more than the dice that did it, or than whose turn came next.
        telling = [e for e in events if e["event"] not in MINOR]
        state = match.state_at(swing["position"])
        labels = Labels(narrator, state.view(None))
        lines = [labels.line(text, e) for e in telling[-LISTED:] if (text := narrator.event(e))]
        if not lines:  # Such as a turn that was ended with nothing done.
            lines = tell(narrator, rehearse(state, [match.actions[swing["position"]]]))
        return swing | {"events": lines}

    seats = [
        seat | {key: list(map(told, seat[key])) for key in ("worst", "best")}
        for seat in figures["seats"]
    ]
    return figures | {"seats": seats, "turning_points": list(map(story, figures["turning_points"]))}

"""A game looked at again: who was winning when, and how much of that was dice or decisions.

Luck is what each roll gave beside the mean of its outcomes, so it averages zero. A decision is
judged by what its seat could see, against the best other plan that a search finds.
"""

from collections.abc import Container
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from random import Random

from bourgade.bots.builtin import mind_for, weights_for
from bourgade.bots.futures import Futures
from bourgade.bots.hints import other_than
from bourgade.bots.mind import NO_VERBS
from bourgade.bots.plans import Plan, goes_on
from bourgade.bots.search import Budget, Search
from bourgade.core.game import CHANCE, OVER, Json, State
from bourgade.match import Match
from bourgade.words import Narrator
from bourgade.words.labels import Labels
from bourgade.words.plans import tell

PLAYOUTS = 24  # For each decision.
MOST_OUTCOMES = 8  # Of a chance step that are all judged. Of more, so many are drawn.
SURE = 2.0  # The standard errors by which a decision must differ from its rival to count.
TRIFLE = 0.005
LISTED = 3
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
    luck: float = 0.0
    decisions: int = 0
    verdicts: list[Verdict] = field(default_factory=list)


class Review:
    """The same record and seed always give the same review."""

    def __init__(self, match: Match, playouts: int = PLAYOUTS, seed: int = 0) -> None:
        self.match = match
        self.playouts = playouts
        self.mind = mind_for(match.game, weights_for(match.game))
        self.uniform = Random(seed).random
        self.search = Search(self.mind, self.uniform, NO_VERBS)
        self.futures = Futures(self.uniform)
        self.seats = [SeatReview() for _ in range(match.game.players)]
        self.positions: list[int] = []
        self.rounds: list[int] = []
        self.chances: list[list[float]] = []
        self._round = 0
        self._planned = 0  # The position at which the plan that was last judged ends.

    def run(self, only: Container[int] | None = None) -> Json:
        """The figures. With `only`, the decisions of the other seats are not judged."""
        state, actions = self.match.game.new_state(), self.match.actions
        state.log = None
        for position, action in enumerate(actions):
            if state.player == CHANCE:
                self._weigh_roll(state, action)
            else:
                if self.mind.senses.is_settled(state):
                    self._note(state, position)
                if position >= self._planned and (only is None or state.player in only):
                    self._weigh_plan(state, position)
            state.advance(action)
        if state.player == OVER or (state.player >= 0 and self.mind.senses.is_settled(state)):
            self._note(state, len(actions))
        return {
            "chances": self.chances,
            "positions": self.positions,
            "rounds": self.rounds,
            "turning_points": self._turning_points(),
            "seats": [_figures(seat) for seat in self.seats],
        }

    def _note(self, state: State, position: int) -> None:
        self._round = state.view(None)["round"]
        self.positions.append(position)
        self.rounds.append(self._round)
        self.chances.append(self.mind.judge(state).chances)

    def _weigh_roll(self, state: State, rolled: int) -> None:
        odds = dict(state.chance_outcomes())
        if len(odds) == 1:
            return
        if len(odds) > MOST_OUTCOMES:
            drawn = [state.sample(self.uniform()) for _ in range(MOST_OUTCOMES)]
            odds = {outcome: drawn.count(outcome) / MOST_OUTCOMES for outcome in drawn}
        self.futures.shuffle()
        after = {outcome: self._chances_after(state, outcome) for outcome in {*odds, rolled}}
        for number, seat in enumerate(self.seats):
            mean = sum(share * after[outcome][number] for outcome, share in odds.items())
            seat.luck += after[rolled][number] - mean

    def _chances_after(self, start: State, outcome: int) -> list[float]:
        """Of each seat's team, at the next position that can be judged, over a few futures."""
        mind, futures = self.mind, max(1, self.playouts // 8)
        totals = [0.0] * len(self.seats)
        for future in range(futures):
            self.futures.enter(future)
            state = start.clone()
            state.advance(outcome)
            while state.player == CHANCE or not (
                state.player == OVER or mind.senses.is_settled(state)
            ):
                if state.player == CHANCE:
                    state.advance(state.sample(self.futures.next_in(mind.senses.stream(state))))
                else:
                    state.advance(mind.pick(state, NO_VERBS))
            outlook = mind.judge(state)
            for seat in range(len(totals)):
                totals[seat] += outlook.chance(seat) / futures
        return totals

    def _weigh_plan(self, state: State, position: int) -> None:
        seat, after, played = state.player, state.clone(), Plan([], 0.0)
        for action in self.match.actions[position:]:
            if played.actions and not goes_on(self.mind, after, seat, len(played.actions)):
                break
            played.actions.append(action)
            after.advance(action)
        self._planned = position + len(played.actions)
        seen = state.determinize(seat, self.uniform)
        self.search.futures.shuffle()
        plans = self.search.race(seen, Budget(0.0, self.playouts), False)
        rival = other_than(self.mind, seen, played.actions, plans)
        if rival is None:
            return
        self.seats[seat].decisions += 1
        found = self.search.contrast(seen, played, rival, max(4, self.playouts // 2))
        if abs(found.chance) > max(TRIFLE, SURE * found.error):
            verdict = Verdict(position, self._round, found.chance, played.actions, rival.actions)
            self.seats[seat].verdicts.append(verdict)

    def _turning_points(self) -> list[Json]:
        """The largest swings from one judged position to the next, in the order of the game."""
        swings = []
        for index, (before, after) in enumerate(pairwise(self.chances)):
            changes = [new - old for old, new in zip(before, after, strict=True)]
            seat = changes.index(max(changes))
            if changes[seat] >= TURNING:
                place = {"position": self.positions[index], "until": self.positions[index + 1]}
                change = {"seat": seat, "before": before[seat], "after": after[seat]}
                swings.append({**place, "round": self.rounds[index], **change})
        swings.sort(key=lambda swing: swing["before"] - swing["after"])
        return sorted(swings[: LISTED + 1], key=lambda swing: swing["position"])


def _figures(seat: SeatReview) -> Json:
    ranked = sorted(seat.verdicts, key=lambda verdict: verdict.gain)
    return {
        "luck": seat.luck,
        "errors": sum([-verdict.gain for verdict in ranked if verdict.gain < 0], 0.0),
        "decisions": seat.decisions,
        "worst": [asdict(verdict) for verdict in ranked[:LISTED] if verdict.gain < 0],
        "best": [asdict(verdict) for verdict in ranked[::-1][:LISTED] if verdict.gain > 0],
    }


def worded(figures: Json, match: Match, narrator: Narrator) -> Json:
    """The figures of a review, with each plan and each turning point in words."""

    def told(verdict: Json) -> Json:
        state = match.state_at(verdict["position"])
        return verdict | {key: tell(narrator, state, verdict[key]) for key in ("plan", "rival")}

    def story(swing: Json) -> Json:
        start, end = (match.log_length_at(swing[key]) for key in ("position", "until"))
        events = match.events(None, start, end)
        # What was done says more than the dice that did it, or than whose turn came next.
        telling = [e for e in events if e["event"] not in ("roll", "turn", "order")] or events
        labels = Labels(narrator, match.state_at(swing["position"]).view(None))
        lines = [labels.line(text, e) for e in telling[-LISTED:] if (text := narrator.event(e))]
        return swing | {"events": lines}

    seats = [
        seat | {key: list(map(told, seat[key])) for key in ("worst", "best")}
        for seat in figures["seats"]
    ]
    return figures | {"seats": seats, "turning_points": list(map(story, figures["turning_points"]))}

"""Luck: what the dice and the cards gave each seat, beside what they give on average.

A *run* goes from a roll up to the next position that can be judged, or to the first choice that
the bot would not have made. Its luck is the winning chance at its end less that at its start, so
the errors of a die-by-die sum cancel, and no choice is counted as luck.
"""

from dataclasses import dataclass
from random import Random

from bourgade.bots.futures import Futures
from bourgade.bots.model import NO_VERBS, Model
from bourgade.core.game import CHANCE, OVER, State


@dataclass(frozen=True)
class Estimate:
    """By seat: a winning chance, and the variance that sampling left in it."""

    chances: list[float]
    variances: list[float]


class Luck:
    """Sums the luck of a game whose steps it is shown in order."""

    def __init__(self, model: Model, samples: int, seed: int) -> None:
        self.model = model
        self.samples = samples
        self.totals = [0.0] * model.extractor.players
        self.variances = [0.0] * model.extractor.players
        self._random = Random(seed)
        self._futures = Futures(self._random.random)
        self._start: Estimate | None = None

    def see(self, state: State, action: int) -> None:
        """A position, and the step that is about to be played in it."""
        if state.player == CHANCE:
            if self._start is None and len(state.legal) > 1:
                self._start = self._estimate(state)
        elif self._start is not None and (
            self.model.extractor.is_settled(state) or action != self.model.pick(state, NO_VERBS)
        ):
            self.close(state)

    def close(self, state: State) -> None:
        """End the run that is under way, if there is one."""
        if (start := self._start) is None:
            return
        end, self._start = self._estimate(state), None
        for seat in range(len(self.totals)):
            self.totals[seat] += end.chances[seat] - start.chances[seat]
            self.variances[seat] += end.variances[seat] + start.variances[seat]

    def _estimate(self, state: State) -> Estimate:
        """The mean of two walks, whose difference tells how well it is known."""
        first, is_exact = self._walk(state)
        second = first if is_exact else self._walk(state)[0]
        pairs = list(zip(first, second, strict=True))
        return Estimate([(a + b) / 2 for a, b in pairs], [(a - b) ** 2 / 4 for a, b in pairs])

    def _walk(self, start: State) -> tuple[list[float], bool]:
        """The mean chances at the next judged position, and whether every outcome was followed."""
        model, futures = self.model, self._futures
        futures.shuffle()
        totals, is_exact, lone = [0.0] * len(self.totals), True, 0
        branches = [(start.clone(), 1.0)]
        while branches:
            state, weight = branches.pop()
            is_lone = weight * self.samples < 1.5  # Too light to be worth splitting again.
            if is_lone:
                futures.enter(lone := lone + 1)
            while state.player != OVER:
                if state.player != CHANCE:
                    if model.extractor.is_settled(state):
                        break
                    state.advance(model.pick(state, NO_VERBS))
                elif is_lone:
                    is_exact = is_exact and len(state.legal) == 1
                    state.advance(state.sample(futures.next_in(model.extractor.stream(state))))
                else:
                    break
            if state.player == CHANCE:
                shares = self._split(state, weight * self.samples)
                is_exact = is_exact and shares == dict(state.chance_outcomes())
                for outcome, share in shares.items():
                    branch = state.clone()
                    branch.advance(outcome)
                    branches.append((branch, weight * share))
            else:
                judged = model.judge(state)
                for seat in range(len(totals)):
                    totals[seat] += weight * judged.chance(seat)
        return totals, is_exact

    def _split(self, state: State, samples: float) -> dict[int, float]:
        """An outcome that is worth a sample keeps its odds. The rest are drawn, evenly spread."""
        odds = state.chance_outcomes()
        shares = {outcome: share for outcome, share in odds if share * samples >= 1}
        rare = [(outcome, share) for outcome, share in odds if outcome not in shares]
        if rare:
            mass = sum(share for _outcome, share in rare)
            stride = mass / max(1, round(mass * samples))
            ahead = self._random.random() * stride
            for outcome, share in rare:
                ahead -= share
                while ahead < 0:
                    shares[outcome] = shares.get(outcome, 0.0) + stride
                    ahead += stride
        return shares

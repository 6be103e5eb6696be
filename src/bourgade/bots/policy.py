"""A game's rules of thumb: what `greedy` plays, and what guides `search`."""

from __future__ import annotations

from bourgade.bots.futures import Futures
from bourgade.core.game import STEP_MASK, State, Uniform


class Policy:
    """Heuristics for one game. They keep nothing between calls and never change the state."""

    def rate(self, state: State) -> list[float]:
        """How good each of `state.legal` looks to the deciding seat, in about points of score."""
        raise NotImplementedError

    def worth(self, state: State) -> list[float]:
        """A guess at each seat's final score, in any state."""
        return [float(score) for score in state.scores()]

    def clock(self, state: State) -> int:
        """A count that grows as the game goes on."""
        return 0

    def horizon(self, state: State) -> int:
        """The reading of `clock` at which a look ahead from here may stop and ask for `worth`."""
        return 1

    def doubt(self, state: State) -> float:
        """How far below the best rating an action can be here and still deserve a look."""
        return 100.0

    def family(self, state: State, action: int) -> int:
        """A number shared by actions so alike that only the best rated deserves a look."""
        return action

    def luck(self, state: State, futures: Futures) -> float:
        """The number for a chance step, taken so that like rolls match between playouts."""
        return futures.next_in(state.asked & STEP_MASK)

    def pick(self, state: State, uniform: Uniform | None) -> int:
        """The best-rated action. A tie is broken at random, or with no generator by order."""
        legal = state.legal
        if len(legal) == 1:
            return legal[0]
        best = -1e18
        choice = 0
        ties = 0
        for index, rating in enumerate(self.rate(state)):
            if rating > best:
                best = rating
                choice = index
                ties = 1
            elif rating == best and uniform is not None:
                ties += 1
                if uniform() * ties < 1.0:
                    choice = index
        return legal[choice]

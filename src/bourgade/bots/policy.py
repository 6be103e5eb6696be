"""A game's rules of thumb: what `greedy` plays, and what guides `search`."""

from __future__ import annotations

from bourgade.core.game import State, Uniform


class Policy:
    """Heuristics for one game. They keep nothing between calls and never change the state."""

    def rate(self, state: State) -> list[float]:
        """How good each of `state.legal` looks to the deciding seat, in about points of score."""
        raise NotImplementedError

    def worth(self, state: State) -> list[float]:
        """A guess at each seat's final score, in any state."""
        return [float(score) for score in state.scores()]

    def pick(self, state: State, uniform: Uniform) -> int:
        """The best-rated action, with ties broken at random."""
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
            elif rating == best:
                ties += 1
                if uniform() * ties < 1.0:
                    choice = index
        return legal[choice]

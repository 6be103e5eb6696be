"""What a seat has earned so far, by each kind of reward. A step pays the change."""

from __future__ import annotations

from bourgade.core.game import OVER, State
from bourgade.errors import BourgadeError


def is_by_score(reward: str) -> bool:
    if reward not in ("win", "score"):
        raise BourgadeError(f"reward is 'win' or 'score', not {reward!r}")
    return reward == "score"


def payoffs(state: State, players: int) -> list[float]:
    """Zero for all until the game is over; then the winners share 1, or all do if nobody won."""
    if state.player != OVER:
        return [0.0] * players
    winners = state.winners() or list(range(players))
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(players)]


def lead(state: State, seat: int) -> float:
    """A seat's score less the best of its rivals'."""
    scores, teams = state.scores(), state.get_game().teams
    return float(scores[seat] - max([s for n, s in enumerate(scores) if teams[n] != teams[seat]]))

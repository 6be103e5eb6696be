"""What each step pays the seats, by each kind of reward."""

from __future__ import annotations

from bourgade.core.errors import BourgadeError
from bourgade.core.game import OVER, State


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


def has_won(state: State, seat: int) -> bool:
    """Whether a seat is among the winners of a game that is not a draw between all the teams."""
    winners, teams = state.winners(), state.get_game().teams
    return seat in winners and {teams[winner] for winner in winners} != set(teams)


class Rewards:
    """The rewards of one game."""

    def __init__(self, players: int, by_score: bool) -> None:
        self.players = players
        self.by_score = by_score
        self.nothing = [0.0] * players
        self.paid = self.nothing
        self.scores = [0] * players

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.players, self.by_score

    def collect(self, state: State) -> list[float]:
        """What each seat has earned since the last call. The list must not be changed."""
        if not self.by_score and state.player != OVER:
            return self.nothing
        before = self.paid
        self.paid = self._leads(state) if self.by_score else payoffs(state, self.players)
        return [self.paid[seat] - before[seat] for seat in range(self.players)]

    def _leads(self, state: State) -> list[float]:
        """Each seat's score less the best of its rivals'.

        Elimination sets a score to 0, which would be a gain for a seat that was below it. So an
        eliminated seat keeps a negative score, is paid nothing more, and ends behind.
        """
        seats, teams = range(self.players), state.get_game().teams
        scores = self.scores = [
            min(0, self.scores[seat]) if state.is_out(seat) else score
            for seat, score in enumerate(state.scores())
        ]
        leads = []
        for seat in seats:
            rivals = [scores[other] for other in seats if teams[other] != teams[seat]]
            lead = float(scores[seat] - (max(rivals) if rivals else 0))
            leads.append(min(lead, self.paid[seat], -1.0) if state.is_out(seat) else lead)
        return leads

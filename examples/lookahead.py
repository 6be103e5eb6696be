"""A bot of your own, for any of the games.

PYTHONPATH=examples bourgade simulate princes --bots lookahead.Lookahead,random --games 20
"""

from bourgade import State
from bourgade.bots import Bot


class Lookahead(Bot):
    """Tries each action on a copy of the state, and takes one that leaves it the best score."""

    def choose(self, state: State) -> int:
        def score_after(action: int) -> int:
            trial = state.clone()
            trial.apply(action)
            return trial.scores()[state.player]

        actions = state.legal_actions()
        self.random.shuffle(actions)
        return max(actions, key=score_after)

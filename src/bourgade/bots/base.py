"""What a bot is, and the wall between it and what its seat may not see."""

import operator
from random import Random

from bourgade.core.game import Game, State


class Bot:
    """A player. Subclass it and write `choose`; draw any randomness from `self.random`."""

    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.random = Random(operator.index(seed))

    def choose(self, state: State) -> int:
        """One of `state.legal_actions()`. The state is the bot's own copy, to change freely."""
        raise NotImplementedError

    def decide(self, state: State) -> int:
        """Call `choose` on a copy of the real state in which the other hands are redrawn."""
        if len(state.legal) == 1:
            return state.legal[0]
        return self.choose(state.determinize(state.player, self.random.random))


class RandomBot(Bot):
    """Picks any legal action."""

    def choose(self, state: State) -> int:
        return state.legal[int(self.random.random() * len(state.legal))]

    def decide(self, state: State) -> int:
        # It reads its own legal actions alone, so it needs no copy.
        return self.choose(state)


def safe_decide(bot: Bot, state: State) -> tuple[int, str | None]:
    """The bot's action; or, if it fails or answers illegally, a legal one and what went wrong."""
    try:
        action = operator.index(bot.decide(state))
    except Exception as error:
        return state.legal[0], f"{type(error).__name__}: {error}"
    if action not in state.legal:
        return state.legal[0], f"illegal action {action}"
    return action, None

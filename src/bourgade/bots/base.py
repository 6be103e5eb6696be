"""What a bot is, and the wall between it and what its seat may not see."""

import operator
from random import Random

from bourgade.core.game import Game, State


class Bot:
    """A player. Subclass it and write `choose`; draw any randomness from `self.random`."""

    most_seconds: float | None = None  # Set it to shorten the thinking of a built-in bot.

    def __init__(self, game: Game, seed: int, argument: str | None = None) -> None:
        self.game = game
        self.argument = argument  # What follows the @ in the bot's name.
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


class Forbidden(Bot):
    """Another bot, which is not shown the actions with certain verbs while it has others."""

    def __init__(self, bot: Bot, verbs: frozenset[str]) -> None:
        super().__init__(bot.game, 0)
        self.bot = bot
        self.verbs = verbs

    def decide(self, state: State) -> int:
        from bourgade.bots.model import is_among

        allowed = [a for a in state.legal if not is_among(state.describe(a)["verb"], self.verbs)]
        narrowed = state.clone()
        narrowed.legal = allowed or state.legal
        return self.bot.decide(narrowed)


def safe_decide(bot: Bot, state: State) -> tuple[int, str | None]:
    """The bot's action; or, if it fails or answers illegally, a legal one and what went wrong."""
    try:
        action = operator.index(bot.decide(state))
    except Exception as error:
        return state.legal[0], f"{type(error).__name__}: {error}"
    if action not in state.legal:
        return state.legal[0], f"illegal action {action}"
    return action, None

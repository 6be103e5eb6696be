"""The bots, by name: `random`, `greedy` and `search`."""

from bourgade.bots.base import Bot, RandomBot
from bourgade.core.game import Game

__all__ = ["Bot", "make_bot"]


def make_bot(spec: str, game: Game, seed: int) -> Bot:
    """The bot of a name."""
    return RandomBot(game, seed)

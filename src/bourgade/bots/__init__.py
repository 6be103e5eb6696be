"""The bots: `random`, `novice`, `greedy`, `search`, and the class that a user's own bot extends."""

from bourgade.bots.base import Bot
from bourgade.bots.specs import make_bot

__all__ = ["Bot", "make_bot"]

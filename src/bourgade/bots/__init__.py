"""The bots: `random`, `greedy`, `search`, and the class that a user's own bot extends."""

from bourgade.bots.base import Bot, safe_decide
from bourgade.bots.specs import make_bot

__all__ = ["Bot", "make_bot", "safe_decide"]

"""The bots: `random`, `novice`, `greedy`, `search`, and the class that a user's own bot extends."""

from bourgade.bots.base import Bot, safe_decide
from bourgade.bots.specs import LEVELS, is_built_in, make_bot

__all__ = ["LEVELS", "Bot", "is_built_in", "make_bot", "safe_decide"]

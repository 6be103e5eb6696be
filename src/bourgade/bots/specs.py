"""Bots by name, with their budgets, and users' own bots by import path."""

import importlib
import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from bourgade.bots.base import Bot, Forbidden, RandomBot
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Game
from bourgade.text.locale import Domain

_ = Domain("bots").gettext

NAMES = ("random", "novice", "greedy", "search")
LEVELS = {"easy": "novice", "normal": "search:0.1s", "hard": "search:0.5s"}
MOST_SECONDS = 3600
MOST_PLAYOUTS = 10_000_000

_BUDGET = re.compile(r"([0-9]{1,9}(?:\.[0-9]{0,9})?|\.[0-9]{1,9}) ?(s|ms)|([0-9]{1,9})")


def make_bot(spec: str, game: Game, seed: int, *, forbid: Iterable[str] = ()) -> Bot:
    """The bot of a name such as `greedy`, `search:0.1s`, `search:500@my.weights` or `module.Class`.

    It takes no action with a verb of `forbid` while it has another.
    """
    head, at, argument = (part.strip() for part in spec.partition("@"))
    verbs = frozenset(forbid)
    if at and not argument:
        raise BourgadeError(_("Nothing follows the @ in “{name}”.").format(name=spec.strip()[:80]))
    name, colon, budget = (part.strip() for part in head.lower().partition(":"))
    if name not in NAMES:
        bot = _imported(head, game, seed, [argument] if at else [])
    elif colon and name != "search":
        raise BourgadeError(_("The bot {name} takes no budget.").format(name=name))
    elif name != "random":
        return _learnt(name, budget if colon else None, game, seed, argument or None, verbs)
    elif at:
        raise BourgadeError(_("The bot random takes no weights."))
    else:
        bot = RandomBot(game, seed)
    return Forbidden(bot, verbs) if verbs else bot


def is_built_in(spec: str) -> bool:
    """Whether a name stands for one of our bots, rather than for a user's class."""
    return _name_of(spec) in NAMES


def is_weak(spec: str) -> bool:
    """Whether a name stands for one of our bots that does not look ahead."""
    return is_built_in(spec) and _name_of(spec) != "search"


def _name_of(spec: str) -> str:
    return spec.partition("@")[0].partition(":")[0].strip().lower()


def _learnt(
    name: str, budget: str | None, game: Game, seed: int, path: str | None, verbs: frozenset[str]
) -> Bot:
    from bourgade.bots.builtin import GreedyBot, NoviceBot, SearchBot

    bot = {"novice": NoviceBot, "greedy": GreedyBot, "search": SearchBot}[name](game, seed, path)
    bot.forbidden = verbs
    if isinstance(bot, SearchBot) and budget is not None:
        bot.seconds, bot.playouts = _budget(budget)
    return bot


def _budget(text: str) -> tuple[float, int]:
    """Seconds and playouts, of which one is 0."""
    found = _BUDGET.fullmatch(text.lower())
    if found and found[3] and 0 < int(found[3]) <= MOST_PLAYOUTS:
        return 0.0, int(found[3])
    if found and found[1]:
        seconds = float(found[1]) / (1000 if found[2] == "ms" else 1)
        if 0 < seconds <= MOST_SECONDS:
            return seconds, 0
    message = _(
        "“{budget}” is not a budget. Give a time above 0 and up to {seconds}s, as in search:0.1s,"
        " or from 1 to {playouts} iterations, as in search:500."
    )
    raise BourgadeError(
        message.format(budget=text[:40], seconds=MOST_SECONDS, playouts=MOST_PLAYOUTS)
    )


def _imported(path: str, game: Game, seed: int, arguments: list[str]) -> Bot:
    """A user's bot, from `module.Class` or `module:Class`."""
    module, _dot, name = path.replace(":", ".").rpartition(".")
    if not module or not all(part.isidentifier() for part in [*module.split("."), name]):
        message = _(
            "There is no bot called “{name}”. The bots are random, novice, greedy and search,"
            " or your own as module.Class."
        ).format(name=path[:80])
        for close in get_close_matches(path.partition(":")[0].lower()[:80], NAMES, 1):
            message += " " + _("Did you mean {name}?").format(name=close)
        raise BourgadeError(message)
    try:
        found: Any = getattr(importlib.import_module(module), name)
        is_bot = isinstance(found, type) and issubclass(found, Bot)
        bot: Bot | None = found(game, seed, *arguments) if is_bot else None
    except Exception as error:
        message = _("The bot {name} cannot be loaded: {error}")
        cause = f"{type(error).__name__}: {error}"
        raise BourgadeError(message.format(name=path, error=cause)) from error
    if bot is None:
        raise BourgadeError(_("{name} is not a subclass of bourgade.bots.Bot.").format(name=path))
    return bot

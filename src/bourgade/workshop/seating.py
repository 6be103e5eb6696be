"""Who sits where, and the seeds of their dice and their choices."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random

from bourgade.bots import Bot, make_bot
from bourgade.core.game import Game, Uniform
from bourgade.errors import BourgadeError
from bourgade.locale import Domain

_ = Domain("workshop").gettext


def derive(seed: int, part: int | str) -> int:
    """An unrelated seed for one part of a run or a game, the same in every process.

    It has at most 15 digits, all of which a spreadsheet keeps.
    """
    return int.from_bytes(blake2b(f"{seed}:{part}".encode(), digest_size=6).digest())


def line_up(names: Sequence[str], game: Game) -> tuple[str, ...]:
    """A bot's name for each seat, from one name for each or one for all."""
    if len(names) not in (1, game.players):
        message = _(
            "{count} bots are named for {players} seats: name one for each, or one for all."
        )
        raise BourgadeError(message.format(count=len(names), players=game.players))
    for name in names:
        make_bot(name, game, 0)
    return tuple(names) * (game.players // len(names))


def rotated(names: tuple[str, ...], number: int) -> tuple[str, ...]:
    """The line-up of a run's game: every bot moves on by one seat from game to game.

    >>> rotated(("a", "b", "c"), 1)
    ('c', 'a', 'b')
    """
    cut = -number % len(names)
    return names[cut:] + names[:cut]


def sit_down(game: Game, names: Sequence[str], seed: int) -> tuple[list[Bot], Uniform]:
    """The bots and the dice of the game that has this seed."""
    bots = [make_bot(name, game, derive(seed, f"seat {seat}")) for seat, name in enumerate(names)]
    return bots, Random(derive(seed, "dice")).random

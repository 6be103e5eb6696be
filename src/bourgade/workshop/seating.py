"""Who sits where, and the seeds of their dice and their choices."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random

from bourgade.bots import Bot, make_bot
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Game, Uniform
from bourgade.text.locale import Domain

_ = Domain("workshop").gettext

FORBIDDEN = " (forbidden)"  # After the name of the one bot that may not use some verbs.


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


def checked_verbs(text: str, game: Game) -> list[str]:
    """The verbs of `--forbid`. A misspelt one would forbid nothing, and mislead."""
    from bourgade.text.narrator import Narrator

    known = sorted(Narrator(game, "en", []).verbs())
    verbs = list(dict.fromkeys(verb.strip().lower() for verb in text.split(",")))
    for verb in verbs:
        if verb not in known:
            message = _("This game has no verb “{verb}”. Its verbs are: {verbs}.")
            raise BourgadeError(message.format(verb=verb[:40], verbs=", ".join(known)))
    return verbs


def rotated(names: tuple[str, ...], number: int) -> tuple[str, ...]:
    """The line-up of a run's game: every bot moves on by one seat from game to game.

    >>> rotated(("a", "b", "c"), 1)
    ('c', 'a', 'b')
    """
    cut = -number % len(names)
    return names[cut:] + names[:cut]


def drawn_up(names: tuple[str, ...], seats: int, number: int) -> tuple[str, ...]:
    """The line-up of a tournament's game. Each is played from every seat before the next.

    A cycle of line-ups gives every bot as many seats, and the next cycle has them in a new order.
    """
    cycle, place = divmod(number // seats, len(names))
    order = Random(cycle).sample(names, len(names))
    return rotated(tuple(order[(place + seat) % len(order)] for seat in range(seats)), number)


def sit_down(
    game: Game, names: Sequence[str], seed: int, forbid: Sequence[str] = ()
) -> tuple[list[Bot], Uniform]:
    """The bots and the dice of the game that has this seed. `forbid` binds the marked bot."""
    bots = [
        make_bot(
            name.removesuffix(FORBIDDEN),
            game,
            derive(seed, f"seat {seat}"),
            forbid=forbid if name.endswith(FORBIDDEN) else (),
        )
        for seat, name in enumerate(names)
    ]
    return bots, Random(derive(seed, "dice")).random

"""The arguments that several commands share, and their checks."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from bourgade import load
from bourgade.core.errors import BourgadeError
from bourgade.core.files import check_writable
from bourgade.core.game import Game
from bourgade.text.locale import Domain

_ = Domain("cli").gettext

# The bot that a verdict rests on. Its budget is in playouts, so that a seed repeats.
JUDGE = "search:20"

GameName = Annotated[
    str,
    typer.Argument(metavar="GAME", help=_("A built-in name, such as harbour, or a file.")),
]
Bots = Annotated[
    str,
    typer.Option(
        metavar="BOT,...",
        help=_(
            "One bot for each seat, or one for all: random, novice, greedy, search, search:0.1s, "
            "search:500@WEIGHTS, or the import path of your own."
        ),
    ),
]
Players = Annotated[
    int | None,
    typer.Option(metavar="N", help=_("How many seats; by default, as many as the bots named.")),
]
BlankMap = Annotated[
    bool | None,
    typer.Option(
        "--blank-map/--no-blank-map",
        show_default=False,
        help=_("Whether the map starts face down."),
    ),
]
Difficulty = Annotated[
    str | None, typer.Option(metavar="easy|normal|hard", help=_("For a scenario that has them."))
]
AsJson = Annotated[bool, typer.Option("--json", help=_("Print JSON, for programs."))]

Games = Annotated[int, typer.Option(min=1, metavar="N", help=_("How many games to play."))]
RunSeed = Annotated[int, typer.Option(metavar="N", help=_("The same seed plays the same games."))]
Workers = Annotated[
    int | None,
    typer.Option(
        min=1, max=512, metavar="N", help=_("How many processes; by default, one for each core.")
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help=_("Play on the Dask cluster of this scheduler.")),
]
Report = Annotated[
    Path | None, typer.Option(metavar="FILE", help=_("Write an HTML page with charts."))
]
Records = Annotated[
    Path | None, typer.Option(metavar="DIR", help=_("Write each game’s record in this folder."))
]
Rules = Annotated[
    bool, typer.Option("--rules", help=_("Also count how often each rule and feature comes up."))
]


def bot_names(bots: str) -> list[str]:
    """The names in `--bots`."""
    names = [name.strip() for name in bots.split(",")]
    if not all(names):
        raise BourgadeError(_("--bots has an empty name. Write it as in: --bots greedy,random"))
    find_own_bots(names)
    return names


def find_own_bots(names: Iterable[str]) -> None:
    """A bot of the user's own may be in the current directory."""
    from bourgade.bots.specs import is_built_in

    if not all(map(is_built_in, names)) and os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())


def load_for(
    source: str,
    names: list[str],
    players: int | None,
    blank_map: bool | None,
    difficulty: str | None,
) -> Game:
    """The game, with a seat for each bot if several are named."""
    from bourgade.scenario.options import options_of

    if players is None and len(names) > 1:
        # If the scenario has no such table, `line_up` says that the bots are the cause.
        game = load(source, blank_map=blank_map, difficulty=difficulty)
        if len(names) == game.players or len(names) not in options_of(game.scenario)["players"]:
            return game
        players = len(names)
    return load(source, players=players, blank_map=blank_map, difficulty=difficulty)


def check_outputs(outputs: list[Path | None], inputs: list[str]) -> None:
    """Refuse, before any work is done, files that cannot be written or must not be."""
    taken = {os.path.realpath(name) for name in inputs if os.path.isfile(name)}
    for path in filter(None, outputs):
        real = os.path.realpath(path)
        if real in taken:
            message = _("{path} is already used by this command. Choose another file to write.")
            raise BourgadeError(message.format(path=path))
        taken.add(real)
        try:
            check_writable(path)
        except OSError as error:
            message = _("Cannot write {path}: {reason}")
            raise BourgadeError(message.format(path=path, reason=error.strerror)) from None

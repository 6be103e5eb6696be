"""`bourgade replay`: check a record and tell its game."""

from pathlib import Path
from typing import Annotated

import typer

from bourgade.cli import options
from bourgade.cli.terminal import print_json
from bourgade.errors import BourgadeError
from bourgade.locale import Domain

_ = Domain("cli").gettext

HELP = _("Check a record against the rules, and tell its game.")


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_("The record of a game."))],
    as_json: options.AsJson = False,
) -> None:
    from bourgade.cli.story import Story, result
    from bourgade.match import Match, read_record
    from bourgade.match.record import MAX_RECORD_BYTES

    try:
        with file.open("rb") as source:
            data = source.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        message = _("Cannot read {path}: {reason}")
        raise BourgadeError(message.format(path=file, reason=error.strerror)) from None
    record = read_record(data)
    match = Match.from_record(record)
    if as_json:
        print_json(result(match))
        return
    seats = range(1, match.game.players + 1)
    names = record.get("names") or [_("Player {number}").format(number=seat) for seat in seats]
    Story(match, names).conclude()

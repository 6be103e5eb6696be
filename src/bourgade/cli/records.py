"""Opening the record that a command names."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bourgade.core.errors import BourgadeError
from bourgade.text.locale import Domain

if TYPE_CHECKING:
    from bourgade.match import Match

_ = Domain("cli").gettext

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help=_("The record of a game."))]


def open_record(file: Path) -> tuple["Match", list[str]]:
    """The game, and its players' names."""
    from bourgade.match import Match, read_record
    from bourgade.match.names import distinct, one_line
    from bourgade.match.record import MAX_RECORD_BYTES

    try:
        with file.open("rb") as source:
            record = read_record(source.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        message = _("Cannot read {path}: {reason}")
        raise BourgadeError(message.format(path=file, reason=error.strerror)) from None
    match = Match.from_record(record)
    seats = range(1, match.game.players + 1)
    given = record.get("names") or [""] * len(seats)
    fallback = _("Player {number}")
    return match, distinct(one_line(given[n - 1]) or fallback.format(number=n) for n in seats)

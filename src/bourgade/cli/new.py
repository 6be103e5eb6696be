"""`bourgade new`: write a copy of a scenario to edit."""

from pathlib import Path
from typing import Annotated

import typer

from bourgade.cli import options
from bourgade.cli.terminal import say
from bourgade.text.locale import Domain

_ = Domain("scenario").gettext

HELP = _("Write a commented copy of a scenario to edit.")


def command(
    game: options.GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_("The file to write."))],
    force: Annotated[
        bool, typer.Option("--force", help=_("Replace the file if it exists."))
    ] = False,
) -> None:
    from bourgade.scenario.copying import write_copy

    schema = write_copy(game, file, overwrite=force)
    message = _("Wrote {path}. Text editors take their completion from {schema}.")
    say(message.format(path=file, schema=schema))

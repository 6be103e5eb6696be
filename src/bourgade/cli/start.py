"""`bourgade` with no command: play in the browser."""

from typing import Annotated

import typer

import bourgade
from bourgade.core import game
from bourgade.text.locale import Domain

_ = Domain("cli").gettext

HELP = _(
    "The harbour, the wild beasts and the blank map. With no command, start the server on this "
    "computer and open the browser."
)
LANGUAGE_NOTE = _("Every command takes --lang en or --lang fr.")


def _show_version(asked: bool) -> None:
    if asked:
        build = "uncompiled" if game.__file__.endswith(".py") else "compiled"
        print(f"bourgade {bourgade.__version__} ({build})")
        raise typer.Exit


def command(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help=_("Show the version, and whether the engine is compiled."),
        ),
    ] = False,
    # Declared for the help alone: `main` has already taken it out of the arguments.
    lang: Annotated[
        str | None,
        typer.Option(metavar="en|fr", help=_("The language; by default, that of your locale.")),
    ] = None,
) -> None:
    if context.invoked_subcommand is None:
        from bourgade.web.run import serve

        serve(open_browser=True)

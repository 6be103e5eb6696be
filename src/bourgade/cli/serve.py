"""`bourgade serve`: the server, with no browser."""

from pathlib import Path
from typing import Annotated

import typer

from bourgade.core.errors import BourgadeError
from bourgade.text.locale import Domain

_ = Domain("cli").gettext

HELP = _("Start the server, without opening a browser.")


def command(
    host: Annotated[
        str, typer.Option(help=_("The address to listen on; 0.0.0.0 lets friends join."))
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help=_("The port; by default, the first free from 8000.")),
    ] = None,
    data_dir: Annotated[
        Path | None,
        typer.Option(help=_("The folder of the saved games; by default, your data folder.")),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(help=_("The address that players use, behind a proxy."))
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=BOT", help=_("Offer this bot for seats; repeatable.")),
    ] = None,
) -> None:
    from bourgade.cli.options import find_own_bots
    from bourgade.web.run import serve

    bots: dict[str, str] = {}
    for entry in bot or ():
        name, _equals, spec = (part.strip() for part in entry.partition("="))
        if not name or not spec or name in bots:
            message = _("Write --bot as in Mine=search@my.weights, with a new name each time.")
            raise BourgadeError(message)
        bots[name] = spec
    find_own_bots(bots.values())
    serve(host, port, data_dir, open_browser=False, public_url=public_url, bots=bots)

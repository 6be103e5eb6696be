"""Starts the server."""

import gc
import logging
import os
import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from pathlib import Path

import platformdirs
import uvicorn

from bourgade.text.locale import Domain
from bourgade.web.access.site import url_of
from bourgade.web.app import DEFAULT_LIMITS, create_app
from bourgade.web.browser import opening
from bourgade.web.limits import Limits
from bourgade.web.listening import configure, listen
from bourgade.web.notices.channels import Channels

_ = Domain("server").gettext


class Announced(uvicorn.Server):
    """Calls a function as soon as it answers requests."""

    def __init__(self, config: uvicorn.Config, announce: Callable[[], None]) -> None:
        super().__init__(config)
        self._announce = announce

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started and not self.should_exit:
            self._announce()


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    data_dir: str | os.PathLike[str] | None = None,
    open_browser: bool = False,
    public_url: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
    bots: Mapping[str, str] | None = None,
    on_ready: Callable[[str], None] | None = None,
) -> None:
    """Serve until Ctrl-C. With no port, it takes the first free one from 8000.

    `on_ready` is given the address, without the owner's key, once it answers.
    """
    directory = data_dir or platformdirs.user_data_dir("bourgade", appauthor=False)
    public_url = public_url or os.environ.get("BOURGADE_PUBLIC_URL") or None
    channels = Channels(os.environ.get("BOURGADE_NOTIFY", ""))
    with listen(host, port) as listener, ExitStack() as stack:
        app = create_app(
            directory,
            host=host,
            public_url=public_url,
            limits=limits,
            bots=bots,
            warm=True,
            channels=channels,
        )
        bound, port = listener.getsockname()[:2]
        here = url_of("localhost" if ip_address(bound).is_unspecified else host, port)
        own = f"{here}/#owner={app.state.site.key}"

        def announce() -> None:
            line = _("Bourgade is at {url} (listening on {address}; Ctrl-C to stop)")
            print(line.format(url=own, address=url_of(bound, port).partition("//")[2]))
            print(_("Keep that address to yourself: it opens all the games that you create."))
            if base := app.state.site.base(port):
                print(_("Friends can reach it at {url}").format(url=base))
            if channels:
                print(_("Turn notices go to the addresses in BOURGADE_NOTIFY."))
            print(_("Games are saved in {path}").format(path=directory), flush=True)
            if open_browser:
                stack.enter_context(opening(own, Path(directory)))
            if on_ready:
                on_ready(here)

        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        tune(limits)
        with suppress(KeyboardInterrupt):
            Announced(configure(app, limits), announce).run([listener])


def tune(limits: Limits) -> None:
    """Fit this process to hold thousands of sockets."""
    sys.setswitchinterval(0.0002)  # A thread that reads a file gives way to the tables sooner.
    # Each full collection walks every table and socket, and holds up all the games meanwhile.
    gc.freeze()
    gc.set_threshold(10_000)
    if sys.platform != "win32":
        import resource

        count = limits.sockets + 1000
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

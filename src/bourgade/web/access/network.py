"""Opens a running server to the local network, and closes it again, when its owner asks."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from bourgade.text.locale import Domain
from bourgade.web.access import interfaces
from bourgade.web.access.site import Site
from bourgade.web.limits import Limits
from bourgade.web.listening import configure, listen
from bourgade.web.refusal import Refusal

_ = Domain("server").gettext


class SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is for the first server, which stops this one."""
        yield


class LocalNetwork:
    """A second listener for the same application. Nothing of it is stored, so a restart ends it."""

    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app = app
        self._site = site
        self._limits = limits
        self._server: SecondServer | None = None
        self._serving: asyncio.Task[None] | None = None

    async def open(self, address: str, port: int) -> None:
        """Listen on one address, so that no other network that the machine is on is let in."""
        if self._site.started_online:
            raise Refusal("conflict", _("This server was started open to other computers."))
        if address not in [each.address for each in interfaces.local()]:
            raise Refusal("invalid", _("That is not this computer’s address on a local network."))
        if address == self._site.opened:
            return
        await self.stop()
        listener = listen(address, port)
        config = configure(self._app, self._limits)
        config.lifespan = "off"
        self._server = SecondServer(config)
        self._serving = asyncio.create_task(self._server.serve([listener]))
        self._site.opened = address

    def close(self) -> None:
        """Stop listening and hang up. It does not wait: the request may have come that way."""
        self._site.opened = None
        if self._server is not None:
            self._server.should_exit = True

    async def stop(self) -> None:
        """Close, and wait until the port is free."""
        while self._serving is not None and not self._serving.done():
            self.close()
            await asyncio.wait([self._serving])

"""The web application, put together."""

import asyncio
import os
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from bourgade.core.errors import BourgadeError
from bourgade.text.locale import Domain
from bourgade.web import api
from bourgade.web.access.guard import Guard
from bourgade.web.access.network import LocalNetwork
from bourgade.web.access.site import Site, owner_key
from bourgade.web.limits import Limits
from bourgade.web.notices.channels import Channels
from bourgade.web.notices.watcher import Watcher
from bourgade.web.pages import (
    documents,
    drafts,
    editor,
    lessons,
    odds,
    offers,
    replays,
    rules,
    sharing,
    static,
)
from bourgade.web.processes.bots import COMMAND, Bots
from bourgade.web.processes.jobs import Jobs
from bourgade.web.refusal import Refusal, explain
from bourgade.web.storage.store import Store, failure
from bourgade.web.tables import live
from bourgade.web.tables.lobby import Lobby
from bourgade.web.tables.table import Services

_ = Domain("server").gettext

DEFAULT_LIMITS: Final = Limits()


class Compression(GZipMiddleware):
    """Of GET alone: other answers put tokens beside strangers' words, and sizes could leak them."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope.get("method") == "GET" else self.app)(scope, receive, send)


def create_app(
    data_dir: str | os.PathLike[str],
    *,
    host: str = "127.0.0.1",
    public_url: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
    bot_command: Sequence[str] = COMMAND,
    bots: Mapping[str, str] | None = None,
    warm: bool = False,
    channels: Channels | None = None,
) -> FastAPI:
    """The server of one data directory. Run it in one process: the tables live in its memory.

    `bots` are offered for seats, by name. With `warm`, their processes start with the server.
    Turn notices go to `channels`.
    """
    site, offered = Site(host, public_url), Bots(limits, bot_command, bots or {})
    lobby = Lobby(Services(Store(Path(data_dir)), offered, Jobs(), limits))
    site.key = owner_key(Path(data_dir))

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(job) for job in (lobby.sweep(), lobby.wake_bots())]
        if channels:
            app.state.watcher = Watcher(lobby, channels, site.public_url)
            tasks.append(asyncio.create_task(app.state.watcher.watch()))
        try:
            if warm:
                await offered.pool.warm()
            yield
        finally:
            for task in tasks:
                task.cancel()
            await app.state.network.stop()
            await lobby.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.lobby = lobby
    app.state.site = site
    app.state.network = LocalNetwork(app, site, limits)
    app.state.drafts = drafts.DraftFolder(Path(data_dir))
    app.state.sockets = Counter()
    app.add_middleware(Compression, compresslevel=4)
    app.add_middleware(Guard, site=site, limits=limits)
    app.exception_handler(BourgadeError)(_refused)
    app.exception_handler(sqlite3.Error)(_unstored)
    app.exception_handler(RequestValidationError)(_malformed)

    app.get("/healthz")(_health)
    app.include_router(static.router)
    app.include_router(documents.router)
    for module in (live, api, offers, replays, rules, editor, drafts, odds, lessons, sharing):
        app.include_router(module.router)
    return app


async def _health(request: Request) -> JSONResponse:
    lobby: Lobby = request.app.state.lobby
    health = {"status": "ok", "live_tables": len(lobby.live)}
    if trouble := lobby.services.store.trouble():
        return JSONResponse(health | {"status": "cannot save", "reason": str(trouble)}, 503)
    return JSONResponse(health)


async def _refused(_request: Request, error: BourgadeError) -> JSONResponse:
    status, body = explain(error)
    return JSONResponse(body, status)


async def _unstored(request: Request, error: sqlite3.Error) -> JSONResponse:
    return await _refused(request, failure(error))


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    place = ascii(".".join(str(part) for part in error.errors()[0]["loc"]))[:100]
    message = _("The request is not valid at {place}.").format(place=place)
    return await _refused(request, Refusal("invalid", message))

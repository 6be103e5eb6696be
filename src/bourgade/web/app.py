"""The web application, put together."""

import asyncio
import mimetypes
import os
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from bourgade.core.errors import BourgadeError
from bourgade.text.locale import Domain
from bourgade.web import CLIENT, api
from bourgade.web.access.guard import Guard
from bourgade.web.access.site import Site, owner_key
from bourgade.web.limits import Limits
from bourgade.web.pages import drafts, editor, lessons, odds, offers, replays, rules
from bourgade.web.processes.bots import COMMAND, Bots
from bourgade.web.processes.jobs import Jobs
from bourgade.web.refusal import Refusal, explain
from bourgade.web.storage.store import Store, failure
from bourgade.web.tables import live
from bourgade.web.tables.lobby import Lobby
from bourgade.web.tables.table import Services

_ = Domain("server").gettext

PAGES: Final = ("/", "/t/{table_id}", "/t/{table_id}/replay", "/lessons")
DEFAULT_LIMITS: Final = Limits()
# The Windows registry can give any of these another type, and browsers then refuse them.
MEDIA_TYPES: Final = {
    **{".html": "text/html", ".css": "text/css"},
    **{".js": "text/javascript", ".svg": "image/svg+xml"},
}


def create_app(
    data_dir: str | os.PathLike[str],
    *,
    host: str = "127.0.0.1",
    public_url: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
    bot_command: Sequence[str] = COMMAND,
    bots: Mapping[str, str] | None = None,
    warm: bool = False,
) -> FastAPI:
    """The server of one data directory. Run it in one process: the tables live in its memory.

    `bots` are offered for seats, by name. With `warm`, their processes start with the server.
    """
    site, offered = Site(host, public_url), Bots(limits, bot_command, bots or {})
    lobby = Lobby(Services(Store(Path(data_dir)), offered, Jobs(), limits))
    site.key = owner_key(Path(data_dir))

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(job) for job in (lobby.sweep(), lobby.wake_bots())]
        try:
            if warm:
                await offered.pool.warm()
            yield
        finally:
            for task in tasks:
                task.cancel()
            await lobby.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.lobby = lobby
    app.state.site = site
    app.state.drafts = drafts.DraftFolder(Path(data_dir))
    app.state.sockets = Counter()
    app.add_middleware(Guard, site=site, limits=limits)
    app.exception_handler(BourgadeError)(_refused)
    app.exception_handler(sqlite3.Error)(_unstored)
    app.exception_handler(RequestValidationError)(_malformed)

    app.get("/healthz")(_health)
    for path in PAGES:
        app.get(path)(_index)
    for module in (live, api, offers, replays, rules, editor, drafts, odds, lessons):
        app.include_router(module.router)
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=CLIENT), compresslevel=4))
    return app


async def _health(request: Request) -> JSONResponse:
    lobby: Lobby = request.app.state.lobby
    health = {"status": "ok", "live_tables": len(lobby.live)}
    if trouble := lobby.services.store.trouble():
        return JSONResponse(health | {"status": "cannot save", "reason": str(trouble)}, 503)
    return JSONResponse(health)


async def _index() -> FileResponse:
    return FileResponse(CLIENT / "index.html")


async def _refused(_request: Request, error: BourgadeError) -> JSONResponse:
    status, body = explain(error)
    return JSONResponse(body, status)


async def _unstored(request: Request, error: sqlite3.Error) -> JSONResponse:
    return await _refused(request, failure(error))


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    place = ascii(".".join(str(part) for part in error.errors()[0]["loc"]))[:100]
    message = _("The request is not valid at {place}.").format(place=place)
    return await _refused(request, Refusal("invalid", message))

"""The web application, put together."""

import asyncio
import mimetypes
import os
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from bourgade.errors import BourgadeError
from bourgade.locale import Domain
from bourgade.web import CLIENT, api
from bourgade.web.access.guard import Guard
from bourgade.web.access.site import Site
from bourgade.web.bots.pool import COMMAND, BotPool
from bourgade.web.limits import Limits
from bourgade.web.pages import editor, lessons, odds, rules
from bourgade.web.refusal import Refusal, explain
from bourgade.web.storage.store import Store
from bourgade.web.tables import live
from bourgade.web.tables.lobby import Lobby
from bourgade.web.tables.table import Services

_ = Domain("server").gettext

PAGES: Final = ("/", "/t/{table_id}", "/t/{table_id}/replay", "/lessons")
DEFAULT_LIMITS: Final = Limits()


def create_app(
    data_dir: str | os.PathLike[str],
    *,
    host: str = "127.0.0.1",
    public_url: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
    bot_command: Sequence[str] = COMMAND,
) -> FastAPI:
    """The server of one data directory. Run it in one process: the tables live in its memory."""
    site = Site(host, public_url)
    lobby = Lobby(Services(Store(Path(data_dir)), BotPool(limits, bot_command), limits))

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(lobby.sweep())
        try:
            yield
        finally:
            sweeper.cancel()
            await lobby.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.lobby = lobby
    app.state.site = site
    app.state.sockets = Counter()
    app.add_middleware(Guard, site=site, limits=limits)
    app.exception_handler(BourgadeError)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)

    app.get("/healthz")(_health)
    for path in PAGES:
        app.get(path)(_index)
    for module in (live, api, rules, editor, odds, lessons):
        app.include_router(module.router)
    # The Windows registry can call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", GZipMiddleware(StaticFiles(directory=CLIENT), compresslevel=4))
    return app


async def _health(request: Request) -> JSONResponse:
    return JSONResponse({"status": "ok", "live_tables": len(request.app.state.lobby.live)})


async def _index() -> FileResponse:
    return FileResponse(CLIENT / "index.html")


async def _refused(_request: Request, error: BourgadeError) -> JSONResponse:
    status, body = explain(error)
    return JSONResponse(body, status)


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    place = ascii(".".join(str(part) for part in error.errors()[0]["loc"]))[:100]
    message = _("The request is not valid at {place}.").format(place=place)
    return await _refused(request, Refusal("invalid", message))

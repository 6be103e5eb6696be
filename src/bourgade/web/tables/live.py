"""A page's WebSocket."""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from bourgade.core.errors import BourgadeError
from bourgade.text.locale import LANGUAGES, Domain, speaking
from bourgade.web.limits import Bucket
from bourgade.web.refusal import Refusal, explain
from bourgade.web.tables.lobby import Lobby
from bourgade.web.tables.messages import Hello
from bourgade.web.tables.session import Session
from bourgade.web.tables.table import Table
from bourgade.web.tables.viewer import GONE, TRY_AGAIN, Viewer

_ = Domain("server").gettext
router = APIRouter()

BAD_HELLO: Final = 1008
TOO_BIG: Final = 1009
PASSING: Final = ("limit", "storage")  # The refusals after which a page tries again by itself.


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    lobby: Lobby = socket.app.state.lobby
    sockets: Counter[str] = socket.app.state.sockets
    visitor, limits = socket.state.visitor, lobby.limits
    crowded = not visitor.local and sockets[visitor.address] >= limits.sockets_per_address
    if crowded or sockets.total() >= limits.sockets:
        await socket.close(TRY_AGAIN)
        return
    sockets[visitor.address] += 1
    try:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            await _serve(socket, lobby, table_id)
    finally:
        sockets -= {visitor.address: 1}


async def _serve(socket: WebSocket, lobby: Lobby, table_id: str) -> None:
    try:
        async with asyncio.timeout(lobby.limits.hello_seconds):
            hello = Hello.model_validate_json(await _receive(socket, lobby))
    except (TimeoutError, ValidationError):
        await socket.close(BAD_HELLO)
        return
    lang = hello.lang if hello.lang in LANGUAGES else "en"
    with speaking(lang):
        try:
            table = await lobby.prepared(table_id, lang)
            session = Session(lobby, table, _admit(table, hello, lang), socket.state.visitor)
        except BourgadeError as error:
            body = explain(error)[1]
            await socket.send_json({"type": "error", **body})
            await socket.close(TRY_AGAIN if body["code"] in PASSING else GONE)
            return
        writer = asyncio.create_task(_write(socket, session.viewer))
        pace = Bucket(lobby.limits.messages)
        try:
            session.table.enter(session.viewer, attended=hello.attended)
            while True:
                text = await _receive(socket, lobby)
                if delay := pace.borrow():
                    await asyncio.sleep(delay)
                if session.viewer.close_code is None:
                    await session.handle(text)
        finally:
            writer.cancel()
            session.table.leave(session.viewer)


def _admit(table: Table, hello: Hello, lang: str) -> Viewer:
    limits = table.services.limits
    viewer = Viewer(lang, hello.tokens, limits)
    viewer.shown = hello.show
    viewer.sit(table.seating)
    watching = sum(not other.held for other in table.audience.viewers)
    if not viewer.held and not viewer.host and watching >= limits.spectators:
        raise Refusal("limit", _("This table has too many spectators."))
    return viewer


async def _receive(socket: WebSocket, lobby: Lobby) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | bytes = message.get("text") or message.get("bytes") or ""
    if len(text) > lobby.limits.message_bytes:
        await socket.close(TOO_BIG)
        raise WebSocketDisconnect
    return text


async def _write(socket: WebSocket, viewer: Viewer) -> None:
    # Starlette raises RuntimeError on a socket that is already closing.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await viewer.next_message()) is not None:
            await socket.send({"type": "websocket.send", "text": message.decode()})
        await socket.close(viewer.close_code or TRY_AGAIN)

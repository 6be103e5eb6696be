"""A page's WebSocket: the messages that it may send, and who may send which."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from typing import Annotated, Final, Literal, assert_never

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bourgade.errors import BourgadeError
from bourgade.locale import LANGUAGES, Domain, speaking
from bourgade.web.bots.pool import BOTS, BotFault
from bourgade.web.limits import Bucket
from bourgade.web.refusal import Refusal, explain
from bourgade.web.tables.chances import odds_of
from bourgade.web.tables.lobby import Lobby
from bourgade.web.tables.seating import MAX_NAME, Level, Short, one_line
from bourgade.web.tables.table import Table
from bourgade.web.tables.viewer import GONE, TRY_AGAIN, Viewer

_ = Domain("server").gettext
logger = logging.getLogger(__name__)
router = APIRouter()

BAD_HELLO: Final = 1008
TOO_BIG: Final = 1009
MAX_CHAT: Final = 500

SeatNumber = Annotated[int, Field(ge=0, lt=100)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True)


class Hello(Message):
    type: Literal["hello"]
    tokens: list[str] = Field(default_factory=list, max_length=16)
    lang: str = "en"
    show: SeatNumber | None = None


class AboutAction(Message):
    type: Literal["act", "odds"]
    n: int
    action: int


class AboutState(Message):
    type: Literal["undo", "hint"]
    n: int


class Show(Message):
    type: Literal["show"]
    seat: SeatNumber | None


class Standing(Message):
    type: Literal["standing"]
    id: str
    value: Literal["off", "round", "always"]


class Chat(Message):
    type: Literal["chat"]
    text: str
    name: Short | None = None


class HandOver(Message):
    type: Literal["seat"]
    seat: SeatNumber
    level: Level | None


class Rename(Message):
    type: Literal["rename"]
    seat: SeatNumber
    name: Short


class Ping(Message):
    type: Literal["ping"]


Request = AboutAction | AboutState | Show | Standing | Chat | HandOver | Rename | Ping
REQUEST: Final[TypeAdapter[Request]] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


class Session:
    """One page at one table."""

    def __init__(self, lobby: Lobby, table: Table, hello: Hello) -> None:
        self._lobby = lobby
        self.table = table
        seating = table.seating
        lang = hello.lang if hello.lang in LANGUAGES else "en"
        self.viewer = viewer = Viewer(
            lang, seating.is_host(hello.tokens), seating.held(hello.tokens), lobby.limits
        )
        if hello.show in viewer.held:
            viewer.shown = hello.show
        watching = sum(not other.held for other in table.audience.viewers)
        if not viewer.held and not viewer.host and watching >= lobby.limits.spectators:
            raise Refusal("limit", _("This table has too many spectators."))
        self._hinting: asyncio.Task[None] | None = None

    async def handle(self, text: str | bytes) -> None:
        try:
            await self._carry_out(REQUEST.validate_json(text))
        except ValidationError:
            self._refuse(Refusal("invalid", _("The server did not understand this message.")))
        except BourgadeError as error:
            self._refuse(error)

    async def _carry_out(self, request: Request) -> None:
        table, viewer = self.table, self.viewer
        match request:
            case AboutAction() | AboutState() if request.n != table.number:
                viewer.tell({"type": "stale", "n": table.number})
                table.audience.restate(viewer)
            case AboutAction(type="act"):
                self._must_decide()
                table.act(request.action)
            case AboutAction():
                await self._odds(request)
            case AboutState(type="undo"):
                seat = table.seating.undoer(table.match, viewer.held)
                if seat is None:
                    raise Refusal("forbidden", _("There is nothing that you can undo."))
                table.undo(seat)
            case AboutState():
                self._must_decide()
                if self._hinting is not None or not table.hints.take():
                    raise Refusal("limit", _("Wait a moment before you ask for another hint."))
                self._hinting = asyncio.create_task(self._hint(request.n))
            case Show():
                table.audience.show(
                    viewer, None if request.seat is None else self._own(request.seat)
                )
            case Standing():
                table.set_standing(self._own(viewer.shown), request.id, request.value)
            case Chat():
                self._chat(request)
            case HandOver():
                if not viewer.host:
                    raise Refusal("forbidden", _("Only the host can do that."))
                table.hand_over(request.seat, request.level)
            case Rename():
                seat = self._own(request.seat)
                _pace(table.renames)
                table.rename(seat, request.name)
            case Ping():
                viewer.tell({"type": "pong"})
            case _:
                assert_never(request)

    def _own(self, seat: int | None) -> int:
        if seat is None or seat not in self.viewer.held:
            raise Refusal("forbidden", _("You do not hold that seat."))
        return seat

    def _must_decide(self) -> None:
        player = self.table.match.state.player
        if player != self.viewer.shown or self.table.seating.seats[player].level is not None:
            raise Refusal("forbidden", _("This is not your decision."))

    def _chat(self, request: Chat) -> None:
        text = one_line(request.text)
        if not 0 < len(text) <= MAX_CHAT:
            raise Refusal(
                "invalid", _("A message has from 1 to {limit} characters.").format(limit=MAX_CHAT)
            )
        _pace(self.viewer.chat)
        held, shown = self.viewer.held, self.viewer.shown
        seat = held[0] if shown is None and held else shown
        if seat is None:
            name = one_line(request.name or "")[:MAX_NAME] or _("Spectator")
        else:
            name = self.table.seating.seats[seat].name
        self.table.say({"name": name, "seat": seat, "text": text})

    async def _odds(self, request: AboutAction) -> None:
        self._must_decide()
        state = self.table.match.state
        if request.action not in state.legal:
            raise Refusal("invalid", _("That action is not possible now."))
        action, kinds = state.describe(request.action), self.table.shared.layout.get("kinds", {})
        odds = await self._lobby.in_thread(lambda: odds_of(action, kinds))
        self.viewer.tell({"type": "odds", "n": request.n, "action": request.action, **odds})

    async def _hint(self, number: int) -> None:
        try:
            # An action sent just behind the question may have been played by now.
            if number == self.table.number:
                action = await self.table.consult(BOTS["hard"])
                self.viewer.tell({"type": "hint", "n": number, "action": action})
        except BotFault as fault:
            logger.warning("A hint failed (%s)", fault)
            self._refuse(Refusal("conflict", _("The bot has no hint to give.")))
        finally:
            self._hinting = None

    def _refuse(self, error: BourgadeError) -> None:
        self.viewer.tell({"type": "error", **explain(error)[1]})


def _pace(bucket: Bucket) -> None:
    if not bucket.take():
        raise Refusal("limit", _("You are writing too fast."))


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
    with speaking(hello.lang if hello.lang in LANGUAGES else "en"):
        try:
            session = Session(lobby, await lobby.find(table_id), hello)
        except BourgadeError as error:
            body = explain(error)[1]
            await socket.send_json({"type": "error", **body})
            await socket.close(TRY_AGAIN if body["code"] == "limit" else GONE)
            return
        writer = asyncio.create_task(_write(socket, session.viewer))
        pace = Bucket(lobby.limits.messages)
        try:
            session.table.enter(session.viewer)
            while True:
                text = await _receive(socket, lobby)
                if delay := pace.borrow():
                    await asyncio.sleep(delay)
                if session.viewer.close_code is None:
                    await session.handle(text)
        finally:
            writer.cancel()
            session.table.leave(session.viewer)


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

"""One page connected to a table."""

import asyncio
from collections import deque
from typing import Any

from pydantic_core import to_json

from bourgade.core.game import Json
from bourgade.web.limits import Bucket, Limits
from bourgade.web.tables.patch import Path
from bourgade.web.tables.seating import Seating

GONE = 4404  # The close code after which a page reconnects only when it is asked to
TRY_AGAIN = 1013


class Viewer:
    """What a page may see, what it was last told, and the messages that wait for its socket."""

    def __init__(self, lang: str, tokens: list[str], limits: Limits) -> None:
        self.lang = lang
        self.tokens = tokens
        self.host = False
        self.held: list[int] = []
        self.shown: int | None = None
        self.told: dict[Path, Any] = {}  # The parts of its document that are its own
        self.chat = Bucket(limits.chat)
        self._room = limits.backlog_bytes
        self._outbox: deque[bytes] = deque()
        self._wake: asyncio.Future[None] | None = None
        self.close_code: int | None = None

    def sit(self, seating: Seating) -> bool:
        """Take what the tokens are good for now. True if the seats are not the same as before."""
        before, self.held = self.held, seating.held(self.tokens)
        self.host = seating.is_host(self.tokens)
        if self.shown not in self.held:
            self.shown = self.held[0] if len(self.held) == 1 else None
        return self.held != before

    def send(self, message: bytes) -> None:
        """Queue a message. A page that has fallen too far behind is dropped, and will reconnect."""
        if self.close_code is not None:
            return
        if self._room < 0:
            self.close(TRY_AGAIN)
            return
        self._room -= len(message)
        self._outbox.append(message)
        self._rouse()

    def tell(self, message: Json) -> None:
        self.send(to_json(message))

    def close(self, code: int, reason: Json | None = None) -> None:
        self.close_code = code
        self._outbox = deque([to_json({"type": "error", **reason})] if reason else [])
        self._rouse()

    async def next_message(self) -> bytes | None:
        """The next message to write, or None once the socket is to be closed."""
        while not self._outbox:
            if self.close_code is not None:
                return None
            self._wake = asyncio.get_running_loop().create_future()
            await self._wake
        message = self._outbox.popleft()
        self._room += len(message)
        return message

    def _rouse(self) -> None:
        if self._wake is not None and not self._wake.done():
            self._wake.set_result(None)

"""One page connected to a table."""

import asyncio
from collections import deque
from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from bourgade.core.game import Json
from bourgade.web.limits import Bucket, Limits
from bourgade.web.log_parts import PART, earlier_messages, listed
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
        self._outbox: deque[bytes | Iterator[bytes]] = deque()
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

    def send_with_log(self, members: bytes, lines: list[bytes]) -> None:
        """Queue a JSON object with these members and `log`. A long log's start goes before it."""
        if len(lines) > PART and self.close_code is None:
            self._outbox.append(earlier_messages(lines))
        self.send(b'{%b,"log":%b}' % (members, listed(lines[-PART:])))

    def tell(self, message: Json) -> None:
        self.send(to_json(message))

    def close(self, code: int, reason: Json | None = None) -> None:
        self.close_code = code
        self._outbox = deque([to_json({"type": "error", **reason})] if reason else [])
        self._rouse()

    async def next_message(self) -> bytes | None:
        """The next message to write, or None once the socket is to be closed."""
        while self._outbox or self.close_code is None:
            if not self._outbox:
                self._wake = asyncio.get_running_loop().create_future()
                await self._wake
            elif isinstance(first := self._outbox[0], bytes):
                self._outbox.popleft()
                self._room += len(first)
                return first
            elif part := next(first, None):
                await asyncio.sleep(0)  # A fast reader would otherwise have the server to itself.
                return part
            else:
                self._outbox.popleft()
        return None

    def _rouse(self) -> None:
        if self._wake is not None and not self._wake.done():
            self._wake.set_result(None)

"""A table's log in one language, worded once for all its pages."""

import asyncio
import logging
from collections.abc import Callable
from typing import Final

from pydantic_core import to_json

from bourgade.core.game import Json
from bourgade.match import Match
from bourgade.text.labels import Labels
from bourgade.text.narrator import Narrator

logger = logging.getLogger(__name__)

CHUNK: Final = 100  # The lines that are corrected in one message.
SLICE: Final = 25  # Those that are first worded before the other tables get their turn.


class Chronicle:
    def __init__(self, match: Match, narrator: Narrator, view: Callable[[], Json]) -> None:
        self.narrator = narrator
        self._match = match
        self._view = view
        self._lines: list[bytes] = []
        self._wording = asyncio.Lock()  # Many pages that wait take no more of a turn than one.

    def lines(self, start: int) -> list[bytes]:
        """The lines from an index on, each as JSON."""
        self._lines += self._worded(len(self._lines), self._match.log_length)
        return self._lines[start:]

    def cut(self, length: int) -> None:
        del self._lines[length:]

    async def prepare(self, view: Json | None = None) -> None:
        """Word a long log a little at a time, so that `lines` has next to nothing left to do."""
        async with self._wording:
            while self._match.log_length - (start := len(self._lines)) > SLICE:
                self._lines += self._worded(start, start + SLICE, view)
                await asyncio.sleep(0)

    def chunks(self) -> range:
        """Where each chunk starts, the latest first."""
        return range(0, len(self._lines), CHUNK)[::-1]

    def reword(self, start: int) -> bytes | None:
        """Word a chunk with the narrator as it is now. Gives the message that corrects a page."""
        lines = self._worded(start, min(start + CHUNK, len(self._lines)))
        changed = [b'"%d":%b' % pair for pair in enumerate(lines, start) if self._is_new(*pair)]
        self._lines[start : start + len(lines)] = lines
        return b'{"type":"lines","lines":{%b}}' % b",".join(changed) if changed else None

    def secrets(self, seat: int, start: int = 0) -> dict[str, str]:
        """What a seat reads in place of some lines, by their index."""
        events = self._match.secret_events(seat, start)
        lines = {str(index): self._text(event) for index, event in events.items()}
        return {index: text for index, text in lines.items() if text}

    def _is_new(self, index: int, line: bytes) -> bool:
        return line != self._lines[index]

    def _worded(self, start: int, end: int, view: Json | None = None) -> list[bytes]:
        if start >= end:
            return []
        labels = Labels(self.narrator, view or self._view())
        lines = []
        for event in self._match.events(None, start, end):
            text = self._text(event)
            line = {"text": text and labels.line(text, event), "rule": event["rule"]}
            lines.append(to_json({**line, "seat": event["seat"], "event": event}))
        return lines

    def _text(self, event: Json) -> str | None:
        try:
            return self.narrator.event(event)
        except Exception:
            # The log is worded for every page that arrives, so one bad line would shut them out.
            logger.exception("Cannot word the event %r", event["event"])
            return None

"""A long log is sent in parts, each put together only when it is its turn to be written."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Final

PART: Final = 1000  # Lines


def listed(lines: list[bytes]) -> bytes:
    return b"[%b]" % b",".join(lines)


def earlier_messages(lines: list[bytes]) -> Iterator[bytes]:
    """All but the last PART lines, which go in the message that follows these."""
    end = len(lines) - PART
    for start in range(0, end, PART):
        yield b'{"type":"log_part","log":%b}' % listed(lines[start : min(start + PART, end)])


async def with_log(members: bytes, lines: list[bytes]) -> AsyncIterator[bytes]:
    """The body of a response: a JSON object with these members, and `log`."""
    yield b'{%b,"log":[' % members
    for start in range(0, len(lines), PART):
        yield (b"," if start else b"") + b",".join(lines[start : start + PART])
        await asyncio.sleep(0)
    yield b"]}"

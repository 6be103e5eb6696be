"""A pool of processes that each answer a line of JSON with another. One that overruns is killed."""

import asyncio
import heapq
import itertools
import json
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Final

from bourgade.core.game import Json
from bourgade.web.processes.engine import ENGINE

LONGEST_ANSWER: Final = 64 * 1024 * 1024


def command_of(module: str) -> tuple[str, ...]:
    """-P keeps the working directory off the import path."""
    return sys.executable, "-P", "-m", module


class Fault(Exception):
    """A process gave no answer."""


class Overrun(Fault):
    """It gave none in time."""


class Pool:
    """Processes start when they are first needed."""

    def __init__(self, command: Sequence[str], size: int, seconds: float) -> None:
        self.size = size
        self._command = command
        self._seconds = seconds
        self._free = size
        self._idle: list[Process] = []
        self._environment = ENGINE.environment  # That the idle processes were started in.
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._tickets = itertools.count()

    @property
    def load(self) -> int:
        """The jobs that run or wait."""
        return self.size - self._free + len(self._queue)

    @asynccontextmanager
    async def turn(self, patience: float = 0.0) -> AsyncIterator[None]:
        """Wait for a place. A job lets others pass it for `patience` seconds, and then no more."""
        if self._free:
            self._free -= 1
        else:
            called = asyncio.get_running_loop().create_future()
            heapq.heappush(self._queue, (time.monotonic() + patience, next(self._tickets), called))
            try:
                await called
            except asyncio.CancelledError:
                if not called.cancelled():
                    self._call_next()
                raise
        try:
            yield
        finally:
            self._call_next()

    async def ask(self, job: Json) -> Json:
        """Call it during a `turn`."""
        try:
            reply = await self._exchange(json.dumps(job).encode() + b"\n")
        except TimeoutError:
            raise Overrun(f"no answer in {self._seconds} s") from None
        except (OSError, RuntimeError, ValueError) as error:
            raise Fault(f"its process failed: {error!r}") from None
        if "fault" in reply:
            raise Fault(reply["fault"])
        return reply

    async def warm(self) -> None:
        """Start the processes ahead of their first jobs."""
        for _ in range(self.size):
            self._idle.append(await self._start())

    async def close(self) -> None:
        while self._idle:
            await _stop(self._idle.pop())

    def _call_next(self) -> None:
        while self._queue:
            called = heapq.heappop(self._queue)[2]
            if not called.cancelled():
                called.set_result(None)
                return
        self._free += 1

    async def _start(self) -> Process:
        return await asyncio.create_subprocess_exec(
            *self._command, stdin=PIPE, stdout=PIPE, limit=LONGEST_ANSWER, env=self._environment
        )

    async def _exchange(self, line: bytes) -> Json:
        if self._environment is not ENGINE.environment:
            self._environment, outdated, self._idle = ENGINE.environment, self._idle, []
            await asyncio.gather(*map(_stop, outdated))
        environment = self._environment
        self._idle = [process for process in self._idle if process.returncode is None]
        process = self._idle.pop() if self._idle else await self._start()
        assert process.stdin is not None and process.stdout is not None
        try:
            async with asyncio.timeout(self._seconds):
                process.stdin.write(line)
                reply: Json = json.loads(await process.stdout.readline())
        except BaseException:
            await _stop(process)
            raise
        if environment is self._environment:
            self._idle.append(process)
        else:
            await _stop(process)
        return reply


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()

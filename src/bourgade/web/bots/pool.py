"""The pool of processes in which bots think. One that overruns is killed and replaced."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from pydantic_core import to_json

from bourgade.core.game import Json
from bourgade.web.limits import Limits

# -P keeps the working directory off the import path.
COMMAND: Final = (sys.executable, "-P", "-m", "bourgade.web.bots.process")

BOTS: Final = {"easy": "greedy", "normal": "search:0.1s", "hard": "search:0.5s"}


class BotFault(Exception):
    """A bot gave no answer."""


class BotPool:
    """Jobs are served in the order they come. Processes start when they are first needed."""

    def __init__(self, limits: Limits, command: Sequence[str] = COMMAND) -> None:
        self._command = command
        self._seconds = limits.bot_seconds
        self._turns = asyncio.Semaphore(max(1, min(limits.bot_workers, (os.cpu_count() or 1) - 1)))
        self._idle: list[Process] = []

    async def ask(self, job: Json) -> object:
        """What a bot chooses, not yet checked against the rules."""
        async with self._turns:
            try:
                reply = await self._exchange(to_json(job) + b"\n")
            except TimeoutError:
                raise BotFault(f"no answer in {self._seconds} s") from None
            except (OSError, RuntimeError, ValueError) as error:
                raise BotFault(f"its process failed: {error!r}") from None
        if "action" not in reply:
            raise BotFault(reply.get("fault"))
        return reply["action"]

    async def close(self) -> None:
        while self._idle:
            await _stop(self._idle.pop())

    async def _exchange(self, line: bytes) -> Json:
        self._idle = [process for process in self._idle if process.returncode is None]
        if self._idle:
            process = self._idle.pop()
        else:
            process = await asyncio.create_subprocess_exec(*self._command, stdin=PIPE, stdout=PIPE)
        assert process.stdin is not None and process.stdout is not None
        try:
            async with asyncio.timeout(self._seconds):
                process.stdin.write(line)
                reply: Json = json.loads(await process.stdout.readline())
        except BaseException:
            await _stop(process)
            raise
        self._idle.append(process)
        return reply


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()

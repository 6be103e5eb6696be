"""Slow work beside the tables, which gives way to them every millisecond.

A thread alone is not enough: compiled code keeps the interpreter's lock until it returns, and even
plain Python makes the event loop wait for that lock after each of its system calls. So a job stops
between two of the engine's steps, and goes on once the loop has been round.
"""

import asyncio
import contextvars
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Final, Generic, TypeVar

from bourgade.core.game import PAUSES

T = TypeVar("T")

SLICE: Final = 0.001  # Seconds
AT_ONCE: Final = 2
LONGEST_PAUSE: Final = 0.05  # A job may have stopped with a lock that the others need.


class Slices:
    """Jobs take turns, so that a long one does not keep a short one waiting either."""

    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(AT_ONCE)

    async def run(self, work: Callable[[], T]) -> T:
        job = _Job(work)
        try:
            while not job.outcome.done():
                async with self._turns:
                    await job.go_on()
        finally:
            job.abandon()
        return job.outcome.result()


class _Job(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self.outcome: Future[T] = Future()
        self._loop = asyncio.get_running_loop()
        self._stopped = asyncio.Event()
        self._allowed = threading.Event()
        self._abandoned = False
        self._until = 0.0
        context = contextvars.copy_context()  # It has the reader's language.
        self._thread = threading.Thread(target=context.run, args=(self._work, work), daemon=True)

    async def go_on(self) -> None:
        """Run one slice."""
        self._stopped.clear()
        if self.outcome.done():  # It tired of waiting for its turn.
            return
        self._until = time.perf_counter() + SLICE
        if self._thread.ident is None:
            self._thread.start()
        else:
            self._allowed.set()
        await self._stopped.wait()

    def abandon(self) -> None:
        self._abandoned = True
        self._allowed.set()

    def _work(self, work: Callable[[], T]) -> None:
        PAUSES.append(self._pause)
        try:
            self.outcome.set_result(work())
        except BaseException as error:
            self.outcome.set_exception(error)
        finally:
            PAUSES.remove(self._pause)
            self._report()

    def _pause(self) -> None:
        if threading.get_ident() == self._thread.ident and time.perf_counter() > self._until:
            self._allowed.clear()
            self._report()
            if not self._abandoned:
                self._allowed.wait(LONGEST_PAUSE)
            if self._abandoned:
                raise asyncio.CancelledError
            self._until = time.perf_counter() + SLICE

    def _report(self) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._stopped.set)

"""Worker processes on this machine."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from typing import Any

from bourgade.text.locale import Domain
from bourgade.workshop.workers import Alone, Pending, T, Workers, WorkersLost

_ = Domain("workshop").gettext

MOST_ON_WINDOWS = 61


class Processes:
    """A pool that can always be stopped.

    Left to itself, it waits for ever for the rest of a result whose worker died while sending it.
    """

    def __init__(self, workers: int) -> None:
        self.workers = workers
        self.others = set(multiprocessing.active_children())
        self.started: set[BaseProcess] = set()
        # A forked worker would lack the threads of a user's bot, and wait for them for ever.
        self.pool = ProcessPoolExecutor(
            workers, multiprocessing.get_context("spawn"), _start_worker
        )

    def size(self) -> int:
        return self.workers

    def submit(self, task: Callable[..., T], *arguments: Any) -> Pending[T]:
        with _watching_pool(), _interrupts_held():
            future = self.pool.submit(task, *arguments)
        self.started |= self._living()

        def pending(seconds: float) -> T | None:
            with _watching_pool():
                if wait([future], seconds).done:
                    return future.result()
                if self.started - self._living():
                    raise BrokenProcessPool
            return None

        return pending

    def stop(self) -> None:
        for worker in self._living():
            worker.terminate()
        # With no writer left, a read of half a result ends. No public call closes this one.
        self.pool._result_queue._writer.close()  # type: ignore[attr-defined]
        self.pool.shutdown()

    def _living(self) -> set[BaseProcess]:
        return set(multiprocessing.active_children()) - self.others


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_workers(workers: int) -> Iterator[Workers]:
    """Workers on this machine. Leaving the block stops them at once, even in mid-game."""
    if workers == 1:
        yield Alone()
        return
    if os.name == "nt":
        workers = min(workers, MOST_ON_WINDOWS)
    processes = Processes(workers)
    try:
        yield processes
    finally:
        processes.stop()


@contextmanager
def _watching_pool() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        message = _(
            "A worker process stopped: it was killed, ran out of memory, or a bot ended it."
        )
        raise WorkersLost(message) from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that starts inside the block is deaf to Ctrl-C even while it imports."""
    if os.name == "nt":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

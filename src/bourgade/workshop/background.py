"""Games played in a thread, so that their figures can be read at any moment."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition, Thread
from time import monotonic
from typing import Any

from bourgade.workshop.workers import Pending, T, Workers

GRACE_SECONDS = 2.0  # How long the games go on after a look, in the hope of another.


class Stopped(Exception):
    """Nobody will look again."""


class Background:
    """The one worker of a job. It starts a game only while somebody is waiting for the figures.

    The job's thread holds the lock except while it plays, so a look never sees half a batch, and
    never has to wait for the end of a game.
    """

    def __init__(self, job: Callable[[Workers], object]) -> None:
        self._turn = Condition()
        self._wanted_until = 0.0
        self._stopped = False
        self._done = False
        self._error: Exception | None = None
        Thread(target=self._run, args=(job,), daemon=True).start()

    @contextmanager
    def look(self, seconds: float) -> Iterator[bool]:
        """Let the job play for so long, then hold it for the block. Gives whether it is done."""
        with self._turn:
            self._wanted_until = monotonic() + seconds + GRACE_SECONDS
            self._turn.notify_all()
            self._turn.wait_for(lambda: self._done, seconds)
            if self._error:
                raise self._error
            yield self._done

    def stop(self) -> None:
        with self._turn:
            self._stopped = True
            self._turn.notify_all()

    def size(self) -> int:
        return 1

    def submit(self, task: Callable[..., T], *arguments: Any) -> Pending[T]:
        def pending(_seconds: float) -> T:
            self._turn.wait_for(lambda: self._stopped or monotonic() < self._wanted_until)
            if self._stopped:
                raise Stopped
            self._turn.release()
            try:
                return task(*arguments)
            finally:
                self._turn.acquire()

        return pending

    def _run(self, job: Callable[[Workers], object]) -> None:
        with self._turn:
            try:
                job(self)
            except Exception as error:  # It is raised again for whoever looks.
                self._error = error
            self._done = True
            self._turn.notify_all()

"""Where long jobs run: in this process, in processes on this machine, or on a Dask cluster."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from bourgade.core.errors import BourgadeError

T = TypeVar("T")

# Waits up to some seconds for a task's result, and gives None if it is not ready.
Pending = Callable[[float], T | None]


class WorkersLost(BourgadeError):
    """The workers can play no more."""


class Workers(Protocol):
    def size(self) -> int:
        """How many tasks they can run at once, for now."""

    def submit(self, task: Callable[..., T], *arguments: Any) -> Pending[T]:
        """Have a module's function called. Its arguments and its result, never None, are pickled.

        Tasks start in the order in which they were given.
        """


class Alone:
    """Runs each task in the calling thread, when its result is asked for."""

    def size(self) -> int:
        return 1

    def submit(self, task: Callable[..., T], *arguments: Any) -> Pending[T]:
        return lambda _seconds: task(*arguments)

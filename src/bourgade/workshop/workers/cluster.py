"""The workers of a Dask cluster, which runs again the tasks of any worker that it loses."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from itertools import count
from pkgutil import resolve_name
from time import monotonic, sleep
from typing import Any

import bourgade
from bourgade.core.errors import BourgadeError
from bourgade.text.locale import Domain
from bourgade.workshop.workers import Pending, T, Workers, WorkersLost

_ = Domain("workshop").gettext

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2
NAP_SECONDS = 0.01
# A call of the standard library alone, so that a machine without Bourgade can answer it.
ASK_VERSION = (resolve_name, "bourgade:__version__")


class Cluster:
    """Checks each worker as it joins: one that cannot load a task would hold it for ever."""

    def __init__(self, client: Any, address: str, warn: Callable[[str], object]) -> None:
        self.client = client
        self.address = address
        self.warn = warn
        self.threads: int | None = None
        self.checked: set[str] = set()
        self.recount_at = 0.0
        self.ranks = count()

    def check_scheduler(self) -> None:
        """The scheduler loads each task before it hands it on, so it needs Bourgade too."""
        with self._watching():
            try:
                answer = self.client.run_on_scheduler(*ASK_VERSION)
            except (ImportError, AttributeError) as error:
                answer = error
        _check(_("The scheduler at {address}").format(address=self.address), answer)

    def size(self) -> int:
        if monotonic() >= self.recount_at:
            self._recount()
            self.recount_at = monotonic() + RECOUNT_SECONDS
        return self.threads or 0

    def submit(self, task: Callable[..., T], *arguments: Any) -> Pending[T]:
        # Results are taken in order, so an early task that was lost must go first.
        with self._watching():
            future = self.client.submit(task, *arguments, pure=False, priority=-next(self.ranks))

        def pending(seconds: float) -> T | None:
            # Not `future.result(seconds)`, which can fail when it times out in mid-transfer.
            deadline = monotonic() + seconds
            while not future.done():
                if monotonic() >= deadline:
                    self.size()
                    return None
                sleep(NAP_SECONDS)
            with self._watching():
                result: T = future.result()
            return result

        return pending

    def _recount(self) -> None:
        with self._watching():
            threads: dict[str, int] = self.client.nthreads()
            new = sorted(threads.keys() - self.checked)
            answers = self.client.run(*ASK_VERSION, workers=new, on_error="return") if new else {}
        for worker, answer in answers.items():
            if not isinstance(answer, OSError):  # It left before it could answer.
                _check(_("The worker at {address}").format(address=worker), answer)
                self.checked.add(worker)
        if not threads and self.threads is None:
            self.warn(_("The scheduler has no workers yet. Waiting for one."))
        elif not threads and self.threads:
            self.warn(_("No worker is left. Waiting for one; Ctrl-C stops and keeps what is done."))
        self.threads = sum(threads.values())

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """Turn Dask's ways of failing into WorkersLost."""
        from distributed import KilledWorker

        try:
            yield
        except (KilledWorker, ImportError) as error:
            message = _("The workers cannot play. Is Bourgade installed on each of them? {reason}")
            raise WorkersLost(message.format(reason=error)) from None
        except Exception as error:
            if self.client.status == "running" and not isinstance(error, CancelledError | OSError):
                raise
            message = _("The connection to the scheduler at {address} was lost.")
            raise WorkersLost(message.format(address=self.address)) from None


@contextmanager
def cluster_workers(address: str, warn: Callable[[str], object]) -> Iterator[Workers]:
    """The workers of the Dask scheduler at an address. Leaving the block drops their tasks.

    `warn` is told whenever there is no worker.
    """
    try:
        import distributed
    except ImportError:
        message = _("A scheduler needs Dask. In a checkout of Bourgade, run: pip install '.[dask]'")
        raise BourgadeError(message) from None
    connect: Any = distributed.Client
    # The client logs tracebacks for failures that get a plain message below.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        # A client that is given a malformed address cannot be closed.
        distributed.comm.addressing.get_address_host_port(address)
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        message = _("No Dask scheduler answers at {address}: {reason}")
        raise BourgadeError(message.format(address=address, reason=error)) from None
    try:
        cluster = Cluster(client, address, warn)
        cluster.check_scheduler()
        cluster.size()
        yield cluster
    finally:
        client.close()


def _check(machine: str, version: object) -> None:
    """Refuse a machine whose answer to ASK_VERSION is an error, or another version."""
    if isinstance(version, Exception):
        message = _("{machine} cannot load Bourgade ({reason}). Install Bourgade {ours} there.")
        raise WorkersLost(
            message.format(machine=machine, reason=version, ours=bourgade.__version__)
        )
    if version != bourgade.__version__:
        message = _("{machine} has Bourgade {theirs}, and this command has {ours}.")
        raise WorkersLost(
            message.format(machine=machine, theirs=version, ours=bourgade.__version__)
        )

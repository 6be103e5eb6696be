"""Games played on a Dask cluster, which replays the batches of any worker that it loses."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from time import monotonic, sleep
from typing import Any

from bourgade.errors import BourgadeError
from bourgade.locale import Domain
from bourgade.workshop.crews import Crew, CrewLost, Pending
from bourgade.workshop.plan import Batch, Plan, play_batch

_ = Domain("workshop").gettext

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2
NAP_SECONDS = 0.01


class Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self.client = client
        self.address = address
        self.threads = 0
        self.recount_at = 0.0

    def size(self) -> int:
        if monotonic() >= self.recount_at:
            with self._watching():
                self.threads = sum(self.client.nthreads().values())
            self.recount_at = monotonic() + RECOUNT_SECONDS
        return self.threads

    def submit(self, plan: Plan, numbers: range, with_rows: bool) -> Pending:
        # Results are taken in order, so an early batch that was lost must go first.
        with self._watching():
            future = self.client.submit(
                play_batch, plan, numbers, with_rows, pure=False, priority=-numbers.start
            )

        def pending(seconds: float) -> Batch | None:
            # Not `future.result(seconds)`, which can fail when it times out in mid-transfer.
            deadline = monotonic() + seconds
            while not future.done():
                if monotonic() >= deadline:
                    return None
                sleep(NAP_SECONDS)
            with self._watching():
                batch: Batch = future.result()
            return batch

        return pending

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """Turn Dask's ways of failing into CrewLost."""
        from distributed import KilledWorker

        try:
            yield
        except (KilledWorker, ImportError) as error:
            message = _("The workers cannot play. Is Bourgade installed on each of them? {reason}")
            raise CrewLost(message.format(reason=error)) from None
        except Exception as error:
            if self.client.status == "running" and not isinstance(error, CancelledError | OSError):
                raise
            message = _("The connection to the scheduler at {address} was lost.")
            raise CrewLost(message.format(address=self.address)) from None


@contextmanager
def cluster_crew(address: str) -> Iterator[Crew]:
    """The workers of the Dask scheduler at an address. Leaving the block drops their tasks."""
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
        yield Cluster(client, address)
    finally:
        client.close()

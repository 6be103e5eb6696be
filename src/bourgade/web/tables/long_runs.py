"""The moves of a table whose script may run for long, played while the other tables go on.

Nothing else touches the table from the start of a run until it is stored and announced: whoever
wants it waits. If the server stops on the way, the table goes on from its last stored step.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from bourgade.web.refusal import Refusal
from bourgade.web.tables.viewer import TRY_AGAIN

if TYPE_CHECKING:
    from bourgade.web.tables.table import Table

logger = logging.getLogger(__name__)

BATCH: Final = 200  # The steps that are stored before the other tables get their turn.


class LongRuns:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._queue: deque[Callable[[], None]] = deque()
        self._task: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def play(self, moves: Callable[[], None]) -> None:
        """Make moves in memory: at once if the game is light, or else after the present change."""
        if not self._table.shared.is_heavy:
            moves()
            return
        self._queue.append(moves)
        if self._task is None:
            self._task = asyncio.create_task(self._run(), name=f"run {self._table.key}")

    async def wait(self) -> None:
        while self._task is not None:
            await asyncio.wait([self._task])

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        table = self._table
        try:
            while self._queue:
                await table.services.slices.run(self._queue.popleft())
                while table.store_ahead(BATCH):
                    await asyncio.sleep(0)
                await table.audience.prepare(table.ended(table.match.state.view(None)))
            self._task = None
            table.conclude()
        except Refusal:  # It could not be stored, which has closed the table.
            pass
        except Exception:
            logger.exception("Table %s: a move failed", table.key)
            table.close(TRY_AGAIN)

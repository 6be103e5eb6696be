"""The bots of one table: when they play, and what they are asked."""

import asyncio
import logging
import random
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from bourgade.core.game import Json
from bourgade.web.processes.bots import Level
from bourgade.web.processes.pool import Fault
from bourgade.web.refusal import Refusal
from bourgade.web.tables import standing

if TYPE_CHECKING:
    from bourgade.web.tables.table import Table

logger = logging.getLogger(__name__)

HELPER: Final = Level("", "greedy", 0.0)  # For a standing answer that leaves a choice to a bot.
SLACK: Final = 0.03  # Seconds, on top of a level's own, for the journey to its process and back.


class BotSeats:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._task: asyncio.Task[None] | None = None

    @property
    def is_thinking(self) -> bool:
        return self._task is not None

    def wake(self) -> None:
        if self._task is None and self._due() is not None:
            self._task = asyncio.create_task(self._play(), name=f"bots {self._table.key}")

    def position(self) -> Json:
        """All that another process needs to follow the table."""
        table = self._table
        return {
            "table": table.id,
            "document": table.shared.document,
            "options": table.shared.game.options(),
            "actions": table.match.actions.tolist(),
        }

    def _due(self) -> Level | None:
        table = self._table
        if table.closed or table.runs.is_busy or table.is_over:
            return None
        seats, state = table.seating.seats, table.match.state
        if (level := seats[state.player].level) is not None:
            unwatched = not table.audience.viewers and all(seat.level for seat in seats)
            return None if unwatched else table.services.bots.level(level)
        answer = None if table.undone else standing.in_force(seats[state.player], state)
        return HELPER if answer is not None and answer.reply == "bot" else None

    async def _play(self) -> None:
        table = self._table
        try:
            while (level := self._due()) is not None:
                number = table.number
                action = await self._choose(level)
                # An undo, or the player's return, may have come while the bot thought.
                if number == table.number and self._due() is not None:
                    with suppress(Refusal):
                        table.act([action], automatic=True)
                await asyncio.sleep(0)
        finally:
            self._task = None

    async def _choose(self, level: Level) -> int:
        state, began = self._table.match.state, time.monotonic()
        legal = state.legal
        # With nothing but cards to think about, a quick answer would tell that it has none to play.
        tells = state.reads_hands() and not state.prompt().get("orders")
        if len(legal) == 1 and not tells:
            return legal[0]
        try:
            action = await self._table.services.bots.move(self.position(), level)
            if type(action) is not int or action not in legal:
                raise Fault(f"{action!r:.40} is not legal")
        except Fault as fault:
            message = "Table %s: bot %s failed (%s); playing at random"
            logger.warning(message, self._table.key, level.bot, fault)
            return random.choice(legal)
        if tells:
            await asyncio.sleep(began + level.seconds + SLACK - time.monotonic())
        return action

"""Finds the waits that are due a turn notice. It reads the store: slow games are not in memory."""

import asyncio
import logging
import sqlite3
import time
from contextlib import suppress
from math import inf
from typing import Final

from bourgade.text.locale import speaking
from bourgade.web.limits import Bucket
from bourgade.web.notices.channels import Channels
from bourgade.web.notices.wording import notice
from bourgade.web.refusal import Refusal
from bourgade.web.tables.absence import WEEK
from bourgade.web.tables.listing import UNREADABLE
from bourgade.web.tables.lobby import Lobby
from bourgade.web.tables.seating import Seating
from bourgade.web.tables.shared_game import local_name

logger = logging.getLogger(__name__)

# Older waits are left out, or turning notices on would announce every abandoned game.
WAITING: Final = """
    SELECT id, roster FROM tables
    WHERE instr(roster, '"friend"') AND CASE WHEN json_valid(roster) THEN
        json_extract(roster, '$.wait.since') > ?
        AND json_extract(roster, '$.wait.notified') IS NOT 1
    END
"""


class Watcher:
    def __init__(self, lobby: Lobby, channels: Channels, public_url: str | None) -> None:
        self._lobby = lobby
        self._channels = channels
        self._public_url = public_url
        self._allowance = Bucket(lobby.limits.notices)
        self._damaged: set[str] = set()

    async def watch(self) -> None:
        """For as long as the server runs."""
        while True:
            await asyncio.sleep(self._lobby.limits.away_seconds / 6)
            await self.look()

    async def look(self) -> None:
        live = set(self._lobby.live)
        for table_id in await self._lobby.in_thread(lambda: self._candidates(live)):
            try:
                await self._notify(table_id)
            except Refusal as refusal:
                if refusal.code == "damaged":
                    self._damaged.add(table_id)

    def _candidates(self, live: set[str]) -> list[str]:
        found = []
        try:
            with self._lobby.services.store.reader() as db:
                for table_id, roster in db.execute(WAITING, (time.time() - WEEK,)):
                    with suppress(*UNREADABLE):
                        seating = Seating.model_validate_json(roster)
                        if self._is_due(seating, is_live=table_id in live):
                            found.append(table_id)
        except sqlite3.Error as error:
            logger.error("Cannot look for turn notices to send: %s", error)
        return [table_id for table_id in found if table_id not in self._damaged]

    def _is_due(self, seating: Seating, *, is_live: bool) -> bool:
        """Whether a player who is away keeps someone else waiting."""
        wait, limits = seating.wait, self._lobby.limits
        if wait is None or wait.notified:
            return False
        seat = seating.seats[wait.seat]
        held = seating.held([seating.host]) if seat.kind == "here" else [wait.seat]
        if not seat.is_played_by_a_person or not seating.has_others(held):
            return False
        # A page that was open at a crash is still stored as open, until its table is loaded.
        gone_since = seat.gone_since or (inf if is_live else 0)
        away = max(wait.since, gone_since) + limits.away_seconds
        return time.time() >= min(away, wait.since + limits.silent_seconds)

    async def _notify(self, table_id: str) -> None:
        """The notice is stored as sent before it goes, so that no restart can repeat it."""
        table = await self._lobby.find(table_id)
        is_due = self._is_due(table.seating, is_live=True)
        if is_due and self._allowance.take() and table.mark_notified():
            player = table.seating.seats[table.player].name
            game = local_name(table.shared.game.scenario["name"], self._channels.language)
            link = self._public_url and f"{self._public_url}/t/{table_id}"
            with speaking(self._channels.language):
                self._channels.send(notice(player, game, link))

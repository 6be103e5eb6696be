"""All the tables of a server: making them, and moving them between the store and memory."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import Callable
from typing import TypeVar

from bourgade.core.game import OVER, Json
from bourgade.locale import Domain, language
from bourgade.match import RULES_REVISION, Match, RecordError
from bourgade.web.limits import Buckets
from bourgade.web.refusal import Refusal
from bourgade.web.storage.store import OWNER, Saved
from bourgade.web.tables.seating import Seating
from bourgade.web.tables.shared_game import SharedGame, local_name, shared_game
from bourgade.web.tables.table import Services, Table
from bourgade.web.tables.viewer import GONE, TRY_AGAIN

_ = Domain("server").gettext
logger = logging.getLogger(__name__)

T = TypeVar("T")


class Lobby:
    """Finds tables by id. A table is in memory while it is in use, and always in the store."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.limits = services.limits
        self.live: dict[str, Table] = {}
        self._store = services.store
        self._new_tables = Buckets(self.limits.new_tables)
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._slow_jobs = asyncio.Semaphore(2)

    async def in_thread(self, job: Callable[[], T]) -> T:
        """Read a file or replay a game beside the event loop. Few run at once, to spare it."""
        async with self._slow_jobs:
            return await asyncio.to_thread(job)

    def admit(self, creator: str) -> None:
        """Count an attempt to make a table, before any work is spent on it."""
        if creator != OWNER and not self._new_tables.take(creator):
            raise Refusal("limit", _("You are creating tables too fast. Wait a minute."))

    def create(self, shared: SharedGame, match: Match, seating: Seating, creator: str) -> Table:
        if creator != OWNER:
            self._make_room_in_store(creator)
        self._make_room_in_memory()
        table = Table(secrets.token_hex(12), shared, match, seating, self.services)
        table.begin(creator)
        self.live[table.id] = table
        return table

    async def find(self, table_id: str) -> Table:
        """The table of an id, loaded if need be. Use it before the next await."""
        while (table := self.live.get(table_id)) is None or table.closed:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            await asyncio.shield(self._loading[table_id])
        table.used = time.monotonic()
        return table

    def delete(self, table_id: str, tokens: list[str]) -> None:
        """Delete a table for its host. It need not load, so a damaged one can go too."""
        listed = self._store.listed(table_id)
        if listed is None:
            raise _no_such_table()
        if not Seating.model_validate_json(listed.seating).is_host(tokens):
            raise Refusal("forbidden", _("Only the host can do that."))
        self._remove(table_id)

    def listing(self, known: dict[str, list[str]], *, owner: bool) -> list[Json]:
        """The tables whose ids a page has; for the server's own user, theirs as well."""
        owned = dict.fromkeys(self._store.made_by(OWNER) if owner else ())
        entries = [
            self._entry(table_id, known.get(table_id, []), table_id in owned)
            for table_id in owned | known
        ]
        return sorted((entry for entry in entries if entry), key=lambda entry: -entry["updated"])

    async def sweep(self) -> None:
        """Drop idle tables from memory, for as long as the server runs."""
        while True:
            await asyncio.sleep(self.limits.idle_seconds / 4)
            for table_id in [one.id for one in self.live.values() if one.closed or one.is_idle]:
                self._unload(self.live[table_id])

    async def close(self) -> None:
        for table in list(self.live.values()):
            self._unload(table)
        await self.services.bot_pool.close()
        self._store.close()

    async def _load(self, table_id: str) -> Table:
        try:
            saved = self._store.load(table_id)
            if saved is None:
                raise _no_such_table()
            shared, match = await self.in_thread(lambda: _replayed(saved))
            if self._store.listed(table_id) is None:  # It was deleted meanwhile.
                raise _no_such_table()
            self._make_room_in_memory()
            seating = Seating.model_validate_json(saved.seating)
            table = Table(table_id, shared, match, seating, self.services)
            table.resume(saved.key)
            self.live[table_id] = table
            return table
        finally:
            del self._loading[table_id]

    def _entry(self, table_id: str, tokens: list[str], owned: bool) -> Json | None:
        listed = self._store.listed(table_id)
        if listed is None:
            return None
        seating = Seating.model_validate_json(listed.seating)
        if owned and seating.host not in tokens:
            tokens = [*tokens, seating.host]
        viewers = self.live[table_id].audience.viewers if table_id in self.live else []
        online = {seat for viewer in viewers for seat in viewer.held}
        return {
            "id": table_id,
            "name": local_name(listed.name, language()),
            "rules": listed.rules,
            "rounds": listed.rounds,
            "seats": [seat.public(number in online) for number, seat in enumerate(seating.seats)],
            **listed.summary,
            "over": listed.summary["player"] == OVER,
            "updated": listed.updated,
            "tag": seating.tag,
            "host": seating.is_host(tokens),
            "held": seating.held(tokens),
            "tokens": tokens,
        }

    def _make_room_in_store(self, creator: str) -> None:
        limits = self.limits
        if len(self._store.made_by(creator)) >= limits.tables_per_address:
            raise Refusal("limit", _("You have too many tables here. Delete one first."))
        if self._store.count() >= limits.tables:
            stale = self._store.stalest(time.time() - limits.stale_days * 86_400)
            if stale is None:
                raise _full()
            self._remove(stale)

    def _make_room_in_memory(self) -> None:
        if len(self.live) >= self.limits.live_tables:
            empty = [table for table in self.live.values() if not table.audience.viewers]
            if not empty:
                raise _full()
            self._unload(min(empty, key=lambda table: table.used))

    def _unload(self, table: Table) -> None:
        table.close(TRY_AGAIN)
        del self.live[table.id]

    def _remove(self, table_id: str) -> None:
        with self._store.transaction():
            self._store.delete(table_id)
        if table_id in self.live:
            self.live.pop(table_id).close(GONE)


def _replayed(saved: Saved) -> tuple[SharedGame, Match]:
    if saved.rules_revision > RULES_REVISION:
        raise Refusal("invalid", _("This game was saved by a newer version of Bourgade."))
    shared = shared_game(json.loads(saved.document), **saved.options)
    match = Match(shared.game)
    automatic = {position for position, _text, is_automatic in saved.steps if is_automatic}
    try:
        match.replay([text for _position, text, _automatic in saved.steps], automatic)
    except RecordError as error:
        logger.error("Table %s: %s", saved.key, error)  # The step may name a card in a hand.
        raise Refusal("invalid", _("This saved game is damaged, and cannot be opened.")) from None
    return shared, match


def _no_such_table() -> Refusal:
    return Refusal("missing", _("There is no such table. Its host may have deleted it."))


def _full() -> Refusal:
    return Refusal("limit", _("This server is full. Try again later."))

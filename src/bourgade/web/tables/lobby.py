"""All the tables of a server: making them, and moving them between the store and memory."""

import asyncio
import json
import logging
import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.core.revisions import RULES_REVISION, at_latest_revision, at_revision
from bourgade.match import Match
from bourgade.text.locale import Domain
from bourgade.web.access.site import Visitor
from bourgade.web.limits import Buckets
from bourgade.web.refusal import Refusal
from bourgade.web.storage.store import OWNER, Saved, failure
from bourgade.web.tables import summaries
from bourgade.web.tables.listing import Listing, Shelf
from bourgade.web.tables.seating import Seating
from bourgade.web.tables.shared_game import SharedGame, shared_game
from bourgade.web.tables.table import Services, Table
from bourgade.web.tables.viewer import GONE, TRY_AGAIN, Viewer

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

    async def in_thread(self, job: Callable[[], T]) -> T:
        """Read a file or replay a game beside the event loop, in slices."""
        return await self.services.slices.run(job)

    def admit(self, visitor: Visitor) -> None:
        """Count an attempt to make a table, before any work is spent on it."""
        if not visitor.is_trusted and not self._new_tables.take(visitor.address):
            raise Refusal("limit", _("You are creating tables too fast. Wait a minute."))

    def create(self, shared: SharedGame, match: Match, seating: Seating, visitor: Visitor) -> Table:
        if not visitor.is_owner:
            self._make_room_in_store(visitor)
        self._make_room_in_memory()
        seating.read_resignations(match)
        table = Table(secrets.token_hex(12), shared, match, seating, self.services)
        table.begin(OWNER if visitor.is_owner else visitor.address)
        self.live[table.id] = table
        return table

    async def rematch(self, table: Table, viewer: Viewer, visitor: Visitor) -> None:
        """Offer the same game to the same people. Whoever asks second joins the first."""
        if not table.is_over or not (viewer.held or viewer.host):
            raise Refusal(
                "forbidden", _("Only its players can ask for a rematch, once it is over.")
            )
        if self._has_rematch(table):
            return
        self.admit(visitor)
        shared, match = await self.in_thread(lambda: _afresh(table.shared))
        if not self._has_rematch(table):
            stored = self._store.seating(table.id)
            maker = replace(visitor, is_owner=stored is not None and stored[1] == OWNER)
            again = self.create(shared, match, table.seating.again(), maker)
            table.hosting.link_rematch(viewer, again.id)

    async def find(self, table_id: str) -> Table:
        """The table of an id, loaded if need be. Use it before the next await."""
        while (table := self.live.get(table_id)) is None or table.closed or table.runs.is_busy:
            if table is not None and not table.closed:
                await table.runs.wait()
                continue
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            await asyncio.shield(self._loading[table_id])
        table.used = time.monotonic()
        return table

    async def prepared(self, table_id: str, lang: str) -> Table:
        """As `find`, with the slow part of wording the table in a language already done."""
        while True:
            table = await self.find(table_id)
            if not table.shared.speaks(lang):
                await self.in_thread(partial(table.shared.reference, lang))
            await table.audience.chronicle(lang).prepare()
            if not table.closed and not table.runs.is_busy:
                return table

    def delete(self, table_id: str, tokens: list[str]) -> None:
        """Delete a table for its host. It need not load, so a damaged one can go too."""
        seating, _creator = self._stored_seating(table_id)
        with self._store.reader() as db:
            is_over = summaries.is_over(db, table_id)
        if not seating.may_delete(tokens, is_over=is_over):
            if seating.is_host(tokens) or seating.is_creator(tokens):
                raise Refusal("forbidden", _("This game is the other players’ too."))
            raise Refusal("forbidden", _("Only the host can do that."))
        self._remove(table_id)

    def owners_tokens(self, table_id: str, visitor: Visitor) -> list[str]:
        """The creator's token, if the visitor is the owner and made this table."""
        seating, creator = self._stored_seating(table_id)
        return [seating.host] if visitor.is_owner and creator == OWNER else []

    async def listing(
        self,
        known: dict[str, list[str]],
        forgotten: set[str],
        pages: dict[Shelf, int],
        *,
        owner: bool,
    ) -> Json:
        online = {
            table.id: {seat for viewer in table.audience.viewers for seat in viewer.held}
            for table in self.live.values()
        }

        def read() -> Json:
            with self._store.reader() as db:
                return Listing(db, known, forgotten, owner).pages(pages, online)

        return await self.in_thread(read)

    async def wake_bots(self) -> None:
        """Take up, one at a time, the tables at which the server stopped while it was to play."""

        def read() -> list[str]:
            with self._store.reader() as db:
                return list(summaries.left_to_the_server(db))

        for table_id in await self.in_thread(read):
            with suppress(Refusal):
                await self.find(table_id)

    async def sweep(self) -> None:
        """Drop idle tables from memory, for as long as the server runs."""
        while True:
            await asyncio.sleep(self.limits.idle_seconds / 4)
            for table_id in [one.id for one in self.live.values() if one.closed or one.is_idle]:
                self._unload(self.live[table_id])

    async def close(self) -> None:
        for table in list(self.live.values()):
            self._unload(table)
        await self.services.bots.pool.close()
        await self.services.jobs.close()
        self._store.close()

    async def _load(self, table_id: str) -> Table:
        try:
            saved = await self.in_thread(lambda: self._store.load(table_id))
            if saved is None:
                raise _no_such_table()
            shared, match, seating = await self.in_thread(lambda: _replayed(saved))
            if self._store.seating(table_id) is None:  # It was deleted meanwhile.
                raise _no_such_table()
            self._make_room_in_memory()
            table = Table(table_id, shared, match, seating, self.services)
            table.resume(saved.key)
            self.live[table_id] = table
            return table
        except sqlite3.Error as error:
            raise failure(error) from None
        except json.JSONDecodeError:
            raise _damaged() from None
        finally:
            del self._loading[table_id]

    def _has_rematch(self, table: Table) -> bool:
        again = table.seating.rematch
        return again is not None and self._store.seating(again) is not None

    def _stored_seating(self, table_id: str) -> tuple[Seating, str]:
        stored = self._store.seating(table_id)
        if stored is None:
            raise _no_such_table()
        return Seating.model_validate_json(stored[0]), stored[1]

    def _make_room_in_store(self, visitor: Visitor) -> None:
        limits = self.limits
        if not visitor.local and self._store.count_of(visitor.address) >= limits.tables_per_address:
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
            self.live.pop(table_id).close(GONE, _no_such_table())


def _afresh(old: SharedGame) -> tuple[SharedGame, Match]:
    shared = shared_game(at_latest_revision(old.game.scenario), **old.game.options())
    return shared, Match(shared.game)


def _replayed(saved: Saved) -> tuple[SharedGame, Match, Seating]:
    if saved.rules_revision > RULES_REVISION:
        message = _("This game was saved by a newer version of Bourgade. Upgrade the server.")
        raise Refusal("damaged", message)
    automatic = {position for position, _text, is_automatic in saved.steps if is_automatic}
    try:
        scenario = at_revision(json.loads(saved.document), saved.rules_revision)
        shared = shared_game(scenario, **saved.options)
        match = Match(shared.game)
        match.replay([text for _position, text, _automatic in saved.steps], automatic)
        return shared, match, Seating.model_validate_json(saved.seating)
    except (BourgadeError, ValueError, TypeError) as error:
        logger.error("Table %s: %s", saved.key, error)  # The step may name a card in a hand.
        raise _damaged() from None


def _damaged() -> Refusal:
    return Refusal("damaged", _("This saved game is damaged, and cannot be opened."))


def _no_such_table() -> Refusal:
    message = _(
        "There is no such table. Its host may have deleted it, or the server may have been started"
        " on another data folder."
    )
    return Refusal("missing", message)


def _full() -> Refusal:
    return Refusal("limit", _("This server is full. Try again later."))

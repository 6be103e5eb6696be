"""Saved tables, in SQLite.

A commit goes to the write-ahead log and returns without waiting for the disk, which is enough to
survive the death of the process. A thread flushes the log every second, against a power cut.
"""

import json
import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from pydantic_core import to_json

from bourgade.core.game import Json
from bourgade.errors import BourgadeError
from bourgade.locale import Domain
from bourgade.match import RULES_REVISION

_ = Domain("server").gettext
logger = logging.getLogger(__name__)

SCHEMA_VERSION: Final = 1
FILE_NAME: Final = "bourgade.sqlite3"
OWNER: Final = ""  # The creator of the tables that the server's own user makes

Step = tuple[int, str, bool]  # Position, text, automatic


class StoreError(BourgadeError):
    """The data directory cannot be used."""


@dataclass(frozen=True, slots=True)
class Saved:
    """All that is stored of one table."""

    key: int
    document: str
    options: Json
    rules_revision: int
    seating: str
    steps: list[Step]


@dataclass(frozen=True, slots=True)
class Listed:
    """What a list of games needs of one table."""

    seating: str
    summary: Json
    updated: int
    rules: str
    name: Json
    rounds: int


class Store:
    """The database of one data directory, which it keeps to itself while it is open."""

    def __init__(self, directory: Path) -> None:
        self._path = directory / FILE_NAME
        try:
            with ExitStack() as stack:
                directory.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(closing(_lock(directory)))
                self._path.touch(mode=0o600)  # It holds every hand and token.
                self._db = stack.enter_context(closing(_connect(self._path)))
                self._prepare()
                self._resources = stack.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise StoreError(
                _("Cannot keep saved games in {path}: {reason}. Try another --data-dir.").format(
                    path=directory, reason=getattr(error, "strerror", None) or error
                )
            ) from None
        self._closing = threading.Event()
        self._flusher = threading.Thread(target=self._flush, name="store", daemon=True)
        self._flusher.start()

    def close(self) -> None:
        self._closing.set()
        self._flusher.join()
        self._resources.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Store all the writes inside the block, or none."""
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def add(self, table_id: str, digest: str, document: str, options: Json, creator: str) -> int:
        """Make an empty table and give its key. Its seating and steps follow in the transaction."""
        self._db.execute("INSERT OR IGNORE INTO scenarios VALUES (?, ?)", (digest, document))
        rows = self._db.execute(
            "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, '', ?)",
            (table_id, digest, json.dumps(options), RULES_REVISION, creator),
        )
        assert rows.lastrowid is not None
        self._db.execute("INSERT INTO progress VALUES (?, '', 0)", (rows.lastrowid,))
        return rows.lastrowid

    def set_seating(self, key: int, seating: str) -> None:
        self._db.execute("UPDATE tables SET roster = ? WHERE key = ?", (seating, key))

    def set_progress(self, key: int, summary: Json, updated: int) -> None:
        self._db.execute(
            "UPDATE progress SET summary = ?, updated = ? WHERE key = ?",
            (to_json(summary).decode(), updated, key),
        )

    def add_steps(self, key: int, steps: list[Step]) -> None:
        self._db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", [(key, *s) for s in steps])

    def cut_steps(self, key: int, position: int) -> None:
        self._db.execute("DELETE FROM steps WHERE key = ? AND position >= ?", (key, position))

    def add_chat(self, key: int, line: Json, keep: int) -> None:
        (last,) = self._db.execute("SELECT max(number) FROM chat WHERE key = ?", (key,)).fetchone()
        number = (last or 0) + 1
        self._db.execute("INSERT INTO chat VALUES (?, ?, ?)", (key, number, json.dumps(line)))
        self._db.execute("DELETE FROM chat WHERE key = ? AND number <= ?", (key, number - keep))

    def delete(self, table_id: str) -> None:
        self._db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        self._db.execute("DELETE FROM scenarios WHERE digest NOT IN (SELECT digest FROM tables)")

    def load(self, table_id: str) -> Saved | None:
        row = self._db.execute(
            "SELECT key, document, options, rules_revision, roster"
            " FROM tables JOIN scenarios USING (digest) WHERE id = ?",
            (table_id,),
        ).fetchone()
        if row is None:
            return None
        key, document, options, revision, seating = row
        steps = self._db.execute(
            "SELECT position, text, automatic FROM steps WHERE key = ? ORDER BY position", (key,)
        )
        return Saved(key, document, json.loads(options), revision, seating, steps.fetchall())

    def chat(self, key: int) -> list[Json]:
        rows = self._db.execute("SELECT line FROM chat WHERE key = ? ORDER BY number", (key,))
        return [json.loads(line) for (line,) in rows]

    def listed(self, table_id: str) -> Listed | None:
        row = self._db.execute(
            "SELECT roster, summary, updated,"
            " json_extract(document, '$.rules', '$.name', '$.rounds')"
            " FROM tables JOIN scenarios USING (digest) JOIN progress USING (key) WHERE id = ?",
            (table_id,),
        ).fetchone()
        return (
            None if row is None else Listed(row[0], json.loads(row[1]), row[2], *json.loads(row[3]))
        )

    def made_by(self, creator: str) -> list[str]:
        """The ids of one creator's tables, the newest first."""
        rows = self._db.execute(
            "SELECT id FROM tables WHERE creator = ? ORDER BY key DESC", (creator,)
        )
        return [table_id for (table_id,) in rows]

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def stalest(self, before: float) -> str | None:
        """The visitor's table that has waited longest, if its last move was before this time."""
        row = self._db.execute(
            "SELECT id FROM tables JOIN progress USING (key)"
            " WHERE creator != ? AND updated < ? ORDER BY updated LIMIT 1",
            (OWNER, before),
        ).fetchone()
        return None if row is None else str(row[0])

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise StoreError(
                _("{path} comes from a newer version of Bourgade. Upgrade to open it.").format(
                    path=self._path
                )
            )
        self._db.execute("PRAGMA journal_mode = WAL")
        # The thread keeps the log short. This bounds it when writes never pause for the thread.
        self._db.execute("PRAGMA wal_autocheckpoint = 16000")
        schema = "" if version else Path(__file__).with_name("schema.sql").read_text("utf-8")
        # Writing the version in any case finds a read-only database now, not at the first move.
        self._db.executescript(f"BEGIN; {schema}\nPRAGMA user_version = {SCHEMA_VERSION}; COMMIT")

    def _flush(self) -> None:
        with closing(_connect(self._path)) as db:
            while not self._closing.wait(1):
                try:
                    db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                except sqlite3.Error as error:
                    logger.error("Cannot flush %s: %s", self._path, error)


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        db.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _lock(directory: Path) -> sqlite3.Connection:
    """Hold a lock that works on every system, and that ends with the process."""
    lock = sqlite3.connect(
        directory / "server.lock", timeout=0, isolation_level=None, check_same_thread=False
    )
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            _(
                "Another Bourgade server is using {path}. Stop it, or try another --data-dir."
            ).format(path=directory)
        ) from None
    return lock

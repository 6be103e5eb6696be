"""Saved tables, in SQLite.

A commit goes to the write-ahead log and returns without waiting for the disk, which is enough to
survive the death of the process. A thread flushes the log every second, against a power cut.

Only the connection that writes ever checkpoints: before SQLite 3.51.3, a checkpoint that races
another connection's write can lose commits.
"""

import json
import logging
import os
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from pydantic_core import to_json

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.core.revisions import revision_of
from bourgade.text.locale import Domain
from bourgade.web.refusal import Refusal

_ = Domain("server").gettext
logger = logging.getLogger(__name__)

SCHEMA_VERSION: Final = 1
FILE_NAME: Final = "bourgade.sqlite3"
OWNER: Final = ""  # The creator of the tables that the server's own user makes

FLUSH_SECONDS: Final = 1.0
PROBE_BYTES: Final = 32 * 1024
PROBE_SECONDS: Final = 2
DAMAGE: Final = ("SQLITE_CORRUPT", "SQLITE_NOTADB")

Step = tuple[int, str, bool]  # Position, text, automatic


class StoreError(BourgadeError):
    """The data directory cannot be used."""


def failure(error: sqlite3.Error) -> Refusal:
    """What to tell a player when the database fails."""
    # Text that cannot be decoded fails in Python, and so with no name of SQLite's.
    if getattr(error, "sqlite_errorname", DAMAGE[0]).startswith(DAMAGE):
        message = _("The server’s database is damaged where this game is kept ({reason}).")
        return Refusal("damaged", message.format(reason=str(error).partition(" with text")[0]))
    message = _("The server cannot save: its disk may be full ({reason}). Nothing saved is lost.")
    return Refusal("storage", message.format(reason=error))


@dataclass(frozen=True, slots=True)
class Saved:
    """All that is stored of one table."""

    key: int
    document: str
    options: Json
    rules_revision: int
    seating: str
    steps: list[Step]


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
        self._trouble: sqlite3.Error | None = None  # Of the last write.
        self._tried = 0.0  # When that was.
        self._commits = 0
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
        self._tried = time.monotonic()
        try:
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield
        except sqlite3.Error as error:
            self._trouble = error
            raise
        self._trouble = None
        self._commits += 1

    def trouble(self) -> sqlite3.Error | None:
        """Why a write would fail now. Unless one was just tried, it tries one."""
        if time.monotonic() - self._tried > PROBE_SECONDS:
            with suppress(sqlite3.Error), self.transaction():
                self._db.execute("INSERT INTO scenarios VALUES ('', ?)", ("?" * PROBE_BYTES,))
                self._db.execute("DELETE FROM scenarios WHERE digest = ''")
        return self._trouble

    def reader(self) -> closing[sqlite3.Connection]:
        """A connection of its own, for a thread that only reads."""
        return closing(_connect(self._path))

    def add(self, table_id: str, digest: str, document: str, options: Json, creator: str) -> int:
        """Make an empty table and give its key. Its seating and steps follow in the transaction."""
        self._db.execute("INSERT OR IGNORE INTO scenarios VALUES (?, ?)", (digest, document))
        rows = self._db.execute(
            "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, '', ?)",
            (table_id, digest, json.dumps(options), revision_of(json.loads(document)), creator),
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

    def add_chat(self, key: int, line: Json, keep: int) -> Json | None:
        """The line with its number, or None if one with the same `key` is already there."""
        (last,) = self._db.execute("SELECT max(number) FROM chat WHERE key = ?", (key,)).fetchone()
        same = "SELECT 1 FROM chat WHERE key = ? AND json_extract(line, '$.key') = ?"
        if self._db.execute(same, (key, line["key"])).fetchone():
            return None
        number = (last or 0) + 1
        self._db.execute("INSERT INTO chat VALUES (?, ?, ?)", (key, number, json.dumps(line)))
        self._db.execute("DELETE FROM chat WHERE key = ? AND number <= ?", (key, number - keep))
        return line | {"number": number}

    def delete(self, table_id: str) -> None:
        self._db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        self._db.execute("DELETE FROM scenarios WHERE digest NOT IN (SELECT digest FROM tables)")

    def load(self, table_id: str) -> Saved | None:
        """Any thread may call it."""
        with self.reader() as db:
            db.execute("BEGIN")
            row = db.execute(
                "SELECT key, document, options, rules_revision, roster"
                " FROM tables JOIN scenarios USING (digest) WHERE id = ?",
                (table_id,),
            ).fetchone()
            if row is None:
                return None
            key, document, options, revision, seating = row
            query = "SELECT position, text, automatic FROM steps WHERE key = ? ORDER BY position"
            steps = db.execute(query, (key,)).fetchall()
        return Saved(key, document, json.loads(options), revision, seating, steps)

    def chat(self, key: int) -> list[Json]:
        """Damage to the chat must not cost the game, so it gives what can still be read."""
        lines = []
        with suppress(sqlite3.DatabaseError, ValueError, TypeError):
            query = "SELECT line, number FROM chat WHERE key = ? ORDER BY number"
            for line, number in self._db.execute(query, (key,)):
                lines.append(json.loads(line) | {"number": number})
        return lines

    def seating(self, table_id: str) -> tuple[str, str] | None:
        """A table's seating and its creator."""
        query = "SELECT roster, creator FROM tables WHERE id = ?"
        row: tuple[str, str] | None = self._db.execute(query, (table_id,)).fetchone()
        return row

    def count_of(self, creator: str) -> int:
        query = "SELECT count(*) FROM tables WHERE creator = ?"
        return int(self._db.execute(query, (creator,)).fetchone()[0])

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
        # A checkpoint waits for the disk, so it comes seldom: after 16 MB of log.
        self._db.execute("PRAGMA wal_autocheckpoint = 4000")
        schema = "" if version else Path(__file__).with_name("schema.sql").read_text("utf-8")
        # Writing the version in any case finds a read-only database now, not at the first move.
        self._db.executescript(f"BEGIN; {schema}\nPRAGMA user_version = {SCHEMA_VERSION}; COMMIT")

    def _flush(self) -> None:
        flushed = 0
        while not self._closing.wait(FLUSH_SECONDS):
            commits = self._commits
            try:
                if commits != flushed:
                    _sync(f"{self._path}-wal")
                    flushed = commits
            except OSError as error:
                logger.error("Cannot flush %s: %s", self._path, error)


def _sync(log_path: str) -> None:
    """Closing a file drops this process's locks on it, but SQLite takes none on its log."""
    with open(log_path, "r+b") as log:
        os.fsync(log)
        if sys.platform == "darwin":  # There, fsync leaves the write in the drive's cache.
            import fcntl

            with suppress(OSError):  # Not every file system has it.
                fcntl.fcntl(log, fcntl.F_FULLFSYNC)


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        db.executescript(
            # Without the last two, macOS leaves a write in the drive's cache.
            "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
            " PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON"
        )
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

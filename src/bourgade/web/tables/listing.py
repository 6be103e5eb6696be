"""The list of "Your games". It replays nothing, and one damaged table spoils no other."""

import json
import sqlite3
from dataclasses import dataclass
from typing import Final, Literal

from bourgade.core.game import OVER, Json
from bourgade.text.locale import Domain, language
from bourgade.web.storage.store import OWNER
from bourgade.web.tables.seating import Seating
from bourgade.web.tables.shared_game import cover_of, local_name

_ = Domain("server").gettext

# Games in progress head the start screen. The others are at its foot.
Shelf = Literal["current", "aside", "finished"]
PAGE: Final[dict[Shelf, int]] = {"current": 4, "aside": 8, "finished": 8}
UNREADABLE: Final = (sqlite3.DatabaseError, ValueError, TypeError, LookupError)
ROW: Final = (
    "SELECT key, id, roster, summary, updated,"
    " EXISTS (SELECT 1 FROM steps WHERE steps.key = tables.key AND NOT automatic)"
    " FROM tables JOIN progress USING (key) WHERE {} = ?"
)


@dataclass
class Row:
    key: int
    id: str
    seating: Seating
    summary: Json
    updated: int
    is_touched: bool  # A person has made a move.
    tokens: list[str]

    @property
    def has_others(self) -> bool:
        return self.seating.has_others(self.seating.held(self.tokens))

    @property
    def is_solo(self) -> bool:
        return not self.has_others and all(seat.kind != "friend" for seat in self.seating.seats)

    @property
    def shelf(self) -> Shelf:
        if (self.seating.tag or "").startswith("lesson:"):
            return "aside"
        if self.summary["player"] == OVER:
            return "finished"
        return "aside" if self.is_solo and not self.is_touched else "current"

    @property
    def is_yours(self) -> bool:
        """Whether it waits for a decision of the reader's."""
        player = self.summary["player"]
        return player in self.seating.held(self.tokens) and not self.seating.seats[player].level

    @property
    def may_delete(self) -> bool:
        return self.seating.may_delete(self.tokens, is_over=self.summary["player"] == OVER)

    def rank(self) -> tuple[int, int, int]:
        """On top, those who have waited longest for the reader; then friends, then solo games."""
        if self.is_yours and self.has_others:
            return 0, self.updated, self.key
        return 1 + (self.is_solo and self.shelf == "current"), -self.updated, -self.key


class Listing:
    """The tables whose ids a page has, their rematches and, for the owner, all the owner's.

    Those that the page has forgotten are left out.
    """

    def __init__(
        self, db: sqlite3.Connection, known: dict[str, list[str]], forgotten: set[str], owner: bool
    ) -> None:
        self._db = db
        self._forgotten = forgotten - known.keys()
        self._rows: dict[str, Row] = {}
        self._damaged: set[int | str] = set()
        for table_id, tokens in known.items():
            self._add("id", table_id, tokens)
        for key in self._owned() if owner else ():
            if row := self._add("key", key, []):
                row.tokens = list(dict.fromkeys([*row.tokens, row.seating.host]))

    def pages(self, wanted: dict[Shelf, int], online: dict[str, set[int]]) -> Json:
        """One page of each shelf. A number past the end gives the last page."""
        shelves: dict[Shelf, list[Row]] = {shelf: [] for shelf in PAGE}
        for row in sorted(self._rows.values(), key=Row.rank):
            shelves[row.shelf].append(row)
        entries, pages = [], {}
        for shelf, rows in shelves.items():
            size = PAGE[shelf]
            count = max(1, -(-len(rows) // size))
            number = min(wanted.get(shelf, 0), count - 1)
            entries += [self._entry(row, online) for row in rows[number * size :][:size]]
            pages[shelf] = {"number": number, "count": count}
        damage = _("The server’s database is damaged, and some games cannot be read from it.")
        return {
            "tables": list(filter(None, entries)),
            "pages": pages,
            "yours": sum(row.is_yours for row in shelves["current"]),
            "damage": damage if self._damaged else None,
        }

    def _owned(self) -> list[int]:
        keys = []
        try:
            for (key,) in self._db.execute("SELECT key FROM tables WHERE creator = ?", (OWNER,)):
                keys.append(key)
        except sqlite3.DatabaseError:
            self._damaged.add(OWNER)
        return keys

    def _add(self, column: str, value: int | str, tokens: list[str]) -> Row | None:
        try:
            found = self._db.execute(ROW.format(column), (value,)).fetchone()
            if found is None:
                return None
            key, table_id, seating, summary, updated, touched = found
            if table_id in self._forgotten:
                return None
            if table_id in self._rows:
                row = self._rows[table_id]
                row.tokens = list(dict.fromkeys([*row.tokens, *tokens]))
                return row
            seats = Seating.model_validate_json(seating)
            row = Row(key, table_id, seats, json.loads(summary), updated, bool(touched), tokens)
            row.rank()
        except UNREADABLE:
            self._damaged.add(value)
            return None
        self._rows[table_id] = row
        if seats.rematch and (seats.held(tokens) or seats.is_creator(tokens)):
            self._add("id", seats.rematch, tokens)
        return row

    def _entry(self, row: Row, online: dict[str, set[int]]) -> Json | None:
        try:
            about, said = self._db.execute(
                "SELECT json_extract(document, '$.rules', '$.name', '$.rounds'),"
                " (SELECT max(number) FROM chat WHERE chat.key = tables.key)"
                " FROM tables JOIN scenarios USING (digest) WHERE key = ?",
                (row.key,),
            ).fetchone()
            rules, name, rounds = json.loads(about)
        except UNREADABLE:
            self._damaged.add(row.key)
            return None
        seating, present = row.seating, online.get(row.id, set())
        return {
            "id": row.id,
            "name": local_name(name, language()),
            "cover": cover_of({"name": name, "rules": rules}),
            "rounds": rounds,
            "seats": [seat.public(n in present) for n, seat in enumerate(seating.seats)],
            **row.summary,
            "over": row.summary["player"] == OVER,
            "shelf": row.shelf,
            "yours": row.is_yours,
            "updated": row.updated,
            "said": said or 0,
            "host": seating.is_host(row.tokens),
            "may_delete": row.may_delete,
            "held": seating.held(row.tokens),
            "tokens": row.tokens,
        }

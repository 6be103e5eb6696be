"""What can be told of stored tables without replaying them."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from bourgade.core.game import CHANCE, OVER
from bourgade.web.tables.listing import UNREADABLE
from bourgade.web.tables.seating import Seating
from bourgade.web.tables.standing import ANSWERS

logger = logging.getLogger(__name__)


def is_over(db: sqlite3.Connection, table_id: str) -> bool:
    query = "SELECT summary FROM tables JOIN progress USING (key) WHERE id = ?"
    with suppress(*UNREADABLE):
        return bool(json.loads(db.execute(query, (table_id,)).fetchone()[0])["player"] == OVER)
    return False


def left_to_the_server(db: sqlite3.Connection) -> Iterator[str]:
    """The ids of the tables at which people may be waiting for a bot or the dice, latest first."""
    query = "SELECT id, roster, summary FROM tables JOIN progress USING (key) ORDER BY updated DESC"
    try:
        for table_id, roster, summary in db.execute(query):
            with suppress(*UNREADABLE):
                if _is_the_servers_move(json.loads(summary)["player"], roster):
                    yield table_id
    except sqlite3.Error as error:
        logger.error("Cannot look for bots that were to play: %s", error)


def _is_the_servers_move(player: int, roster: str) -> bool:
    if player == OVER:
        return False
    seats = Seating.model_validate_json(roster).seats
    if all(seat.level for seat in seats):  # Bots alone play only while someone watches.
        return False
    if player == CHANCE or seats[player].level:
        return True
    return any(
        ANSWERS[key].reply == "bot" for key in seats[player].standing.keys() & ANSWERS.keys()
    )

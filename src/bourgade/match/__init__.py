"""One game being played: its dice, its record, undo, and each viewer's log."""

from bourgade.core.revisions import RULES_REVISION
from bourgade.match.match import Match
from bourgade.match.record import (
    FORMAT,
    RecordError,
    read_record,
    write_record,
)

__all__ = [
    "FORMAT",
    "RULES_REVISION",
    "Match",
    "RecordError",
    "read_record",
    "write_record",
]

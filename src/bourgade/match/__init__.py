"""One game being played: its dice, its record, undo, and each viewer's log."""

from bourgade.match.match import Match
from bourgade.match.record import RecordError, read_record, write_record

__all__ = ["Match", "RecordError", "read_record", "write_record"]

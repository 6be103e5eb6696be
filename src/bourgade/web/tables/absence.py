"""Who has kept a table waiting for longer than its patience."""

import time
from math import inf
from typing import Final

from bourgade.core.game import Json
from bourgade.web.tables.seating import Seating, Wait
from bourgade.web.tables.viewer import Viewer

WEEK: Final = 7 * 86_400
STORED_WITHIN: Final = 30  # Seconds. Storing the wait at each step of a turn would slow play.


class Absence:
    """Patience runs from when the table began to wait for a decision, whoever comes and goes."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._number: int | None = None  # Of the state at which the wait began

    def note_pages(self, viewers: list[Viewer]) -> bool:
        """Whether anyone has come or gone. After a crash, those who were here count from now."""
        seating, now = self._seating, time.time()
        online = {seat for viewer in viewers for seat in viewer.held}
        before = self._times()
        for number, seat in enumerate(seating.seats):
            if seat.kind != "bot":
                seat.gone_since = None if number in online else seat.gone_since or now
        is_here = any(viewer.host for viewer in viewers)
        seating.host_gone_since = None if is_here else seating.host_gone_since or now
        return self._times() != before

    def note_state(self, number: int, player: int) -> bool:
        """Begin a wait, unless it is under way. True if the seating is now to be stored."""
        seating, before = self._seating, self._seating.wait
        has_moved, self._number = self._number not in (None, number), number
        if player < 0 or seating.seats[player].level is not None:
            seating.wait = None
            return before is not None
        if before is None or before.seat != player:
            seating.wait = Wait(seat=player)
            return True
        if not has_moved:
            return False
        seating.wait = wait = Wait(seat=player)
        is_later = wait.since // STORED_WITHIN != before.since // STORED_WITHIN
        return is_later or before.notified or bool(before.agreed)

    def overdue(self) -> list[int]:
        """The seat, if any, that the other players may hand to a bot."""
        wait = self._seating.wait
        return [wait.seat] if wait and self._due() <= time.time() else []

    def host_is_lost(self) -> bool:
        """Whether a player may ask to be the host. A host who keeps nobody waiting is not lost."""
        seats, overdue = self._seating.seats, self.overdue()
        if hosts := self._seating.host_seats():
            return any(n in overdue or seats[n].cause == "away" for n in hosts)
        return self._seatless_host_due() <= time.time()

    def vote(self) -> Json | None:
        """At a table that waits for ever, who has agreed to go on without a player, and who must.

        So that nothing stops the table for good, after a week an open page no longer counts as
        being there, and another who is missing need not agree.
        """
        seating, wait, long_ago = self._seating, self._seating.wait, time.time() - WEEK
        if wait is None or seating.patience is not None:
            return None
        if seating.seats[wait.seat].gone_since is None and wait.since > long_ago:
            return None
        missing = [
            number
            for number, seat in enumerate(seating.seats)
            if number != wait.seat and number not in wait.agreed
            if seat.is_played_by_a_person and (seat.gone_since or inf) > long_ago
        ]
        return {"seat": wait.seat, "agreed": wait.agreed.copy(), "missing": missing}

    def next_change(self) -> float:
        """In how many seconds someone else will be overdue; infinity if nobody will."""
        wait, now = self._seating.wait, time.time()
        dues = [self._due(), self._seatless_host_due(), wait.since + WEEK if wait else inf]
        return min([due - now for due in dues if due > now], default=inf)

    def _due(self) -> float:
        wait = self._seating.wait
        return wait.since + (self._seating.patience or inf) if wait else inf

    def _seatless_host_due(self) -> float:
        return (self._seating.host_gone_since or inf) + (self._seating.patience or inf)

    def _times(self) -> list[float | None]:
        return [self._seating.host_gone_since, *(seat.gone_since for seat in self._seating.seats)]

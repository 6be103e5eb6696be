"""Who has kept a table waiting for longer than its patience."""

import time
from math import inf

from bourgade.web.tables.seating import Seating
from bourgade.web.tables.viewer import Viewer


class Absence:
    """A person is away while they have no page open, or while they leave a decision waiting."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._awaited: int | None = None
        self._awaited_since = 0.0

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

    def note_decision(self, seat: int | None) -> None:
        """The table waits for this seat from now on."""
        self._awaited, self._awaited_since = seat, time.time()

    def overdue(self) -> list[int]:
        """The seats that the other players may hand to a bot."""
        seats, now = self._seating.seats, time.time()
        return [n for n, seat in enumerate(seats) if seat.level is None and self._due(n) <= now]

    def host_is_lost(self) -> bool:
        return self._host_due() <= time.time()

    def next_change(self) -> float:
        """In how many seconds someone else will be overdue; infinity if nobody will."""
        dues = [self._host_due(), *map(self._due, range(len(self._seating.seats)))]
        now = time.time()
        return min([due - now for due in dues if due > now], default=inf)

    def _due(self, number: int) -> float:
        since = self._seating.seats[number].gone_since or inf
        if number == self._awaited:
            since = min(since, self._awaited_since)
        return since + (self._seating.patience or inf)

    def _host_due(self) -> float:
        seating = self._seating
        gone = (seating.host_gone_since or inf) + (seating.patience or inf)
        return min([gone, *(self._due(n) for n in seating.host_seats() if n == self._awaited)])

    def _times(self) -> list[float | None]:
        return [self._seating.host_gone_since, *(seat.gone_since for seat in self._seating.seats)]

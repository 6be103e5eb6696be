"""What one visitor, one table and the whole server may use. docs/online.md lists these."""

import time
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rate:
    """So many a second, after a first burst."""

    per_second: float
    burst: float


@dataclass(frozen=True, slots=True)
class Limits:
    """The limits for each address do not bind a browser on the server's own machine."""

    body_bytes: int = 5 * 1024 * 1024
    body_seconds: float = 60
    message_bytes: int = 8 * 1024
    backlog_bytes: int = 4 * 1024 * 1024  # Waiting to be sent on one socket
    hello_seconds: float = 10

    requests: Rate = Rate(20, 200)  # For each address; opening a socket counts as five
    new_tables: Rate = Rate(0.1, 20)  # For each address
    messages: Rate = Rate(40, 200)  # For each socket
    chat: Rate = Rate(1, 10)  # For each socket
    renames: Rate = Rate(0.2, 20)  # For each table: names, and changes of seat
    hints: Rate = Rate(0.2, 10)  # For each table

    tables: int = 10_000
    tables_per_address: int = 200
    stale_days: float = 90  # On a full server, visitors' tables this old make room
    live_tables: int = 2_000
    idle_seconds: float = 120
    sockets: int = 8_000
    sockets_per_address: int = 100
    spectators: int = 50  # For each table
    chat_lines: int = 200  # Kept for each table

    notices: Rate = Rate(1 / 60, 30)  # For the whole server; the rest wait
    away_seconds: float = 60  # Before a turn notice, with no page open
    silent_seconds: float = 3600  # Before a turn notice, with a page open

    bot_workers: int = 4  # And never more than the cores
    bot_seconds: float = 10


class Bucket:
    """A token bucket."""

    __slots__ = ("checked", "level", "rate")

    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        self.level = rate.burst
        self.checked = time.monotonic()

    def take(self, cost: float = 1) -> bool:
        """Spend tokens, if there are enough."""
        if self._refill() < cost:
            return False
        self.level -= cost
        return True

    def borrow(self) -> float:
        """Spend a token in any case, and give the seconds to wait until it is earned."""
        self.level = self._refill() - 1
        return max(0.0, -self.level / self.rate.per_second)

    def is_full(self) -> bool:
        return self._refill() >= self.rate.burst

    def _refill(self) -> float:
        now = time.monotonic()
        self.level = min(self.rate.burst, self.level + (now - self.checked) * self.rate.per_second)
        self.checked = now
        return self.level


class Buckets:
    """One bucket for each address. Full ones are forgotten, so that memory stays bounded."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, Bucket] = {}
        self._prune_at = 1024

    def take(self, address: str, cost: float = 1) -> bool:
        if len(self._buckets) >= self._prune_at:
            self._buckets = {key: one for key, one in self._buckets.items() if not one.is_full()}
            self._prune_at = 1024 + 2 * len(self._buckets)
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._rate)
        return self._buckets[address].take(cost)

"""Many games between bots."""

import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter

from bourgade.workshop.plan import Batch, Plan, play_batch
from bourgade.workshop.tally import Played, Tally
from bourgade.workshop.workers import Pending, Workers, WorkersLost

BATCH_SECONDS = 0.2  # Long enough to make messages cheap, short enough to lose little to Ctrl-C.
BATCHES_AHEAD = 6  # For each worker.
POLL_SECONDS = 0.5


@dataclass
class Run:
    """The first `tally.games` games of a plan."""

    plan: Plan
    asked: int
    tally: Tally = field(default_factory=Tally)
    seconds: float = 0.0
    failure: WorkersLost | None = None  # Why it stopped early, if its workers are the cause.
    interrupted: bool = False  # By Ctrl-C.

    @property
    def cut_short(self) -> bool:
        return self.tally.games < self.asked

    def failed_bots(self) -> list[str]:
        """Those that failed most of their moves, so that the games are not theirs."""
        tally = self.tally
        return [bot for bot, moves in tally.faults.items() if 2 * moves > tally.choices[bot]]


def simulate(
    plan: Plan,
    games: int,
    pool: Workers,
    *,
    on_row: Callable[[Played], object] | None = None,
    on_progress: Callable[[int], object] | None = None,
) -> Run:
    """Play a plan's games. Ctrl-C or lost workers stop it early with what there is."""
    run = Run(plan, games)
    play_on([run], games, pool, on_row=on_row, on_progress=on_progress)
    return run


def play_on(
    runs: list[Run],
    games: int,
    pool: Workers,
    *,
    on_row: Callable[[Played], object] | None = None,
    on_progress: Callable[[int], object] | None = None,
) -> None:
    """Play runs of one length on, side by side, until each has so many games.

    Batches are taken in order, so a run that stops early equals a shorter run, and does not lean
    toward the games that end quickly.
    """
    for run in runs:
        run.asked = games
    pending: deque[tuple[Run, Pending[Batch]]] = deque()
    given = runs[-1].tally.games
    played, busy = 0, 0.0
    began = perf_counter() - runs[-1].seconds
    with _keeping(runs):
        while runs[-1].cut_short:
            workers = max(1, pool.size())
            while given < games and len(pending) < BATCHES_AHEAD * workers:
                # Batches shrink toward the end, so that the workers finish together.
                fits = int(BATCH_SECONDS * played / busy) if busy else 1
                size = max(1, min(fits, (games - given) // (2 * workers)))
                numbers = range(given, given + size)
                pending += [
                    (run, pool.submit(play_batch, run.plan, numbers, bool(on_row))) for run in runs
                ]
                given += size
            run, result = pending[0]
            if batch := result(POLL_SECONDS):
                pending.popleft()
                busy += batch.seconds
                played += batch.tally.games
                with _uninterrupted():
                    run.tally.merge(batch.tally)
                    run.seconds = perf_counter() - began
                    if on_row:
                        for row in batch.rows:
                            on_row(row)
            if on_progress:
                on_progress(sum(run.tally.games for run in runs))


@contextmanager
def _keeping(runs: list[Run]) -> Iterator[None]:
    """Keep the games already counted when the block is stopped."""
    try:
        yield
    except KeyboardInterrupt:
        for run in runs:
            run.interrupted = True
    except WorkersLost as failure:
        if not runs[-1].tally.games:
            raise
        for run in runs:
            run.failure = failure


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back to the end of the block, so that no batch is half counted."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if held:
        signal.raise_signal(signal.SIGINT)

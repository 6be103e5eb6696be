"""A run of training: play, learn, and keep the best weights so far."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import monotonic

from bourgade.bots.weights import Weights
from bourgade.core.game import Json
from bourgade.workshop.training.course import AllLayers, Course, Score, play_batches, play_match
from bourgade.workshop.training.learner import Learner, Pace
from bourgade.workshop.training.samples import Questions
from bourgade.workshop.workers import Pending, T, Workers

BATCHES = 4  # In one task.
GAMES = 8  # In one batch, which is one step of learning.
PASSES = 2
MOST_TASKS = 16  # At once. More would teach from weights that are too old.
FIRST_PACE = Pace(rate=0.004, curiosity=0.04)
TUNING_PACE = Pace(rate=0.0028, curiosity=0.025)  # For weights that have already learnt.
LAST_PACE = Pace(rate=0.0003, curiosity=0.012)
CHECKS = 8
MOST_SECONDS_UNSAVED = 180.0
CHECK_SHARE = 0.08  # Of the games, those that measure progress.
MATCH_TASK = 48
# How much worse than the best newer weights may seem and still replace them, in standard errors.
# They have seen more games, and their winning chances are the better for it.
TOLERANCE = 2.5


@dataclass(frozen=True)
class Check:
    """A point of the learning curve."""

    seconds: float
    games: int
    against_random: Score
    against_start: Score
    kept: bool  # Whether these weights are the best so far.

    def figures(self) -> Json:
        return {
            "seconds": self.seconds,
            "games": self.games,
            "against_random": self.against_random.wins / self.against_random.games,
            "against_start": self.against_start.wins / self.against_start.games,
            "even": self.against_start.even / self.against_start.games,
            "kept": self.kept,
        }


class Session:
    def __init__(self, course: Course, start: Weights, workers: Workers) -> None:
        self.course = course
        self.workers = workers
        self.start = self.best = start
        self.learner = Learner(start.networks, course.seed)
        self.curve: list[Check] = []
        self.games = 0
        self._began = monotonic()
        self._checked = 0  # The games at the last check.
        self._matches = 0

    def run(
        self, seconds: float, on_progress: Callable[[float, int], None], tuning: Pace = TUNING_PACE
    ) -> Iterator[Check]:
        """Train, and give each check as it is made. `best` may be saved at any moment."""
        interval = min(seconds / CHECKS, MOST_SECONDS_UNSAVED)
        first = tuning if self.start.games else FIRST_PACE
        tasks: deque[Pending[list[dict[str, Questions]]]] = deque()
        due, submitted = interval, 0
        while self._elapsed() < seconds or not self.games:
            size = self.workers.size()
            while len(tasks) < min(MOST_TASKS, size + 1 if size > 1 else 1):
                seed = f"{self.course.seed} {self.start.games} {submitted}"
                networks = self.learner.networks(mean=False)
                tasks.append(
                    self.workers.submit(play_batches, self.course, networks, seed, BATCHES, GAMES)
                )
                submitted += 1
            played = _result(tasks.popleft())
            self.learner.learn(played, _between(first, self._elapsed() / seconds), PASSES)
            self.games += BATCHES * GAMES
            on_progress(self._elapsed(), self.games)
            if due <= self._elapsed() < seconds - interval / 2:
                yield self.check()
                due = self._elapsed() + interval
        yield self.check()

    def check(self) -> Check:
        """Measure the weights as they stand, and keep them unless they lose to the best."""
        networks = self.learner.networks(mean=True)
        games = max(1, round(CHECK_SHARE * (self.games - self._checked) / 2 / MATCH_TASK))
        self._checked = self.games
        against_start = against_best = self._match(networks, self.start.networks, games)
        if self.best is not self.start:
            against_best = self._match(networks, self.best.networks, games)
        error = (against_best.even * (1.0 - against_best.even / against_best.games)) ** 0.5
        kept = against_best.wins >= against_best.even - TOLERANCE * error or against_best.lead > 0
        against_random = self._match(networks, None, 1 + games // 8)
        if kept:
            seconds = self.start.seconds + round(self._elapsed())
            self.best = Weights(self.start.rules, networks, self.start.games + self.games, seconds)
        self.curve.append(Check(self._elapsed(), self.games, against_random, against_start, kept))
        return self.curve[-1]

    def _match(self, ours: AllLayers, theirs: AllLayers | None, tasks: int) -> Score:
        pending = []
        for _ in range(tasks):
            games = range(self._matches, self._matches + MATCH_TASK)
            self._matches += MATCH_TASK
            pending.append(self.workers.submit(play_match, self.course, ours, theirs, games))
        return sum((_result(task) for task in pending), Score())

    def _elapsed(self) -> float:
        return monotonic() - self._began


def _between(first: Pace, share: float) -> Pace:
    share = min(1.0, share)
    rate = first.rate + share * (LAST_PACE.rate - first.rate)
    return Pace(rate, first.curiosity + share * (LAST_PACE.curiosity - first.curiosity))


def _result(task: Pending[T]) -> T:
    while (result := task(1.0)) is None:
        pass
    return result

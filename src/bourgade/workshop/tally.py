"""What a run keeps of its games: counts alone, so that its size does not grow with theirs."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from bourgade.core.game import Json
from bourgade.workshop.features import count_events

WHOLE_WIN = 12  # Two, three or four winners share it in whole numbers, which add up exactly.
LENGTH_BIN = 10  # Steps

Group = tuple[str, ...]  # A way to group seats and one of its groups: ("order", "1").


class Played(NamedTuple):
    """One finished game. Its lists have an entry for each seat, `winners` aside."""

    number: int
    seed: int
    actions: int
    last_round: int
    ending: str
    bots: tuple[str, ...]
    sides: tuple[str, ...]
    places: list[int]  # In the turn order, from 1.
    starts: list[str]
    scores: list[int]
    points: list[dict[str, int]]
    winners: list[int]

    def share(self, seat: int) -> int:
        return WHOLE_WIN // len(self.winners) if seat in self.winners else 0


@dataclass
class Tally:
    games: int = 0
    actions: int = 0
    shared: int = 0  # Games with several winners.
    # By group: the games it was in, the seats it filled, their wins and their scores.
    groups: dict[Group, list[int]] = field(default_factory=dict)
    rounds: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    # By side and source; the winners' points are weighted by their share of the win.
    points: Counter[tuple[str, str]] = field(default_factory=Counter)
    winning_points: Counter[tuple[str, str]] = field(default_factory=Counter)
    # From the events: in how many games each thing happened, and how many times in all.
    seen: Counter[tuple[str, str]] = field(default_factory=Counter)
    times: Counter[tuple[str, str]] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    first_faults: dict[str, str] = field(default_factory=dict)

    def add(self, game: Played) -> None:
        self.games += 1
        self.actions += game.actions
        self.shared += len(game.winners) > 1
        self.rounds[game.last_round] += 1
        self.lengths[game.actions // LENGTH_BIN * LENGTH_BIN] += 1
        self.endings[game.ending] += 1
        present = set()
        for seat, score in enumerate(game.scores):
            bot, side, share = game.bots[seat], game.sides[seat], game.share(seat)
            for group in (
                ("bots", bot),
                ("sides", side),
                ("bot_sides", bot, side),
                ("seats", str(seat + 1)),
                ("order", str(game.places[seat])),
                ("starts", game.starts[seat]),
            ):
                counts = self.groups.setdefault(group, [0, 0, 0, 0])
                counts[0] += group not in present
                counts[1] += 1
                counts[2] += share
                counts[3] += score
                present.add(group)
            for source, points in game.points[seat].items():
                self.points[side, source] += points
                if share:
                    self.winning_points[side, source] += points * share

    def add_events(self, events: list[Json]) -> None:
        """Count what happened in one game."""
        counts = count_events(events)
        self.seen.update(counts.keys())
        self.times.update(counts)

    def add_fault(self, bot: str, fault: str) -> None:
        self.faults[bot] += 1
        self.first_faults.setdefault(bot, fault)

    def merge(self, later: "Tally") -> None:
        """Add the tally of later games."""
        self.games += later.games
        self.actions += later.actions
        self.shared += later.shared
        for group, counts in later.groups.items():
            before = self.groups.get(group, [0, 0, 0, 0])
            self.groups[group] = [a + b for a, b in zip(before, counts, strict=True)]
        for name, counter in vars(later).items():
            if isinstance(counter, Counter):
                getattr(self, name).update(counter)
        self.first_faults = later.first_faults | self.first_faults

"""What a run keeps of its games: counts alone, so that its size does not grow with theirs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bourgade.core.game import Json
from bourgade.text.gauges import Feature, Reading

WHOLE_WIN = 12  # Two, three or four winners share it in whole numbers, which add up exactly.
LENGTH_BIN = 10  # Steps

K = TypeVar("K")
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
    teams: list[int]  # As `Game.teams`.
    record: str = ""  # The text of its file, if the plan asks for it.

    @property
    def is_draw(self) -> bool:
        """Whether nobody won, or rivals share the win."""
        return len({self.teams[seat] for seat in self.winners}) != 1

    def share(self, seat: int) -> int:
        return WHOLE_WIN // len(self.winners) if seat in self.winners else 0


@dataclass
class Tally:
    games: int = 0
    actions: int = 0
    shared: int = 0  # Games with several winners.
    # By group: the games it was in, the seats it filled, their wins and their scores.
    groups: dict[Group, list[int]] = field(default_factory=dict)
    drawn: dict[Group, list[int]] = field(default_factory=dict)  # The same, of the draws alone.
    draws: int = 0
    team_wins: Counter[int] = field(default_factory=Counter)  # By the team's first seat.
    rounds: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    # By side and source; the winners' points are weighted by their share of the win.
    points: Counter[tuple[str, str]] = field(default_factory=Counter)
    winning_points: Counter[tuple[str, str]] = field(default_factory=Counter)
    # From the events: in how many games each thing happened, and how many times in all.
    seen: Counter[tuple[str, str]] = field(default_factory=Counter)
    times: Counter[tuple[str, str]] = field(default_factory=Counter)
    # By gauge: the sums that a ratio and its interval need. See `intervals.Ratio`.
    readings: dict[str, list[int]] = field(default_factory=dict)
    # By bot: the moves that it could have failed to make, and those that it did fail to make.
    choices: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    first_faults: dict[str, str] = field(default_factory=dict)

    def add(self, games: Sequence[Played]) -> None:
        """Count some games. Seats that are alike are counted together, so give many at a time."""
        self.games += len(games)
        self.actions += sum(game.actions for game in games)
        self.shared += sum(len(game.winners) > 1 for game in games)
        self.rounds.update(game.last_round for game in games)
        self.lengths.update(game.actions // LENGTH_BIN * LENGTH_BIN for game in games)
        self.endings.update(game.ending for game in games)
        alike: dict[tuple[int, tuple[str, str, int, str]], list[Played]] = defaultdict(list)
        for game in games:
            seats = list(
                enumerate(zip(game.bots, game.sides, game.places, game.starts, strict=True))
            )
            for key in seats:
                alike[key].append(game)
            if game.is_draw:
                self.draws += 1
                groups = [_shared_groups(*who[:2]) + _own_groups(n, *who[2:]) for n, who in seats]
                _add_game(self.drawn, game, groups)
            else:
                self.team_wins[game.teams[game.winners[0]]] += 1
        for (seat, (bot, side, place, start)), some in alike.items():
            alone = _own_groups(seat, place, start)
            self._add_seats(some, seat, side, [*_shared_groups(bot, side), *alone])
            for one in alone:
                self.groups[one][0] += len(some)
        for (bots, sides), count in Counter((game.bots, game.sides) for game in games).items():
            for group in set().union(*map(_shared_groups, bots, sides)):
                self.groups[group][0] += count

    def add_events(self, counts: Counter[Feature]) -> None:
        """Count what happened in one game."""
        self.seen.update(counts.keys())
        self.times.update(counts)

    def add_readings(self, readings: dict[str, Reading]) -> None:
        """Count one game's gauges."""
        for gauge, (part, whole) in readings.items():
            _add(self.readings, gauge, [1, part, whole, part * part, part * whole, whole * whole])

    def add_splits(self, game: Played, splits: dict[str, list[str]]) -> None:
        """Count one game's seats under the group that each split puts them in."""
        groups: list[list[Group]] = [
            [("splits", split, names[seat]) for split, names in splits.items()]
            for seat in range(len(game.bots))
        ]
        _add_game(self.groups, game, groups)
        if game.is_draw:
            _add_game(self.drawn, game, groups)

    def add_fault(self, bot: str, fault: str) -> None:
        self.faults[bot] += 1
        self.first_faults.setdefault(bot, fault)

    def fault_figures(self) -> Json:
        return {
            bot: {"moves": moves, "of": self.choices[bot], "first": self.first_faults[bot]}
            for bot, moves in sorted(self.faults.items())
        }

    def merge(self, later: "Tally") -> None:
        """Add the tally of later games."""
        self.games += later.games
        self.actions += later.actions
        self.shared += later.shared
        for group, counts in later.groups.items():
            _add(self.groups, group, counts)
        self.draws += later.draws
        for group, counts in later.drawn.items():
            _add(self.drawn, group, counts)
        for gauge, sums in later.readings.items():
            _add(self.readings, gauge, sums)
        for name, counter in vars(later).items():
            if isinstance(counter, Counter):
                getattr(self, name).update(counter)
        self.first_faults = later.first_faults | self.first_faults

    def _add_seats(self, games: list[Played], seat: int, side: str, groups: list[Group]) -> None:
        won = [(game.points[seat], game.share(seat)) for game in games if seat in game.winners]
        wins = sum([share for _points, share in won])
        score = sum([game.scores[seat] for game in games])
        for group in groups:
            counts = self.groups.setdefault(group, [0, 0, 0, 0])
            counts[1] += len(games)
            counts[2] += wins
            counts[3] += score
        points = [game.points[seat] for game in games]
        for source in points[0]:
            self.points[side, source] += sum([one[source] for one in points])
            self.winning_points[side, source] += sum([one[source] * share for one, share in won])


def _add(table: dict[K, list[int]], key: K, counts: list[int]) -> None:
    before = table.get(key) or [0] * len(counts)
    table[key] = [a + b for a, b in zip(before, counts, strict=True)]


def _add_game(table: dict[Group, list[int]], game: Played, groups: list[list[Group]]) -> None:
    """Count one game, given the groups of each of its seats."""
    for group in set().union(*groups):
        seats = [seat for seat, own in enumerate(groups) if group in own]
        wins, score = sum(map(game.share, seats)), sum(game.scores[seat] for seat in seats)
        _add(table, group, [1, len(seats), wins, score])


def _own_groups(seat: int, place: int, start: str) -> list[Group]:
    """The groups that fill one seat of a game."""
    return [("seats", str(seat + 1)), ("order", str(place)), ("starts", start)]


def _shared_groups(bot: str, side: str) -> list[Group]:
    """The groups that can fill several seats of one game."""
    return [("bots", bot), ("sides", side), ("bot_sides", bot, side)]

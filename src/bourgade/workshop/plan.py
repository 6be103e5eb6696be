"""A run as plain data that can travel to another process, and the playing of a part of it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from time import perf_counter

import bourgade
from bourgade.bots import make_bot
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Game
from bourgade.match import Match, write_record
from bourgade.scenario import game_of
from bourgade.text.locale import Domain, language, speaking
from bourgade.workshop.features import count_places, gauges_of, trace_of
from bourgade.workshop.playing import play_out
from bourgade.workshop.seating import FORBIDDEN, derive, drawn_up, line_up, rotated, sit_down
from bourgade.workshop.tally import Played, Tally

_ = Domain("workshop").gettext


@dataclass(frozen=True)
class Plan:
    """All that decides a run's games. Game `n` depends on the plan and `n` alone."""

    scenario: str  # As JSON: a worker needs no file.
    players: int
    blank_map: bool
    sides: tuple[str, ...]
    bots: tuple[str, ...]
    seed: int
    events: bool  # Whether to count rules, features and places.
    lang: str
    version: str
    forbid: tuple[str, ...] = ()  # The verbs that the first bot may not use.
    mixed: bool = False  # Whether `bots` are a tournament's field, and not one for each seat.
    records: bool = False  # Whether each row carries its game's record.

    @classmethod
    def of(
        cls,
        game: Game,
        bots: Sequence[str],
        seed: int,
        *,
        events: bool = False,
        forbid: Sequence[str] = (),
        records: bool = False,
    ) -> "Plan":
        first, *others = line_up(bots, game)
        return cls(
            json.dumps(game.scenario),
            game.players,
            game.blank_map,
            tuple(game.layout()["sides"]),
            (first + FORBIDDEN if forbid else first, *others),
            seed,
            events,
            language(),
            bourgade.__version__,
            tuple(forbid),
            records=records,
        )

    @classmethod
    def of_tournament(
        cls, game: Game, bots: Sequence[str], seed: int, *, records: bool = False
    ) -> "Plan":
        if len(bots) < 2 or len(set(bots)) < len(bots):
            raise BourgadeError(_("A tournament needs two bots or more, each named once."))
        for bot in bots:
            make_bot(bot, game, 0)
        return replace(cls.of(game, bots[:1], seed, records=records), bots=tuple(bots), mixed=True)

    @property
    def gauged(self) -> bool:
        """Whether to read the gauges. Random bots alone are spared the log, most of their time."""
        return self.events or not (self.mixed or set(self.bots) == {"random"})

    def game(self) -> Game:
        return _compiled(self.scenario, self.players, self.blank_map)


@dataclass(frozen=True)
class Batch:
    tally: Tally
    rows: list[Played]
    seconds: float


def play_batch(plan: Plan, numbers: range, with_rows: bool) -> Batch:
    """Play some of a run's games; give their tally, and each of them too if `with_rows`."""
    with speaking(plan.lang):
        if plan.version != bourgade.__version__:
            message = _("A worker has Bourgade {theirs}, and this command has {ours}.")
            raise BourgadeError(message.format(theirs=bourgade.__version__, ours=plan.version))
        game = plan.game()
        began = perf_counter()
        tally = Tally()
        rows = [_play(plan, game, number, tally) for number in numbers]
        tally.add(rows)
        return Batch(tally, rows if with_rows else [], perf_counter() - began)


def _play(plan: Plan, game: Game, number: int, tally: Tally) -> Played:
    """Play one game. Its events and its bots' faults go straight into the tally."""
    seed = derive(plan.seed, number)
    names = drawn_up(plan.bots, plan.players, number) if plan.mixed else rotated(plan.bots, number)
    bots, dice = sit_down(game, names, seed, plan.forbid)
    state = game.new_state([] if plan.gauged else None)
    faults: list[tuple[int, str]] = []
    choices = [0] * plan.players
    taken: list[int] | None = [] if plan.records else None
    actions = play_out(state, bots, dice, faults, choices, taken)
    for name, count in zip(names, choices, strict=True):
        tally.choices[name] += count
    for seat, fault in faults:
        tally.add_fault(names[seat], fault)
    outcome = state.outcome()
    played = Played(
        number + 1,
        seed,
        actions,
        outcome["round"],
        outcome["ending"],
        names,
        plan.sides,
        [outcome["order"].index(seat) + 1 for seat in range(plan.players)],
        outcome["starts"],
        state.scores(),
        outcome["points"],
        state.winners(),
        game.teams,
        "" if taken is None else _record(game, names, taken),
    )
    if plan.gauged:
        report, trace = gauges_of(game.rules), trace_of(game, state, played.points)
        tally.add_readings(report.read(trace))
        tally.add_splits(played, report.sort_seats(trace))
        if plan.events:
            tally.add_events(report.count(trace.events) + count_places(trace.events))
    return played


def _record(game: Game, names: Sequence[str], actions: list[int]) -> str:
    match = Match(game)
    for action in actions:
        match.apply(action)
    seats = [f"{name[:80]} ({seat + 1})" for seat, name in enumerate(names)]
    return write_record(match.record() | {"names": seats})


@lru_cache(maxsize=32)
def _compiled(scenario: str, players: int, blank_map: bool) -> Game:
    return game_of(json.loads(scenario), players=players, blank_map=blank_map)

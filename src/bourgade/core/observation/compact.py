"""The blocks of the compact observation that every game has, and the row that it is written to.

A writer reads the state itself, so it must take care to write only what the seat's view shows:
tests/adapters/test_compact.py makes the same numbers from the view alone.
"""

from __future__ import annotations

from typing import Final, Generic, TypeVar

from mypy_extensions import i64

from bourgade.core.game import CHANCE, OVER, STEP_MASK, STEPS, Game, State
from bourgade.core.observation.names import PHASES, numbered

S = TypeVar("S", bound=State)

ENTRY: Final = 2  # An entry's bytes: it is a little-endian 16-bit integer.
# Where the rules set no limit, an entry stops at one of these.
MOST_POINTS: Final = 999
MOST_GOODS: Final = 99


class Row:
    """One observation's place in a buffer of zeros, and the seat that it is for."""

    def __init__(self, buffer: bytearray, start: i64, viewer: i64, seats: i64) -> None:
        self.buffer = buffer
        self.start = start
        self.viewer = viewer
        self.seats = seats

    def relative(self, seat: i64) -> i64:
        """The viewer is 0, and the others follow in the order of their seats."""
        return seat - self.viewer if seat >= self.viewer else seat - self.viewer + self.seats

    def put(self, entry: i64, value: i64) -> None:
        at = self.start + entry + entry
        if 0 <= value < 256:
            self.buffer[at] = value
        else:
            self.buffer[at] = value & 255
            self.buffer[at + 1] = value >> 8 & 255

    def cut(self, first: i64, beyond: i64) -> bytearray:
        """A copy of some entries."""
        return self.buffer[self.start + first + first : self.start + beyond + beyond]

    def paste(self, first: i64, entries: bytearray) -> None:
        at = self.start + first + first
        self.buffer[at : at + len(entries)] = entries

    def put_within(self, entry: i64, value: int, most: int) -> None:
        if value:
            self.put(entry, max(-most, min(value, most)))

    def count(self, entry: i64, most: i64 = 255) -> None:
        """Add one to an entry, up to a limit below 256."""
        at = self.start + entry + entry
        counted: i64 = self.buffer[at]
        if counted < most:
            self.buffer[at] = counted + 1

    def flag(self, entry: i64, bit: int) -> None:
        at = self.start + entry + entry
        self.buffer[at] = self.buffer[at] | bit

    def mark_seat(self, block: i64, seat: i64) -> None:
        """Flag a seat; none for nobody, chance or the end."""
        if seat >= 0:
            self.put(block + self.relative(seat), 1)


class Writer(Generic[S]):
    """Writes one game's states. Its subclass declares blocks, and keeps where each starts."""

    def __init__(self, game: Game, prompts: list[str]) -> None:
        seats = game.players
        self.seats: i64 = seats
        self.shapes: dict[str, tuple[int, ...]] = {}
        self.low: list[int] = []
        self.high: list[int] = []
        self.names: dict[str, list[str]] = {"phase": PHASES, "prompt": prompts}
        self.prompts = numbered(prompts)
        self.phases = numbered(PHASES)
        self.seat = self.block("seat", [seats], 1)
        self.player = self.block("player", [seats], 1)
        self.turn = self.block("turn", [seats], 1)
        self.order = self.block("order", [seats], seats - 1)
        self.round = self.block("round", [1], game.rounds)
        self.phase = self.block("phase", [len(PHASES)], 1)
        self.prompt = self.block("prompt", [len(prompts)], 1)
        self.scores = self.block("scores", [seats], MOST_POINTS, -MOST_POINTS)

    def block(self, name: str, shape: list[int], high: int, low: int = 0) -> i64:
        """Add a block whose entries have the same bounds, and give its first entry."""
        size = 1
        for length in shape:
            size *= length
        return self.uneven_block(name, shape, [high] * size, low)

    def uneven_block(self, name: str, shape: list[int], highs: list[int], low: int = 0) -> i64:
        """No entry has equal bounds, so that scaling by their difference is safe."""
        start = len(self.high)
        self.shapes[name] = tuple(shape)
        self.high += [max(high, 1) for high in highs]
        self.low += [low] * len(highs)
        return start

    def write(self, s: S, seat: int, buffer: bytearray, index: int) -> None:
        """Write what a seat sees as one row of a buffer of zeros."""
        row = Row(buffer, index * ENTRY * len(self.high), seat, self.seats)
        row.put(self.seat + seat, 1)
        row.mark_seat(self.player, s.player)
        row.put(self.prompt + self.prompts.get(question(s), 0), 1)
        for owner, score in enumerate(s.scores()):
            row.put_within(self.scores + row.relative(owner), score, MOST_POINTS)
        self.fill(s, row)

    def write_all(self, states: list[S], seats: list[int], buffer: bytearray) -> None:
        for index, s in enumerate(states):
            self.write(s, seats[index], buffer, index)

    def fill(self, s: S, row: Row) -> None:
        """Write the rule set's own blocks, and call `fill_clock`."""
        raise NotImplementedError

    def fill_clock(self, row: Row, number: int, phase: str, turn: int, order: list[int]) -> None:
        row.put(self.round, number)
        row.put(self.phase + self.phases[phase], 1)
        row.mark_seat(self.turn, turn)
        for place, seat in enumerate(order):
            row.put(self.order + row.relative(seat), place)


def question(s: State) -> str:
    if s.player == CHANCE:
        return "chance"
    return "over" if s.player == OVER else STEPS[s.asked & STEP_MASK].name

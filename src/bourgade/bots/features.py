"""Features, which are named numbers, and the sheet on which an extractor writes them."""

from __future__ import annotations

from threading import Lock
from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

NAMES: Final[list[str]] = []  # By number. Weights go by name, so a number is never stored.
_FIRSTS: Final[dict[tuple[str, ...], int]] = {}
_NAMING: Final = Lock()


def family(prefix: str, names: list[str]) -> int:
    """The number, in this process, of the first of some features. The others follow it."""
    key = tuple([f"{prefix} {name}".strip() for name in names])
    with _NAMING:
        if key not in _FIRSTS:
            _FIRSTS[key] = len(NAMES)
            NAMES.extend(key)
        return _FIRSTS[key]


def feature(name: str) -> int:
    return family(name, [""])


def steps(prefix: str, most: int) -> int:
    """A feature for each value of a count up to `most`, for `Sheet.put_step`."""
    return family(prefix, [str(value) for value in range(most + 1)])


def crossed(firsts: list[str], seconds: list[str]) -> list[str]:
    return [f"{first} {second}" for first in firsts for second in seconds]


class Sheet:
    """Rows of features. A question is one row for its setting, then one for each thing judged."""

    def __init__(self) -> None:
        self.numbers = vec[i64]([0] * 1024)
        self.values = vec[float]([0.0] * 1024)
        self.size: i64 = 0
        self.starts = vec[i64]([0, 0])  # Of each row, and of the one that is being written.
        self.rows: i64 = 0

    def clear(self) -> None:
        self.size = 0
        self.rows = 0

    def put(self, number: i64, value: float) -> None:
        if value != 0.0:
            size = self.size
            if size == len(self.numbers):
                self._grow()
            self.numbers[size] = number
            self.values[size] = value
            self.size = size + 1

    def put_if(self, number: i64, holds: bool) -> None:
        if holds:
            self.put(number, 1.0)

    def put_count(self, number: i64, count: float) -> None:
        """A count that has no ceiling: 1 gives 0.5, and no count gives more than 4."""
        self.put(number, 4.0 * count / (7.0 + (count if count > 0.0 else -count)))

    def put_step(self, first: i64, count: i64, most: i64) -> None:
        """The feature of this count. The last one also stands for any greater."""
        self.put(first + (0 if count < 0 else count if count < most else most), 1.0)

    def end_row(self) -> None:
        self.rows += 1
        if self.rows == len(self.starts):
            self.starts = append(self.starts, 0)
        self.starts[self.rows] = self.size

    def _grow(self) -> None:
        self.numbers = extend(self.numbers, self.numbers[:])
        self.values = extend(self.values, self.values[:])

"""What some games of self-play have to teach, as arrays."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bourgade.bots.features import NAMES, Sheet
from bourgade.bots.mind import OUTLOOK, Brain
from bourgade.bots.practice import Diary

Floats = NDArray[np.float32]
Wholes = NDArray[np.int32]


@dataclass
class Questions:
    """The rows of one sheet, in SciPy's compressed form, and what came of each question."""

    names: list[str]  # Of the columns.
    values: Floats
    columns: Wholes
    starts: Wholes
    counts: Wholes  # By question: the rows that follow its setting.
    facts: dict[str, Floats]  # By decision; for positions, by seat.


def lesson_of(brain: Brain, diary: Diary) -> dict[str, Questions]:
    """By topic."""
    lesson = {
        topic: _questions(
            brain.lobes[topic].sheet,
            made.counts,
            {"chosen": made.chosen, "likelihoods": made.likelihoods, "credits": made.credits},
        )
        for topic, made in diary.decisions.items()
    }
    if diary.counts:
        keys = ("scores", "teams", "playing", "finals", "chances")
        facts = {key: getattr(diary, key) for key in keys}
        lesson[OUTLOOK] = _questions(brain.lobes[OUTLOOK].sheet, diary.counts, facts)
    return lesson


def _questions(
    sheet: Sheet, counts: list[int], facts: dict[str, list[float] | list[int]]
) -> Questions:
    numbers = _read(sheet.numbers, np.int64, sheet.size)
    is_used = np.bincount(numbers) > 0
    return Questions(
        [NAMES[number] for number in np.flatnonzero(is_used)],
        _read(sheet.values, np.float64, sheet.size).astype(np.float32),
        (np.cumsum(is_used, dtype=np.int32) - 1)[numbers],
        _read(sheet.starts, np.int64, sheet.rows + 1).astype(np.int32),
        np.array(counts, np.int32),
        {key: np.array(numbers, np.float32) for key, numbers in facts.items()},
    )


def _read(vector: Any, kind: type[np.generic], count: int) -> NDArray[Any]:
    return np.frombuffer(vector, kind, count)

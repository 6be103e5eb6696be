"""What some games of self-play have to teach, as arrays."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bourgade.bots.features import NAMES, Sheet
from bourgade.bots.model import VALUE, Networks
from bourgade.bots.self_play import Trajectories

Floats = NDArray[np.float32]
Wholes = NDArray[np.int32]
DECISION_FACTS = ("chosen", "likelihoods", "credits", "taught", "targets")


@dataclass
class Questions:
    """The rows of one sheet, in SciPy's compressed form, and what came of each question."""

    names: list[str]  # Of the columns.
    values: Floats
    columns: Wholes
    starts: Wholes
    counts: Wholes  # By question: the rows that follow its setting.
    facts: dict[str, Floats]  # As in `Decisions`; for positions, by seat.


def samples_of(networks: Networks, trajectories: Trajectories) -> dict[str, Questions]:
    """By topic."""
    samples = {
        topic: _questions(
            networks.heads[topic].sheet,
            made.counts,
            {key: getattr(made, key) for key in DECISION_FACTS},
        )
        for topic, made in trajectories.decisions.items()
    }
    if trajectories.counts:
        keys = ("scores", "teams", "playing", "finals", "chances")
        facts = {key: getattr(trajectories, key) for key in keys}
        samples[VALUE] = _questions(networks.heads[VALUE].sheet, trajectories.counts, facts)
    return samples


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

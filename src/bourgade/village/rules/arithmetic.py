"""The sums of a fight that the engine, the odds and the bots all do."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import (
    BLACK,
    DISRUPT,
    KILL,
    PURPLE,
    PUSH,
    RED,
    TRAMPLE,
    WHITE,
    YELLOW,
)

BEST_FIRST: Final = [PURPLE, RED, BLACK, WHITE, YELLOW]
CANCELLED_FIRST: Final = [KILL, DISRUPT, PUSH, TRAMPLE]
FELLOWS: Final = 3  # Units of one name that earn a die together.


def when_cowed(dice: list[int]) -> list[int]:
    """What a failed Terror test leaves of a unit's dice: the best of several, or none (T5)."""
    if len(dice) < 2:
        return []
    return [BEST_FIRST[min([BEST_FIRST.index(die) for die in dice])]]


def cancel(results: list[int], shields: int) -> None:
    """Each Shield takes one away from an attack's results, which are by face (C17)."""
    for face in CANCELLED_FIRST:
        cancelled = min(shields, results[face])
        results[face] -= cancelled
        shields -= cancelled

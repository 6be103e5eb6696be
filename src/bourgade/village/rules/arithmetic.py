"""The sums of a fight that the engine, the odds and the bots all do."""

from __future__ import annotations

from collections.abc import Container
from typing import Final

from bourgade.core.dice import (
    BLACK,
    BLANK,
    DISRUPT,
    KILL,
    PURPLE,
    PUSH,
    RED,
    SHIELD,
    TRAMPLE,
    WHITE,
    YELLOW,
)

BEST_FIRST: Final = [PURPLE, RED, BLACK, WHITE, YELLOW]
CANCELLED_FIRST: Final = [KILL, DISRUPT, PUSH, TRAMPLE]
FELLOWS: Final = 3  # Units of one name that earn a die together.
# A trait, the attack face that it converts, and into what. The first that fits applies.
CONVERSIONS: Final = [
    ("shields_disrupt", SHIELD, DISRUPT),
    ("shields_push", SHIELD, PUSH),
    ("blanks_disrupt", BLANK, DISRUPT),
]


def converter(traits: Container[str], face: int) -> str:
    """The trait that makes this attack face count as another; empty if none does."""
    for trait, before, _ in CONVERSIONS:
        if before == face and trait in traits:
            return trait
    return ""


def converted(traits: Container[str], face: int) -> int:
    """What an attack face counts as, for a unit with these traits.

    >>> converted(["shields_push"], SHIELD) == PUSH
    True
    """
    for trait, before, after in CONVERSIONS:
        if before == face and trait in traits:
            return after
    return face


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

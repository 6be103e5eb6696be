"""What the table must know of a rule set to turn one gesture into several of its steps."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Gestures:
    """What one rule set adds to the gestures of every game."""

    gifts: frozenset[str] = frozenset()
    """The verbs that only give, which are taken without asking unless they exclude each other."""

    leavable: frozenset[str] = frozenset()
    """The prompts that a player declines by pointing at something else."""

    strides: frozenset[str] = frozenset()
    """The prompts that offer a further step, which a route declines when it has arrived."""

    details: frozenset[str] = frozenset()
    """The prompts that say where or how much, and so are part of the deed that leads to them."""

    repeated: frozenset[str] = frozenset()
    """The prompts that come once for each unit, and that one answer may settle for all."""

    in_rounds: frozenset[str] = frozenset()
    """The verbs that go round the table, one at a time, and that a player may queue."""

    things: Mapping[str, str] = field(default_factory=dict)
    """For a verb whose action names no piece, the piece that it is aimed at."""

    spans: frozenset[str] = frozenset()
    """The pieces that are built by pointing at any part of the hex where they will stand."""

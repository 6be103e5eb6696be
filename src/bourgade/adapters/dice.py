"""The generator of an environment."""

import os
from random import Random
from typing import Any
from weakref import WeakSet


class Dice(Random):
    """Until it is given a seed, each copy rolls its own way, be it pickled or forked."""

    def __init__(self) -> None:
        super().__init__()
        self.seeded = False
        _ALL.add(self)

    def start(self, seed: int | None) -> None:
        """Take the seed of a `reset`. Without one, go on from where the last game stopped."""
        if seed is not None:
            self.seed(int(seed))
            self.seeded = True

    def __reduce__(self) -> tuple[Any, ...]:
        return Dice, (), self.getstate() if self.seeded else None

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.setstate(state)
        self.seeded = True


_ALL: WeakSet[Dice] = WeakSet()


def _part_ways() -> None:
    for dice in _ALL:
        if not dice.seeded:
            dice.seed()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_part_ways)

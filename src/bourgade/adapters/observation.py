"""What a seat sees as a fixed-size vector: a row of named blocks. docs/observations.md lists them.

The lists in capitals give the order of the full observation's columns.
"""

from __future__ import annotations

from math import prod
from typing import Any

import numpy as np

from bourgade.core.dice import DICE, FACES
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Game, Json, State
from bourgade.core.observation.compact import ENTRY
from bourgade.core.observation.full import Blocks, Vector
from bourgade.core.observation.names import (
    CIVILIANS,
    DEVOURED,
    GOODS,
    OFF_MAP,
    ORDERS,
    PHASES,
    PIECES,
    RESULTS,
    TERRAINS,
    WAITING_EFFECTS,
)
from bourgade.core.observation.part import ObservationPart
from bourgade.games import RULE_SETS

__all__ = [
    "CIVILIANS",
    "DEVOURED",
    "DICE",
    "FACES",
    "GOODS",
    "OFF_MAP",
    "ORDERS",
    "PHASES",
    "PIECES",
    "PROMPTS",
    "RESULTS",
    "TERRAINS",
    "WAITING_EFFECTS",
    "CompactEncoder",
    "Encoder",
]

PARTS = {name: rules.part("observation", ObservationPart) for name, rules in RULE_SETS.items()}
PROMPTS = {name: part.prompts for name, part in PARTS.items()}


class Observations:
    """The vectors of one game. `shapes` names the blocks in order; `low` and `high` bound them."""

    low: Vector
    high: Vector

    def __init__(self, game: Game, shapes: dict[str, tuple[int, ...]]) -> None:
        self.game = game
        self.shapes = shapes
        self.size = sum(prod(shape) for shape in shapes.values())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game,)

    def blocks(self, vector: Vector) -> Blocks:
        """A vector's blocks by name, in their shapes. They share its memory."""
        blocks: Blocks = {}
        start = 0
        for name, shape in self.shapes.items():
            blocks[name] = vector[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return blocks

    def observe(self, state: State, seat: int) -> Vector:
        """What a seat sees of a state of this game."""
        raise NotImplementedError

    def observe_all(self, states: list[State], seats: list[int]) -> Vector:
        """A row for each state, as the seat in the same place sees it."""
        return np.stack([self.observe(*pair) for pair in zip(states, seats, strict=True)])


class Encoder(Observations):
    """The full observation, which is made from a view and the layout alone."""

    LIMIT = 1e6  # No entry is further from zero.

    def __init__(self, game: Game) -> None:
        part = PARTS[game.rules]
        self._reader = part.full(game, part.prompts_of(game))
        super().__init__(game, self._reader.shapes)
        self.areas = self._reader.areas
        self.high = np.full(self.size, self.LIMIT, np.float32)
        self.low = -self.high

    def encode(self, view: Json) -> Vector:
        vector = np.zeros(self.size, np.float32)
        self._reader.fill(view, self.blocks(vector))
        return vector.clip(-self.LIMIT, self.LIMIT)

    def observe(self, state: State, seat: int) -> Vector:
        return self.encode(state.view(seat))


class CompactEncoder(Observations):
    """The compact observation. `names` tells what a block's codes or columns stand for."""

    def __init__(self, game: Game) -> None:
        part = PARTS[game.rules]
        self._writer = part.compact(game, part.prompts_of(game))
        super().__init__(game, self._writer.shapes)
        self.names = {block: list(names) for block, names in self._writer.names.items()}
        self.low = np.array(self._writer.low, np.float32)
        self.high = np.array(self._writer.high, np.float32)
        self._alike = game  # The last game found to be this one, as an unpickled copy is.

    def observe(self, state: State, seat: int) -> Vector:
        if state.get_game() is not self._alike:
            self._check(state.get_game())
        buffer = bytearray(ENTRY * self.size)
        self._writer.write(state, self.game.checked_seat(seat), buffer, 0)
        return np.frombuffer(buffer, "<i2").astype(np.float32)

    def observe_all(self, states: list[State], seats: list[int]) -> Vector:
        buffer = bytearray(ENTRY * self.size * len(states))
        self._writer.write_all(states, seats, buffer)
        return np.frombuffer(buffer, "<i2").astype(np.float32).reshape(len(states), self.size)

    def _check(self, game: Game) -> None:
        if (game.scenario, game.options()) != (self.game.scenario, self.game.options()):
            raise BourgadeError("this state is of another scenario, or of other options")
        self._alike = game


def encoder_of(game: Game, observation: str) -> Observations:
    if observation not in ("full", "compact"):
        raise BourgadeError(f"observation is 'full' or 'compact', not {observation!r}")
    return Encoder(game) if observation == "full" else CompactEncoder(game)

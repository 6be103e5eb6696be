"""A state with its past: the steps as text, and what each seat saw of them."""

from __future__ import annotations

import operator
from typing import Any, NamedTuple

from bourgade.core.game import CHANCE, Game, Json, State


class Told(NamedTuple):
    """One step. A secret step is a card drawn; to show a card is to take its draw's number."""

    player: int
    action: int
    text: str
    witness: int | None  # The one seat that sees a secret step.
    deck: dict[int, int]  # For a secret step, how many there were of each outcome.
    shows: bool

    def seen_by(self, seat: int | None) -> str:
        if self.witness is None:
            return f"{'chance' if self.player == CHANCE else self.player}: {self.text}"
        return f"chance for {self.witness}: {self.text if seat == self.witness else '?'}"


class Play:
    """The steps are put into words only when asked for, since playouts never ask."""

    def __init__(self, game: Game, state: State) -> None:
        self.game = game
        self.state = state
        self._untold: list[int] = []
        self._told: tuple[Told, ...] = ()
        self._after_told = state.clone()  # Shared between copies, so never changed.

    def apply(self, action: Any) -> None:
        """Play an action or a chance outcome, or raise IllegalAction and change nothing."""
        self.state.apply(action)
        self._untold.append(operator.index(action))

    def past(self) -> tuple[Told, ...]:
        if self._untold:
            state = self._after_told.clone()
            self._told += tuple(_tell(state, action) for action in self._untold)
            self._after_told, self._untold = state, []
        return self._told

    def __deepcopy__(self, memo: object) -> Play:
        twin = object.__new__(Play)
        twin.__dict__ = self.__dict__ | {"state": self.state.clone(), "_untold": self._untold[:]}
        return twin


def _tell(state: State, action: int) -> Told:
    """Play a step, and say what it was."""
    player, text, hidden = state.player, state.action_text(action), state.reveals(action)
    if player != CHANCE or not hidden:
        state.advance(action)
        return Told(player, action, text, None, {}, hidden)
    deck = dict(zip(state.legal, state.weights, strict=True))
    log: list[Json] = []
    state.log = log
    state.advance(action)
    state.log = None
    witness = next(event["seat"] for event in log if "secret" in event)
    return Told(player, action, text, witness, deck, False)

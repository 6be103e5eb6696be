"""A state that can be deep-copied and pickled, as both libraries expect."""

from __future__ import annotations

import json
import operator
from typing import Any

from bourgade.core.game import Game, State
from bourgade.scenario import game_of


class Play:
    """A state and its past. A pickle holds the scenario and the actions, which replay it."""

    def __init__(self, game: Game, state: State, actions: list[int]) -> None:
        self.game = game
        self.state = state
        self.actions = actions

    def apply(self, action: Any) -> None:
        """Play an action or a chance outcome, or raise IllegalAction and change nothing."""
        self.state.apply(action)
        self.actions.append(operator.index(action))

    def __deepcopy__(self, memo: object) -> Play:
        return Play(self.game, self.state.clone(), self.actions.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (json.dumps([self.game.scenario, self.game.options(), self.actions]),)


def _replay(saved: str) -> Play:
    scenario, options, actions = json.loads(saved)
    game = game_of(scenario, **options)
    state = game.new_state()
    for action in actions:
        state.apply(action)
    return Play(game, state, actions)

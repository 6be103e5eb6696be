"""One seat's game against bots: the Gymnasium environments' loops, kept apart to be compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from bourgade.adapters.rewards import lead, payoffs
from bourgade.core.game import CHANCE, OVER, State, Uniform

Decide = Callable[[State], Any]


class Episode:
    """`deciders` has one for each seat. None plays at random, with the dice, and is much faster."""

    def __init__(
        self,
        state: State,
        seat: int,
        deciders: list[Decide | None],
        uniform: Uniform,
        by_score: bool,
    ) -> None:
        self.state = state
        self.seat = seat
        self.deciders = deciders
        self.uniform = uniform
        self.by_score = by_score
        self.paid = 0.0

    def run_on(self) -> None:
        """Play chance and the others, up to the seat's next decision or the end."""
        state = self.state
        while state.player != self.seat and state.player != OVER:
            if state.player == CHANCE:
                state.advance(state.sample(self.uniform()))
                continue
            decide = self.deciders[state.player]
            if decide is None:
                state.advance(self.any_action())
            else:
                state.apply(decide(state))

    def any_action(self) -> int:
        legal = self.state.legal
        return legal[int(self.uniform() * len(legal))]

    def allows(self, action: int) -> bool:
        for legal in self.state.legal:
            if legal == action:
                return True
        return False

    def step(self, action: int) -> float:
        """Play an action, or a random one in place of one that is not legal. Gives the reward."""
        state = self.state
        state.advance(action if self.allows(action) else self.any_action())
        self.run_on()
        if self.by_score:
            earned = lead(state, self.seat)
        else:
            earned = payoffs(state, len(self.deciders))[self.seat] if state.player == OVER else 0.0
        reward = earned - self.paid
        self.paid = earned
        return reward


def refused(episodes: list[Episode], actions: list[int]) -> list[int]:
    """Which of the games that go on do not allow their action."""
    return [
        index
        for index, episode in enumerate(episodes)
        if episode.state.player != OVER and not episode.allows(actions[index])
    ]


def finished(episodes: list[Episode]) -> list[int]:
    return [index for index, episode in enumerate(episodes) if episode.state.player == OVER]


def step_all(episodes: list[Episode], actions: list[int]) -> list[float]:
    """Step the games that go on, and give every game's reward."""
    return [
        0.0 if episode.state.player == OVER else episode.step(actions[index])
        for index, episode in enumerate(episodes)
    ]


def masks(episodes: list[Episode], width: int) -> bytearray:
    """A row of flags for each game. A finished one allows 0, so that a sampler has an action."""
    flags = bytearray(len(episodes) * width)
    start = 0
    for episode in episodes:
        if episode.state.player == OVER:
            flags[start] = 1
        for action in episode.state.legal:
            flags[start + action] = 1
        start += width
    return flags

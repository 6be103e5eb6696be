"""One game of a Gymnasium environment, and the loops over many, kept apart to be compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from bourgade.adapters.rewards import Rewards
from bourgade.core.game import CHANCE, OVER, State, Uniform

Decide = Callable[[State], Any]
NO_LIMIT: Final = -1


class Episode:
    """`deciders` has one for each seat. None plays at random, with the dice, and is much faster.

    With no deciders the caller plays every seat, and `seat` follows whoever decides.
    """

    def __init__(
        self,
        state: State,
        seat: int,
        deciders: list[Decide | None],
        uniform: Uniform,
        rewards: Rewards,
        steps_left: int,
    ) -> None:
        self.state = state
        self.seat = seat
        self.deciders = deciders
        self.uniform = uniform
        self.rewards = rewards
        self.steps_left = steps_left
        self.earned = rewards.nothing  # By seat, in the last step.

    def has_ended(self) -> bool:
        return self.state.player == OVER or self.steps_left == 0

    def run_on(self) -> None:
        """Play chance and the others, up to the caller's next decision or the end."""
        state = self.state
        while state.player != self.seat and state.player != OVER:
            if state.player == CHANCE:
                state.advance(state.sample(self.uniform()))
            elif len(self.deciders) == 0:
                self.seat = state.player
            elif (decide := self.deciders[state.player]) is None:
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
        """Play an action, or a random one in place of one that is not legal. Gives its reward."""
        seat = self.seat
        self.state.advance(action if self.allows(action) else self.any_action())
        self.run_on()
        self.steps_left -= 1
        self.earned = self.rewards.collect(self.state)
        return self.earned[seat]


def refused(episodes: list[Episode], actions: list[int]) -> list[int]:
    """Which of the games that go on do not allow their action."""
    return [
        index
        for index, episode in enumerate(episodes)
        if not episode.has_ended() and not episode.allows(actions[index])
    ]


def ended(episodes: list[Episode]) -> list[int]:
    return [index for index, episode in enumerate(episodes) if episode.has_ended()]


def paying(episodes: list[Episode]) -> list[int]:
    """The games whose last step may have paid somebody."""
    return [
        index
        for index, episode in enumerate(episodes)
        if episode.earned is not episode.rewards.nothing
    ]


def step_all(episodes: list[Episode], actions: list[int]) -> list[float]:
    """Step the games that go on, and give every game's reward."""
    return [
        0.0 if episode.has_ended() else episode.step(actions[index])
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

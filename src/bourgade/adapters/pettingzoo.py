"""Any of the games as a PettingZoo AEC environment. The environment rolls the dice itself."""

from __future__ import annotations

import json
import os
from typing import Any, ClassVar

import bourgade
from bourgade.adapters import missing_extra
from bourgade.adapters.dice import Dice
from bourgade.adapters.play import Play
from bourgade.adapters.rendering import Printout, checked_mode, readable
from bourgade.adapters.rewards import Rewards, is_by_score
from bourgade.core.game import CHANCE, OVER, Game, State

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise missing_extra("pettingzoo", error) from error

from bourgade.adapters.observation import encoder_of
from bourgade.core.observation.full import Vector


def env(
    game: str | os.PathLike[str],
    *,
    players: int | None = None,
    blank_map: bool | None = None,
    difficulty: str | None = None,
    render_mode: str | None = None,
    observation: str = "full",
    reward: str = "win",
) -> AECEnv:
    """The environment of a built-in name or of a scenario file."""
    loaded = bourgade.load(game, players=players, blank_map=blank_map, difficulty=difficulty)
    return InOrder(BourgadeEnv(loaded, render_mode, observation, reward))


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """Reaches directly for what every step needs: by `__getattr__`, that costs more than a step."""

    agents = property(lambda self: self.env.agents)
    agent_selection = property(lambda self: self.env.agent_selection)

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class BourgadeEnv(AECEnv):  # type: ignore[misc]
    """Seat N is the agent "player_N"."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "bourgade_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: Game,
        render_mode: str | None = None,
        observation: str = "full",
        reward: str = "win",
    ) -> None:
        super().__init__()
        self.game = game
        self.render_mode = checked_mode(render_mode)
        self.encoder = encoder_of(game, observation)
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(game.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        low, high = (np.tile(end, game.players) for end in (self.encoder.low, self.encoder.high))
        self.state_space = spaces.Box(low, high, dtype=np.float32)
        self._by_score = is_by_score(reward)
        self._dice = Dice()

    @property
    def game_state(self) -> State:
        """The engine's state, hands included."""
        return self.play.state

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. Without a seed, the dice go on from where the last game left them."""
        self._dice.start(seed)
        self.play = Play(self.game, self.game.new_state())
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._earnings = Rewards(self.game.players, self._by_score)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._run_on()
        if self.play.state.player == OVER:
            self._settle()

    def step(self, action: Any) -> None:
        """Play for the selected agent, or raise IllegalAction and change nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.play.apply(action)
        self._cumulative_rewards[agent] = 0.0
        self._run_on()
        if self._by_score or self.play.state.player == OVER:
            self._settle()

    def observe(self, agent: str) -> dict[str, Any]:
        state, seat = self.play.state, self.possible_agents.index(agent)
        mask = bytearray(self.game.action_count)
        for action in state.legal if seat == state.player else ():
            mask[action] = 1
        seen = self.encoder.observe(state, seat)
        return {"observation": seen, "action_mask": np.frombuffer(mask, np.int8)}

    def state(self) -> Vector:
        """For a central critic: every agent's observation, end to end, and so every hand."""
        seats = list(range(self.game.players))
        return self.encoder.observe_all([self.play.state] * len(seats), seats).ravel()

    def render(self) -> str | None:
        """In the "ansi" mode, a spectator's view: it prints as text, and parses as JSON."""
        if not self.render_mode:
            return None
        printout = Printout(json.dumps(self.play.state.view(None), indent=1))
        printout.text = readable(self.play.state, None)
        return printout

    def close(self) -> None:
        """There is nothing to release."""

    def _new_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(self.encoder.low, self.encoder.high, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (self.game.action_count,), np.int8),
        )

    def _run_on(self) -> None:
        """Roll up to the next decision."""
        state = self.play.state
        while state.player == CHANCE:
            self.play.apply(state.sample(self._dice.random()))
        if state.player != OVER:
            self.agent_selection = self.possible_agents[state.player]

    def _settle(self) -> None:
        """Pay each agent what it has earned since the last step, and end a game that is over."""
        state = self.play.state
        scores = state.scores()
        earned = self._earnings.collect(state)
        for agent in self.agents:
            seat = self.possible_agents.index(agent)
            self.rewards[agent] = earned[seat]
            if state.player == OVER:
                self.terminations[agent] = True
                self.infos[agent] = {"score": scores[seat]}
        self._accumulate_rewards()

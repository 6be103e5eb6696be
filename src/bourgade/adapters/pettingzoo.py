"""Any of the games as a PettingZoo AEC environment. The environment rolls the dice itself."""

from __future__ import annotations

import json
import os
from random import Random
from typing import Any, ClassVar

import bourgade
from bourgade.adapters import missing_extra, payoffs
from bourgade.adapters.play import Play
from bourgade.core.game import CHANCE, OVER, Game, State
from bourgade.errors import BourgadeError

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise missing_extra("pettingzoo", error) from error

from bourgade.adapters.observation import Encoder


def env(
    game: str | os.PathLike[str],
    *,
    players: int | None = None,
    blank_map: bool | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """The environment of a built-in name or of a scenario file."""
    loaded = bourgade.load(game, players=players, blank_map=blank_map)
    return OrderEnforcingWrapper(BourgadeEnv(loaded, render_mode))


class BourgadeEnv(AECEnv):  # type: ignore[misc]
    """Seat N is the agent "player_N"."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "bourgade_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise BourgadeError(f"render_mode is 'ansi' or None, not {render_mode!r}")
        self.game = game
        self.render_mode = render_mode
        self.encoder = Encoder(game)
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(game.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self._random = Random()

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
        if seed is not None:
            self._random.seed(int(seed))
        self.play = Play(self.game, self.game.new_state(), [])
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._run_on()

    def step(self, action: Any) -> None:
        """Play for the selected agent, or raise IllegalAction and change nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self.play.apply(action)
            self._run_on()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game_state.view(self.possible_agents.index(agent))
        mask = np.zeros(self.game.action_count, np.int8)
        mask[[action["id"] for action in view["actions"]]] = 1
        return {"observation": self.encoder.encode(view), "action_mask": mask}

    def render(self) -> str | None:
        """In the "ansi" mode, a spectator's view as JSON."""
        return json.dumps(self.game_state.view(None), indent=1) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _new_space(self) -> spaces.Dict:
        limit = self.encoder.LIMIT
        return spaces.Dict(
            observation=spaces.Box(-limit, limit, (self.encoder.size,), np.float32),
            action_mask=spaces.Box(0, 1, (self.game.action_count,), np.int8),
        )

    def _run_on(self) -> None:
        """Roll up to the next decision, or pay out."""
        state = self.game_state
        while state.player == CHANCE:
            self.play.apply(state.sample(self._random.random()))
        if state.player != OVER:
            self.agent_selection = self.possible_agents[state.player]
            return
        self.rewards = dict(zip(self.agents, payoffs(state, self.game.players), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        for agent, score in zip(self.agents, state.scores(), strict=True):
            self.infos[agent] = {"score": score}

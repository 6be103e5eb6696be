"""One seat against bots as a Gymnasium environment, alone or many at a time.

Importing this also registers "Bourgade-v0", for `gymnasium.make` and `gymnasium.make_vec`.
"""

from __future__ import annotations

import os
import warnings
from collections.abc import Sequence
from typing import Any

import bourgade
from bourgade.adapters import missing_extra
from bourgade.adapters.episode import Episode, finished, masks, refused, step_all
from bourgade.adapters.rendering import checked_mode, readable
from bourgade.adapters.table import Table
from bourgade.core.game import OVER, State
from bourgade.errors import BourgadeError, IllegalAction

try:
    import gymnasium
    import numpy as np
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray
except ImportError as error:
    raise missing_extra("gymnasium", error) from error

from bourgade.adapters.observation import encoder_of
from bourgade.observing.full import Vector

Info = dict[str, Any]
Flags = NDArray[np.bool_]


def env(
    game: str | os.PathLike[str], opponents: str | Sequence[str] = "greedy", **options: Any
) -> SeatEnv:
    """The environment of a built-in name or of a scenario file. `Setting` has the options."""
    return SeatEnv(Setting(game, opponents, **options))


def vector_env(
    game: str | os.PathLike[str],
    num_envs: int,
    opponents: str | Sequence[str] = "greedy",
    **options: Any,
) -> SeatsEnv:
    """So many such environments in this process, stepped by one call."""
    if isinstance(num_envs, bool) or not isinstance(num_envs, int | np.integer) or num_envs < 1:
        raise BourgadeError(f"num_envs is a whole number from 1, not {num_envs!r}")
    return SeatsEnv(Setting(game, opponents, **options), int(num_envs))


class Setting:
    """What both forms of environment are made from."""

    def __init__(
        self,
        game: str | os.PathLike[str],
        opponents: str | Sequence[str],
        *,
        seat: int | None = None,
        players: int | None = None,
        blank_map: bool | None = None,
        difficulty: str | None = None,
        observation: str = "compact",
        reward: str = "win",
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.game = bourgade.load(game, players=players, blank_map=blank_map, difficulty=difficulty)
        self.encoder = encoder_of(self.game, observation)
        self.strict = strict
        self.render_mode = checked_mode(render_mode)
        self._seating = (opponents, seat, reward)
        self.new_table().check_opponents()

    def new_table(self) -> Table:
        return Table(self.game, *self._seating)

    def spaces(self) -> tuple[gymnasium.Space[Any], gymnasium.Space[Any]]:
        seen = gymnasium.spaces.Box(self.encoder.low, self.encoder.high, dtype=np.float32)
        return seen, gymnasium.spaces.Discrete(self.game.action_count)

    def masks(self, episodes: list[Episode]) -> Flags:
        flags = masks(episodes, self.game.action_count)
        return np.frombuffer(flags, np.bool_).reshape(len(episodes), -1)

    def object_to(self, state: State, action: Any) -> None:
        """Gymnasium's own checks play any number of the space, so that is no error by default."""
        if self.strict or not 0 <= action < self.game.action_count:
            state.describe(action)
        message = "an action outside action_masks() was replaced by a random legal one"
        warnings.warn(message, stacklevel=3)


def _playing(table: Table) -> Episode:
    if table.episode is None:
        raise gymnasium.error.ResetNeeded("call reset() first")
    return table.episode


def _whole_numbers(actions: Any, shape: tuple[int, ...]) -> Any:
    array = np.asarray(actions)
    if array.shape != shape or array.dtype.kind not in "iu":
        wanted = f"{shape[0]} whole numbers" if shape else "a whole number"
        raise IllegalAction(f"step takes {wanted}, not {repr(actions)[:80]}")
    return array.tolist()


class SeatEnv(gymnasium.Env[Vector, Any]):
    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, setting: Setting) -> None:
        self.game, self.encoder = setting.game, setting.encoder
        self.observation_space, self.action_space = setting.spaces()
        self.render_mode = setting.render_mode
        self._setting = setting
        self._table = setting.new_table()

    @property
    def game_state(self) -> State:
        """The engine's state, hands included."""
        return _playing(self._table).state

    @property
    def seat(self) -> int:
        return _playing(self._table).seat

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Vector, Info]:
        super().reset(seed=None if seed is None else int(seed))
        return self._seen(self._table.deal(seed))

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, Info]:
        episode = _playing(self._table)
        number = _whole_numbers(action, ())
        if episode.state.player == OVER:
            raise IllegalAction("the game is over: call reset()")
        if illegal := not episode.allows(number):
            self._setting.object_to(episode.state, number)
        reward = episode.step(number)
        seen, info = self._seen(episode)
        if illegal:
            info["illegal"] = True
        if over := episode.state.player == OVER:
            info["score"] = episode.state.scores()[episode.seat]
            info["is_success"] = episode.seat in episode.state.winners()
        return seen, reward, over, False, info

    def action_masks(self) -> Flags:
        """Which actions are legal now."""
        mask: Flags = self._setting.masks([_playing(self._table)])[0]
        return mask

    def render(self) -> Any:
        """In the "ansi" mode, the agent's view as text."""
        return readable(self.game_state, self.seat) if self.render_mode else None

    def _seen(self, episode: Episode) -> tuple[Vector, Info]:
        info = {"seat": episode.seat, "action_mask": self.action_masks().view(np.int8)}
        return self.encoder.observe(episode.state, episode.seat), info


class SeatsEnv(VectorEnv[Any, Any, Any]):
    """The step after a game's last ignores its action and starts the next, as Gymnasium's do."""

    metadata = {**SeatEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, setting: Setting, num_envs: int) -> None:
        self.game, self.encoder = setting.game, setting.encoder
        self.num_envs = num_envs
        self.single_observation_space, self.single_action_space = setting.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = setting.render_mode
        self._setting = setting
        self._tables = [setting.new_table() for _ in range(num_envs)]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Vector, Info]:
        """Game N takes the seed plus N, or the Nth of a list."""
        if seed is None or isinstance(seed, int | np.integer):
            super().reset(seed=None if seed is None else int(seed))
            seed = [None if seed is None else seed + n for n in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise BourgadeError(f"reset takes one seed or {self.num_envs}, not {len(seed)}")
        return self._seen([table.deal(own) for table, own in zip(self._tables, seed, strict=True)])

    def step(self, actions: Any) -> tuple[Vector, NDArray[np.float64], Flags, Flags, Info]:
        episodes = self._episodes()
        numbers = _whole_numbers(actions, (self.num_envs,))
        illegal = refused(episodes, numbers)
        for index in illegal:
            self._setting.object_to(episodes[index].state, numbers[index])
        stale = finished(episodes)
        rewards = np.array(step_all(episodes, numbers))
        for index in stale:
            episodes[index] = self._tables[index].deal(None)
        seen, infos = self._seen(episodes)
        for index in illegal:
            self._add_info(infos, {"illegal": True}, index)
        over = np.zeros(self.num_envs, np.bool_)
        for index in finished(episodes):
            state, seat = episodes[index].state, episodes[index].seat
            over[index] = True
            ending = {"score": state.scores()[seat], "is_success": seat in state.winners()}
            self._add_info(infos, ending, index)
        return seen, rewards, over, np.zeros(self.num_envs, np.bool_), infos

    def action_masks(self) -> Flags:
        """Which actions are legal now, a row for each game."""
        return self._setting.masks(self._episodes())

    def render(self) -> Any:
        """In the "ansi" mode, the agent's view of each game as text."""
        if not self.render_mode:
            return None
        return tuple(readable(episode.state, episode.seat) for episode in self._episodes())

    def _episodes(self) -> list[Episode]:
        return [table.episode or _playing(table) for table in self._tables]

    def _seen(self, episodes: list[Episode]) -> tuple[Vector, Info]:
        seats = [episode.seat for episode in episodes]
        seen = self.encoder.observe_all([episode.state for episode in episodes], seats)
        every = np.ones(self.num_envs, np.bool_)
        mask = self._setting.masks(episodes).view(np.int8)
        infos = {"seat": np.array(seats), "action_mask": mask}
        return seen, infos | {"_seat": every, "_action_mask": every}


gymnasium.register("Bourgade-v0", f"{__name__}:env", vector_entry_point=f"{__name__}:vector_env")

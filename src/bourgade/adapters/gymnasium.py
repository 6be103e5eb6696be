"""Gymnasium environments, alone or many at a time: one seat against bots, or self-play.

Importing this also registers the ids for `gymnasium.make` and `gymnasium.make_vec`: one for each
built-in scenario, and "Bourgade-v0", which takes any game.
"""

from __future__ import annotations

import os
import warnings
from collections.abc import Sequence
from typing import Any

import bourgade
from bourgade.adapters import missing_extra
from bourgade.adapters.dealer import Dealer
from bourgade.adapters.episode import NO_LIMIT, Episode, ended, masks, paying, refused, step_all
from bourgade.adapters.rendering import checked_mode, readable
from bourgade.adapters.rewards import has_won
from bourgade.adapters.tasks import TASKS
from bourgade.core.errors import BourgadeError, IllegalAction
from bourgade.core.game import OVER, State

try:
    import gymnasium
    import numpy as np
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray
except ImportError as error:
    raise missing_extra("gymnasium", error) from error

from bourgade.adapters.observation import encoder_of
from bourgade.core.observation.full import Vector

Info = dict[str, Any]
Flags = NDArray[np.bool_]
Source = str | os.PathLike[str]
Opponents = str | Sequence[str] | None


def env(game: Source = "harbour", opponents: Opponents = "greedy", **options: Any) -> SeatEnv:
    """The environment of a built-in name or of a scenario file. `Setting` has the options."""
    return SeatEnv(Setting(game, opponents, **options))


def vector_env(
    game: Source = "harbour",
    num_envs: int = 1,
    opponents: Opponents = "greedy",
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **options: Any,
) -> SeatsEnv:
    """So many such environments in this process, stepped by one call."""
    modes = [mode.value for mode in AutoresetMode]
    if autoreset_mode not in [*AutoresetMode, *modes]:
        raise BourgadeError(f"autoreset_mode is one of {modes}, not {autoreset_mode!r}")
    setting = Setting(game, opponents, **options)
    return SeatsEnv(setting, _from_one("num_envs", num_envs), AutoresetMode(autoreset_mode))


class Setting:
    """What both forms of environment are made from."""

    def __init__(
        self,
        game: Source,
        opponents: Opponents,
        *,
        seat: int | None = None,
        players: int | None = None,
        blank_map: bool | None = None,
        difficulty: str | None = None,
        observation: str = "compact",
        reward: str = "win",
        strict: bool = True,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **unknown: object,
    ) -> None:
        if unknown:
            known = ", ".join(Setting.__init__.__kwdefaults__ or ())
            raise BourgadeError(f"there is no option {next(iter(unknown))}; there are {known}")
        self.game = bourgade.load(game, players=players, blank_map=blank_map, difficulty=difficulty)
        self.encoder = encoder_of(self.game, observation)
        self.strict = strict
        self.self_play = opponents is None
        self.render_mode = checked_mode(render_mode)
        limit = NO_LIMIT
        if max_episode_steps not in (None, NO_LIMIT):
            limit = _from_one("max_episode_steps", max_episode_steps)
        self._seating = (opponents, seat, reward, limit)
        self.new_dealer().check_opponents()

    def new_dealer(self) -> Dealer:
        return Dealer(self.game, *self._seating)

    def spaces(self) -> tuple[gymnasium.Space[Any], gymnasium.Space[Any]]:
        seen = gymnasium.spaces.Box(self.encoder.low, self.encoder.high, dtype=np.float32)
        return seen, gymnasium.spaces.Discrete(self.game.action_count)

    def masks(self, episodes: list[Episode]) -> Flags:
        flags = masks(episodes, self.game.action_count)
        return np.frombuffer(flags, np.bool_).reshape(len(episodes), -1)

    def object_to(self, state: State, action: int) -> None:
        """An action outside the mask is an error, unless `strict` is off."""
        if self.strict or not 0 <= action < self.game.action_count:
            raise IllegalAction(
                f"{action} is not legal for seat {state.player} at the step "
                f"'{state.prompt()['id']}': choose among action_masks()"
            )
        message = "an action outside action_masks() was replaced by a random legal one"
        warnings.warn(message, stacklevel=3)

    def seen(self, episode: Episode) -> tuple[Vector, Info]:
        info: Info = {"seat": episode.seat, "action_mask": self.masks([episode])[0].view(np.int8)}
        if self.self_play:
            info["rewards"] = np.array(episode.earned)
        return self.encoder.observe(episode.state, episode.seat), info


def _result(episode: Episode) -> Info:
    state, seat = episode.state, episode.seat
    if state.player != OVER:
        return {}
    return {"score": state.scores()[seat], "is_success": has_won(state, seat)}


def _playing(dealer: Dealer) -> Episode:
    if dealer.episode is None:
        raise gymnasium.error.ResetNeeded("call reset() first")
    return dealer.episode


def _from_one(name: str, number: object) -> int:
    if isinstance(number, bool) or not isinstance(number, int | np.integer) or number < 1:
        raise BourgadeError(f"{name} is a whole number from 1, not {number!r}")
    return int(number)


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
        self._dealer = setting.new_dealer()

    @property
    def game_state(self) -> State:
        """The engine's state, hands included."""
        return _playing(self._dealer).state

    @property
    def seat(self) -> int:
        return _playing(self._dealer).seat

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Vector, Info]:
        super().reset(seed=None if seed is None else int(seed))
        return self._setting.seen(self._dealer.deal(seed))

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, Info]:
        episode = _playing(self._dealer)
        number = _whole_numbers(action, ())
        if episode.has_ended():
            raise IllegalAction("the game is over: call reset()")
        if illegal := not episode.allows(number):
            self._setting.object_to(episode.state, number)
        reward = episode.step(number)
        seen, info = self._setting.seen(episode)
        if illegal:
            info["illegal"] = True
        over = episode.state.player == OVER
        return seen, reward, over, episode.steps_left == 0, info | _result(episode)

    def action_masks(self) -> Flags:
        """Which actions are legal now."""
        mask: Flags = self._setting.masks([_playing(self._dealer)])[0]
        return mask

    def render(self) -> Any:
        """In the "ansi" mode, the agent's view as text."""
        return readable(self.game_state, self.seat) if self.render_mode else None


class SeatsEnv(VectorEnv[Any, Any, Any]):
    """Plays step for step as Gymnasium's `SyncVectorEnv` of single ones, in far less time."""

    def __init__(self, setting: Setting, num_envs: int, autoreset_mode: AutoresetMode) -> None:
        self.metadata = {**SeatEnv.metadata, "autoreset_mode": autoreset_mode}
        self.autoreset_mode = autoreset_mode
        self.game, self.encoder = setting.game, setting.encoder
        self.num_envs = num_envs
        self.single_observation_space, self.single_action_space = setting.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = setting.render_mode
        self._setting = setting
        self._dealers = [setting.new_dealer() for _ in range(num_envs)]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Vector, Info]:
        """Game N takes the seed plus N, or the Nth of a list. `reset_mask` picks the games."""
        if seed is None or isinstance(seed, int | np.integer):
            super().reset(seed=None if seed is None else int(seed))
            seed = [None if seed is None else seed + n for n in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise BourgadeError(f"reset takes one seed or {self.num_envs}, not {len(seed)}")
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_ or not chosen.any():
            raise BourgadeError(f"reset_mask is {self.num_envs} booleans, not all false")
        for index in np.flatnonzero(chosen).tolist():
            self._dealers[index].deal(seed[index])
        seen, infos = self._seen(self._episodes())
        for values in infos.values():
            values[~chosen] = 0
        return seen, infos

    def step(self, actions: Any) -> tuple[Vector, NDArray[np.float64], Flags, Flags, Info]:
        episodes = self._episodes()
        numbers = _whole_numbers(actions, (self.num_envs,))
        stale = ended(episodes)
        if stale and self.autoreset_mode == AutoresetMode.DISABLED:
            raise IllegalAction(f"game {stale[0]} is over: call reset() with a reset_mask")
        illegal = refused(episodes, numbers)
        for index in illegal:
            self._setting.object_to(episodes[index].state, numbers[index])
        rewards = np.array(step_all(episodes, numbers))
        for index in stale:
            episodes[index] = self._dealers[index].deal(None)
        extras: dict[int, Info] = {index: {"illegal": True} for index in illegal}
        over, cut = np.zeros((2, self.num_envs), np.bool_)
        for index in ended(episodes):
            episode = episodes[index]
            over[index], cut[index] = episode.state.player == OVER, episode.steps_left == 0
            extras[index] = extras.get(index, {}) | _result(episode)
            if self.autoreset_mode == AutoresetMode.SAME_STEP:
                last, info = self._setting.seen(episode)
                extras[index] = {"final_obs": last, "final_info": info | extras[index]}
                episodes[index] = self._dealers[index].deal(None)
        seen, infos = self._seen(episodes)
        for index, extra in extras.items():
            self._add_info(infos, extra, index)
        return seen, rewards, over, cut, infos

    def action_masks(self) -> Flags:
        """Which actions are legal now, a row for each game."""
        return self._setting.masks(self._episodes())

    def render(self) -> Any:
        """In the "ansi" mode, the agent's view of each game as text."""
        if not self.render_mode:
            return None
        return tuple(readable(episode.state, episode.seat) for episode in self._episodes())

    def _episodes(self) -> list[Episode]:
        return [dealer.episode or _playing(dealer) for dealer in self._dealers]

    def _seen(self, episodes: list[Episode]) -> tuple[Vector, Info]:
        seats = [episode.seat for episode in episodes]
        seen = self.encoder.observe_all([episode.state for episode in episodes], seats)
        infos: Info = {
            "seat": np.array(seats),
            "action_mask": self._setting.masks(episodes).view(np.int8),
        }
        if self._setting.self_play:
            infos["rewards"] = np.zeros((self.num_envs, self.game.players))
            for index in paying(episodes):
                infos["rewards"][index] = episodes[index].earned
        return seen, infos | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in infos}


def _register() -> None:
    single, vector = f"{__name__}:env", f"{__name__}:vector_env"
    gymnasium.register("Bourgade-v0", single, vector_entry_point=vector)
    for task, scenario in TASKS.items():
        gymnasium.register(task, single, vector_entry_point=vector, kwargs={"game": scenario})


_register()

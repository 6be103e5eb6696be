"""Importing this registers bourgade_harbour, bourgade_beasts and bourgade_princes in OpenSpiel."""

from __future__ import annotations

import json
from typing import Any, ClassVar

import bourgade
from bourgade.adapters import missing_extra, payoffs
from bourgade.adapters.play import Play
from bourgade.core.game import CHANCE, OVER, Json
from bourgade.errors import BourgadeError, IllegalAction

try:
    import numpy as np
    import pyspiel
except ImportError as error:
    raise missing_extra("openspiel", error) from error

from bourgade.adapters.observation import Encoder

PLAYER_IDS = {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`play.state` is the engine's state, hands included."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.play = Play(game.engine, game.first_state.clone(), [])

    def current_player(self) -> int:
        player = self.play.state.player
        return int(PLAYER_IDS.get(player, player))

    def _legal_actions(self, player: int) -> list[int]:
        return self.play.state.legal_actions()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.play.state.chance_outcomes()

    def _apply_action(self, action: int) -> None:
        self.play.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        try:
            return self.play.state.action_text(action)
        except IllegalAction:  # A number has a meaning only where it is legal.
            return f"action {action}"

    def is_terminal(self) -> bool:
        return self.play.state.player == OVER

    def returns(self) -> list[float]:
        return payoffs(self.play.state, self.play.game.players)

    def __str__(self) -> str:
        return json.dumps(self.play.state.view(None))


class Observer:
    """One seat's view, or a spectator's, as a tensor with named blocks and as JSON text."""

    def __init__(self, encoder: Encoder, private: bool) -> None:
        self.encoder = encoder
        self.private = private
        self.tensor = np.zeros(encoder.size, np.float32)
        self.dict = encoder.blocks(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = self.encoder.encode(self._view(state, player))

    def string_from(self, state: SpielState, player: int) -> str:
        return json.dumps(self._view(state, player))

    def _view(self, state: SpielState, player: int) -> Json:
        return state.play.state.view(player if self.private else None)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """`engine` is the game that `bourgade.load` gives for the parameters."""

    TYPE: ClassVar[pyspiel.GameType]

    def __init__(self, params: Json | None = None) -> None:
        defaults = self.TYPE.parameter_specification
        params = {**defaults, **(params or {})}
        engine = bourgade.load(
            params["scenario"], players=params["players"], blank_map=params["blank_map"]
        )
        if engine.rules != defaults["scenario"]:
            raise BourgadeError(f"{params['scenario']} is a scenario for bourgade_{engine.rules}")
        info = pyspiel.GameInfo(
            num_distinct_actions=engine.action_count,
            max_chance_outcomes=engine.action_count,
            num_players=engine.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=engine.max_steps,
        )
        super().__init__(self.TYPE, info, params)
        self.engine = engine
        self.first_state = engine.new_state()
        self.encoder = Encoder(engine)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.engine.max_steps

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> Observer:
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        everyone = wanted.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if params or wanted.perfect_recall or everyone or not wanted.public_info:
            raise BourgadeError("only the present view of one seat or of a spectator is observed")
        return Observer(self.encoder, wanted.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)


def _game_type(rules: str, fewest: int, most: int, players: int) -> pyspiel.GameType:
    # The Princes' game has no hands, and a face-down hex is chance, not a secret.
    princes = rules == "princes"
    information = pyspiel.GameType.Information
    return pyspiel.GameType(
        short_name=f"bourgade_{rules}",
        long_name=f"Bourgade: {rules}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.PERFECT_INFORMATION
        if princes
        else information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=fewest,
        max_num_players=most,
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"scenario": rules, "players": players, "blank_map": princes},
    )


class HarbourGame(SpielGame):
    TYPE = _game_type("harbour", 2, 4, players=4)


class BeastsGame(SpielGame):
    TYPE = _game_type("beasts", 3, 3, players=3)


class PrincesGame(SpielGame):
    TYPE = _game_type("princes", 2, 4, players=2)


for _game in (HarbourGame, BeastsGame, PrincesGame):
    pyspiel.register_game(_game.TYPE, _game)

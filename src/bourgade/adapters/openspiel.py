"""Importing this registers a game for each rule set in OpenSpiel, such as bourgade_harbour."""

from __future__ import annotations

import json
from random import Random
from typing import Any, ClassVar, NamedTuple

from bourgade.adapters import missing_extra, packing
from bourgade.adapters.play import Play
from bourgade.adapters.resampling import resampled
from bourgade.adapters.rewards import payoffs
from bourgade.core.errors import BourgadeError
from bourgade.core.game import CHANCE, OVER, Json, Uniform
from bourgade.core.rule_set import RuleSet
from bourgade.games import RULE_SETS
from bourgade.scenario.options import options_of
from bourgade.scenario.sources import built_in
from bourgade.text.part import Words

try:
    import numpy as np
    import pyspiel
except ImportError as error:
    raise missing_extra("openspiel", error) from error

from bourgade.adapters.observation import PARTS, Encoder, Observations, encoder_of

PLAYER_IDS = {CHANCE: int(pyspiel.PlayerId.CHANCE), OVER: int(pyspiel.PlayerId.TERMINAL)}


class PastAction(int):
    """An action's number, which remembers what it meant when it was played."""

    text: str


class PlayerAction(NamedTuple):
    player: int
    action: PastAction


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`play.state` is the engine's state, hands included."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.play = Play(game.engine, game.first_state.clone())

    def current_player(self) -> int:
        player = self.play.state.player
        return PLAYER_IDS.get(player, player)

    def _legal_actions(self, player: int) -> list[int]:
        return self.play.state.legal_actions()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.play.state.chance_outcomes()

    def _apply_action(self, action: int) -> None:
        self.play.apply(action)

    def is_terminal(self) -> bool:
        return self.play.state.player == OVER

    def returns(self) -> list[float]:
        return payoffs(self.play.state, self.play.game.players)

    def full_history(self) -> list[PlayerAction]:
        steps = []
        for told in self.play.past():
            action = PastAction(told.action)
            action.text = told.text
            steps.append(PlayerAction(PLAYER_IDS.get(told.player, told.player), action))
        return steps

    def history(self) -> list[int]:
        return [step.action for step in self.full_history()]

    def action_to_string(self, *player_and_action: int) -> str:
        action = player_and_action[-1]
        if isinstance(action, PastAction):
            return action.text
        return str(super().action_to_string(*player_and_action))

    def _action_to_string(self, player: int, action: int) -> str:
        """What a bare number means for that player now, or else the one thing that it has meant."""
        if player == self.current_player() and action in self.play.state.legal:
            return self.play.state.action_text(action)
        texts = {s.action.text for s in self.full_history() if s == (player, action)}
        return texts.pop() if len(texts) == 1 else f"action {action}"

    def resample_from_infostate(self, player: int, sampler: Uniform) -> SpielState:
        """A state with the same information state for this player, and a history to match."""
        seat = self.play.game.checked_seat(player)
        twin: SpielState = self.get_game().new_initial_state()
        for action in resampled(self.play.past(), seat, Random(sampler())):
            twin.apply_action(action)
        return twin

    def __str__(self) -> str:
        """A spectator's view with every hand, and the legal actions."""
        state = self.play.state
        view = state.view(None)
        for seat, entry in enumerate(view["seats"]):
            entry["hand"] = state.private(seat)["hand"]
        return json.dumps({**view, "legal": state.legal})

    def _repr_svg_(self) -> str:
        return self.play.state._repr_svg_()


class ViewObserver:
    """One seat's view, or a spectator's, as a tensor with named blocks and as JSON text."""

    def __init__(self, encoder: Observations, private: bool) -> None:
        self.encoder = encoder
        self.private = private
        self.tensor = np.zeros(encoder.size, np.float32)
        self.dict = encoder.blocks(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.private:
            self.tensor[:] = self.encoder.observe(state.play.state, player)
        else:
            assert isinstance(self.encoder, Encoder)
            self.tensor[:] = self.encoder.encode(state.play.state.view(None))

    def string_from(self, state: SpielState, player: int) -> str:
        return json.dumps(state.play.state.view(player if self.private else None))


class RecallObserver:
    """An information state: every step so far, a line each, with the others' draws hidden."""

    tensor = None

    def __init__(self, private: bool) -> None:
        self.private = private
        self.dict: Json = {}

    def set_from(self, state: SpielState, player: int) -> None:
        """There is no tensor."""

    def string_from(self, state: SpielState, player: int) -> str:
        seat = state.play.game.checked_seat(player) if self.private else None
        lines = [told.seen_by(seat) for told in state.play.past()]
        return "\n".join(["public" if seat is None else f"seat {seat}", *lines])


class HandObserver:
    """What one seat alone knows, as text."""

    tensor = None

    def __init__(self) -> None:
        self.dict: Json = {}

    def set_from(self, state: SpielState, player: int) -> None:
        """There is no tensor."""

    def string_from(self, state: SpielState, player: int) -> str:
        return json.dumps(state.play.state.private(state.play.game.checked_seat(player))["hand"])


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """`engine` is the game that `bourgade.load` gives for the parameters."""

    TYPE: ClassVar[pyspiel.GameType]

    def __init__(self, params: Json | None = None) -> None:
        params = {**self.TYPE.parameter_specification, **(params or {})}
        engine, scenario = packing.load(
            params["scenario"],
            params["players"] or None,
            params["blank_map"],
            params["difficulty"] or None,
        )
        if self.TYPE.short_name != f"bourgade_{engine.rules}":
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
        super().__init__(self.TYPE, info, params | engine.options() | {"scenario": scenario})
        self.engine = engine
        self.first_state = engine.new_state()
        self.encoder = encoder_of(engine, params["observation"])

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.engine.rules, self.get_parameters())

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.engine.max_steps

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Json | None = None
    ) -> ViewObserver | RecallObserver | HandObserver | None:
        """An observer of one seat or of the public, or None for any other kind."""
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        everyone = wanted.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if params or everyone:
            return None
        private = wanted.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not wanted.public_info:
            return HandObserver() if private and not wanted.perfect_recall else None
        if wanted.perfect_recall:
            return RecallObserver(private)
        return ViewObserver(self.encoder if private else Encoder(self.engine), private)


def _restored(rules: str, params: Json) -> SpielGame:
    return GAMES[rules](params)


def _game_type(rules: RuleSet) -> pyspiel.GameType:
    part, information = PARTS[rules.name], pyspiel.GameType.Information
    scenario = rules.part("words", Words).showcase
    defaults = options_of(built_in(scenario))
    return pyspiel.GameType(
        short_name=f"bourgade_{rules.name}",
        long_name=f"Bourgade: {rules.name}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION
        if part.secrets
        else information.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=part.players[0],
        max_num_players=part.players[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            "scenario": scenario,
            # OpenSpiel fills in these defaults, so 0 and "" stand for the scenario's own.
            "players": 0,
            "difficulty": "",
            "blank_map": defaults["default_blank_map"],
            "observation": "full",
        },
    )


# OpenSpiel drops what makes a game after Python has stopped: only a class survives that.
GAMES: dict[str, type[SpielGame]] = {
    name: type(f"{name.title()}Game", (SpielGame,), {"TYPE": _game_type(rules)})
    for name, rules in RULE_SETS.items()
}
for _game in GAMES.values():
    pyspiel.register_game(_game.TYPE, _game)

"""Trains a masked policy with Stable-Baselines3, and plays it as a bot.

pip install sb3-contrib
python examples/masked_ppo.py harbour-duel 300000 duel.zip
"""

import sys
from functools import cache

import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from bourgade import Game, State
from bourgade.adapters.gymnasium import env
from bourgade.adapters.observation import CompactEncoder
from bourgade.bots import Bot


def train(game: str, steps: int, path: str) -> None:
    games = make_vec_env(lambda: env(game, opponents="random", reward="score"), n_envs=16, seed=0)
    model = MaskablePPO("MlpPolicy", games, n_steps=256, batch_size=512, n_epochs=4, seed=0)
    model.learn(steps).save(path)


@cache
def loaded(path: str) -> MaskablePPO:
    return MaskablePPO.load(path)


class Policy(Bot):
    """Name it as masked_ppo.Policy@duel.zip."""

    def __init__(self, game: Game, seed: int, argument: str) -> None:
        super().__init__(game, seed, argument)
        self.model, self.encoder = loaded(argument), CompactEncoder(game)
        if self.model.observation_space.shape != (self.encoder.size,):
            raise ValueError(f"{argument} was trained on another scenario")

    def choose(self, state: State) -> int:
        mask = np.zeros(self.game.action_count, bool)
        mask[state.legal_actions()] = True
        seen = self.encoder.observe(state, state.player)
        return int(self.model.predict(seen, action_masks=mask, deterministic=True)[0])


if __name__ == "__main__":
    train(sys.argv[1], int(sys.argv[2]), sys.argv[3])

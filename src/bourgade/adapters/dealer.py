"""Seats an agent among bots, game after game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from bourgade.adapters.dice import Dice
from bourgade.adapters.episode import Decide, Episode
from bourgade.adapters.rewards import Rewards, is_by_score
from bourgade.bots import Bot, make_bot
from bourgade.core.errors import BourgadeError
from bourgade.core.game import OVER, Game, State

MOST_DEALS = 100


class Dealer:
    """The opponents take the seats after the agent's, in order and round again if they are few."""

    def __init__(
        self,
        game: Game,
        opponents: str | Sequence[str] | None,
        seat: int | None,
        reward: str,
        most_steps: int,
    ) -> None:
        self.game = game
        self.opponents = [] if opponents is None else _specs(opponents, game.players - 1)
        self.seats = [number for number in range(game.players) if number not in game.bot_seats]
        if seat is not None:
            if opponents is None:
                raise BourgadeError("with opponents=None the caller plays every seat: give no seat")
            self.seats = [game.checked_seat(seat)]
        self.most_steps = most_steps
        self.by_score = is_by_score(reward)
        self.dice = Dice()
        self.bots: list[Bot | None] = []
        self.episode: Episode | None = None

    def check_opponents(self) -> None:
        for spec in self.opponents:
            make_bot(spec, self.game, 0)

    def deal(self, seed: int | None) -> Episode:
        """A new game, at the agent's first decision."""
        self.dice.start(seed)
        for _ in range(MOST_DEALS):
            seat, rewards = self.dice.choice(self.seats), Rewards(self.game.players, self.by_score)
            episode = self._seat(self.game.new_state(), seat, rewards, self.most_steps)
            episode.run_on()
            if episode.state.player != OVER:
                return episode
        raise BourgadeError(f"the agent had nothing to decide in {MOST_DEALS} games in a row")

    def _seat(self, state: State, seat: int, rewards: Rewards, steps_left: int) -> Episode:
        self.bots = [None] * self.game.players if self.opponents else []
        for after in range(len(self.bots) - 1):
            spec = self.opponents[after % len(self.opponents)].strip()
            if spec != "random":
                bot = make_bot(spec, self.game, self.dice.getrandbits(64))
                self.bots[(seat + 1 + after) % self.game.players] = bot
        deciders: list[Decide | None] = [bot.decide if bot else None for bot in self.bots]
        self.episode = Episode(state, seat, deciders, self.dice.random, rewards, steps_left)
        return self.episode

    def __getstate__(self) -> dict[str, Any]:
        """Bots may not pickle, so a copy makes its own and gives them these ones' generators."""
        episode = self.episode
        now = episode and (episode.state, episode.seat, episode.rewards, episode.steps_left)
        generators = [bot and bot.random for bot in self.bots]
        return self.__dict__ | {"episode": now, "bots": generators}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__dict__.update(saved)
        if saved["episode"]:
            before = self.dice.getstate()
            self._seat(*saved["episode"])
            self.dice.setstate(before)
            for bot, generator in zip(self.bots, saved["bots"], strict=True):
                if bot and self.dice.seeded:
                    bot.random.setstate(generator.getstate())


def _specs(opponents: object, most: int) -> list[str]:
    named = opponents.split(",") if isinstance(opponents, str) else opponents
    specs = list(named) if isinstance(named, Sequence) else []
    if not 0 < len(specs) <= most or not all(isinstance(spec, str) for spec in specs):
        raise BourgadeError(f"opponents are the names of 1 to {most} bots, not {opponents!r}")
    return specs

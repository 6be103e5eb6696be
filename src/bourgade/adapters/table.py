"""Seats an agent among bots, game after game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from bourgade.adapters.dice import Dice
from bourgade.adapters.episode import Decide, Episode
from bourgade.adapters.rewards import is_by_score
from bourgade.bots import Bot, make_bot
from bourgade.core.game import OVER, Game, State
from bourgade.errors import BourgadeError

MOST_DEALS = 100


class Table:
    """The opponents take the seats after the agent's, in order and round again if they are few."""

    def __init__(
        self, game: Game, opponents: str | Sequence[str], seat: int | None, reward: str
    ) -> None:
        self.game = game
        named = opponents.split(",") if isinstance(opponents, str) else opponents
        self.opponents = list(named) if isinstance(named, Sequence) else []
        if not 0 < len(self.opponents) < game.players or not all(
            isinstance(spec, str) for spec in self.opponents
        ):
            raise BourgadeError(
                f"opponents are the names of 1 to {game.players - 1} bots, not {opponents!r}"
            )
        self.seats = list(range(game.players)) if seat is None else [game.checked_seat(seat)]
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
            episode = self._seat(self.game.new_state(), self.dice.choice(self.seats))
            episode.run_on()
            if episode.state.player != OVER:
                return episode
        raise BourgadeError(f"the agent had nothing to decide in {MOST_DEALS} games in a row")

    def _seat(self, state: State, seat: int) -> Episode:
        self.bots = [None] * self.game.players
        for after in range(self.game.players - 1):
            spec = self.opponents[after % len(self.opponents)].strip()
            if spec != "random":
                bot = make_bot(spec, self.game, self.dice.getrandbits(64))
                self.bots[(seat + 1 + after) % self.game.players] = bot
        deciders: list[Decide | None] = [bot.decide if bot else None for bot in self.bots]
        self.episode = Episode(state, seat, deciders, self.dice.random, self.by_score)
        return self.episode

    def __getstate__(self) -> dict[str, Any]:
        """Bots may not pickle, so a copy makes its own and gives them these ones' generators."""
        now = self.episode and (self.episode.state, self.episode.seat, self.episode.paid)
        generators = [bot and bot.random for bot in self.bots]
        return self.__dict__ | {"episode": now, "bots": generators}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__dict__.update(saved)
        if saved["episode"]:
            state, seat, paid = saved["episode"]
            before = self.dice.getstate()
            self._seat(state, seat).paid = paid
            self.dice.setstate(before)
            for bot, generator in zip(self.bots, saved["bots"], strict=True):
                if bot and self.dice.seeded:
                    bot.random.setstate(generator.getstate())

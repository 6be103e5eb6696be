"""The `senses` part of a rule set."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from bourgade.bots.senses import Senses
from bourgade.core.game import Game, Json


@dataclass(frozen=True)
class Knowledge:
    senses: Callable[[Any], Senses]  # Given a game of the rule set.
    vary: Callable[[Json, Random], None]  # Changes a scenario's map and numbers, for training.


def knowledge_of(game: Game) -> Knowledge:
    return game.rule_set.part("senses", Knowledge)


def shipped_path(game: Game) -> Path:
    return game.rule_set.folder / "senses" / "shipped.weights"

"""The `features` part of a rule set."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from bourgade.bots.extractor import Extractor
from bourgade.core.game import Game, Json


@dataclass(frozen=True)
class FeaturesPart:
    extractor: Callable[[Any], Extractor]  # Given a game of the rule set.
    vary: Callable[[Json, Random], None]  # Changes a scenario's map and numbers, for training.


def features_of(game: Game) -> FeaturesPart:
    return game.rule_set.part("features", FeaturesPart)


def shipped_path(game: Game) -> Path:
    return game.rule_set.folder / "features" / "shipped.weights"

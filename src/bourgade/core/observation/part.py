"""What a rule set tells the adapters."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bourgade.core.game import Game
from bourgade.core.observation.compact import Writer
from bourgade.core.observation.full import Reader
from bourgade.core.observation.names import LATER_PROMPTS


@dataclass(frozen=True)
class ObservationPart:
    players: range  # What its scenarios can seat, between them.
    secrets: bool  # Whether a seat can know what another does not.
    prompts: list[str]  # The columns of a format 1 file's `prompt` block.
    full: Callable[[Game, list[str]], Reader]
    compact: Callable[[Any, list[str]], Writer[Any]]

    def prompts_of(self, game: Game) -> list[str]:
        if game.scenario.get("format", 1) == 1:
            return self.prompts
        return list(dict.fromkeys(self.prompts + LATER_PROMPTS))

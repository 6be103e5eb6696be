"""The step that rolls one die."""

from __future__ import annotations

from typing import Generic

from bourgade.core.dice import DICE, FACES, OUTCOMES, WEIGHTS
from bourgade.core.game import Json, Step
from bourgade.village.rules.hooks import V


class Roll(Step[V], Generic[V]):
    """Rolls a die of one colour; a subclass's `choose` gets the face."""

    def __init__(self, name: str, rule: str, die: int) -> None:
        super().__init__(name, rule)
        self.die = die

    def run(self, s: V, arg: int) -> None:
        s.chance(OUTCOMES[self.die], WEIGHTS[self.die])

    def describe(self, s: V, arg: int, action: int) -> Json:
        return roll_facts(self.die, action)


def roll_facts(die: int, face: int) -> Json:
    return {"verb": "roll", "die": DICE[die], "face": FACES[face]}

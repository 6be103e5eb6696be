"""The steps that roll one die, or a side's dice in a fight."""

from __future__ import annotations

from typing import Generic

from bourgade.core.dice import DICE, FACES, OUTCOMES, WEIGHTS
from bourgade.core.game import ARG, Json, Step
from bourgade.village.rules.combat_state import Pool
from bourgade.village.rules.events import emit, shown
from bourgade.village.rules.hooks import V
from bourgade.village.rules.state import VillageState


class Roll(Step[V], Generic[V]):
    """Rolls a die of one colour; a subclass's `choose` gets the face."""

    def __init__(self, name: str, rule: str, die: int) -> None:
        super().__init__(name, rule)
        self.die = die

    def run(self, s: V, arg: int) -> None:
        s.chance(OUTCOMES[self.die], WEIGHTS[self.die])

    def describe(self, s: V, arg: int, action: int) -> Json:
        return roll_facts(self.die, action)


class PoolRoll(Step[VillageState]):
    """Rolls one side's unrolled dice, in order; the argument is the die to begin at."""

    def __init__(self, name: str, rule: str, attack: bool, whole: bool) -> None:
        super().__init__(name, rule)
        self.attack = attack
        self.whole = whole  # False for the re-roll of one die.

    def pool(self, s: VillageState) -> Pool:
        return s.fight().attack if self.attack else s.fight().defence

    def run(self, s: VillageState, arg: int) -> None:
        die = self.pool(s).dice[arg]
        s.chance(OUTCOMES[die], WEIGHTS[die])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        pool = self.pool(s)
        pool.faces[arg] = action
        if self.whole and arg + 1 < len(pool.dice):
            s.stack.append(s.asked + ARG)
        elif s.log is not None:
            seat = s.fight().attacker if self.attack else s.fight().defender
            dice = shown(pool.dice, pool.faces)
            facts: Json = {"why": self.name, "dice": dice if self.whole else [dice[arg]]}
            if self.whole and pool.causes:
                facts["because"] = pool.causes.copy()
            emit(s, "roll", self.rule, seat, {**facts, "pool": dice})

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return roll_facts(self.pool(s).dice[arg], action)


def roll_facts(die: int, face: int) -> Json:
    return {"verb": "roll", "die": DICE[die], "face": FACES[face]}

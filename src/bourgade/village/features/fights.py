"""The expectation of a fight between two forces, kept where compiled code finds it at once."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from bourgade.core.dice import DISRUPT
from bourgade.village.odds.expectation import defence_of, expectation
from bourgade.village.odds.fight import Fight, Fighter
from bourgade.village.rules.combat_state import CRUSHING, RANGED
from bourgade.village.rules.powers import SOFTEN
from bourgade.village.rules.things import TERRAINS

# The conditions of an attack are one number: its ground, its manner, and a Sure blow.
TERRAIN_BITS: Final[i64] = 15
WALL: Final[i64] = 16
STAKES: Final[i64] = 32
SURE: Final[i64] = 64
MANNER: Final[i64] = 128

KILL_BONUS: Final = 0.1  # What a Kill is worth beyond a Disrupt, which is 1.
PUSH_WORTH: Final = 0.05
SHRUG: Final = 0.5  # About the Shields that cancelling a Disrupt is worth...
DODGE: Final = 1.5  # ...and a sure Dodge.


class Outcome:
    """What an attack does on average."""

    def __init__(self, wounds: tuple[float, ...], power: float, ripostes: float) -> None:
        self._wounds = vec[float](wounds)
        self.most = wounds[-1]  # The wounds, were there no end to the hit points.
        self.power = power  # With what Kills and Pushes add.
        self.ripostes = ripostes

    def wounds(self, hp: i64) -> float:
        return self._wounds[hp] if hp < len(self._wounds) else self.most


NO_OUTCOME: Final = Outcome((0.0,), 0.0, 0.0)


class Outcomes:
    """Those of one force's attacks on another, under the few conditions that have come up."""

    def __init__(self) -> None:
        self.conditions = vec[i64]()
        self.outcomes = vec[Outcome]()


UNMET: Final = Outcomes()


class Force:
    """Some units as a fight sees them. Those that differ only by their slots share one."""

    def __init__(self, fighters: tuple[Fighter, ...], is_sturdy: bool, number: int) -> None:
        self.fighters = fighters
        self.is_sturdy = is_sturdy  # Whether they all have several hit points.
        self.number: i64 = number
        self._by_target = vec[Outcomes]()
        fight = Fight((), fighters)
        shields, self.ripostes, dodges = defence_of(fight)
        shrugs = sum(fight.halves[0].cancelled[: DISRUPT + 1]) + fight.parties[1].total(SOFTEN)
        self.shields = shields + (SHRUG if shrugs else 0.0) + DODGE * dodges

    def against(self, target: Force, conditions: i64) -> Outcome:
        number = target.number
        while len(self._by_target) <= number:
            self._by_target = append(self._by_target, UNMET)
        known = self._by_target[number]
        for index in range(len(known.conditions)):
            if known.conditions[index] == conditions:
                return known.outcomes[index]
        outcome = self._worked_out(target, conditions)
        if known is UNMET:
            known = self._by_target[number] = Outcomes()
        known.conditions = append(known.conditions, conditions)
        known.outcomes = append(known.outcomes, outcome)
        return outcome

    def _worked_out(self, target: Force, conditions: i64) -> Outcome:
        manner = conditions // MANNER
        attackers = [
            unit
            for unit in self.fighters
            if manner == CRUSHING or (unit.shoot if manner == RANGED else unit.melee)
        ]
        if not attackers:
            return NO_OUTCOME
        fight = Fight(
            tuple(attackers),
            target.fighters,
            terrain=TERRAINS[conditions & TERRAIN_BITS],
            ranged=manner == RANGED,
            wall=conditions & WALL != 0,
            stakes=conditions & STAKES != 0,
            sure_blow=conditions & SURE != 0,
            gigantic=manner == CRUSHING,
        )
        found = expectation(fight, target.is_sturdy)
        power = found.wounds[-1] + KILL_BONUS * found.kills + PUSH_WORTH * found.pushes
        return Outcome(found.wounds, power, found.ripostes)

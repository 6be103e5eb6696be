"""The best thing that a script gives some units to do, and how near they are to it.

The marks tell each role of unit about each sort of goal. These features are the same for every
role and sort, so what is learnt of one errand holds for all the others.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from bourgade.bots.features import Sheet, feature
from bourgade.village.features.field import Stack
from bourgade.village.features.paths import FAR, STEP

FADING: Final = 0.8  # The share of its worth that an aim keeps for each step to it.
AIM: Final = feature("aim")
AT_AIM: Final = feature("at its aim")
HOLDS_AIM: Final = feature("holds its aim")
NEARS: Final = feature("nears its aim")
LEAVES: Final = feature("leaves its aim")
GAINS: Final = feature("aim gained")
DEEDS: Final = feature("aims to do")
PLACES: Final = feature("aims to hold")


class Aim:
    def __init__(self, areas: list[int], units: int, worth: float, is_deed: bool) -> None:
        self.areas = areas
        self.units = units
        self.worth = worth
        self.is_deed = is_deed  # Or else a place to stay in.


class Aims:
    """Those of the seat that the scene is looking for."""

    def __init__(self) -> None:
        self.live: list[Aim] = []
        self.orders: i64 = 0  # That the seat has left in the game.
        self._fades = [FADING**steps for steps in range(FAR)]
        self._reached: Aim | None = None  # The best, if `pull` found the units there.

    def pull(self, units: int, pace: i64, distances: bytes) -> float:
        best = 0.0
        self._reached = None
        for aim in self.live:
            if aim.units & units:
                pull = self._of(aim, pace, distances)
                if pull > best:
                    best = pull
                    self._reached = aim if pull == aim.worth else None
        return best

    def write_place(self, stack: Stack, sheet: Sheet) -> None:
        pull = self.pull(stack.troop.units, stack.troop.pace, stack.distances)
        sheet.put_count(AIM, 3.0 * pull)
        if self._reached is not None:
            sheet.put(AT_AIM if self._reached.is_deed else HOLDS_AIM, 1.0)

    def write_step(self, stack: Stack, origin: bytes, sheet: Sheet) -> None:
        """The stack is where it would be after a step from the area that has these distances."""
        troop = stack.troop
        before = self.pull(troop.units, troop.pace, origin)
        after = self.pull(troop.units, troop.pace, stack.distances)
        if after != before:
            sheet.put(NEARS if after > before else LEAVES, 1.0)
            sheet.put_count(GAINS, 10.0 * (after - before))

    def write_standing(self, stacks: list[Stack], seat: i64, sheet: Sheet) -> None:
        deeds = places = 0.0
        for aim in self.live:
            best = 0.0
            for stack in stacks:
                if stack.seat == seat and stack.troop.units & aim.units:
                    best = max(best, self._of(aim, stack.troop.pace, stack.distances))
            deeds += best if aim.is_deed else 0.0
            places += 0.0 if aim.is_deed else best
        sheet.put_count(DEEDS, 3.0 * deeds)
        sheet.put_count(PLACES, 3.0 * places)

    def _of(self, aim: Aim, pace: i64, distances: bytes) -> float:
        nearest: i64 = FAR
        for area in aim.areas:
            distance: i64 = distances[area]
            nearest = distance if distance < nearest else nearest
        steps = (nearest + STEP - 1) // STEP
        if nearest == FAR or steps > self.orders * pace:
            return 0.0
        return aim.worth * self._fades[steps]

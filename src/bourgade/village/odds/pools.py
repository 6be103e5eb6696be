"""The dice of one unit as the odds see them: how they can fall, and what each face is worth."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import add
from typing import NamedTuple

from bourgade.core.dice import BLANK, DICE, DISRUPT, FACES, KILL, OUTCOMES, SHIELD, SIDES
from bourgade.village.rules.powers import CHANGE, EVERY, REROLL, Power

Throw = Callable[[int], int]  # From a die to the face that it shows.
Tally = tuple[int, ...]  # For each of a pool's powers, how many dice it has taken so far.
UNSOFTENED = tuple(range(len(FACES)))


class Guard(NamedTuple):
    """What some defence dice achieve."""

    shields: int = 0
    kills: int = 0  # Dealt back to the attackers, like `disrupts`.
    disrupts: int = 0
    exposed: int = 0  # Units that have not dodged.

    def plus(self, other: "Guard") -> "Guard":
        return Guard(*map(add, self, other))


# The die that cover would re-roll: its Shield faces, and the ways that the re-roll changes things.
Reroll = tuple[int, tuple[tuple[Guard, int], ...]]
NO_REROLL: Reroll = (-1, ((Guard(), 6),))


class Pool(NamedTuple):
    """Dice that are read together: those of one unit, or one die that belongs to nobody."""

    dice: tuple[int, ...]
    powers: tuple[Power, ...] = ()  # Those that change or re-roll its dice.
    softened: tuple[int, ...] = UNSOFTENED  # What the defenders make of each of an attack's faces.
    is_unit: bool = False  # This and the next four are for a defence.
    retaliating: int = 0  # How many of the dice, from the first, hit back.
    dodges: bool = False
    parries: bool = False
    strikes_back: bool = False  # Whether any die that it gains hits back too.
    chosen: tuple[Power, ...] = ()  # On either side: those that it accepts when they are offered.

    def untouched(self) -> Tally:
        return (0,) * len(self.powers)

    def claim(self, verb: int, tally: Tally, die: int, face: int) -> tuple[Power | None, Tally]:
        """The power that changes or re-rolls the next die, if any does, and the tally after it."""
        for place, power in enumerate(self.powers):
            if power.verb == verb and tally[place] < power.count and power.fits(die, face):
                taken = tally[place] + (power.count != EVERY)
                return power, (*tally[:place], taken, *tally[place + 1 :])
        return None, tally

    def throws(self, tally: Tally, die: int) -> Iterator[tuple[int, Tally, int]]:
        """Each way for the next die to end up after any re-roll: its face, the tally, the ways."""
        spare = 6 if any(power.verb == REROLL for power in self.powers) else 1
        for face in OUTCOMES[die]:
            power, after = self.claim(REROLL, tally, die, face)
            if power is None:
                yield face, after, SIDES[die][face] * spare
            for again in OUTCOMES[die] if power else ():
                yield again, after, SIDES[die][face] * SIDES[die][again]

    def changes(self, faces: Sequence[int]) -> list[Power | None]:
        """For each die, the power that makes it count as another face."""
        found, tally = [], self.untouched()
        for die, face in zip(self.dice, faces, strict=True):
            power, tally = self.claim(CHANGE, tally, die, face)
            found.append(power)
        return found

    def read(self, faces: Sequence[int]) -> Sequence[int]:
        """The faces that a roll counts as."""
        if not self.powers:
            return faces
        return [p.face if p else face for p, face in zip(self.changes(faces), faces, strict=True)]

    def strike(self, faces: Sequence[int]) -> list[int]:
        """The results of an attack roll."""
        return [self.softened[face] for face in self.read(faces)]

    def falls(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each way for these dice to end up, before cover and any offer, with its weight."""
        rolls: dict[tuple[tuple[int, ...], Tally], int] = {((), self.untouched()): 1}
        for die in self.dice:
            longer: dict[tuple[tuple[int, ...], Tally], int] = defaultdict(int)
            for (faces, tally), ways in rolls.items():
                for face, after, sides in self.throws(tally, die):
                    longer[(*faces, face), after] += ways * sides
            rolls = longer
        for (faces, _tally), ways in rolls.items():
            place = self.idle_die(faces) if self.parries else None
            if place is None:
                yield faces, ways * (6 if self.parries else 1)
                continue
            for face in OUTCOMES[self.dice[place]]:
                again = (*faces[:place], face, *faces[place + 1 :])
                yield again, ways * SIDES[self.dice[place]][face]

    def thrown(self, throw: Throw) -> list[int]:
        """One fall, with the re-rolls of its powers and of Parry."""
        faces, tally = [throw(die) for die in self.dice], self.untouched()
        for index, die in enumerate(self.dice):
            power, tally = self.claim(REROLL, tally, die, faces[index])
            faces[index] = throw(die) if power else faces[index]
        if self.parries and (place := self.idle_die(faces)) is not None:
            faces[place] = throw(self.dice[place])
        return faces

    def guard(self, faces: Sequence[int]) -> Guard:
        """What a defence roll achieves."""
        read = self.read(faces)
        returned = read[: self.retaliating]
        return Guard(
            read.count(SHIELD),
            returned.count(KILL),
            returned.count(DISRUPT),
            int(self.is_unit and not (self.dodges and BLANK in faces)),
        )

    def idle_die(self, faces: Sequence[int]) -> int | None:
        """The place of the die that cover would re-roll, of those that achieve nothing."""
        changes = self.changes(faces) if self.powers else None
        idle = [
            place
            for place, face in enumerate(faces)
            if face != SHIELD
            and not (changes and changes[place])
            and not (face == BLANK and self.dodges)
            and not (face in (KILL, DISRUPT) and place < self.retaliating)
        ]
        return max(idle, key=lambda place: SIDES[self.dice[place]][SHIELD], default=None)


@lru_cache(maxsize=1024)
def guards(pool: Pool, cover: bool) -> dict[tuple[Guard, Reroll], int]:
    """Each guard of a defence pool, with what cover would do to it."""
    ways: dict[tuple[Guard, Reroll], int] = defaultdict(int)
    for faces, count in pool.falls():
        guard = pool.guard(faces)
        reroll = NO_REROLL
        if cover and (place := pool.idle_die(faces)) is not None:
            die = pool.dice[place]
            changes: Counter[Guard] = Counter()
            for face in OUTCOMES[die]:
                after = pool.guard((*faces[:place], face, *faces[place + 1 :]))
                change = Guard(*(new - old for new, old in zip(after, guard, strict=True)))
                changes[change] += SIDES[die][face]
            reroll = (SIDES[die][SHIELD], tuple(sorted(changes.items())))
        ways[guard, reroll] += count
    return ways


def colours(pools: Sequence[Pool]) -> list[str]:
    """The colour of each die of a side."""
    return [DICE[die] for pool in pools for die in pool.dice]

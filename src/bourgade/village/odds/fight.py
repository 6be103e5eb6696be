"""One attack as the odds see it: who rolls which dice, and what each face is worth."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from operator import add
from typing import NamedTuple

from bourgade.core.dice import (
    BLANK,
    DICE,
    DISRUPT,
    KILL,
    OUTCOMES,
    PURPLE,
    RED,
    SHIELD,
    SIDES,
    WHITE,
    YELLOW,
)
from bourgade.core.game import Json
from bourgade.village.rules.arithmetic import FELLOWS, converted, when_cowed
from bourgade.village.rules.things import COVERING, TERRAINS

# What an attack can do, in the order in which Shields cancel it.
RESULTS = ("kill", "disrupt", "push", "trample")
COVERING_TERRAINS = [name for bit, name in enumerate(TERRAINS) if COVERING >> bit & 1]

Throw = Callable[[int], int]  # From a die to the face that it shows.


@dataclass(frozen=True)
class Fighter:
    """What combat needs to know of a kind of unit."""

    kind: str
    type: str
    melee: tuple[int, ...]
    shoot: tuple[int, ...]
    defence: tuple[int, ...]
    traits: frozenset[str]
    terror: int

    @classmethod
    def of(cls, kinds: Json, kind: str, boons: Sequence[str] = ()) -> "Fighter":
        """The fighter for one of the `kinds` of a game's layout, with the traits it is granted."""
        card = kinds[kind]
        melee, shoot, defence = (
            tuple(DICE.index(die) for die in card[key]) for key in ("melee", "shoot", "defence")
        )
        traits, terror = frozenset([*card["traits"], *boons]), card["traits"].get("terror", 0)
        return cls(kind, card["type"], melee, shoot, defence, traits, terror)


class Guard(NamedTuple):
    """What some defence dice achieve."""

    shields: int = 0
    kills: int = 0  # Dealt back to the attackers, like `disrupts`.
    disrupts: int = 0
    exposed: int = 0  # Units that have not dodged.

    def plus(self, other: "Guard") -> "Guard":
        return Guard(*map(add, self, other))


@dataclass(frozen=True)
class Pool:
    """Dice that are read together: those of one unit, or one die that belongs to nobody."""

    dice: tuple[int, ...]
    traits: frozenset[str] = frozenset()
    is_unit: bool = False
    retaliating: int = 0  # How many of the dice, from the first, hit back.

    def strike(self, faces: Sequence[int]) -> list[int]:
        """The faces of an attack roll, once the unit's card has converted them."""
        struck = [converted(self.traits, face) for face in faces]
        if BLANK in struck and "lucky_blank" in self.traits:
            struck[struck.index(BLANK)] = DISRUPT
        return struck

    def falls(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each way for these defence dice to end up, before cover, with its weight."""
        for faces in product(*(OUTCOMES[die] for die in self.dice)):
            ways = prod(SIDES[die][face] for die, face in zip(self.dice, faces, strict=True))
            place = self.idle_die(faces) if "parry" in self.traits else None
            if place is None:
                yield faces, ways * (6 if "parry" in self.traits else 1)
                continue
            for face in OUTCOMES[self.dice[place]]:
                again = (*faces[:place], face, *faces[place + 1 :])
                yield again, ways * SIDES[self.dice[place]][face]

    def thrown(self, throw: Throw) -> list[int]:
        """One such fall."""
        faces = [throw(die) for die in self.dice]
        if "parry" in self.traits and (place := self.idle_die(faces)) is not None:
            faces[place] = throw(self.dice[place])
        return faces

    def guard(self, faces: Sequence[int]) -> Guard:
        """What a defence roll achieves."""
        blank = BLANK in faces
        returned = faces[: self.retaliating]
        return Guard(
            faces.count(SHIELD) + (blank and "lucky_blank" in self.traits),
            returned.count(KILL),
            returned.count(DISRUPT),
            int(self.is_unit and not (blank and "dodge" in self.traits)),
        )

    def idle_die(self, faces: Sequence[int]) -> int | None:
        """The place of the die that cover would re-roll, of those that achieve nothing."""
        lucky = faces.index(BLANK) if BLANK in faces and "lucky_blank" in self.traits else None
        idle = [
            place
            for place, face in enumerate(faces)
            if face != SHIELD
            and place != lucky
            and not (face == BLANK and "dodge" in self.traits)
            and not (face in (KILL, DISRUPT) and place < self.retaliating)
        ]
        return max(idle, key=lambda place: SIDES[self.dice[place]][SHIELD], default=None)


@dataclass(frozen=True)
class Fight:
    """An attack. Each side has units, loose dice or both."""

    attackers: tuple[Fighter, ...] = ()
    defenders: tuple[Fighter, ...] = ()
    attack_dice: tuple[int, ...] = ()
    defence_dice: tuple[int, ...] = ()
    terrain: str = "plain"
    ranged: bool = False
    wall: bool = False
    stakes: bool = False
    sure_blow: bool = False
    gigantic: bool = False

    @property
    def melee(self) -> bool:
        return not self.ranged and not self.gigantic

    @property
    def cover(self) -> bool:
        return self.wall or self.terrain in COVERING_TERRAINS

    @property
    def hardy(self) -> int:
        """How many Disrupts the defenders cancel before any Shield."""
        return sum("hardy" in unit.traits for unit in self.defenders)

    @property
    def steadfast(self) -> int:
        """How many Pushes they cancel in the same way."""
        return sum("steadfast" in unit.traits for unit in self.defenders)

    @property
    def terror(self) -> int:
        """How many even chances the attackers must pass; 0 if none of them can be frightened."""
        level = max((unit.terror for unit in self.defenders), default=0)
        return level if self.melee and any(_fears(unit, level) for unit in self.attackers) else 0

    def shields(self, guard: Guard) -> int:
        """The Shields that count on this terrain."""
        return max(0, guard.shields - (self.terrain == "marsh"))

    def dodged(self, guard: Guard) -> bool:
        """Whether no defender is left to take a result."""
        return bool(self.defenders) and not guard.exposed

    def attack(self, terrified: bool = False) -> list[Pool]:
        """The attack's dice, after a Terror test that was passed or failed."""
        pools: list[Pool] = []
        facing = {unit.type for unit in self.defenders}
        terror = self.terror if terrified else 0
        supporters = self.supporters()
        for unit in self.attackers:
            dice = (PURPLE, PURPLE) if self.gigantic else unit.shoot if self.ranged else unit.melee
            if _fears(unit, terror):
                dice = tuple(when_cowed(list(dice)))
            if self.melee:
                dice += (WHITE,) * ("cavalry" in facing and "pikes" in unit.traits)
                dice += (WHITE,) * ("infantry" in facing and "halberds" in unit.traits)
                dice += (YELLOW,) * ("armed" in unit.traits)
            # A bonus die goes to the first unit that earns it, whose card may convert it.
            if unit.kind in supporters and "support" in unit.traits:
                supporters.remove(unit.kind)
                dice += (WHITE,)
            if self.sure_blow and not pools:
                dice += (RED,)
            pools.append(Pool(dice, unit.traits, is_unit=True))
        loose = (*self.attack_dice, RED) if self.sure_blow and not pools else self.attack_dice
        return pools + [Pool((die,)) for die in loose]

    def supporters(self) -> set[str]:
        """The kinds that attack in number enough for Support."""
        return _fellows(self.attackers, "support") if self.melee else set()

    def defence(self) -> list[Pool]:
        """The defence's dice, in the order in which they are rolled."""
        against_cavalry = any(unit.type == "cavalry" for unit in self.attackers)
        pools = []
        close_knit = _fellows(self.defenders, "cohesion")
        for unit in self.defenders:
            dice = unit.defence
            if unit.kind in close_knit and "cohesion" in unit.traits:
                close_knit.remove(unit.kind)
                dice += (WHITE,)
            strikes = "retaliation" in unit.traits or (against_cavalry and "pikes" in unit.traits)
            retaliating = len(dice) if strikes and self.melee else 0
            pools.append(Pool(dice, unit.traits, True, retaliating))
        pools += [Pool((die,)) for die in self.defence_dice]
        if self.stakes and self.melee:
            pools.append(Pool((WHITE,)))
        if self.terrain == "rocky" and self.melee and not any(pool.retaliating for pool in pools):
            for place, pool in enumerate(pools):
                if pool.dice:
                    pools[place] = Pool(pool.dice, pool.traits, pool.is_unit, 1)
                    break
        return pools


def colours(pools: Sequence[Pool]) -> list[str]:
    """The colour of each die of a side."""
    return [DICE[die] for pool in pools for die in pool.dice]


def _fellows(units: Sequence[Fighter], trait: str) -> set[str]:
    counts = Counter(unit.kind for unit in units if trait in unit.traits)
    return {kind for kind, count in counts.items() if count >= FELLOWS}


def _fears(unit: Fighter, terror: int) -> bool:
    return unit.terror < terror and "big" not in unit.traits

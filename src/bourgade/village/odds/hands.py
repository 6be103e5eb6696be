"""One unit's dice once they are rolled, and what a power that its player accepts does to them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from bourgade.core.dice import OUTCOMES, SIDES
from bourgade.village.odds.pools import Pool
from bourgade.village.rules.arithmetic import CANCELLED_FIRST
from bourgade.village.rules.powers import ADD, CHANGE, REROLL, STRIKE_BACK, Power

# From some dice to the faces that they show, with the ways of each out of six to a die.
Fall = Callable[[tuple[int, ...]], Iterable[tuple[tuple[int, ...], int]]]


def every_fall(dice: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int]]:
    for faces in product(*(OUTCOMES[die] for die in dice)):
        yield faces, prod(SIDES[die][face] for die, face in zip(dice, faces, strict=True))


class Hand(NamedTuple):
    pool: Pool
    faces: tuple[int, ...]

    def using(self, power: Power, ways: int, fall: Fall) -> Iterator[tuple["Hand", int]]:
        """Each hand that a power can leave, with its share of the ways."""
        pool, faces = self.pool, list(self.faces)
        places: list[int] = []
        if power.verb == REROLL:
            places = [n for n, face in enumerate(faces) if power.fits(pool.dice[n], face)]
            del places[power.count :]
        elif power.verb == ADD:
            pool = pool._replace(dice=(*pool.dice, *power.dice))
            places = list(range(len(faces), len(pool.dice)))
            faces += [0] * len(places)
        elif power.verb == CHANGE:
            pool = pool._replace(powers=(*pool.powers, power))
        elif power.verb == STRIKE_BACK:
            pool = pool._replace(strikes_back=True)
        for fallen, sides in fall(tuple(pool.dice[place] for place in places)):
            for place, face in zip(places, fallen, strict=True):
                faces[place] = face
            yield Hand(pool, tuple(faces)), ways * sides // 6 ** len(places)

    def hits(self) -> list[int]:
        """An attack's results, before the defenders' powers."""
        return sorted(face for face in self.pool.read(self.faces) if face in CANCELLED_FIRST)


def rolls_dice(power: Power) -> bool:
    return power.verb in (ADD, REROLL)


def most_dice(pool: Pool) -> int:
    """With those that its chosen powers add."""
    return len(pool.dice) + sum(len(power.dice) for power in pool.chosen)


def spare_ways(pool: Pool) -> int:
    """Enough ways to share among all the rolls of a pool's chosen powers."""
    return int(6 ** (most_dice(pool) * sum(map(rolls_dice, pool.chosen))))


def pressed(
    pool: Pool, rolls: Iterable[tuple[tuple[int, ...], int]], fall: Fall
) -> dict[Hand, int]:
    """An attacker's rolls, once it has used each of its chosen powers that is offered."""
    hands: dict[Hand, int] = defaultdict(int)
    for faces, ways in rolls:
        hands[Hand(pool, faces)] += ways * spare_ways(pool)
    for power in pool.chosen:
        later: dict[Hand, int] = defaultdict(int)
        for hand, ways in hands.items():
            for after, share in hand.using(power, ways, fall):
                is_offered = rolls_dice(power) or after.hits() != hand.hits()
                later[after if is_offered else hand] += share
        hands = later
    return hands

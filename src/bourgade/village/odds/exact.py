"""Exact odds, by counting the ways in which the dice can fall.

Counts are whole numbers out of a power of six, so nothing is rounded, and pools are combined one
at a time, so the work grows with the number of outcomes and not with the number of rolls.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, product
from math import factorial, prod
from typing import NamedTuple

from bourgade.core.dice import DOOM, FACES, OUTCOMES, WEIGHTS
from bourgade.village.odds.answers import answered
from bourgade.village.odds.fight import RESULTS, Defence, Fight
from bourgade.village.odds.pools import NO_REROLL, Guard, Reroll, guards
from bourgade.village.odds.strikes import Outcome, Strikes, Ways

EVERYTHING = 1 << 16  # More Shields than any defence has.


@dataclass(frozen=True)
class Odds:
    """What gets through the defence, and what the attackers take in return."""

    ways: dict[Outcome, int]
    total: int
    retaliation: dict[tuple[int, int], Fraction]  # By Kills and Disrupts.

    def outcomes(self) -> Iterator[tuple[Outcome, Fraction]]:
        """Every possible outcome with its chance, the likeliest first."""
        for outcome in sorted(sorted(self.ways), key=self.ways.__getitem__, reverse=True):
            yield outcome, Fraction(self.ways[outcome], self.total)

    @cached_property
    def spread(self) -> dict[str, list[Fraction]]:
        """The chance of each number of each result, and of `hits`: Kills and Disrupts together."""
        kills, disrupts, pushes, tramples, hits = rows = [
            [0] * (max(map(sum, self.ways)) + 1) for _ in range(5)
        ]
        for (kill, disrupt, push, trample), ways in self.ways.items():
            kills[kill] += ways
            disrupts[disrupt] += ways
            pushes[push] += ways
            tramples[trample] += ways
            hits[kill + disrupt] += ways
        for row in rows:
            while not row[-1]:
                row.pop()
        return {
            name: [Fraction(ways, self.total) for ways in row]
            for name, row in zip((*RESULTS, "hits"), rows, strict=True)
        }

    def at_least(self, name: str, count: int) -> Fraction:
        return sum(self.spread[name][count:], Fraction(0))

    def mean(self, name: str) -> Fraction:
        return sum((count * p for count, p in enumerate(self.spread[name])), Fraction(0))

    @property
    def anything(self) -> Fraction:
        return 1 - Fraction(self.ways.get((0, 0, 0, 0), 0), self.total)

    @property
    def hit_back(self) -> Fraction:
        return 1 - self.retaliation.get((0, 0), Fraction(0))


class Stand(NamedTuple):
    """One way for the defence to end up."""

    shields: int  # Before cover, as is the next.
    ripostes: tuple[int, int]  # Kills and Disrupts.
    stops: int  # The results that it cancels once cover is used, as is the next.
    covered: tuple[int, int]


def exact_odds(fight: Fight) -> Odds:
    """The odds of an attack in which the players accept the chosen powers, and nothing else."""
    through, returned = answered(fight) if fight.chosen[1] else _by_halves(fight)
    total = sum(returned.values())
    retaliation = {key: Fraction(ways, total) for key, ways in sorted(returned.items()) if ways}
    return Odds(through, total, retaliation)


def _by_halves(fight: Fight) -> tuple[dict[Outcome, int], dict[tuple[int, int], int]]:
    found = stands(fight.halves[1])
    defence_total = sum(found.values())
    attack = Strikes(fight.halves[0], defence_total)
    stopped = list(accumulate(attack.sizes()))
    attack_total = stopped[-1]

    # Cover is skipped only when everything is stopped already, and a re-roll never loses a
    # Shield. So what gets through is as if cover were always used; only Retaliation differs.
    shields: Ways = defaultdict(int)
    returned: dict[tuple[int, int], int] = defaultdict(int)
    for stand, ways in found.items():
        held = stopped[min(stand.shields, len(stopped) - 1)]
        shields[stand.stops] += ways
        returned[stand.ripostes] += ways * held
        returned[stand.covered] += ways * (attack_total - held)
    return attack.through(shields), returned


def stands(defence: Defence) -> dict[Stand, int]:
    """Every way for a defence to end up, with its weight."""
    found: dict[Stand, int] = defaultdict(int)
    for (guard, (_rank, changes)), ways in _defence(defence).items():
        before = defence.shields(guard), (guard.kills, guard.disrupts)
        for change, sides in changes:
            after = guard.plus(change)
            stops = EVERYTHING if defence.dodged(after) else defence.shields(after)
            found[Stand(*before, stops, (after.kills, after.disrupts))] += ways * sides
    return found


def doom_odds(count: int) -> list[tuple[dict[str, int], Fraction]]:
    """Every way in which this many doom dice can fall, the likeliest first."""
    names = [FACES[face] for face in OUTCOMES[DOOM]]
    rows = []
    for first in product(range(count + 1), repeat=len(names) - 1):
        if sum(first) <= count:
            counts = (*first, count - sum(first))
            orders = factorial(count) // prod(map(factorial, counts))
            rows.append((orders * prod(map(pow, WEIGHTS[DOOM], counts)), counts))
    rows.sort(reverse=True)
    return [(dict(zip(names, row, strict=True)), Fraction(ways, 6**count)) for ways, row in rows]


def _defence(defence: Defence) -> dict[tuple[Guard, Reroll], int]:
    """The defence before cover, with the die that cover would take: the first of the best."""
    rerolls = {NO_REROLL: 0}
    ranks = [NO_REROLL[0]]
    # For each die that cover may take, the ways of each guard, packed with a byte for each field.
    pooled: dict[int, Ways] = {0: {0: 1}}
    for pool in defence.pools:
        combined: dict[int, Ways] = defaultdict(lambda: defaultdict(int))
        for (guard, reroll), sides in guards(pool, defence.cover).items():
            if reroll not in rerolls:
                rerolls[reroll] = len(ranks)
                ranks.append(reroll[0])
            added = int.from_bytes(bytes(guard))
            for held, rows in pooled.items():
                target = combined[rerolls[reroll] if reroll[0] > ranks[held] else held]
                for packed, ways in rows.items():
                    # Past two exposed units, no re-roll can make them all dodge.
                    packed += added
                    target[packed - 1 if packed & 255 > 2 else packed] += ways * sides
        pooled = combined
    return {
        (Guard(*packed.to_bytes(4)), reroll): ways
        for reroll, number in rerolls.items()
        for packed, ways in pooled.get(number, {}).items()
    }

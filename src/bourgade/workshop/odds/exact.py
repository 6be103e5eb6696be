"""Exact odds, by counting the ways in which the dice can fall.

Counts are whole numbers out of a power of six, so nothing is rounded, and pools are combined one
at a time, so the work grows with the number of outcomes and not with the number of rolls.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from math import factorial, prod

from bourgade.core.dice import BLANK, DOOM, FACES, OUTCOMES, SHIELD, SIDES, WEIGHTS
from bourgade.workshop.odds.fight import RESULT_FACES, RESULTS, Fight, Guard, Pool, colours

Outcome = tuple[int, int, int, int]  # Kills, Disrupts, Pushes, Tramples.

# Results are packed in one number, a byte for each kind with Kills lowest, so that they add up.
ONE = {face: 1 << 8 * place for place, face in enumerate(RESULT_FACES)}
Ways = dict[int, int]

# The die that cover would re-roll: its Shield faces, and the ways that the re-roll changes things.
Reroll = tuple[int, tuple[tuple[Guard, int], ...]]
NO_REROLL: Reroll = (-1, ((Guard(), 6),))
EVERYTHING = 255  # More Shields than any attack has results.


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
        kills, disrupts, pushes, tramples, hits = rows = [[0] * EVERYTHING for _ in range(5)]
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


def exact_odds(fight: Fight) -> Odds:
    """The odds of an attack in which nobody takes an optional re-roll."""
    attack = _attack(fight)
    attack_total = sum(attack.values())
    sizes: Counter[int] = Counter()
    for packed, ways in attack.items():
        sizes[packed % 255] += ways  # The sum of its bytes.

    # Cover is skipped only when everything is stopped already, and a re-roll never loses a
    # Shield. So what gets through is as if cover were always used; only Retaliation differs.
    shields: Ways = defaultdict(int)
    returned: dict[tuple[int, int], int] = defaultdict(int)
    stopped = [sum(n for size, n in sizes.items() if size <= s) for s in range(max(sizes) + 1)]
    for (guard, (_rank, changes)), ways in _defence(fight).items():
        held = stopped[min(fight.shields(guard), len(stopped) - 1)]
        returned[guard.kills, guard.disrupts] += ways * 6 * held
        for change, sides in changes:
            after = guard.plus(change)
            shields[_stops(fight, after)] += ways * sides
            returned[after.kills, after.disrupts] += ways * sides * (attack_total - held)

    total = attack_total * sum(shields.values())
    through = {
        (packed & 255, packed >> 8 & 255, packed >> 16 & 255, packed >> 24): ways
        for packed, ways in _cancel(attack, shields).items()
    }
    retaliation = {key: Fraction(ways, total) for key, ways in sorted(returned.items()) if ways}
    return Odds(through, total, retaliation)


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


def _stops(fight: Fight, guard: Guard) -> int:
    return EVERYTHING if fight.dodged(guard) else fight.shields(guard)


def _rolls(dice: Sequence[int]) -> Iterator[tuple[tuple[int, ...], int]]:
    for faces in product(*(OUTCOMES[die] for die in dice)):
        yield faces, prod(SIDES[die][face] for die, face in zip(dice, faces, strict=True))


@lru_cache(maxsize=256)
def _strikes(pool: Pool) -> Ways:
    # What a face is worth depends on the earlier ones only through whether one was a blank.
    rolls: dict[tuple[int, tuple[int, ...]], int] = {(0, ()): 1}
    for die in pool.dice:
        longer: dict[tuple[int, tuple[int, ...]], int] = defaultdict(int)
        for (packed, blank), count in rolls.items():
            for face in OUTCOMES[die]:
                added = ONE.get(pool.strike((*blank, face))[-1], 0)
                longer[packed + added, (BLANK,) if face == BLANK else blank] += (
                    count * SIDES[die][face]
                )
        rolls = longer
    ways: Ways = defaultdict(int)
    for (packed, _blank), count in rolls.items():
        ways[packed] += count
    return ways


def _pooled(pools: Sequence[Pool]) -> Ways:
    pooled = {0: 1}
    # Tramples add a dimension to the table, so the dice that have them come last.
    for strikes in sorted(map(_strikes, pools), key=max):
        combined: Ways = defaultdict(int)
        for added, sides in strikes.items():
            for packed, ways in pooled.items():
                combined[packed + added] += ways * sides
        pooled = combined
    return pooled


def _attack(fight: Fight) -> Ways:
    """The results that meet the Shields: after Terror, and less what hardy defenders cancel."""
    brave = fight.attack()
    cases = [(brave, 1)]
    if fight.terror:
        afraid = fight.attack(terrified=True)
        lost = len(colours(brave)) - len(colours(afraid))
        cases.append((afraid, (2**fight.terror - 1) * 6**lost))
    hardy = fight.hardy
    attack: Ways = defaultdict(int)
    for pools, weight in cases:
        for packed, ways in _pooled(pools).items():
            attack[packed - (min(hardy, packed >> 8 & 255) << 8)] += ways * weight
    return attack


@lru_cache(maxsize=256)
def _guards(pool: Pool, cover: bool) -> dict[tuple[Guard, Reroll], int]:
    ways: dict[tuple[Guard, Reroll], int] = defaultdict(int)
    for faces, count in _rolls(pool.dice):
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


def _defence(fight: Fight) -> dict[tuple[Guard, Reroll], int]:
    """The defence before cover, with the die that cover would take: the first of the best."""
    rerolls = {NO_REROLL: 0}
    ranks = [NO_REROLL[0]]
    # For each die that cover may take, the ways of each guard, packed like the attack's results.
    pooled: dict[int, Ways] = {0: {0: 1}}
    for pool in fight.defence():
        combined: dict[int, Ways] = defaultdict(lambda: defaultdict(int))
        for (guard, reroll), sides in _guards(pool, fight.cover).items():
            if reroll not in rerolls:
                rerolls[reroll] = len(ranks)
                ranks.append(reroll[0])
            added = int.from_bytes(bytes(guard))
            for held, guards in pooled.items():
                target = combined[rerolls[reroll] if reroll[0] > ranks[held] else held]
                for packed, ways in guards.items():
                    # Past two exposed units, no re-roll can make them all dodge.
                    packed += added
                    target[packed - 1 if packed & 255 > 2 else packed] += ways * sides
        pooled = combined
    return {
        (Guard(*packed.to_bytes(4)), reroll): ways
        for reroll, number in rerolls.items()
        for packed, ways in pooled.get(number, {}).items()
    }


def _cancel(attack: Ways, shields: Ways) -> Ways:
    """What gets through. Each Shield takes the first result left, so the table keeps shrinking."""
    through: Ways = defaultdict(int)
    most = max(shields)
    for count in range(most + 1):
        if attack.keys() == {0}:
            through[0] += attack[0] * sum(ways for n, ways in shields.items() if n >= count)
            break
        if weight := shields.get(count):
            for packed, ways in attack.items():
                through[packed] += ways * weight
        if count == most:
            break
        fewer: Ways = defaultdict(int)
        for packed, ways in attack.items():
            if packed & 0xFF:
                packed -= 1
            elif packed & 0xFF00:
                packed -= 1 << 8
            elif packed & 0xFF0000:
                packed -= 1 << 16
            elif packed:
                packed -= 1 << 24
            fewer[packed] += ways
        attack = fewer
    return through

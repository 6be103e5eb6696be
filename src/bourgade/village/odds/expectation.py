"""What an attack does on average. The bots know fights from this alone.

A battle has many more pairs of stacks than stacks. So each half of a fight is summed up once, by
the number of Shields, and a new pair costs only a few weighted sums.
"""

from functools import lru_cache
from itertools import accumulate, count
from operator import mul
from typing import NamedTuple

from bourgade.core.dice import BLACK, SHIELD, chance_of
from bourgade.village.odds.exact import EVERYTHING, stands
from bourgade.village.odds.fight import KEPT, Attack, Defence, Fight
from bourgade.village.odds.strikes import Strikes

STRUCK_DOWN = 1.0 - float(chance_of(BLACK, SHIELD))  # The chance that Survival fails.


class Expectation(NamedTuple):
    """`wounds[n]` is how many the defenders take if they have n hit points left."""

    wounds: tuple[float, ...]  # The last also stands for any greater n.
    kills: float
    pushes: float  # With Tramples.
    ripostes: float  # Kills and Disrupts on the attackers.


class _Blows(NamedTuple):
    """An attack. Each tuple is by the number of Shields that it meets, up to the last it beats."""

    means: list[tuple[float, ...]]  # Those of `Expectation`: Kills, Pushes, then the wounds.
    unstopped: tuple[float, ...]  # The chance that something gets through.


class _Guards(NamedTuple):
    """A defence. Each list is by the number of Shields."""

    stops: list[float]  # The chance of so many, with no dodge of the whole attack.
    ripostes: float  # The mean if cover is not needed...
    covered: list[float]  # ...and what it adds, with so many Shields before it.


def expectation(fight: Fight, is_sturdy: bool = False) -> Expectation:
    """`is_sturdy` says whether a Slayer's Kill will meet a unit with several hit points."""
    attack, defence = fight.halves
    slays = is_sturdy and any(["slayer" in unit.traits for unit in fight.attackers])
    survives = bool(fight.defenders) and all(["survival" in u.traits for u in fight.defenders])
    blows, guards = _blows(attack, slays, survives), _guards(defence)
    kills, pushes, *wounds = [sum(map(mul, mean, guards.stops), 0.0) for mean in blows.means]
    ripostes = guards.ripostes + sum(map(mul, blows.unstopped, guards.covered))
    return Expectation(tuple(wounds), kills, pushes, ripostes)


@lru_cache(maxsize=KEPT)
def _blows(attack: Attack, slays: bool, survives: bool) -> _Blows:
    strikes = Strikes(attack, 1)
    sizes = strikes.sizes()
    stopped = list(accumulate(sizes))
    total = stopped[-1]
    tables = strikes.hits(len(stopped) - 1)
    most = max(map(sum, tables[0]))
    most += (attack.extra if most else 0) + slays + survives
    rows = []
    for shields, table in enumerate(tables):
        through = sum(map(mul, sizes[shields:], count()))
        pushes = through - sum([sum(hits) * ways for hits, ways in table.items()])
        kills = sum([kill * ways for (kill, _), ways in table.items()])
        wounds = _wounds(table, attack.extra, most, slays, survives)
        rows.append([each / total for each in (kills, pushes, *wounds)])
    return _Blows(list(zip(*rows, strict=True)), tuple(1.0 - ways / total for ways in stopped))


def _wounds(
    table: dict[tuple[int, int], int], extra: int, most: int, slays: bool, survives: bool
) -> list[float]:
    """By the hit points left, the wounds in all the ways of these Kills and Disrupts."""
    dealt, spared = [0] * (most + 1), [0.0] * (most + 1)
    for (kill, disrupt), ways in table.items():
        disrupt += extra if kill or disrupt else 0
        struck = kill + (slays and kill > 0)
        dealt[struck + disrupt] += ways
        for left in range(1, struck + 1) if survives and not disrupt else ():
            spared[left] += ways * (1.0 - STRUCK_DOWN) ** min(kill, struck - left + 1)
    at_least = list(accumulate(reversed(dealt[1:])))[::-1]
    return [taken - spared[left] for left, taken in enumerate(accumulate(at_least, initial=0))]


@lru_cache(maxsize=KEPT)
def _guards(defence: Defence) -> _Guards:
    found = stands(defence)
    total = sum(found.values())
    most = max(stand.shields for stand in found) + 2
    stops, covered, ripostes = [0.0] * most, [0.0] * most, 0.0
    for stand, ways in found.items():
        chance = ways / total
        if stand.stops != EVERYTHING:
            stops += [0.0] * (stand.stops + 1 - len(stops))
            stops[stand.stops] += chance
        ripostes += chance * sum(stand.ripostes)
        covered[stand.shields] += chance * (sum(stand.covered) - sum(stand.ripostes))
    return _Guards(stops, ripostes, covered)


def defence_of(fight: Fight) -> tuple[float, float, float]:
    """The mean Shields of a defence, its mean ripostes, and the chance that some unit dodges."""
    return _defence_of(fight.halves[1])


@lru_cache(maxsize=KEPT)
def _defence_of(defence: Defence) -> tuple[float, float, float]:
    shields, ripostes = float(defence.bonus), 0.0
    undodged = 1.0
    for pool in defence.pools:
        guards = [(pool.guard(faces), ways) for faces, ways in pool.falls()]
        total = sum([ways for _, ways in guards])
        shields += sum([guard.shields * ways for guard, ways in guards]) / total
        ripostes += sum([(guard.kills + guard.disrupts) * ways for guard, ways in guards]) / total
        if pool.is_unit:
            undodged *= sum([guard.exposed * ways for guard, ways in guards]) / total
    return shields, ripostes, 1.0 - undodged

"""What an attack does on average. The bots know fights from this alone."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from bourgade.core.dice import BLACK, SHIELD, chance_of
from bourgade.village.odds.exact import exact_odds
from bourgade.village.odds.fight import Fight

STRUCK_DOWN = 1.0 - float(chance_of(BLACK, SHIELD))  # The chance that Survival fails.
PLAIN_GROUND = ("field", "hill", "river", "forest", "village")  # Apart from its cover.


class Expectation(NamedTuple):
    """`wounds[n]` is how many the defenders take if they have n hit points left."""

    wounds: tuple[float, ...]  # The last also stands for any greater n.
    kills: float
    pushes: float  # With Tramples.
    ripostes: float  # Kills and Disrupts on the attackers.


def expectation(fight: Fight, is_sturdy: bool = False) -> Expectation:
    """`is_sturdy` says whether a Slayer's Kill will meet a unit with several hit points."""
    if fight.terrain in PLAIN_GROUND:
        fight = replace(fight, terrain="plain", wall=fight.cover)
    return _expectation(fight, is_sturdy and any("slayer" in u.traits for u in fight.attackers))


@lru_cache(maxsize=1 << 16)
def _expectation(fight: Fight, slays: bool) -> Expectation:
    odds = exact_odds(fight)
    survives = bool(fight.defenders) and all("survival" in u.traits for u in fight.defenders)
    hits: dict[tuple[int, int], float] = {}
    kills = pushes = 0.0
    for (kill, disrupt, push, trample), ways in odds.ways.items():
        chance = ways / odds.total
        hits[kill, disrupt] = hits.get((kill, disrupt), 0.0) + chance
        kills += kill * chance
        pushes += (push + trample) * chance
    wounds = [0.0] * (max(kill + disrupt for kill, disrupt in hits) + slays + survives + 1)
    for (kill, disrupt), chance in hits.items():
        struck = kill + (slays and kill > 0)
        for left in range(1, len(wounds)):
            taken = float(min(left, struck + disrupt))
            if survives and struck >= left and not disrupt:
                taken -= (1.0 - STRUCK_DOWN) ** min(kill, struck - left + 1)
            wounds[left] += taken * chance
    ripostes = sum([float(p) * sum(results) for results, p in odds.retaliation.items()])
    return Expectation(tuple(wounds), kills, pushes, ripostes)


@lru_cache(maxsize=1 << 12)
def defence_of(fight: Fight) -> tuple[float, float, float]:
    """The mean Shields of a defence, its mean ripostes, and the chance that some unit dodges."""
    shields = ripostes = 0.0
    undodged = 1.0
    for pool in fight.defence():
        guards = [(pool.guard(faces), ways) for faces, ways in pool.falls()]
        total = sum([ways for _, ways in guards])
        shields += sum([guard.shields * ways for guard, ways in guards]) / total
        ripostes += sum([(guard.kills + guard.disrupts) * ways for guard, ways in guards]) / total
        if pool.is_unit:
            undodged *= sum([guard.exposed * ways for guard, ways in guards]) / total
    return shields, ripostes, 1.0 - undodged

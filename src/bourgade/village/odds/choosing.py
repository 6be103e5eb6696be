"""Which of the powers that have a price or a limit the odds count.

A side's goods and uses are shared out before the roll, in the order of the offers. A unit that has
its share accepts the power whenever it is offered, and the others decline.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import comb

from bourgade.core.dice import PURPLE
from bourgade.core.game import Json
from bourgade.village.odds.answers import followed, weighs_results
from bourgade.village.odds.fight import Fight
from bourgade.village.odds.hands import most_dice
from bourgade.village.odds.pools import Pool
from bourgade.village.rules.powers import ADD, REROLL

MOST_ROLLS = 40_000  # About how many may be followed one by one, since a view must not wait.
MOST_DICE = 40  # That added dice may bring a side to.


def with_powers(fight: Fight, means: Sequence[Json] | None = None) -> Fight:
    """`means` has each side's `goods`, and the `uses` left of each power. None lacks nothing."""
    for party, offers in enumerate(fight.offers()):
        spent: Counter[str] = Counter()
        used: Counter[object] = Counter()
        for use in offers:
            power, key = use.power, (use.power, use.wound)
            cost: Counter[str] = Counter(power.row.get("cost", {}))
            uses = means[party]["uses"].get(power.cause, 0) if means else power.uses
            is_dear = bool(means and spent + cost - Counter(means[party]["goods"]))
            if is_dear or (power.uses and used[key] >= uses):
                continue
            chosen = list(fight.chosen)
            chosen[party] += (use,)
            richer = replace(fight, chosen=(chosen[0], chosen[1]))
            pools = richer.defence() if party else richer.attack()
            rolls = _defence_rolls(richer) if party else _rolls([pools[use.place]])
            if rolls > MOST_ROLLS or (power.verb == ADD and sum(map(most_dice, pools)) > MOST_DICE):
                fight = replace(fight, skipped=(*fight.skipped, power))
                continue
            fight = richer
            spent += cost
            used[key] += 1
    return fight


def _rolls(pools: Sequence[Pool]) -> int:
    chosen = [power for pool in pools for power in pool.chosen]
    faces = 8 if any(power.verb == REROLL for power in chosen) else 4
    return int(len(chosen) * faces ** sum(map(most_dice, pools)))


def _defence_rolls(fight: Fight) -> int:
    pools, places = fight.defence(), followed(fight)
    others = [pool for place, pool in enumerate(pools) if place not in places]
    struck = sum(map(most_dice, fight.attack()))
    results = 4 if any(PURPLE in pool.dice for pool in fight.attack()) else 3
    attacks = comb(struck + results, results) if weighs_results(fight) else struck + 1
    ripostes = comb(sum(pool.retaliating for pool in others) + 2, 2)
    rests = (sum(map(most_dice, others)) + 1) * ripostes * (4 if fight.cover else 1)
    return _rolls([pools[place] for place in places]) * rests * attacks

"""The table of an attack's results, before and after the Shields.

Thirty dice have tens of thousands of outcomes. So a row of the table is one long number, with a
cell of bits for each count of Pushes, and one addition or multiplication works on all its cells.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import gcd, lcm, prod

from bourgade.core.dice import DISRUPT, KILL, PUSH, TRAMPLE
from bourgade.village.odds.fight import Attack
from bourgade.village.odds.hands import every_fall, pressed
from bourgade.village.odds.pools import Pool, Tally
from bourgade.village.rules.powers import CHANGE

Outcome = tuple[int, int, int, int]  # Kills, Disrupts, Pushes, Tramples.
Ways = dict[int, int]

# Results are packed in one number, a byte for each kind, so that they add up.
ONE = {KILL: 1, DISRUPT: 1 << 8, TRAMPLE: 1 << 16, PUSH: 1 << 24}


class Strikes:
    """The results that meet the Shields: after Terror, and less what the defenders shrug off."""

    def __init__(self, attack: Attack, defence_total: int) -> None:
        """`defence_total` is the number of ways in which the defence can fall."""
        total = _total(attack.brave)
        cases = [(attack.brave, 1)]
        if attack.terror:
            total = lcm(total, _total(attack.afraid))
            cases = [(attack.brave, total // _total(attack.brave))]
            cases.append((attack.afraid, (2**attack.terror - 1) * total // _total(attack.afraid)))
        # No cell can hold more than all the ways, so none overflows into the next.
        self.width = (2**attack.terror * total * defence_total).bit_length()
        self.extra = attack.extra
        self.rows: Ways = defaultdict(int)  # By packed Kills, Disrupts and Tramples.
        kills, disrupts, pushes = attack.cancelled
        for pools, weight in cases:
            for packed, row in self._pooled(pools).items():
                for _ in range(pushes):
                    row = sum(divmod(row, 1 << self.width))
                gone = min(kills, packed & 255) + min(disrupts, packed >> 8 & 255) * ONE[DISRUPT]
                self.rows[packed - gone] += row * weight

    def sizes(self) -> list[int]:
        """The ways of each number of results, from none."""
        # The remainder is the sum of the bytes.
        merged = sum(row << self.width * (packed % 255) for packed, row in self.rows.items())
        return list(self._cells(merged))

    def through(self, shields: Ways) -> dict[Outcome, int]:
        """What gets through, given the ways of each number of Shields."""
        through: Ways = defaultdict(int)
        rows = self.rows
        most = len(self.sizes())  # So many Shields stop anything.
        capped: Ways = defaultdict(int)
        for count, ways in shields.items():
            capped[min(count, most)] += ways
        for count in range(max(capped) + 1):
            if weight := capped.get(count):
                for packed, row in rows.items():
                    through[packed] += row * weight
            rows = self._shielded(rows)
        return self._outcomes(through)

    def hits(self, most: int) -> list[dict[tuple[int, int], int]]:
        """The Kills and Disrupts that get through each number of Shields, without the extra."""
        rows: Ways = defaultdict(int)
        for packed, row in self.rows.items():
            rows[packed & 0xFFFF] += row % ((1 << self.width) - 1)  # The sum of its cells.
        tables = [rows]
        while len(tables) < most:
            tables.append(self._shielded(tables[-1]))
        return [{(key & 255, key >> 8): n for key, n in rows.items() if n} for rows in tables]

    def _outcomes(self, rows: Ways) -> dict[Outcome, int]:
        return {
            (packed & 255, (packed >> 8 & 255) + extra, pushes, packed >> 16): ways
            for packed, row in rows.items()
            for extra in [self.extra if packed & 0xFFFF else 0]
            for pushes, ways in enumerate(self._cells(row))
            if ways
        }

    def _pooled(self, pools: Sequence[Pool]) -> Ways:
        pooled = {0: 1}
        # Kills and Tramples each add a dimension to the table, so their dice come last.
        for strikes in sorted(map(_strikes, pools), key=_dimensions):
            combined: Ways = defaultdict(int)
            for results, sides in strikes.items():
                pushes, added = divmod(results, ONE[PUSH])
                shift = self.width * pushes
                for packed, row in pooled.items():
                    combined[packed + added] += row * sides << shift
            pooled = combined
        return pooled

    def _shielded(self, rows: Ways) -> Ways:
        """The table after one Shield, which takes a Kill, else a Disrupt, a Push or a Trample."""
        fewer: Ways = defaultdict(int)
        for packed, row in rows.items():
            if packed & 0xFF:
                fewer[packed - ONE[KILL]] += row
            elif packed & 0xFF00:
                fewer[packed - ONE[DISRUPT]] += row
            else:
                pushing, not_pushing = divmod(row, 1 << self.width)
                fewer[packed] += pushing
                fewer[max(0, packed - ONE[TRAMPLE])] += not_pushing
        return fewer

    def _cells(self, row: int) -> Iterator[int]:
        cell = (1 << self.width) - 1
        while row:
            yield row & cell
            row >>= self.width


def _dimensions(strikes: Ways) -> list[bool]:
    return [any(packed // ONE[face] & 255 for packed in strikes) for face in (TRAMPLE, KILL)]


def _total(pools: Sequence[Pool]) -> int:
    """The number of ways in which these dice can fall."""
    return prod(sum(_strikes(pool).values()) for pool in pools)


@lru_cache(maxsize=1024)
def _strikes(pool: Pool) -> Ways:
    if pool.chosen:
        return _pressed_strikes(pool)
    # What a die is worth depends on the earlier ones only through what the powers have taken.
    rolls: dict[tuple[int, Tally], int] = {(0, pool.untouched()): 1}
    for die in pool.dice:
        longer: dict[tuple[int, Tally], int] = defaultdict(int)
        for (packed, tally), count in rolls.items():
            for face, thrown, sides in pool.throws(tally, die):
                power, read = pool.claim(CHANGE, thrown, die, face)
                added = ONE.get(pool.softened[power.face if power else face], 0)
                longer[packed + added, read] += count * sides
        rolls = longer
    ways: Ways = defaultdict(int)
    for (packed, _tally), count in rolls.items():
        ways[packed] += count
    return ways


def _pressed_strikes(pool: Pool) -> Ways:
    ways: Ways = defaultdict(int)
    for hand, count in pressed(pool, pool.falls(), every_fall).items():
        ways[sum(ONE.get(face, 0) for face in hand.pool.strike(hand.faces))] += count
    common = gcd(*ways.values())
    return {packed: count // common for packed, count in ways.items()}

"""The table of an attack's results, before and after the Shields.

Thirty dice have tens of thousands of outcomes. So a row of the table is one long number, with a
cell of bits for each count of Pushes, and one addition or multiplication works on all its cells.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from bourgade.core.dice import BLANK, DISRUPT, KILL, OUTCOMES, PUSH, SIDES, TRAMPLE
from bourgade.village.odds.fight import Fight, Pool, colours

Outcome = tuple[int, int, int, int]  # Kills, Disrupts, Pushes, Tramples.
Ways = dict[int, int]

# Results are packed in one number, a byte for each kind, so that they add up.
ONE = {KILL: 1, DISRUPT: 1 << 8, TRAMPLE: 1 << 16, PUSH: 1 << 24}


class Strikes:
    """The results that meet the Shields: after Terror, and less what the defenders shrug off."""

    def __init__(self, fight: Fight, defence_total: int) -> None:
        """`defence_total` is the number of ways in which the defence can fall."""
        brave = fight.attack()
        dice = len(colours(brave))
        cases = [(brave, 1)]
        if fight.terror:
            afraid = fight.attack(terrified=True)
            cases.append((afraid, (2**fight.terror - 1) * 6 ** (dice - len(colours(afraid)))))
        # No cell can hold more than all the ways, so none overflows into the next.
        self.width = (2**fight.terror * 6**dice * defence_total).bit_length()
        self.rows: Ways = defaultdict(int)  # By packed Kills, Disrupts and Tramples.
        hardy = fight.hardy
        for pools, weight in cases:
            for packed, row in self._pooled(pools).items():
                for _ in range(fight.steadfast):
                    row = sum(divmod(row, 1 << self.width))
                self.rows[packed - min(hardy, packed >> 8 & 255) * ONE[DISRUPT]] += row * weight

    def sizes(self) -> list[int]:
        """The ways of each number of results, from none."""
        # The remainder is the sum of the bytes.
        merged = sum(row << self.width * (packed % 255) for packed, row in self.rows.items())
        return list(self._cells(merged))

    def through(self, shields: Ways) -> dict[Outcome, int]:
        """What gets through, given the ways of each number of Shields."""
        through: Ways = defaultdict(int)
        rows = self.rows
        for count in range(max(shields) + 1):
            if weight := shields.get(count):
                for packed, row in rows.items():
                    through[packed] += row * weight
            rows = self._shielded(rows)
        return {
            (packed & 255, packed >> 8 & 255, pushes, packed >> 16): ways
            for packed, row in through.items()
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

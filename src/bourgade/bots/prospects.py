"""A guess at a harbour village's final renown, at the start of a round.

The weights are rounded from a least-squares fit of the final scores of games between `greedy`
bots. Only the differences between villages mean anything.
"""

from __future__ import annotations

from bourgade.bots.chart import Chart
from bourgade.bots.errands import Errand, promise
from bourgade.games.harbour.state import NONE, Port
from bourgade.skirmish.roster import count, first
from bourgade.skirmish.state import Side
from bourgade.skirmish.things import FISH, FLOUR, HORSE, LEGEND, WHEAT, WOOD, XP


def prospects(s: Port, chart: Chart, side: Side, camps: float) -> float:
    village = s.villages[side.seat]
    later = camps - 1.0
    value = float(village.loaded + village.devoured + 2 * village.contaminated)
    value += 0.15 * later if village.civilian == NONE else promise(s, side, village.civilian, camps)
    return value + _stores(side, later) + _people(s, chart, side, later)


def _stores(side: Side, later: float) -> float:
    stock = side.stock
    value = 0.35 * stock[WHEAT] + 0.8 * (stock[FISH] + stock[FLOUR]) + 0.04 * min(stock[XP], 4)
    for good in range(WOOD, HORSE + 1):
        value += (0.32 + 0.11 * later) * stock[good]
    return value + later * (0.09 * stock[LEGEND] + 0.05 * len(side.hand))


def _people(s: Port, chart: Chart, side: Side, later: float) -> float:
    harbour = s.harbour
    value = 0.11 * later * count(side.fielded & harbour.peasants)
    left = side.fielded
    while left:
        area = side.where[first(left)]
        units = s.units_at(side, area)
        errand = Errand(s, chart, side, units, area)
        value += (0.1 + 1.3 * later) * errand.output + (0.1 + 0.8 * later) * errand.work.pace
        value += (0.75 if errand.visit.units == harbour.bystander else 1.4) * errand.visit.pace
        value += 0.6 * errand.forage.pace
        if units & harbour.carts and harbour.by_mill[area]:
            value += 0.75 * later
        left &= ~units
    return value

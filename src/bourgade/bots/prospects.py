"""What a harbour village has at the start of a round, as the terms that foretell its renown.

`prospects.json` holds the network that weighs them, and `tools/fit_prospects.py` fits it. No term
names a place, so it serves any map. Counts are capped near the most that the fit has seen.
"""

from __future__ import annotations

from bourgade.bots.chart import Chart
from bourgade.bots.errands import Errand, camps_left, is_workplace
from bourgade.bots.forces import Forces, total
from bourgade.bots.paths import STRIDE
from bourgade.games.harbour.rules.civilians import bonus
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import FISH, FLOUR, HORSE, MERCHANT, PRIEST, WHEAT
from bourgade.skirmish.roster import count, first
from bourgade.skirmish.state import Side
from bourgade.skirmish.things import COTTAGE, LEGEND, XP


def banked(s: HarbourState, side: Side) -> int:
    """The renown that nothing can take back."""
    village = s.villages[side.seat]
    return village.loaded + village.devoured + 2 * village.contaminated


def terms(s: HarbourState, chart: Chart, forces: Forces) -> list[list[float]]:
    """Each seat's terms."""
    surveys = [Survey(s, chart, forces, side) for side in s.sides]
    working = 0.0
    for survey in surveys:
        working += survey.working
    empty = (s.tables.holds_to_fill - s.holds_full - 1) * len(s.cargo) + s.cargo.count(NONE)
    table = [
        min(7.0, camps_left(s)),
        _capped(empty, 30),
        _capped(s.game.rounds - s.round + 1, 7),
        min(12.0, working),
        float(s.game.players),
        _capped(s.game.orders[0], 3),
        float(s.game.blank_map),
    ]
    return [
        table + _stores(side) + _village(s, side) + surveys[side.seat].terms() for side in s.sides
    ]


def _capped(number: int, most: int) -> float:
    return float(min(number, most))


def _stores(side: Side) -> list[float]:
    stock = side.stock
    return [_capped(stock[good], 8) for good in range(WHEAT, HORSE + 1)] + [
        _capped(stock[WHEAT], 1),
        _capped(stock[FISH] + stock[FLOUR], 8),
        _capped(stock[XP], 4),
        _capped(stock[LEGEND], 4),
        _capped(len(side.hand), 3),
        _capped(min(len(side.hand), stock[LEGEND]), 3),
    ]


def _village(s: HarbourState, side: Side) -> list[float]:
    harbour = s.tables
    village = s.villages[side.seat]
    place = s.order.index(side.seat)
    return [float(village.civilian == civilian) for civilian in range(MERCHANT, PRIEST + 1)] + [
        float(bonus(s, side, village.civilian)),
        float(village.dwelling - COTTAGE),
        float(village.tent),
        float(village.campfire != NONE),
        float(village.campfire != NONE and is_workplace(s, village.campfire)),
        _capped(count(side.fielded & harbour.peasants), 6),
        float(side.fielded & harbour.wolves != 0),
        float(side.fielded & harbour.plague_bearers != 0),
        float(side.fielded & harbour.carts != 0),
        float(place),
        float((-s.round - place) % s.game.players),  # How many pick before it in Council.
    ]


class Survey:
    """Sums over the areas where a side has units."""

    def __init__(self, s: HarbourState, chart: Chart, forces: Forces, side: Side) -> None:
        self.working = 0.0  # Peasants at a bush or a fishing place...
        self.fishing = 0.0
        self.walking = 0.0  # ...and those on their way to one.
        self.nearness = 0.0
        self.arriving = 0.0
        self.pace = 0.0
        self.crews = 0.0  # The areas with Peasants, each of which takes an order.
        self.guard = 0.0  # The hits of the other units: with the working Peasants...
        self.escort = 0.0  # ...with the walking ones...
        self.soldiers = 0.0  # ...and apart.
        self.shields = 0.0
        self.menace = 0.0  # The hits that neighbours could deal to its Peasants...
        self.raid = 0.0  # ...and it to theirs.
        self.courting = 0.0  # The Burgher's way to a civilian.
        self.hiring = 0.0
        self.plague = 0.0
        self.forage = 0.0
        self.milling = 0.0
        left = side.fielded
        while left:
            area = side.where[first(left)]
            errand = Errand(s, chart, side, s.units_at(side, area), area)
            self._add_work(errand, forces)
            self._add_errands(errand)
            self._add_neighbours(errand, forces)
            left &= ~errand.units

    def terms(self) -> list[float]:
        return [
            *[self.working, self.fishing, self.walking, self.nearness, self.arriving, self.pace],
            *[self.crews, self.guard, self.escort, self.soldiers, self.shields, self.menace],
            *[self.raid, self.courting, self.hiring, self.plague, self.forage, self.milling],
        ]

    def _add_work(self, errand: Errand, forces: Forces) -> None:
        harbour = errand.s.tables
        peasants = float(count(errand.units & harbour.peasants))
        others = errand.units & ~harbour.peasants
        hits = total(forces.melee, others) + total(forces.shot, others)
        self.crews += min(1.0, peasants)
        if errand.output > 0.0:
            self.working += peasants
            self.fishing += peasants if harbour.waterside[errand.origin] else 0.0
            self.guard += hits
            self.shields += total(forces.shields, others)
        elif errand.work.units:
            self.walking += peasants
            self.nearness += peasants * STRIDE / (STRIDE + errand.work.start)
            self.arriving += peasants if errand.work.start < 2 * STRIDE else 0.0
            self.pace += errand.work.pace
            self.escort += hits
        else:
            self.soldiers += hits

    def _add_errands(self, errand: Errand) -> None:
        harbour = errand.s.tables
        if errand.visit.units == harbour.bystander:
            self.courting = errand.visit.pace
            self.hiring = float(errand.visit.start == 0 and errand.side.stock[WHEAT] > 0)
        else:
            self.plague += errand.visit.pace
        self.forage += errand.forage.pace
        if errand.units & harbour.carts and harbour.by_mill[errand.origin]:
            self.milling = 1.0

    def _add_neighbours(self, errand: Errand, forces: Forces) -> None:
        s = errand.s
        peasants = s.tables.peasants
        raid = 0.0
        for near in s.game.adjacent[errand.origin]:
            rivals = s.present[near]
            if rivals and s.holder[near] != errand.side.seat:
                if errand.units & peasants:
                    hits = forces.melee_hits(s, rivals, errand.origin)
                    self.menace += hits if errand.output > 0.0 else 0.5 * hits
                if rivals & peasants:
                    raid = max(raid, forces.melee_hits(s, errand.units, near))
        self.raid += raid

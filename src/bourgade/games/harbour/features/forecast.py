"""When the ship should sail, and how many slots each village should fill until then.

It is a rough sum that holds on any map. The networks learn how far to trust it.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from bourgade.bots.features import Sheet, feature, steps
from bourgade.core.dice import BLACK, SHIELD, chance_of
from bourgade.games.harbour.features.places import Places
from bourgade.games.harbour.features.ship import Ship
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import CARGO, FISH, FLOUR, WHEAT
from bourgade.village.features.paths import FAR, STEP, Atlas
from bourgade.village.features.scene import orders_left
from bourgade.village.rules.roster import count, first
from bourgade.village.rules.rounds import CAMP
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import NOBODY, REACTIVATION

LUCK: Final = float(chance_of(BLACK, SHIELD))  # Of a bluff, and of a fisher.
HELD: Final[i64] = 2 * STEP  # What rivals on a site add to the way there.
AGAIN: Final = 1.25  # How often Peasants work in a round, with the Reactivations that cards give.
MOST_GLEANED: Final = 1.5
MOST_CAMPS: Final = 4

CAMPS: Final = steps("camps before the last", MOST_CAMPS)
FILLED_NOW: Final = feature("share of the ship that the next camp should fill")
FILLED_NEXT: Final = feature("share of the ship that two camps should fill")
UNFILLED: Final = feature("share of the ship that should stay empty")
LOADS: Final = feature("slots that it should fill")
LOADS_NOW: Final = feature("slots that its stock should fill")
WORK_NOW: Final = feature("slots from its work this round")
WORK_NEXT: Final = feature("slots from its work next round")
WORK_LATER: Final = feature("slots from its work later")
SURPLUS: Final = feature("goods that it should be left with")


class Outlook:
    """One village's. Goods and work are counted in the slots that they should fill."""

    def __init__(self) -> None:
        self.orders = 0.0  # That it can play before the next Camp.
        self.stock = 0.0
        self.now = 0.0  # Its work before the next Camp...
        self.next = 0.0  # ...in the round after...
        self.later = 0.0  # ...and in any other.
        self.loads = 0.0
        self.left = 0.0  # What it has not loaded, as the Camps are gone through.
        self.crew: i64 = NONE  # The area with the most of its Peasants.
        self.hands: i64 = 0  # How many are there.
        self.to_reap = 0.0  # The fewest orders that would give it wheat.


class Forecast:
    def __init__(self, atlas: Atlas, ship: Ship, places: Places) -> None:
        self.atlas = atlas
        self.ship = ship
        self.places = places
        self.pace = atlas.game.orders[0] + 1.0  # The orders of a round, with those of cards.
        self.villages = [Outlook() for _ in range(atlas.game.players)]
        self.gleaning = 0.0  # The slots that a village fills in a round with what it finds.
        self.camps = 0.0  # Before the last; the fraction says how nearly one more is needed.
        self.loads = 0.0  # Of all the villages.
        self._filled_now = self._filled_next = 0.0

    def read(self, s: HarbourState) -> None:
        """The ship must have been read."""
        self.gleaning = min(MOST_GLEANED, 0.4 * len(self.places.loot) / len(s.sides))
        playing = -1 if CAMP in s.stack else len(s.sides)
        if s.turn != NOBODY:
            playing = s.order.index(s.turn)
        for place in range(len(s.order)):
            side = s.sides[s.order[place]]
            village = self.villages[side.seat]
            village.orders = orders_left(side) + (1.0 if s.actor == side.seat else 0.0)
            wheat = self._wheat_worth(s, side)
            self._read_stock(side, village, wheat)
            self._read_work(s, side, village, wheat)
            village.now += self.gleaning if place > playing else 0.0
            village.loads = village.left = 0.0
        self._go_through_camps(s)

    def orders_to_come(self, seat: int) -> float:
        return self.villages[seat].orders + self.pace * max(0.0, self.camps - 0.5)

    def _wheat_worth(self, s: HarbourState, side: Side) -> float:
        ship, carts = self.ship, side.fielded & s.tables.carts
        if carts and s.tables.by_mill[side.where[first(carts)]]:
            return 1.0
        asked = (ship.now[WHEAT] + ship.later[WHEAT]) / max(1.0, ship.slots)
        return LUCK + (1.0 - LUCK) * asked

    def _read_stock(self, side: Side, village: Outlook, wheat: float) -> None:
        total = 0.0
        for good in CARGO:
            amount: i64 = side.stock[good]
            if amount == 0:
                continue
            if good == FISH or good == FLOUR:
                total += float(amount)
            elif good == WHEAT:
                total += wheat * float(amount)
            else:
                fitting = min(float(amount), self.ship.now[good] + 0.5 * self.ship.later[good])
                total += fitting + LUCK * (float(amount) - fitting)
        village.stock = total

    def _read_work(self, s: HarbourState, side: Side, village: Outlook, wheat: float) -> None:
        village.now = village.next = village.later = 0.0
        village.crew, village.hands, village.to_reap = NONE, 0, float(FAR)
        ground, orders = self.atlas.ground(s), village.orders
        again = float(side.stock[REACTIVATION])
        left = side.fielded & s.tables.peasants
        while left:
            area = side.where[first(left)]
            here = left & s.present[area]
            left &= ~here
            hands: i64 = count(here)
            distances = ground.around(area)
            reaping = 1.0 + way_to(s, side, distances, self.places.bushes)
            fishing = 1.0 + way_to(s, side, distances, self.places.banks)
            times = 1.0 + again
            if area in side.ordered and not (s.actor == side.seat and s.ready & here):
                times = max(again, 0.5) if min(reaping, fishing) <= 1.0 else times
            many = float(hands)
            village.now += many * _output(orders, times, wheat, reaping, fishing)
            village.next += many * _output(orders + self.pace, AGAIN, wheat, reaping, fishing)
            village.later += many * _output(orders + 2 * self.pace, AGAIN, wheat, reaping, fishing)
            village.to_reap = min(village.to_reap, reaping)
            if hands > village.hands:
                village.crew, village.hands = area, hands

    def _go_through_camps(self, s: HarbourState) -> None:
        whole = slots = max(1.0, self.ship.slots)
        rounds: i64 = s.game.rounds - s.round
        self._filled_now = self._filled_next = 2.0
        self.camps = float(rounds) + 0.5
        for camp in range(rounds + 1):
            offered = 0.0
            for village in self.villages:
                if camp == 0:
                    village.left = village.stock + village.now
                else:
                    village.left = village.next + self.gleaning if camp == 1 else village.later
                offered += village.left
            if camp <= 1:
                self._filled_next = min(2.0, (whole - slots + offered) / whole)
                self._filled_now = self._filled_next if camp == 0 else self._filled_now
            if offered >= slots:
                self.camps = float(camp) + slots / offered
                self._share_out(slots)
                slots = 0.0
                break
            slots -= offered
            for village in self.villages:
                village.loads += village.left
                village.left = 0.0
        self.loads = whole - slots

    def _share_out(self, slots: float) -> None:
        """Villages load in turn, so each gets as many slots as it can use of an equal share."""
        for _ in self.villages:
            takers = 0.0
            for village in self.villages:
                takers += 1.0 if village.left > 0.0 else 0.0
            share = slots / max(1.0, takers)
            for village in self.villages:
                taken = min(village.left, share)
                village.left -= taken
                village.loads += taken
                slots -= taken

    def write(self, sheet: Sheet) -> None:
        """The count of Camps is shared between its two nearest steps."""
        camps = min(max(0.0, self.camps - 0.5), float(MOST_CAMPS))
        whole = int(camps)
        sheet.put(CAMPS + whole, 1.0 - (camps - whole))
        sheet.put(CAMPS + whole + 1, camps - whole)
        sheet.put(FILLED_NOW, self._filled_now)
        sheet.put(FILLED_NEXT, self._filled_next)
        sheet.put(UNFILLED, max(0.0, 1.0 - self.loads / max(1.0, self.ship.slots)))

    def write_village(self, seat: int, sheet: Sheet) -> None:
        village = self.villages[seat]
        sheet.put(LOADS, village.loads / 4.0)
        sheet.put_count(LOADS_NOW, village.stock)
        sheet.put_count(WORK_NOW, village.now)
        sheet.put_count(WORK_NEXT, village.next)
        sheet.put_count(WORK_LATER, village.later)
        sheet.put_count(SURPLUS, village.left)


def way_to(s: HarbourState, side: Side, distances: bytes, areas: list[int]) -> float:
    """The orders that a walk to the nearest of some areas takes."""
    least: i64 = FAR
    for area in areas:
        distance: i64 = distances[area]
        if distance < least:
            distance += HELD if s.bars(area, side.seat) else 0
            least = distance if distance < least else least
    return float(least) / STEP


def _output(orders: float, times: float, wheat: float, reaping: float, fishing: float) -> float:
    """Of one Peasant, who needs so many orders to reap or to fish, and can do so many times."""
    reaped = wheat * min(times, orders + 1.0 - reaping)
    return max(0.0, max(reaped, LUCK * min(times, orders + 1.0 - fishing)))

"""What a village could still gain from a civilian and from a cart, before the ship sails."""

from __future__ import annotations

from typing import Final

from bourgade.bots.features import Sheet, feature
from bourgade.games.harbour.features.forecast import LUCK, Forecast, way_to
from bourgade.games.harbour.rules.civilians import bonus
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import (
    BRIDGES,
    CART,
    MERCHANT,
    NOBLE_LADY,
    PRIEST,
    SOOTHSAYER,
    TENT,
    TOWN_BURGHER,
    WHEAT,
)
from bourgade.village.features.paths import STEP
from bourgade.village.rules.roster import count, first
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import Bundle

CONTESTED: Final = 0.6  # The share of a hope that is left if a rival could be there first.
MARGIN: Final = 3.0  # With so many orders to spare, a venture is taken to succeed.

TO_COME: Final = feature("bonus still to come from its civilian")
HIRE: Final = feature("bonus that it can hope for from a civilian")
HIRE_PAID: Final = feature("bonus that it can hope for, and pay for")
MILLING: Final = feature("slots that milling could add")
MILLING_PAID: Final = feature("slots that milling could add, with a cart or its price")
SPENDS_WAGE: Final = feature("spends what a civilian would cost")
SPENDS_CART: Final = feature("spends what a cart would cost")
SPENDS_BRIDGE: Final = feature("spends what a bridge would cost, with the lady")


class Ventures:
    """Those of one village at a time."""

    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.places = forecast.places
        self.seat = NONE
        self.bonuses: list[float] = []  # At the end, from each civilian, if it can still have one.
        self.to_come = 0.0
        self.hire = 0.0  # The best hope of a bonus...
        self.goal = NONE  # ...and where it lies.
        self.milling = 0.0
        self.is_equipped = False  # Whether it has a cart, or its price.

    def read(self, s: HarbourState, side: Side) -> None:
        """The forecast must have been read."""
        self.seat = side.seat
        self.to_come = self.hire = 0.0
        self.goal = NONE
        civilian = s.villages[side.seat].civilian
        if civilian != NONE:
            self.to_come = self.growth(s, side, civilian)
        else:
            self.bonuses = [self.final_bonus(s, side, each) for each in self.places.civilians]
            if side.fielded & s.game.bystander:
                self._read_hiring(s, side)
        self._read_milling(s, side)

    def final_bonus(self, s: HarbourState, side: Side, civilian: int) -> float:
        return bonus(s, side, civilian) + self.growth(s, side, civilian)

    def growth(self, s: HarbourState, side: Side, civilian: int) -> float:
        """How much a civilian's bonus should still grow."""
        forecast, tables = self.forecast, s.tables
        turns = forecast.orders_to_come(side.seat) / forecast.pace
        if civilian == MERCHANT:
            return forecast.loads / 4.0  # Half of the tokens are wheat, and it counts pairs.
        if civilian == TOWN_BURGHER:
            holds = tables.holds_to_fill - s.holds_full
            return holds * forecast.loads / max(1.0, forecast.ship.slots)
        if civilian == PRIEST:
            return min(0.5 * turns, float(count(tables.peasants & ~side.fielded)))
        if civilian == SOOTHSAYER:
            return turns
        if civilian == NOBLE_LADY:
            found = 1.0 if not s.villages[side.seat].tent and s.supply[TENT] else 0.0
            for piece in BRIDGES:
                found += 1.5 if s.supply[piece] and s.affords(side, tables.price[piece]) else 0.0
            return found * min(1.0, turns)
        return 0.0

    def _read_hiring(self, s: HarbourState, side: Side) -> None:
        forecast, tables = self.forecast, s.tables
        ground = forecast.atlas.ground(s)
        spare = forecast.orders_to_come(side.seat)
        if side.stock[WHEAT] == 0 and _price_of(tables.fee, WHEAT):
            spare -= 0.5 * forecast.villages[side.seat].to_reap
        for index in range(len(self.bonuses)):
            area = self.places.people[index]
            distances = ground.around(area)
            distance = distances[side.where[first(tables.bystander)]]
            walk = distance / STEP + (1.0 if s.bars(area, side.seat) else 0.0)
            share = min(1.0, (spare - walk + 1.0) / MARGIN) / (1.0 + 0.15 * walk)
            if share <= 0.0:
                continue
            for rival in s.sides:
                takers = tables.plague_bearers
                takers |= tables.bystander if s.villages[rival.seat].civilian == NONE else 0
                takers &= 0 if rival is side else rival.fielded
                while takers and distances[rival.where[first(takers)]] >= distance:
                    takers &= takers - 1
                share *= CONTESTED if takers else 1.0
            hope = share * self.bonuses[index]
            if hope > self.hire:
                self.hire, self.goal = hope, area

    def _read_milling(self, s: HarbourState, side: Side) -> None:
        """Grinding saves the wheat that would be lost in bluffs, for as long as there are slots."""
        forecast, tables = self.forecast, s.tables
        village, carts = forecast.villages[side.seat], side.fielded & tables.carts
        self.milling, self.is_equipped = 0.0, carts != 0
        area = side.where[first(carts)] if carts else int(village.crew)
        if area == NONE or not (carts or s.supply[CART] or s.villages[side.seat].cart):
            return
        distances = forecast.atlas.ground(s).around(area)
        walk = way_to(s, side, distances, self.places.mills)
        detour = 0.0
        if not carts:
            for good, amount in tables.price[CART]:
                if side.stock[good] + s.villages[side.seat].prey[good] < amount:
                    detour += 1.0 + float(self.places.nearest_loot(distances, good)) / STEP
            self.is_equipped = detour == 0.0
            walk += 1.0
        spare = forecast.orders_to_come(side.seat) - walk - 0.5 * detour
        if spare > 0.0:
            wheat = side.stock[WHEAT] + float(village.hands) * spare / forecast.pace
            gain = min((1.0 - LUCK) * wheat, forecast.loads / 3.0)
            self.milling = gain * min(1.0, spare / 2.0) / (1.0 + 0.3 * detour)

    def write(self, s: HarbourState, side: Side, sheet: Sheet) -> None:
        sheet.put(TO_COME, self.to_come / 3.0)
        if self.hire > 0.0:
            sheet.put(HIRE_PAID if s.affords(side, s.tables.fee) else HIRE, self.hire / 3.0)
        sheet.put(MILLING_PAID if self.is_equipped else MILLING, self.milling / 3.0)

    def write_outlay(self, s: HarbourState, side: Side, good: int, sheet: Sheet) -> None:
        """What parting with one of a good would put out of reach."""
        tables, held = s.tables, side.stock[good]
        if held <= _price_of(tables.fee, good):
            sheet.put(SPENDS_WAGE, self.hire / 3.0)
        if held <= _price_of(tables.price[CART], good) and not side.fielded & tables.carts:
            sheet.put(SPENDS_CART, self.milling / 2.0)
        if s.villages[side.seat].civilian == NOBLE_LADY:
            for piece in BRIDGES:
                sheet.put_if(
                    SPENDS_BRIDGE, held <= s.supply[piece] * _price_of(tables.price[piece], good)
                )


def _price_of(price: Bundle, good: int) -> int:
    for each, amount in price:
        if each == good:
            return amount
    return 0

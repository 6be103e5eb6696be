"""The harbour's own features, of a position and of an action, and the places that they measure.

`write_estate` and `write_standing` add to what a village's chances are judged by.
"""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from bourgade.bots.features import Sheet, family, feature
from bourgade.core.game import STEP_MASK
from bourgade.games.harbour.features.civilians import write_bridges, write_prospects, write_purchase
from bourgade.games.harbour.features.forecast import Forecast
from bourgade.games.harbour.features.growth import BUILDING, SOLDIER, Growth
from bourgade.games.harbour.features.places import Places
from bourgade.games.harbour.features.ship import Ship
from bourgade.games.harbour.features.ventures import Ventures
from bourgade.games.harbour.rules.actions import HIRE, KIND, LOADING, REAP_ALL, TRANSFORM
from bourgade.games.harbour.rules.ambush import threatened
from bourgade.games.harbour.rules.civilians import bonus
from bourgade.games.harbour.rules.holds import LOAD, matches, token_of
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.games.harbour.rules.things import (
    BUILDINGS,
    CART,
    CIVILIANS,
    GOODS,
    PIECES,
    SOOTHSAYER,
    WHEAT,
    WILD_DOG,
    WILD_OX,
    YIELD,
)
from bourgade.village.features.marks import FRIENDS, OWN_SORTS, RIVALS
from bourgade.village.features.paths import FAR
from bourgade.village.features.scene import Scene, objectives_of
from bourgade.village.features.troops import Role
from bourgade.village.rules.actions import PIECE, family_of, index_of
from bourgade.village.rules.council import TAKE, gain_of
from bourgade.village.rules.roster import count, first
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import BUSH, HIDDEN, ROCK, TREE

LOOT: Final = OWN_SORTS  # Whatever gives a good to those who enter.
WANTED_LOOT: Final = OWN_SORTS + 1
NEAREST_LOOT: Final = OWN_SORTS + 2  # What no rival is nearer to.
TREES: Final = OWN_SORTS + 3
ROCKS: Final = OWN_SORTS + 4
OXEN: Final = OWN_SORTS + 5
ANIMALS: Final = OWN_SORTS + 6
CROPS: Final = OWN_SORTS + 7
FISHING: Final = OWN_SORTS + 8
BRIDGE_SITES: Final = OWN_SORTS + 9
MILL: Final = OWN_SORTS + 10
PEOPLE: Final = OWN_SORTS + 11
FOR_HIRE: Final = OWN_SORTS + 12
UNEXPLORED: Final = OWN_SORTS + 13
RIVAL_PEASANTS: Final = OWN_SORTS + 14
FREE_WHEAT: Final = OWN_SORTS + 15  # Where no rival stands.
BEST_HIRE: Final = OWN_SORTS + 16
EACH_CIVILIAN: Final = OWN_SORTS + 17  # The first of them, for a village that has none.
SORTS: Final = [
    *["loot", "wanted loot", "nearest loot", "trees", "rocks", "oxen", "animals", "wheat"],
    *["fishing", "bridge sites", "mill", "civilians", "for hire", "unexplored", "rival peasants"],
    *["free wheat", "best hire"],
    *[f"the {PIECES[civilian]}" for civilian in CIVILIANS],
]
SPREAD: Final = 4.0

DWELLING: Final = family("dwelling", PIECES)
VILLAGE_TENT: Final = feature("village tent")
VILLAGE_CAMPFIRE: Final = feature("village campfire")
VILLAGE_CART: Final = feature("village cart")
VILLAGE_BUILT: Final = feature("village built")
VILLAGE_CARDS_PLAYED: Final = feature("village cards played")
CIVILIAN: Final = family("civilian", PIECES)
AFFORDS: Final = family("affords", PIECES)
AFFORDS_WAGE: Final = feature("affords a wage")
RESERVE: Final = feature("peasants in reserve")
ALL_LOOT_LEFT: Final = feature("loot left")
ALL_LOOT_NEAREST: Final = feature("loot nearest")
LOADING_NOW: Final = feature("loading now")
LOADING_HAS_PASSED: Final = feature("loading has passed")
TO_GRIND: Final = feature("wheat to grind")
BY_MILL: Final = feature("works by the mill")
CAN_GRIND: Final = feature("flour that its cart can make")
CART_TO_BUILD: Final = feature("flour that a new cart could make")
AMBUSH: Final = feature("an ambush threatens")
SHEAVES: Final = feature("sheaves")
BONUS: Final = feature("bonus of the civilian")
TAKES: Final = family("council gives", [*GOODS, "other"])
FINDS: Final = family("finds", PIECES)
FINAL_BONUS: Final = feature("final bonus of the civilian")
STAKES_A_PEASANT: Final = feature("a bluff would stake a peasant")
HIRES_HERE: Final = feature("final bonus of a civilian to recruit here")
GRINDS_HERE: Final = feature("wheat to grind here")
MILLS_HERE: Final = feature("slots that a cart built here could add")
REAPERS: Final = feature("reapers here")
FISHERS: Final = feature("fishers here")


def _roles(game: HarbourTables) -> list[Role]:
    loot = [LOOT, WANTED_LOOT, NEAREST_LOOT]
    work = [TREES, ROCKS, OXEN, CROPS, FREE_WHEAT, FISHING, BRIDGE_SITES, MILL]
    people = [FOR_HIRE, BEST_HIRE, *range(EACH_CIVILIAN, EACH_CIVILIAN + len(CIVILIANS))]
    soldiers = game.roster.fighters | game.roster.shooters
    return [
        Role("peasants", game.peasants, [*loot, *work, UNEXPLORED, FRIENDS]),
        Role("burgher", game.bystander, [*loot, *people, CROPS, UNEXPLORED, FRIENDS]),
        Role("cart", game.carts, [LOOT, MILL, FRIENDS]),
        Role("wolves", game.wolves, [*loot, ANIMALS, RIVAL_PEASANTS, CROPS]),
        Role("plague-bearers", game.plague_bearers, [*loot, PEOPLE, RIVAL_PEASANTS, CROPS]),
        Role("dogs", game.dogs, [*loot, UNEXPLORED, FRIENDS]),
        Role("soldiers", soldiers, [*loot, CROPS, FISHING, RIVALS, RIVAL_PEASANTS, FRIENDS]),
    ]


class HarbourScene(Scene):
    def __init__(self, game: HarbourTables) -> None:
        super().__init__(
            game,
            SPREAD,
            objectives_of(game, SPREAD),
            _roles(game),
            SORTS,
            [LOOT, NEAREST_LOOT, PEOPLE, FOR_HIRE],
        )
        self.tables = game
        self.ship = Ship(len(game.kit.goods))
        self.growth = Growth(game)
        self.places = Places(game)
        self.forecast = Forecast(self.field.atlas, self.ship, self.places)
        self.ventures = Ventures(self.forecast)
        self.nearest_loot = 0.0

    def mark_map(self, state: VillageState) -> None:
        s, tables, marks = cast(HarbourState, state), self.tables, self.marks
        self.places.clear()
        self.ventures.seat = NONE
        for area in range(len(s.pieces)):
            pieces = s.pieces[area]
            for piece in pieces:
                self._mark_piece(area, piece)
            if BUSH in pieces:
                marks.add(area, CROPS, 1.0)
                self.places.bushes.append(area)
            if tables.waterside[area] and s.welcome(area) & tables.peasants:
                marks.add(area, FISHING, 1.0)
                self.places.banks.append(area)
            if tables.by_mill[area]:
                marks.add(area, MILL, 1.0)
            if s.terrain[area] == HIDDEN:
                marks.add(area, UNEXPLORED, 1.0)
            for deck in tables.sites[area]:
                if not s.pieces[deck] and s.welcome(area) & tables.peasants:
                    marks.add(area, BRIDGE_SITES, 1.0)

    def _mark_piece(self, area: int, piece: int) -> None:
        marks, places = self.marks, self.places
        if piece in YIELD and piece != WILD_DOG:
            places.loot.append(area)
            places.yields.append(YIELD[piece])
            marks.add(area, LOOT, 1.0)
            marks.add(area, TREES if piece == TREE else ROCKS if piece == ROCK else ANIMALS, 1.0)
            if piece == WILD_OX:
                marks.add(area, OXEN, 1.0)
        elif piece in CIVILIANS:
            places.people.append(area)
            places.civilians.append(piece)
            marks.add(area, PEOPLE, 1.0)

    def mark_for(self, state: VillageState, side: Side) -> None:
        s, marks, stacks = cast(HarbourState, state), self.marks, self.field.stacks
        places, ventures = self.places, self.ventures
        seat: i64 = side.seat
        self.nearest_loot = 0.0
        for index in range(len(places.loot)):
            area: i64 = places.loot[index]
            good = places.yields[index]
            if self.ship.now[good] + self.ship.later[good] >= side.stock[good] + 1.0:
                marks.add(area, WANTED_LOOT, 1.0)
            ours: i64 = FAR
            theirs: i64 = FAR
            for stack in stacks:
                distance: i64 = stack.distances[area]
                if stack.seat == seat:
                    ours = distance if distance < ours else ours
                elif distance < theirs:
                    theirs = distance
            if ours <= theirs:
                marks.add(area, NEAREST_LOOT, 1.0)
                self.nearest_loot += 1.0 if ours < theirs else 0.5
        if s.villages[side.seat].civilian == NONE:
            if ventures.seat != side.seat:
                ventures.read(s, side)
            for index, home in enumerate(places.people):
                marks.add(home, FOR_HIRE, ventures.bonuses[index] / SPREAD)
                marks.add(home, EACH_CIVILIAN + CIVILIANS.index(places.civilians[index]), 1.0)
            if ventures.goal != NONE:
                marks.add(ventures.goal, BEST_HIRE, 1.0)
        for bush in places.bushes:
            if not s.bars(bush, side.seat):
                marks.add(bush, FREE_WHEAT, 1.0)
        for stack in stacks:
            if stack.seat != seat and stack.troop.units & self.tables.peasants:
                marks.add(stack.area, RIVAL_PEASANTS, 1.0)

    def write_world(self, state: VillageState, sheet: Sheet) -> None:
        s = cast(HarbourState, state)
        self.ship.write(s, sheet)
        self.read_map(s)
        self.forecast.read(s)
        self.forecast.write(sheet)
        sheet.put_if(LOADING_NOW, state.asked & STEP_MASK == LOAD)

    def write_estate(self, state: VillageState, side: Side, sheet: Sheet) -> None:
        s = cast(HarbourState, state)
        village = s.villages[side.seat]
        self.ship.write_cargo(s, side, sheet)
        self.growth.write_estate(s, side, sheet)
        sheet.put(DWELLING + village.dwelling, 1.0)
        sheet.put_if(VILLAGE_TENT, village.tent)
        sheet.put_if(VILLAGE_CAMPFIRE, village.campfire != NONE)
        sheet.put_if(VILLAGE_CART, side.fielded & self.tables.carts != 0)
        sheet.put_count(VILLAGE_BUILT, village.built)
        if village.civilian != NONE:
            sheet.put(CIVILIAN + village.civilian, 1.0)
        sheet.put_if(AFFORDS_WAGE, s.affords(side, self.tables.wage))
        sheet.put_count(RESERVE, count(self.tables.peasants & ~side.fielded))
        write_bridges(s, side, self.places.civilians, sheet)
        self.forecast.write_village(side.seat, sheet)
        self.ventures.read(s, side)
        self.ventures.write(s, side, sheet)
        self._write_milling(s, side, sheet)

    def _write_milling(self, s: HarbourState, side: Side, sheet: Sheet) -> None:
        tables = self.tables
        carts = side.fielded & tables.carts
        if carts:
            is_there = tables.by_mill[side.where[first(carts)]]
            sheet.put_count(CAN_GRIND, 1.0 + self.ship.spare_wheat(side) if is_there else 0.0)
        elif s.supply[CART] and s.affords(side, tables.price[CART]):
            sheet.put_count(CART_TO_BUILD, 1.0 + self.ship.spare_wheat(side))

    def particulars(self, state: VillageState) -> list[int]:
        s = cast(HarbourState, state)
        found = [s.hold, s.holds_full, s.wheat_loaded, s.passed, *s.holds_left, *s.cargo]
        for village in s.villages:
            found.append(village.dwelling * len(PIECES) + village.civilian)
            found.append(2 * village.built + (1 if village.tent else 0))
            found.append(village.campfire)
        return found

    def pays_for_cards(self, s: VillageState, side: Side) -> bool:
        return cast(HarbourState, s).villages[side.seat].civilian == SOOTHSAYER

    def write_standing(self, state: VillageState, side: Side, sheet: Sheet) -> None:
        s, tables = cast(HarbourState, state), self.tables
        sheet.put_count(VILLAGE_CARDS_PLAYED, side.played)
        write_prospects(s, side, self.places.civilians, sheet)
        for piece in BUILDINGS:
            sheet.put_if(AFFORDS + piece, s.affords(side, tables.price[piece]))
        sheet.put_if(LOADING_HAS_PASSED, s.passed >> side.seat & 1 != 0)
        sheet.put_count(ALL_LOOT_LEFT, 0.3 * len(self.places.loot))
        sheet.put_count(ALL_LOOT_NEAREST, self.nearest_loot)

    def write_own(self, state: VillageState, side: Side, action: int, sheet: Sheet) -> None:
        s = cast(HarbourState, state)
        sort, index = family_of(s, action), index_of(s, action)
        if sort is LOADING:
            self.ship.write_load(s, side, action, sheet)
            self.ventures.write_outlay(s, side, token_of(s, action), sheet)
            others = side.fielded & ~(s.game.bystander | self.tables.peasants)
            sheet.put_if(STAKES_A_PEASANT, not others and not matches(s, action))
        elif s.asked & STEP_MASK == TAKE:
            for good, amount in gain_of(s, side, s.game.council[index]):
                sheet.put_count(TAKES + (good if good < len(GOODS) else len(GOODS)), amount)
        elif sort is PIECE and index in BUILDINGS:
            self.growth.write_purchase(s, side, BUILDING, sheet)
            write_purchase(s, side, index, 0, sheet)
            if index == CART:
                sheet.put_if(BY_MILL, self.tables.by_mill[side.where[first(s.ready)]])
                sheet.put_count(TO_GRIND, self.ship.spare_wheat(side))
                sheet.put(MILLS_HERE, self.ventures.milling / 2.0)
        elif sort is TRANSFORM:
            sheet.put_count(TO_GRIND, self.ship.spare_wheat(side))
        elif sort is KIND:
            units = s.game.roster.kinds[index].units
            write_purchase(s, side, NONE, units, sheet)
            if units & self.tables.soldiers:
                self.growth.write_purchase(s, side, SOLDIER, sheet)
        elif sort is REAP_ALL:
            sheet.put_count(SHEAVES, count(s.ready & self.tables.peasants))
        elif sort is HIRE:
            sheet.put_count(BONUS, bonus(s, side, CIVILIANS[index]))
            sheet.put(FINAL_BONUS, self.ventures.final_bonus(s, side, CIVILIANS[index]) / 3.0)

    def write_deeds(
        self, state: VillageState, side: Side, units: int, area: int, sheet: Sheet
    ) -> None:
        s, tables, ventures = cast(HarbourState, state), self.tables, self.ventures
        hands = count(units & tables.peasants)
        reapers = hands if BUSH in s.pieces[area] else 0
        sheet.put(REAPERS, reapers / 3.0)
        sheet.put(FISHERS, hands / 3.0 if tables.waterside[area] else 0.0)
        if tables.by_mill[area] and units & tables.carts:
            sheet.put_count(GRINDS_HERE, side.stock[WHEAT] + reapers)
        elif tables.by_mill[area] and hands and not side.fielded & tables.carts:
            sheet.put(MILLS_HERE, ventures.milling / 2.0 if ventures.is_equipped else 0.0)
        if units & tables.bystander and area == ventures.goal and s.affords(side, tables.fee):
            sheet.put(HIRES_HERE, ventures.hire / 3.0)

    def write_step(self, state: VillageState, side: Side, to: int, sheet: Sheet) -> None:
        s = cast(HarbourState, state)
        sheet.put_if(AMBUSH, threatened(s, side.seat, to))
        for piece in s.pieces[to]:
            if piece != BUSH and piece < len(PIECES):
                sheet.put(FINDS + piece, 1.0)

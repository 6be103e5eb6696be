"""The features of the Princes' decisions and positions."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.extractor import Extractor
from bourgade.bots.features import Sheet, feature, steps
from bourgade.core.game import STEP_BITS, STEP_MASK, State
from bourgade.games.princes.features.sites import (
    SCALE,
    Prospect,
    ProspectColumns,
    Sites,
    land_chance,
    touched,
)
from bourgade.games.princes.rules.banners import PLANT_BANNER
from bourgade.games.princes.rules.codes import (
    COURT,
    EXPLORE,
    FACE_DOWN,
    FAMILY_OF,
    MOUNTAIN,
    MOVE,
    NONE,
    PASS,
    PLAIN,
    SEA,
)
from bourgade.games.princes.rules.exploring import STEP_IN
from bourgade.games.princes.rules.movement import MOVE_QUEEN
from bourgade.games.princes.rules.obstacles import crosses_coast
from bourgade.games.princes.rules.scoring import islands_held
from bourgade.games.princes.rules.state import PrincesState
from bourgade.games.princes.rules.tables import PrincesTables
from bourgade.games.princes.rules.turns import TURN, selected

SPREAD: Final = 5.0
ROUNDS_AHEAD: Final = 2

BIAS: Final = feature("bias")
PLAYERS: Final = steps("players", 4)
POINTS_FOR_PLAIN: Final = feature("points for a plain")
POINTS_FOR_MOUNTAIN: Final = feature("points for a mountain")
POINTS_FOR_ISLAND: Final = feature("points for an island")
TURNS: Final = steps("turns left", 6)
SPARE: Final = steps("spare turns", 7)
STOCK: Final = steps("banners left", 4)
TO_PLANT_BANNERS: Final = feature("to plant banners")
TO_PLANT_POINTS: Final = feature("to plant points")
TO_PLANT_VOYAGES: Final = feature("to plant voyages")
WAITS: Final = steps("turns before its own", 4)
ISLANDS_HELD: Final = feature("islands held")
ISLANDS_AT_RISK: Final = feature("islands at risk")
POINTS: Final = steps("movement", 4)
MOVES: Final = ProspectColumns("move")
STAYS: Final = ProspectColumns("stay")
FIRST: Final = ProspectColumns("best prince")
ALL: Final = ProspectColumns("all princes")
PLACE_AT_SEA: Final = feature("place at sea")
PLACE_FROM_THE_QUEEN: Final = feature("place from the queen")
PLACE_FROM_THE_CENTRE: Final = feature("place from the centre")
PLACE_TRODDEN: Final = feature("place trodden")
PLACE_COAST: Final = feature("place coast")
TURNS_UP_GAIN: Final = feature("turns up gain")
TURNS_UP_GAIN_WITHIN_REACH: Final = feature("turns up gain within reach")
TURNS_UP_MAY_STEP_IN: Final = feature("turns up may step in")
TURNS_UP_LAND: Final = feature("turns up land")
TURNS_UP_JOINS_OURS: Final = feature("turns up joins ours")
TURNS_UP_JOINS_THEIRS: Final = feature("turns up joins theirs")
BANNER_GAIN: Final = feature("banner gain")
BANNER_NEW_ISLAND: Final = feature("banner new island")
REALM_BEST_SITE: Final = feature("realm best site")
REALM_SECOND_SITE: Final = feature("realm second site")
REALM_SITES: Final = feature("realm sites")
REALM_HIDDEN: Final = feature("realm hidden")
REALM_GAMBLES: Final = feature("realm gambles")
REALM_WIDER_SITES: Final = feature("realm wider sites")
REALM_WIDER_GAMBLES: Final = feature("realm wider gambles")
COURT_MOVEMENT: Final = feature("court movement")
COURT_AT_SEA: Final = feature("court at sea")
COURT_QUEEN_AT_SEA: Final = feature("court queen at sea")
COURT_FROM_THE_CENTRE: Final = feature("court from the centre")
COURT_FROM_RIVALS: Final = feature("court from rivals")


class PrincesExtractor(Extractor):
    def __init__(self, game: PrincesTables) -> None:
        super().__init__(game, SPREAD)
        self.foresight = ROUNDS_AHEAD * game.players
        self.most_stretch = 1.0
        self.tables = game
        self.sites = Sites(game)
        self._realms: dict[int, list[int]] = {}

    def topic(self, state: State) -> str:
        return "queen" if state.asked & STEP_MASK == MOVE_QUEEN else "prince"

    def choice(self, state: State, actions: list[int], sheet: Sheet) -> None:
        s = cast(PrincesState, state)
        step = s.asked & STEP_MASK
        queen = self.sites.distances(s.at[s.seat * COURT])
        self.sites.look(s, s.seat)
        sheet.put(self.question(s).feature, 1.0)
        self._write_rules(sheet)
        self._write_time(s, s.seat, sheet)
        if s.prince != NONE:
            sheet.put_step(POINTS, s.points, 4)
            stay = Prospect()
            self.sites.end_at(s, s.at[s.prince], queen, stay)
            stay.write(sheet, STAYS)
        sheet.end_row()
        for action in actions:
            self.note(s, action).write(sheet)
            if step == MOVE_QUEEN:
                throne = s.seat * COURT
                place = s.at[throne] if action == PASS else s.across(throne, action - MOVE)
                self._write_court(s, s.seat, place, sheet)
            elif step == TURN:
                if action != PASS:
                    self._write_prince(s, s.at[selected(s.seat, action)], queen, sheet)
            elif step == PLANT_BANNER:
                if action != PASS:
                    place = s.at[s.prince]
                    gain = self.sites.gain(s, place)
                    sheet.put(BANNER_GAIN, SCALE * gain)
                    sheet.put_if(
                        BANNER_NEW_ISLAND, gain > s.tables.terrain_points[s.terrain[place]]
                    )
            elif FAMILY_OF[action] == EXPLORE:
                self._write_turning(s, s.across(s.prince, action - EXPLORE), queen, sheet)
            else:
                self._write_step(s, action, queen, sheet)
            sheet.end_row()

    def position(self, state: State, sheet: Sheet) -> None:
        s = cast(PrincesState, state)
        sheet.put(BIAS, 1.0)
        self._write_rules(sheet)
        sheet.end_row()
        for seat in range(self.players):
            self.sites.look(s, seat)
            self._write_time(s, seat, sheet)
            sheet.put_step(WAITS, _turns_before(s, seat), 4)
            held = self.sites.held
            sheet.put_count(ISLANDS_HELD, len(held))
            if len(held) > 1:
                risk = 0.0
                for place in range(len(s.terrain)):
                    if s.terrain[place] == FACE_DOWN and touched(s, place, held) == 2:
                        risk += land_chance(s, place)
                sheet.put_count(ISLANDS_AT_RISK, 2.0 * risk)
            if s.stock[seat] and _turns_left(s, seat):
                self._write_court(s, seat, s.at[seat * COURT], sheet)
            sheet.end_row()

    def is_settled(self, state: State) -> bool:
        return state.asked & STEP_MASK == TURN

    def clock(self, state: State) -> int:
        s = cast(PrincesState, state)
        return s.round * self.players + (s.seat - s.round + 1) % self.players

    def gist(self, state: State, actions: list[int]) -> tuple[int, ...]:
        s = cast(PrincesState, state)
        points = 0 if s.prince == NONE else s.points * 2 + min(s.spent, 1)
        return tuple([s.asked, s.prince, points, *s.stack, *s.stock, *s.at])

    def wastes(self, state: State, action: int) -> int:
        s = cast(PrincesState, state)
        return (
            1
            if s.prince != NONE and FAMILY_OF[action] == MOVE and _target(s, action) in s.path
            else 0
        )

    def stream(self, state: State) -> int:
        """By the hex being turned, so that it is alike in playouts that reach it by other ways."""
        return state.asked >> STEP_BITS

    def _write_rules(self, sheet: Sheet) -> None:
        tables = self.tables
        sheet.put_step(PLAYERS, self.players, 4)
        sheet.put_count(POINTS_FOR_PLAIN, tables.terrain_points[PLAIN] - 1)
        sheet.put_count(POINTS_FOR_MOUNTAIN, tables.terrain_points[MOUNTAIN] - 3)
        sheet.put_count(POINTS_FOR_ISLAND, tables.island_points - 3)

    def _write_time(self, s: PrincesState, seat: int, sheet: Sheet) -> None:
        turns, stock = _turns_left(s, seat), s.stock[seat]
        banners = min(turns, stock)
        points = self.tables.terrain_points
        sheet.put_step(TURNS, turns, 6)
        sheet.put_step(STOCK, stock, 4)
        sheet.put_step(SPARE, turns - stock + 1, 7)
        sheet.put(TO_PLANT_BANNERS, 0.25 * banners)
        sheet.put(TO_PLANT_POINTS, 0.06 * banners * (points[PLAIN] + points[MOUNTAIN]))
        sheet.put(TO_PLANT_VOYAGES, 0.1 * min(turns - banners, banners) * self.tables.island_points)

    def _write_place(self, s: PrincesState, place: int, queen: bytes, sheet: Sheet) -> None:
        sheet.put_if(PLACE_AT_SEA, s.terrain[place] == SEA)
        sheet.put_count(PLACE_FROM_THE_QUEEN, queen[place])
        sheet.put_count(PLACE_FROM_THE_CENTRE, self.sites.distances(0)[place])

    def _write_prince(self, s: PrincesState, place: int, queen: bytes, sheet: Sheet) -> None:
        points = self.tables.points_at(queen[place])
        moves, stays = Prospect(), Prospect()
        self.sites.roam(s, place, points, True, queen, moves)
        self.sites.end_at(s, place, queen, stays)
        moves.write(sheet, MOVES)
        stays.write(sheet, STAYS)
        sheet.put_step(POINTS, points, 4)
        self._write_place(s, place, queen, sheet)

    def _write_step(self, s: PrincesState, action: int, queen: bytes, sheet: Sheet) -> None:
        here = s.at[s.prince]
        place, points = here, s.points - 1 if s.asked & STEP_MASK == STEP_IN else 0
        if action != PASS:
            place = _target(s, action)
            points = 0 if crosses_coast(s, here, place) else s.points - 1
            sheet.put_if(PLACE_TRODDEN, place in s.path)
            sheet.put_if(PLACE_COAST, crosses_coast(s, here, place))
        moves, stays = Prospect(), Prospect()
        self.sites.roam(s, place, points, False, queen, moves)
        self.sites.end_at(s, place, queen, stays)
        moves.write(sheet, MOVES)
        stays.write(sheet, FIRST)
        self._write_place(s, place, queen, sheet)

    def _write_turning(self, s: PrincesState, place: int, queen: bytes, sheet: Sheet) -> None:
        gain, land = SCALE * self.sites.gain(s, place), land_chance(s, place)
        may_land = s.spent == 0 or s.terrain[s.at[s.prince]] != SEA
        sheet.put(TURNS_UP_GAIN, gain)
        if may_land and queen[place] <= self.tables.banner_reach:
            sheet.put(TURNS_UP_GAIN_WITHIN_REACH, gain)
        sheet.put_if(TURNS_UP_MAY_STEP_IN, may_land)
        sheet.put(TURNS_UP_LAND, land)
        for seat in range(self.players):
            if touched(s, place, self.sites.held if seat == s.seat else islands_held(s, seat)) == 2:
                sheet.put(
                    TURNS_UP_JOINS_OURS if seat == s.seat else TURNS_UP_JOINS_THEIRS, 2.0 * land
                )
        self._write_place(s, place, queen, sheet)

    def _write_court(self, s: PrincesState, seat: int, throne: int, sheet: Sheet) -> None:
        """A seat's prospects with its Queen on this hex."""
        sites = self.sites
        queen = sites.distances(throne)
        best, total = Prospect(), Prospect()
        movement = afloat = 0
        for prince in range(seat * COURT + 1, (seat + 1) * COURT):
            place = s.at[prince]
            points = self.tables.points_at(queen[place])
            movement += points
            afloat += 1 if s.terrain[place] == SEA else 0
            one = Prospect()
            sites.roam(s, place, points, True, queen, one)
            one.add_to(best, total)
        best.write(sheet, FIRST)
        total.write(sheet, ALL)
        rivals = [queen[s.at[other * COURT]] for other in range(self.players) if other != seat]
        sheet.put(COURT_MOVEMENT, 0.25 * (movement - 8))
        sheet.put(COURT_AT_SEA, 0.5 * afloat)
        sheet.put_if(COURT_QUEEN_AT_SEA, s.terrain[throne] == SEA)
        sheet.put(COURT_FROM_THE_CENTRE, 0.4 * queen[0])
        sheet.put(COURT_FROM_RIVALS, 2.0 / max(1, min(rivals)))
        self._write_realm(s, throne, queen, sheet)

    def _write_realm(self, s: PrincesState, throne: int, queen: bytes, sheet: Sheet) -> None:
        reach = self.tables.banner_reach
        if throne not in self._realms:
            self._realms[throne] = [p for p in range(len(queen)) if queen[p] <= reach + 1]
        best = second = sites = hidden = gambles = wider_sites = wider_gambles = 0.0
        for place in self._realms[throne]:
            gain = self.sites.gain(s, place)
            if queen[place] > reach:
                if s.terrain[place] == FACE_DOWN:
                    wider_gambles += gain
                else:
                    wider_sites += gain * gain
            elif s.terrain[place] == FACE_DOWN:
                hidden += 1.0
                gambles += gain
            else:
                sites += gain * gain
                second = max(second, min(best, gain))
                best = max(best, gain)
        sheet.put(REALM_BEST_SITE, SCALE * best)
        sheet.put(REALM_SECOND_SITE, SCALE * second)
        sheet.put_count(REALM_SITES, 0.1 * sites)
        sheet.put_count(REALM_HIDDEN, 0.5 * hidden)
        sheet.put_count(REALM_GAMBLES, SCALE * gambles)
        sheet.put_count(REALM_WIDER_SITES, 0.1 * wider_sites)
        sheet.put_count(REALM_WIDER_GAMBLES, SCALE * wider_gambles)


def _target(s: PrincesState, action: int) -> int:
    return s.across(s.prince, action - MOVE)


def _turns_before(s: PrincesState, seat: int) -> int:
    """How many turns begin before the seat's next, the one that waits included."""
    players, opener = s.tables.players, s.round - 1
    now, place = (s.seat - opener) % players, (seat - opener) % players
    return place - now if place >= now else players - now + (place - 1) % players


def _turns_left(s: PrincesState, seat: int) -> int:
    """How many more banners the seat has time to plant."""
    players, opener = s.tables.players, s.round - 1
    later = s.tables.rounds - s.round
    if seat == s.seat:
        return later if s.asked & STEP_MASK == MOVE_QUEEN else later + 1
    return later + 1 if (seat - opener) % players > (s.seat - opener) % players else later

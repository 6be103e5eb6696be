"""Rules of thumb for the Princes' game: end each move on the best site, or next to it at sea."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.futures import Futures
from bourgade.bots.policy import Policy
from bourgade.core.game import OVER, STEP_BITS, STEP_MASK, Game, State
from bourgade.games.princes.rules.banners import PLANT_BANNER
from bourgade.games.princes.rules.codes import (
    COURT,
    EXPLORE,
    FACE_DOWN,
    MOUNTAIN,
    MOVE,
    NONE,
    PASS,
    PLAIN,
    PLANT,
    SEA,
)
from bourgade.games.princes.rules.exploring import STEP_IN
from bourgade.games.princes.rules.islands import root
from bourgade.games.princes.rules.movement import MOVE_PRINCE
from bourgade.games.princes.rules.obstacles import CLEAR, crosses_coast, to_enter
from bourgade.games.princes.rules.scoring import banner_gain, islands_held, score
from bourgade.games.princes.rules.state import PrincesState
from bourgade.games.princes.rules.tables import PrincesTables
from bourgade.games.princes.rules.turns import TURN, selected

NEXT_TURN: Final = 0.55  # What a landing on the next turn is worth, against one now.
STEP_COST: Final = 0.01
CURIOSITY: Final = 0.03
STRAYING: Final = 0.05  # For each hex between a Prince and his Queen.
OTHER_SITES: Final = 0.15  # What the Queen's other sites count for, beside the best.
ESCORT: Final = 0.1  # For each movement point that the Queen's place gives a Prince.
NEVER: Final = -1000.0
ROUNDS_AHEAD: Final = 4
DOUBT: Final = 2.5


def turns_left(s: PrincesState, seat: int) -> int:
    """How many more banners the seat has time to plant."""
    players = s.tables.players
    later = s.tables.rounds - s.round
    if s.round == 0:
        return later
    if seat == s.seat:
        return later + 1 if s.prince != NONE or s.asked & STEP_MASK == TURN else later
    first = s.round - 1
    return later + 1 if (seat - first) % players > (s.seat - first) % players else later


def unplanted(tables: PrincesTables, banners: int, turns: int) -> float:
    """What banners in stock should yet score. A spare turn buys a voyage to a new island."""
    usual = (tables.terrain_points[PLAIN] + tables.terrain_points[MOUNTAIN]) / 2.0
    voyages = min(max(turns - banners, 0), banners)
    return min(banners, turns) * (usual + tables.island_points / 6.0) + voyages * (
        tables.island_points / 3.0
    )


class Outlook:
    """What the hexes are worth to the deciding seat, in points beyond a banner kept in stock."""

    def __init__(self, s: PrincesState, from_queen: bytes, sails: bool) -> None:
        tables = s.tables
        self.s = s
        self.board = tables.board
        self.sails = sails
        self.queen = s.at[s.seat * COURT]
        self.from_queen = from_queen
        self.held = islands_held(s, s.seat)
        later = tables.rounds - s.round
        stock = s.stock[s.seat]
        self.patience = NEXT_TURN if later else 0.0
        self.reserve = unplanted(tables, stock, later) - unplanted(tables, stock - 1, later)

    def site(self, place: int) -> float:
        """A banner on this hex, wherever the Queen is; the average if it is face down."""
        s = self.s
        terrain = s.terrain[place]
        if terrain == FACE_DOWN:
            bonus = 0 if self.touching(place) else s.tables.island_points
            plain, mountain, _sea = self.chances(place)
            return plain * self.surplus(PLAIN, bonus) + mountain * self.surplus(MOUNTAIN, bonus)
        if terrain == SEA or s.banner[place] != NONE:
            return 0.0
        return max(0.0, banner_gain(s, place, self.held) - self.reserve)

    def surplus(self, terrain: int, bonus: int) -> float:
        return max(0.0, self.s.tables.terrain_points[terrain] + bonus - self.reserve)

    def chances(self, place: int) -> tuple[float, float, float]:
        """That a face-down hex is a plain, a mountain or a sea."""
        fog = self.s.fog
        pool = fog.pools[fog.pool_of[place]]
        plain, mountain, sea = float(pool[PLAIN]), float(pool[MOUNTAIN]), float(pool[SEA])
        tiles = plain + mountain + sea
        return plain / tiles, mountain / tiles, sea / tiles

    def touching(self, place: int) -> int:
        """How many of the seat's islands a face-down hex touches: 0, 1, or 2 for several."""
        found = NONE
        for other in self.board.adjacent[place]:
            terrain = self.s.terrain[other]
            if terrain == PLAIN or terrain == MOUNTAIN:
                island = root(self.s.islands, other)
                if island != found and island in self.held:
                    if found != NONE:
                        return 2
                    found = island
        return 0 if found == NONE else 1

    def anchorage(self, place: int) -> float:
        """Ending the move here, if it is sea: the best landing on the next turn."""
        if not self.sails:
            return NEVER
        best = 0.0
        reach = self.s.tables.banner_reach + 1
        for other in self.board.adjacent[place]:
            if self.s.occupant[other] == NONE and self.from_queen[other] <= reach:
                best = max(best, self.site(other))
        return self.patience * best - STRAYING * self.from_queen[place]

    def ashore(self, place: int, site: float) -> float:
        """Ending the move here, if it is land and a banner on it is worth so much."""
        distance = self.from_queen[place]
        beyond = distance - self.s.tables.banner_reach
        share = 1.0 if beyond <= 0 else self.patience / beyond
        return share * site - STRAYING * distance

    def stop(self, place: int) -> float:
        """Ending the move on this face-up hex."""
        if self.s.terrain[place] == SEA:
            return self.anchorage(place)
        return self.ashore(place, self.site(place))

    def venture(self, at_sea: bool, stay: float, place: int, first: bool) -> float:
        """Turning up a hex, then the better of stepping in and staying."""
        island = self.s.tables.island_points
        touching = self.touching(place)
        total = CURIOSITY
        plain, mountain, sea = self.chances(place)
        for terrain in range(SEA + 1):
            chance = plain if terrain == PLAIN else mountain if terrain == MOUNTAIN else sea
            if chance == 0.0:
                continue
            value = stay
            if terrain == SEA:
                if first or at_sea:
                    value = max(stay, self.anchorage(place))
            else:
                if first or not at_sea:
                    site = self.surplus(terrain, 0 if touching else island)
                    value = max(stay, self.ashore(place, site))
                if touching == 2:
                    value -= island
            total += chance * value
        return total

    def plan(self, start: int, points: int, fresh: bool) -> list[float]:
        """By action: the best end of a move that begins with it, found breadth first."""
        s = self.s
        best = [NEVER] * PLANT
        at_sea = s.terrain[start] == SEA
        places = [start]
        firsts = [PASS]
        depths = [0]
        index = 0
        while index < len(places):
            here = places[index]
            first = firsts[index]
            depth = depths[index]
            index += 1
            stay = self.stop(here)
            best[first] = max(best[first], stay - STEP_COST * depth)
            if depth == points:
                continue
            across = self.board.across[here]
            for edge in range(6):
                place = across[edge]
                if place == NONE:
                    continue
                if s.terrain[place] == FACE_DOWN:
                    action = first if depth else EXPLORE + edge
                    value = self.venture(at_sea, stay, place, fresh and depth == 0)
                    best[action] = max(best[action], value - STEP_COST * depth)
                elif (s.terrain[place] == SEA) != at_sea:
                    if fresh and depth == 0 and to_enter(s, s.seat, place) == CLEAR:
                        best[MOVE + edge] = self.stop(place)
                elif to_enter(s, s.seat, place) == CLEAR and place not in places:
                    places.append(place)
                    firsts.append(first if depth else MOVE + edge)
                    depths.append(depth + 1)
        return best

    def best(self, start: int, points: int, fresh: bool) -> float:
        best = NEVER
        for value in self.plan(start, points, fresh):
            best = max(best, value)
        return best


class PrincesPolicy(Policy):
    """With `sails` false it keeps its pieces on land, which measures what the sea is worth."""

    def __init__(self, game: Game, sails: bool = True) -> None:
        self.tables = cast(PrincesTables, game)
        self.sails = sails
        self._rows = [b""] * self.tables.board.size
        self._near: dict[int, list[int]] = {}

    def rate(self, state: State) -> list[float]:
        s = cast(PrincesState, state)
        if s.stock[s.seat] == 0:
            return [0.0 if action == PASS else -STEP_COST for action in s.legal]
        outlook = Outlook(s, self._distances(s.at[s.seat * COURT]), self.sails)
        step = s.asked & STEP_MASK
        if step == TURN:
            return [self._rate_prince(s, outlook, action) for action in s.legal]
        if step == MOVE_PRINCE:
            plan = outlook.plan(s.at[s.prince], s.points, s.spent == 0)
            return [plan[action] for action in s.legal]
        if step == STEP_IN:
            here = s.at[s.prince]
            place = s.across(s.prince, s.legal[1] - MOVE)
            left = 0 if crosses_coast(s, here, place) else s.points - 1
            return [outlook.best(here, s.points - 1, False), outlook.best(place, left, False)]
        if step == PLANT_BANNER:
            gain = banner_gain(s, s.at[s.prince], outlook.held)
            return [0.0, gain - outlook.reserve + STEP_COST]
        return self._rate_queen(s, outlook)

    def worth(self, state: State) -> list[float]:
        s = cast(PrincesState, state)
        worths: list[float] = []
        for seat in range(self.tables.players):
            turns = 0 if s.player == OVER else turns_left(s, seat)
            worths.append(score(s, seat) + unplanted(self.tables, s.stock[seat], turns))
        return worths

    def clock(self, state: State) -> int:
        s = cast(PrincesState, state)
        players = self.tables.players
        return s.round * players + (s.seat - s.round + 1) % players

    def horizon(self, state: State) -> int:
        return self.clock(state) + ROUNDS_AHEAD * self.tables.players

    def doubt(self, state: State) -> float:
        return DOUBT

    def luck(self, state: State, futures: Futures) -> float:
        """By the hex being turned, so that it is alike in playouts that reach it by other ways."""
        return futures.named(state.asked >> STEP_BITS)

    def _rate_prince(self, s: PrincesState, outlook: Outlook, action: int) -> float:
        if action == PASS:
            return -STEP_COST
        place = s.at[selected(s.seat, action)]
        distance = outlook.from_queen[place]
        best = outlook.best(place, self.tables.points_at(distance), True)
        # A Prince at sea can wait there, so moving him gains only part of his landing.
        waiting = 0.5 * outlook.anchorage(place) if self.sails and s.terrain[place] == SEA else 0.0
        return best + STRAYING * distance - max(0.0, waiting)

    def _rate_queen(self, s: PrincesState, outlook: Outlook) -> list[float]:
        """By the sites that she would bring within reach, and the points of her Princes."""
        queen = s.seat * COURT
        sites: list[int] = []
        values: list[float] = []
        for place in self._around(outlook.queen):
            value = outlook.site(place)
            if value > 0.0:
                sites.append(place)
                values.append(value * self._ease(s, place))
        ratings: list[float] = []
        for action in s.legal:
            throne = outlook.queen if action == PASS else s.across(queen, action - MOVE)
            from_throne = self._distances(throne)
            best = 0.0
            total = 0.0
            for index in range(len(sites)):
                distance = from_throne[sites[index]]
                if 0 < distance <= self.tables.banner_reach:
                    best = max(best, values[index])
                    total += values[index]
            rating = best + OTHER_SITES * total
            for prince in range(queen + 1, queen + COURT):
                rating += ESCORT * self.tables.points_at(from_throne[s.at[prince]])
            ratings.append(rating if self.sails or s.terrain[throne] != SEA else NEVER)
        return ratings

    def _ease(self, s: PrincesState, place: int) -> float:
        """From 1 for a site that a Prince is next to, down as the nearest is farther."""
        distances = self._distances(place)
        nearest = self.tables.board.size
        for prince in range(s.seat * COURT + 1, (s.seat + 1) * COURT):
            nearest = min(nearest, distances[s.at[prince]])
        return 1.0 / max(1, nearest)

    def _distances(self, origin: int) -> bytes:
        """Every hex's distance from this one, worked out when it is first needed."""
        row = self._rows[origin]
        if len(row) == 0:
            board = self.tables.board
            row = bytes([board.distance(origin, place) for place in range(board.size)])
            self._rows[origin] = row
        return row

    def _around(self, queen: int) -> list[int]:
        """The hexes that one step of the Queen could bring within reach."""
        if queen not in self._near:
            board = self.tables.board
            reach = self.tables.banner_reach + 1
            self._near[queen] = [p for p in range(board.size) if board.distance(p, queen) <= reach]
        return self._near[queen]

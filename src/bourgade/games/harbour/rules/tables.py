"""What is worked out once for a harbour scenario."""

from __future__ import annotations

from typing import Any

from bourgade.core.board import BRIDGE, PARTS, RIVER
from bourgade.core.game import Json
from bourgade.games.harbour.rules.things import (
    ANIMAL_MARK,
    ANIMALS,
    BUILDINGS,
    CIVILIAN_MARK,
    CIVILIANS,
    GOODS,
    KIT,
    PIECES,
)
from bourgade.village.rules.hooks import Hooks
from bourgade.village.rules.roster import Kind, slots
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import (
    BIG_HOUSE,
    CHURCH,
    FIELD,
    FOREST,
    GUARDED,
    HILL,
    NO_GOODS,
    ROCKY,
    SMALL_HOUSE,
    Bundle,
)


class Discussion:
    def __init__(self, entry: Json) -> None:
        self.safe = KIT.bundle(entry.get("safe"))
        self.bold = KIT.bundle(entry.get("bold"))
        self.loss = KIT.bundle(entry.get("loss"))


class HarbourTables(VillageTables):
    def __init__(self, scenario: Json, players: int, blank_map: bool, hooks: Hooks[Any]) -> None:
        super().__init__(scenario, players, blank_map, hooks, scenario["army"], KIT)
        roster = self.roster
        self.sides = ["village"] * players
        self.set_orders([scenario["orders"]] * players)
        self.capacity = False
        self.risky = 1 << FIELD | 1 << ROCKY | 1 << HILL | 1 << FOREST  # A27, A28
        self.bystander = roster.named("burgher")
        roster.stakes &= ~self.bystander  # Stakes need a held area, and it holds none (A13).
        self.peasants = roster.named("peasants")
        self.wolves = roster.named("wolves")
        self.admits[GUARDED] &= ~self.wolves  # A26: where a neutral dog is.
        self.plague_bearers = roster.named("plague_bearers")
        self.dogs = roster.named("dogs")
        self.carts = roster.named("cart")
        self.workers = (
            self.peasants | self.carts | self.bystander | self.wolves | self.plague_bearers
        )
        self.commanders.exempt(self.workers)
        self.armoured = roster.named("knights") | roster.named("sergeants")
        self.levies = roster.named("pikemen") | roster.named("archers")
        self.soldiers = self.armoured | roster.named("archers")  # Those that only a tent brings.

        self.safe_homes = not self.ruled("homes", "open")
        self.builder_at_home = self.ruled("builder", "at_home")
        self.harvests_all = self.ruled("harvest", "everything")
        self.harvest_xp = 0 if self.ruled("harvest_xp", "wheat_only") else 1
        self.plague_takes_the_place = self.ruled("contaminated", "counts")
        self.mill_is_a_bridge = self.ruled("noble_lady", "mill_too")
        self.soothsayer_counts_all = self.ruled("soothsayer", "all_cards")

        self.holds = [[GOODS.index(want) for want in hold] for hold in scenario["holds"]]
        self.holds_to_fill: int = scenario["holds_to_fill"]
        self.all_holds = list(range(len(self.holds)))
        # By piece: the common reserve's buildings, and the animals and civilians to be drawn.
        self.supply: list[int] = [scenario["reserve"].get(piece, 0) for piece in PIECES]
        for animal in ANIMALS:
            self.supply[animal] = scenario["animals"].get(PIECES[animal], 0)
        for civilian in CIVILIANS:
            self.supply[civilian] = 1
        talks = scenario["civilians"]
        self.discussions = {each: Discussion(talks.get(PIECES[each], {})) for each in CIVILIANS}

        costs = scenario["costs"]
        self.price: list[Bundle] = [KIT.bundle(costs.get(piece)) for piece in PIECES]
        self.price[SMALL_HOUSE] = self.price[BIG_HOUSE] = KIT.bundle(costs.get("dwelling"))
        # The buildings, grouped by one good that they cost (-1 if free), to rule most out at once.
        plans: dict[int, list[int]] = {}
        for piece in BUILDINGS:
            plans.setdefault(self.price[piece][-1][0] if self.price[piece] else -1, []).append(
                piece
            )
        self.plans = list(plans.items())
        self.wage = KIT.bundle(costs.get("recruit"))
        self.fee = NO_GOODS if self.ruled("civilian_price", "free") else self.wage
        mounted = dict(costs.get("recruit", {}))
        for good, amount in costs.get("cavalry", {}).items():
            mounted[good] = mounted.get(good, 0) + amount
        self.mounted_wage = KIT.bundle(mounted)
        self.allows: list[list[Kind]] = [
            [kind for kind in roster.kinds if kind.name in scenario["buildings"].get(piece, [])]
            for piece in PIECES
        ]

        self.dwellings = [PIECES.index(setup["dwelling"]) for setup in scenario["setups"]]
        self.garrisons = [self._garrison(setup["units"]) for setup in scenario["setups"]]
        self.starts = [tile.areas for tile in self.board.tiles if tile.start]

        board = self.board
        self.fishing: list[str] = scenario.get("fishing") or ["bank", "bridge"]
        self.waterside = [PARTS[part] in self.fishing for part in board.part]
        self.decks = [area for area, part in enumerate(board.part) if part == BRIDGE]
        # For each area, the places for a bridge over the water next to it.
        self.sites = [[to + 1 for to in near if board.part[to] == RIVER] for near in self.adjacent]
        self.by_mill = [False] * board.size
        outside_only = self.ruled("grinding", "next_to_hex")
        for tile in board.tiles:
            if tile.crossing == "mill":
                for area in tile.areas:
                    for near in self.adjacent[area]:
                        self.by_mill[near] = near not in tile.areas or not outside_only

        if blank_map:
            self.turn_face_down([areas[0] for areas in self.starts])
        # The areas that set-up must fill, last first, as the stack wants them.
        marks = {ANIMAL_MARK, CIVILIAN_MARK, CHURCH}
        self.marked = [area for area in range(board.size) if marks & set(self.pieces[area])][::-1]

    def _garrison(self, units: Json) -> list[int]:
        """The slots that a set-up spreads over the start hex."""
        found: list[int] = []
        for name in sorted(units):
            found += slots(self.roster.named(name) & ~self.bystander)[: units[name]]
        return found

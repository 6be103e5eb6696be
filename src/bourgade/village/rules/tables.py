"""What is worked out once for a Village scenario."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from bourgade.core.board import BRIDGE, FORD, RIVER, Board
from bourgade.core.fog import FACE_UP, lay_face_down
from bourgade.core.game import Game, Json
from bourgade.core.sharing import patched
from bourgade.village.rules.actions import ActionTable
from bourgade.village.rules.cards import deck_of
from bourgade.village.rules.combat_state import NO_BOONS
from bourgade.village.rules.commanders import Commanders
from bourgade.village.rules.kit import Kit
from bourgade.village.rules.power_table import PowerTable
from bourgade.village.rules.powers import rows_of
from bourgade.village.rules.roster import Roster, with_levels
from bourgade.village.rules.things import (
    ABSENT,
    BLOCKED,
    FLIERS_ONLY,
    GUARDED,
    HIDDEN,
    MARSH,
    OPEN,
    PLAIN,
    SHUT,
    TERRAINS,
    UNHELD,
    WATER,
    Bundle,
)
from bourgade.village.rules.tokens import TokenSet
from bourgade.village.rules.traits import BOONS

if TYPE_CHECKING:
    from bourgade.village.rules.hooks import Hooks, ScriptableHooks

MOST_CARDS_A_TURN: Final = 20  # So that no designer's deck can make a turn endless.
MOST_ROSTERS: Final = 256  # That are kept, for the traits granted in fights.
NO_LEGEND: Final = {"start_tokens": 0, "start_cards": 0, "hand": 1, "draw_cost": 0, "cards": {}}
# The tables whose entries may name a picture, by what a view calls those things.
PICTURED: Final = {
    "kind": "units",
    "piece": "pieces",
    "token": "goods",
    "counter": "counters",
    "zone": "zones",
    "tokens": "tokens",
    "shows": "faces",
    "council": "council",
    "card": "cards",
}


class VillageTables(Game):
    """The board, the roster and the decks. A scenario's subclass sets the switches below."""

    def __init__(
        self,
        scenario: Json,
        players: int,
        blank_map: bool,
        hooks: Hooks[Any],
        counts: dict[str, int],
        kit: Kit,
    ) -> None:
        super().__init__(scenario, players, blank_map)
        self.own_hooks = hooks
        self.hooks: ScriptableHooks[Any] = hooks  # A script wraps these.
        self.kit = kit = kit.with_own(scenario)
        self.board = Board(scenario["map"]["hexes"])
        self._counts = with_levels(scenario["units"], counts)
        self.roster = Roster(scenario["units"], self._counts, NO_BOONS)
        self.commanders = Commanders(scenario["units"], self.roster)
        self.roster.bonus |= self.commanders.units
        self.powers = PowerTable(self.roster, kit, players)
        self._granted: dict[tuple[int, ...], Roster] = {}
        self.zones = {name: self.areas_of(z["areas"]) for name, z in own_entries(scenario, "zones")}
        self.adjacent = self.board.adjacent
        self.actions = ActionTable({})  # Until `number_actions` is called.
        self.council = deck_of(scenario.get("council", {}), kit)
        legend: Json = scenario.get("legend", NO_LEGEND)
        self.cards = deck_of(legend["cards"], kit)
        self.cheapest = min([card.cost for card in self.cards], default=0)
        self.start_tokens: int = legend["start_tokens"]
        self.start_cards: int = legend["start_cards"]
        self.hand_size: int = legend["hand"]
        self.draw_cost: int = legend["draw_cost"]
        self.full_council = [card.count for card in self.council]
        self.full_deck = [card.count for card in self.cards]
        self.no_cards = [0] * len(self.cards)
        self.no_wounds = [0] * self.roster.size
        self.unheld = bytearray([UNHELD] * self.board.size)
        self.empty = [0] * self.board.size
        self._bare: list[int] = []
        self._lone = [[piece] for piece in range(len(kit.pieces))]
        self.piece_size = [piece.size for piece in kit.pieces]
        self._blocks = [self.roster.select(p.blocks) if p.blocks else 0 for p in kit.pieces]
        self.has_blockers = any(self._blocks)
        self.token_sets = [
            TokenSet(name, scenario, self.board) for name, _ in own_entries(scenario, "tokens")
        ]

        self.last_picks_first = self.ruled("first_pick", "last_player")
        self.orders_kept = self.ruled("unplayed_orders", "kept")
        self.rallies_whole = self.ruled("rallied", "healed")
        self.sells_rerolls = not self.ruled("paid_reroll", "none")
        self.cornered_stay = self.ruled("cornered", "stays")
        self.heals_others = self.ruled("heal", "its_area")

        self.sides: list[str] = []
        self.orders: list[int] = []  # By seat, how many orders it has each round...
        self.order_mix: list[Bundle] = []  # ...and of which kinds.
        self.foes = [~(1 << seat) for seat in range(players)]  # By seat, those that it may attack.
        self.armies = [self.roster.everyone] * players  # By seat, the units that it has at all.
        self.capacity = True
        self.safe_homes = True  # Whether a side holds its home with no unit there.
        self.bystander = 0  # The one unit that holds no area and is never hit, as a mask.
        self.led = 0  # Units that act only when led, each by another unit of their activation.
        self.risky = 0  # The terrains, as bits, for which `Hooks.on_declare` is asked.
        # The pieces that a Trample destroys, the most fragile first: a scenario's own, by default.
        self.trampled = [
            kit.piece(n) for n, p in own_entries(scenario, "pieces") if p.get("fragile")
        ]
        self.watches_entries = False  # Whether `Hooks.on_enter` is told of empty areas too.
        self.watches_exits = False  # Whether `Hooks.on_leave` is told anything.
        self.laden = 0  # The ledger's row of the units that carry something, if any ever can.
        self.grants_moves = False  # Whether `Hooks.granted` is asked.
        self.doers = 0  # The units for which `Hooks.add_deeds` is asked.
        self.program: object = (
            None  # The compiled script, which `bourgade.village.script` alone reads.
        )
        self.script_rules: list[str] = []  # Their ids.
        self.first_ledger: list[int] = []  # What a script keeps count of, as a game begins.
        self.faces: list[list[str]] = []  # What a face-down tile can turn out to hold.
        self.fog = lay_face_down([FACE_UP] * len(self.board.tiles), [], 0)

        # In what a gate admits, beside the slots that may enter: anything may be put there.
        self.standing = 1 << self.roster.size
        everyone = self.roster.everyone | self.standing
        self.admits = [0, everyone, self.roster.flying, everyone]  # By gate: the slots let in.
        self.admits = [units & ~self.roster.immobile for units in self.admits]
        self.terrain = b""
        self.gates = b""
        self.pieces: list[list[int]] = []
        self._lay_map()
        self._ranges: dict[int, list[list[int]]] = {}
        self.leaps = self._leaps()

    def ruled(self, setting: str, value: str) -> bool:
        """Whether the scenario's `[rulings]` choose this reading in place of the default one."""
        return bool(self.scenario.get("rulings", {}).get(setting) == value)

    def set_orders(self, orders: list[Any]) -> None:
        """Each seat's orders for a round: a number of Activations, or a table of kinds."""
        mixes = [{"activation": each} if isinstance(each, int) else each for each in orders]
        self.order_mix = [self.kit.bundle(mix) for mix in mixes]
        self.orders = [sum(mix.values()) for mix in mixes]

    def set_teams(self, teams: list[int]) -> None:
        self.teams = teams
        seats = range(self.players)
        self.foes = [sum([1 << seat for seat in seats if teams[seat] != own]) for own in teams]

    def set_armies(self, starts: list[list[int]]) -> None:
        """From the place in which each slot of each seat begins."""
        self.armies = [
            sum([1 << slot for slot, place in enumerate(places) if place != ABSENT])
            for places in starts
        ]

    def seat_of(self, side: str) -> int:
        """The seat that plays the side with this id."""
        return self.sides.index(side)

    def areas_of(self, names: list[str]) -> list[int]:
        """The areas that these names stand for. A hex stands for all of its own."""
        board = self.board
        return [
            area
            for area in range(board.size)
            if board.names[area] in names or board.names[area][:-1] in names
        ]

    def tokens_named(self, name: str) -> list[TokenSet]:
        """One set of tokens, or all of them for "any"."""
        return [tokens for tokens in self.token_sets if name in (tokens.name, "any")]

    def tokens_with(self, face: str) -> TokenSet:
        return next(tokens for tokens in self.token_sets if face in tokens.faces)

    def kept_out_by(self, pieces: list[int]) -> int:
        """The slots that these pieces block."""
        units = 0
        for piece in pieces:
            units |= self._blocks[piece]
        return units

    def gate_with(self, gate: int, pieces: list[int]) -> int:
        """The gate of an area that has these pieces."""
        return gate + BLOCKED if gate in (OPEN, GUARDED) and self.kept_out_by(pieces) else gate

    def roster_with(self, boons: list[int]) -> Roster:
        """The roster as it is in a fight for which these traits are granted."""
        if len(boons) == 0:
            return self.roster
        key = tuple(boons[: len(BOONS)])
        if key not in self._granted:
            if len(self._granted) >= MOST_ROSTERS:
                self._granted.clear()
            self._granted[key] = Roster(self.scenario["units"], self._counts, list(key))
        return self._granted[key]

    def turn_face_down(self, shown: list[int]) -> None:
        """Hide every hex but the river, the zones, the tokens and those of these areas (X10).

        Face-down tiles are drawn from one pool for each shape of tile.
        """
        shown = shown + [area for tokens in self.token_sets for area in tokens.starts]
        kept = {
            self.board.tile_of[area] for areas in [shown, *self.zones.values()] for area in areas
        }
        pool_of = [FACE_UP] * len(self.board.tiles)
        pools: list[list[int]] = [[], [], []]
        for number, tile in enumerate(self.board.tiles):
            if tile.river or number in kept:
                continue
            if tile.contents not in self.faces:
                self.faces.append(tile.contents)
            pool_of[number] = len(tile.areas) - 1
            pools[len(tile.areas) - 1].append(self.faces.index(tile.contents))
            for area in tile.areas:
                self.terrain = patched(self.terrain, area, HIDDEN)
                self.gates = patched(self.gates, area, SHUT)
                self.pieces[area] = []
        self.fog = lay_face_down(pool_of, pools, len(self.faces))

    def contents(self, text: str) -> tuple[int, list[int]]:
        """The terrain and pieces of an area, from words such as "forest tree"."""
        words = text.split()
        pieces = [self.kit.piece(word) for word in words[1:]]
        return TERRAINS.index(words[0]), self.shared(sorted(pieces))

    def shared(self, pieces: list[int]) -> list[int]:
        """The game's own copy of a list of no piece or one, so that states need not keep one."""
        if len(pieces) > 1:
            return pieces
        return self._lone[pieces[0]] if pieces else self._bare

    def step_bound(self, setup: int, loot: int) -> int:
        """A generous bound on a game's steps; `loot` is the most that one gift can add."""
        units = self.roster.size + 1
        gains = [card.most_gained() for card in self.cards + self.council]
        gifts = (MOST_CARDS_A_TURN + 1) * (max(gains, default=0) + 1) + loot
        steps = max([kind.steps for kind in self.roster.kinds], default=1)
        activation = units * (steps * 12 + 40)
        return setup + self.rounds * self.players * (max(self.orders) + gifts + 2) * activation

    def layout(self) -> Json:
        name = self.scenario.get("name")
        return {
            "rules": self.rules,
            "name": dict(name) if isinstance(name, dict) else name,
            "players": self.players,
            "rounds": self.rounds,
            "blank_map": self.blank_map,
            "capacity": self.capacity,
            "sides": self.sides.copy(),
            "orders": self.orders.copy(),
            **self.board.layout(),
            "kinds": self.kinds_layout(),
            "council": {card.name: card.layout(self.kit) for card in self.council},
            "cards": {card.name: card.layout(self.kit) for card in self.cards},
            "hand_size": self.hand_size,
            "draw_cost": self.draw_cost,
            "rulings": dict(self.scenario.get("rulings", {})),
            "costs": {name: dict(cost) for name, cost in self.scenario.get("costs", {}).items()},
            "script": self.script_rules.copy(),
            "teams": self.teams.copy(),
            "bot_seats": self.bot_seats.copy(),
            "zones": {
                name: [self.board.names[area] for area in areas]
                for name, areas in self.zones.items()
            },
            "pieces": {
                name: {
                    "hp": entry.get("hp", 0),
                    "blocks": "blocks" in entry,
                    "civilian": entry.get("civilian", False),
                }
                for name, entry in own_entries(self.scenario, "pieces")
            },
            "tokens": {
                tokens.name: dict(zip(tokens.faces, tokens.copies, strict=True))
                for tokens in self.token_sets
            },
            "pictures": {
                category: {
                    name: entry["picture"]
                    for name, entry in own_entries(self.scenario, table)
                    if "picture" in entry
                }
                for category, table in PICTURED.items()
            },
        }

    def kinds_layout(self) -> Json:
        """Each card. One that has powers of its own lists them, with kinds for their selectors."""
        kinds = {kind.name: kind.layout() for kind in self.roster.kinds}
        for name, card in kinds.items():
            if rows := rows_of(self.roster.cards, name):
                card["powers"] = rows
        return kinds

    def _lay_map(self) -> None:
        for tile in self.board.tiles:
            for index, part in enumerate(tile.parts):
                terrain, gate = PLAIN, OPEN
                pieces: list[int] = []
                if part == RIVER:
                    terrain, gate = WATER, FLIERS_ONLY
                elif part == FORD:
                    terrain = MARSH
                elif part != BRIDGE:
                    terrain, pieces = self.contents(tile.contents[index])
                elif tile.crossing:
                    pieces = [self.kit.piece(tile.crossing)]
                else:
                    gate = SHUT
                self.terrain += bytes([terrain])
                self.gates += bytes([self.gate_with(gate, pieces)])
                self.pieces.append(pieces)

    def in_range(self, area: int, reach: int) -> list[int]:
        """The areas at most so many hexes away. A large map has too many to list them all ahead."""
        if reach not in self._ranges:
            self._ranges[reach] = [self._bare] * self.board.size
        known = self._ranges[reach]
        if len(known[area]) == 0:
            known[area] = self.board.within(area, reach)
        return known[area]

    def _leaps(self) -> dict[int, list[list[int]]]:
        """For each Leap in use, the other areas at most that many steps from each area."""
        lengths = {kind.leap for kind in self.roster.kinds if kind.leap}
        return {n: [self.around(area, n) for area in range(self.board.size)] for n in lengths}

    def around(self, area: int, steps: int) -> list[int]:
        """The other areas at most so many steps away, whatever lies between."""
        reached = {area}
        for _ in range(steps):
            reached |= {other for near in reached for other in self.adjacent[near]}
        return sorted(reached - {area})


def own_entries(scenario: Json, table: str) -> list[tuple[str, Json]]:
    """The entries of a table that a scenario may lack, sorted. The Legend cards are `cards`.

    The `faces` are those of all its sets of tokens.
    """
    if table == "faces":
        sets = [tokens for _, tokens in own_entries(scenario, "tokens")]
        return [
            (name, tokens["faces"][name]) for tokens in sets for name in sorted(tokens["faces"])
        ]
    entries: Json = (scenario.get("legend", {}) if table == "cards" else scenario).get(table, {})
    return [(name, entries[name]) for name in sorted(entries)]

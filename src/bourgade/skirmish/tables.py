"""What is worked out once for a Village scenario."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from bourgade.core.board import BRIDGE, FORD, RIVER, Board
from bourgade.core.game import Game, Json
from bourgade.skirmish.actions import AT, MODES
from bourgade.skirmish.cards import deck_of
from bourgade.skirmish.kit import Kit
from bourgade.skirmish.roster import Roster
from bourgade.skirmish.things import FLIERS_ONLY, MARSH, OPEN, PLAIN, SHUT, TERRAINS, UNHELD, WATER

if TYPE_CHECKING:
    from bourgade.skirmish.hooks import Hooks

# In what a gate admits, beside the slots that may enter: anything may be put or pushed there.
STANDING: Final = 1 << 50
MOST_CARDS_A_TURN: Final = 20  # So that no designer's deck can make a turn endless.


class Tables(Game):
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
        self.hooks = hooks
        self.kit = kit
        self.board = Board(scenario["map"]["hexes"])
        self.roster = Roster(scenario["units"], counts)
        self.adjacent = self.board.adjacent
        self.action_count = AT + self.board.size * MODES
        self.council = deck_of(scenario["council"], kit)
        legend = scenario["legend"]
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

        self.sides: list[str] = []
        self.orders: list[int] = []  # Activation orders a round, by seat.
        self.capacity = True
        self.bystander = 0  # The one unit that holds no area and is never hit, as a mask.
        self.led = 0  # Units that act only when led, each by another unit of their activation.
        self.risky = 0  # The terrains, as bits, for which `Hooks.on_declare` is asked.

        everyone = self.roster.everyone | STANDING
        self.admits = [0, everyone, self.roster.flying, everyone]  # By gate: the slots let in.
        self.terrain = b""
        self.gates = b""
        self.pieces: list[list[int]] = []
        self._lay_map()
        self.ranges = self._ranges()
        self.leaps = self._leaps()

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
        gains = [sum([n for _, n in card.gain]) for card in self.cards + self.council]
        gifts = (MOST_CARDS_A_TURN + 1) * (max(gains, default=0) + 1) + loot
        steps = max([kind.steps for kind in self.roster.kinds])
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
            "kinds": {kind.name: kind.layout() for kind in self.roster.kinds},
            "council": {card.name: card.layout(self.kit) for card in self.council},
            "cards": {card.name: card.layout(self.kit) for card in self.cards},
            "hand_size": self.hand_size,
            "draw_cost": self.draw_cost,
            "costs": {name: dict(cost) for name, cost in self.scenario["costs"].items()},
        }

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
                self.gates += bytes([gate])
                self.pieces.append(pieces)

    def _ranges(self) -> dict[int, list[list[int]]]:
        """For each range in use, from a hill too, the areas that each area can reach."""
        reaches = {kind.range + hill for kind in self.roster.kinds if kind.shoot for hill in (0, 1)}
        areas = range(self.board.size)
        return {reach: [self.board.within(area, reach) for area in areas] for reach in reaches}

    def _leaps(self) -> dict[int, list[list[int]]]:
        """For each Leap in use, the other areas at most that many steps from each area."""
        lengths = {kind.leap for kind in self.roster.kinds if kind.leap}
        return {n: [self._around(area, n) for area in range(self.board.size)] for n in lengths}

    def _around(self, area: int, steps: int) -> list[int]:
        reached = {area}
        for _ in range(steps):
            reached |= {other for near in reached for other in self.adjacent[near]}
        return sorted(reached - {area})

"""The blocks of the compact observation that the Village rule sets share."""

from __future__ import annotations

from typing import Final, TypeVar

from mypy_extensions import i64

from bourgade.core.dice import FACES, TRAMPLE
from bourgade.core.game import Json
from bourgade.core.observation.compact import MOST_GOODS, Row, Writer, question
from bourgade.core.observation.names import OFF_MAP, RESULTS, numbered
from bourgade.village.observation.script import ScriptWriter
from bourgade.village.rules.combat_state import UNROLLED, Combat, Pool
from bourgade.village.rules.command import still_in_command
from bourgade.village.rules.events import slot_of
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import ABSENT, RESERVE, TERRAINS, thing_in
from bourgade.village.rules.view import phase
from bourgade.village.script.hooks import Scripted

V = TypeVar("V", bound=VillageState)

MOST_ALIKE: Final = 20  # Pieces in an area, dice of one colour and face, results of one kind.
MOST_CARDS: Final = 9999
MOST_GROUNDS: Final = 4096
COLOURS: Final = 5  # The dice of a fight: all but the doom die.
SIDES: Final = TRAMPLE + 2  # Their faces, and one more column for a die that is not yet rolled.
PURPOSES: Final = ["", "move", "melee", "shoot", "advance", "explore", "stable", "burn"]
SCRIPT_PURPOSES: Final = [
    *["act", "rally", "withdraw", "wound", "harm", "heal", "replace", "carry", "drop"],
    *["put", "remove", "damage", "repair", "shift", "terrain", "turn_up"],
]
ACTING: Final = 1
ASKED_ABOUT: Final = 2
ON_MAP: Final[i64] = len(OFF_MAP)  # The code of the first area.


class Ground:
    """The terrain and pieces blocks as they were written. A state replaces these, and seldom."""

    def __init__(self, s: VillageState, entries: bytearray) -> None:
        self.terrain = s.terrain
        self.pieces = s.pieces  # Held, so that no other list can take its id.
        self.entries = entries


class VillageWriter(Writer[V]):
    def __init__(self, game: VillageTables, prompts: list[str]) -> None:
        super().__init__(game, prompts)
        seats, areas, roster = game.players, game.board.size, game.roster
        size = roster.size
        self.size: i64 = size
        self.areas = game.board.number
        self.grounds: dict[int, Ground] = {}
        self.goods: i64 = len(game.kit.goods)
        self.waiting = [n for n, effect in enumerate(game.kit.effects) if effect.waits]
        self.sturdy = slots(roster.sturdy)
        self.kinds = numbered(["", *[kind.name for kind in roster.kinds]])
        purposes = PURPOSES + SCRIPT_PURPOSES if isinstance(game.hooks, Scripted) else PURPOSES
        self.purposes = numbered(purposes)
        self.results = numbered(RESULTS)
        self.result_faces = [FACES.index(result) for result in RESULTS]
        self.names.update(
            {
                "stock": game.kit.goods,
                "effects": [game.kit.effects[effect].name for effect in self.waiting],
                "terrain": [name or "hidden" for name in TERRAINS],
                "pieces": ["", *[piece.name for piece in game.kit.pieces]],
                "units": [*game.kit.places[1 : len(OFF_MAP) + 1], *game.board.names],
                "wounds": [str(slot) for slot in self.sturdy],
                "purpose": purposes,
                "kind": list(self.kinds),
            }
        )
        deck = game.full_deck
        self.stock = self.block("stock", [seats, self.goods], MOST_GOODS)
        self.eliminated = self.block("eliminated", [seats], 1)
        self.effects = self.block("effects", [seats, len(self.waiting)], 1)
        self.hand_sizes = self.block("hand_sizes", [seats], game.hand_size + 1)
        held = [min(copies, game.hand_size + 1) for copies in deck]
        self.hand = self.uneven_block("hand", [len(deck)], held)
        self.deck = self.block("deck", [1], min(sum(deck), MOST_CARDS))
        self.discards = self.uneven_block("discards", [len(deck)], deck)
        self.council = self.uneven_block("council", [len(game.council)], game.full_council)

        self.terrain = self.block("terrain", [areas], len(TERRAINS) - 1)
        highs = [len(game.kit.pieces), len(game.kit.pieces), MOST_ALIKE] * areas
        self.pieces = self.uneven_block("pieces", [areas, 3], highs)
        self.cover = self.block("cover", [areas], 3)
        self.ordered = self.block("ordered", [areas], (1 << seats) - 1)
        self.focus = self.block("focus", [areas], ASKED_ABOUT)
        self.forces = self.block("forces", [areas, seats], size)

        self.units = self.block("units", [seats, size], len(OFF_MAP) + areas - 1)
        highs = [roster.kind_of[slot].hp for slot in self.sturdy] * seats
        self.wounds = self.uneven_block("wounds", [seats, len(self.sturdy)], highs)
        self.resting = self.block("resting", [seats, size], 3)
        self.acting = self.block("acting", [size], 3)
        self.named = self.block("named", [size], 1)

        self.purpose = self.block("purpose", [1], len(purposes) - 1)
        self.kind = self.block("kind", [1], len(roster.kinds))
        self.result = self.block("result", [len(RESULTS)], 1)
        self.combat_seats = self.block("combat_seats", [2, seats], 1)
        self.combat_dice = self.block("combat_dice", [2, COLOURS, SIDES], MOST_ALIKE)
        self.combat_results = self.block("combat_results", [len(RESULTS)], MOST_ALIKE)
        self.heroes = slots(game.commanders.units)
        if self.heroes:
            self.names["command"] = [str(slot) for slot in self.heroes]
        self.command = (
            self.block("command", [len(self.heroes), 2], MOST_ALIKE) if self.heroes else 0
        )
        hooks = game.hooks
        self.script = ScriptWriter(self, hooks) if isinstance(hooks, Scripted) else None

    def fill(self, s: V, row: Row) -> None:
        self.fill_clock(row, s.round, phase(s), s.turn, s.order)
        self._fill_map(s, row)
        self._fill_cards(s, row)
        for side in s.sides:
            self._fill_seat(side, row)
            self._fill_units(side, row)
        if s.actor >= 0:
            self._fill_acting(s, row)
        if s.combat is not None:
            self._fill_combat(s.combat, row)
        if self.script is not None:
            self.script.fill(s, row)
        # These two are most of the questions, and the other blocks have all their facts.
        asked = question(s)
        if asked != "act" and asked != "order":
            self._fill_question(s.prompt(), row)

    def _fill_map(self, s: V, row: Row) -> None:
        ground = self.grounds.get(id(s.pieces))
        if ground is not None and ground.terrain is s.terrain:
            row.paste(self.terrain, ground.entries)
        else:
            self._fill_ground(s, row)
        for mist in s.mists:
            row.put(self.cover + thing_in(mist), 2)
        for area in s.staked:
            row.flag(self.cover + area, 1)

    def _fill_ground(self, s: V, row: Row) -> None:
        for area, pieces in enumerate(s.pieces):
            row.put(self.terrain + area, s.terrain[area])
            if pieces:
                at = self.pieces + 3 * area
                row.put(at, pieces[0] + 1)
                row.put(at + 1, pieces[-1] + 1)
                row.put(at + 2, min(len(pieces), MOST_ALIKE))
        if len(self.grounds) >= MOST_GROUNDS:
            self.grounds.clear()
        self.grounds[id(s.pieces)] = Ground(s, row.cut(self.terrain, self.cover))

    def _fill_cards(self, s: V, row: Row) -> None:
        for card in s.sides[row.viewer].hand:
            row.count(self.hand + card)
        at = self.discards
        for copies in s.discards:
            if copies:
                row.put(at, copies)
            at += 1
        left = 0
        for copies in s.deck:
            left += copies
        row.put_within(self.deck, left, MOST_CARDS)
        for card in s.on_offer:
            row.count(self.council + card)

    def _fill_seat(self, side: Side, row: Row) -> None:
        seat = row.relative(side.seat)
        at = self.stock + seat * self.goods
        for amount in side.stock:
            if amount:
                row.put_within(at, amount, MOST_GOODS)
            at += 1
        if side.out:
            row.put(self.eliminated + seat, 1)
        row.put(self.hand_sizes + seat, len(side.hand))
        if side.effects:
            for column, effect in enumerate(self.waiting):
                row.put(
                    self.effects + seat * len(self.waiting) + column, side.effects >> effect & 1
                )
        for area in side.ordered:
            row.flag(self.ordered + area, 1 << int(seat))

    def _fill_units(self, side: Side, row: Row) -> None:
        seat = row.relative(side.seat)
        at = self.units + seat * self.size
        for place in side.where:
            if place >= 0:
                row.put(at, ON_MAP + place)
                row.count(self.forces + place * self.seats + seat)
            elif place != RESERVE and place != ABSENT:
                row.put(at, RESERVE - place)
            at += 1
        at = self.wounds + seat * len(self.sturdy)
        for slot in self.sturdy:
            row.put(at, side.wounds[slot])
            at += 1
        _flag_units(row, self.resting + seat * self.size, side.spent, 1)
        _flag_units(row, self.resting + seat * self.size, side.delayed, 2)

    def _fill_acting(self, s: V, row: Row) -> None:
        side = s.sides[s.actor]
        active = s.ready | s.charging
        _flag_units(row, self.acting, active, 1)
        _flag_units(row, self.acting, s.group & side.fielded, 2)
        for slot in slots(active & side.fielded):
            row.put(self.focus + side.where[slot], ACTING)
        if len(s.commands):
            for hero, left, reach in still_in_command(s):
                at = self.command + 2 * self.heroes.index(hero)
                row.put_within(at, left, MOST_ALIKE)
                row.put_within(at + 1, reach, MOST_ALIKE)

    def _fill_combat(self, combat: Combat, row: Row) -> None:
        row.mark_seat(self.combat_seats, combat.attacker)
        row.mark_seat(self.combat_seats + self.seats, combat.defender)
        row.put(self.focus + combat.area, ASKED_ABOUT)
        _count_dice(row, self.combat_dice, combat.attack)
        _count_dice(row, self.combat_dice + COLOURS * SIDES, combat.defence)
        for column, face in enumerate(self.result_faces):
            row.put_within(self.combat_results + column, combat.results[face], MOST_ALIKE)

    def _fill_question(self, facts: Json, row: Row) -> None:
        row.put(self.purpose, self.purposes.get(facts.get("for", ""), 0))
        row.put(self.kind, self.kinds.get(facts.get("kind", ""), 0))
        if facts.get("area") in self.areas:
            row.put(self.focus + self.areas[facts["area"]], ASKED_ABOUT)
        if "result" in facts:
            row.put(self.result + self.results[facts["result"]], 1)
        for unit in facts.get("units", ()):
            row.put(self.named + slot_of(unit), 1)


def _flag_units(row: Row, block: i64, units: int, bit: int) -> None:
    if units:
        for slot in slots(units):
            row.flag(block + slot, bit)


def _count_dice(row: Row, block: i64, pool: Pool) -> None:
    for index, die in enumerate(pool.dice):
        face = pool.faces[index]
        row.count(block + die * SIDES + (SIDES - 1 if face == UNROLLED else face), MOST_ALIKE)

"""The blocks of the compact observation that a script adds."""

from __future__ import annotations

from typing import Any, Final

from bourgade.core.observation.compact import MOST_POINTS, Row, Writer
from bourgade.village.rules.events import unit_id
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.traits import BOONS
from bourgade.village.script.hooks import Scripted
from bourgade.village.script.tallies import damage_of, laden, load_of

NO_BLOCK: Final = -1


class ScriptWriter:
    def __init__(self, writer: Writer[Any], hooks: Scripted) -> None:
        program, seats = hooks.program, writer.seats
        self.hooks = hooks
        self.size = program.game.roster.size
        self.cells = list(program.counters.values())
        writer.names["counters"] = list(program.counters)
        writer.names["uses"] = [rule.said.label for rule in program.limited]
        self.counters = writer.block("counters", [len(self.cells)], MOST_POINTS)
        highs = [rule.uses for rule in program.limited] * seats
        self.uses = writer.uneven_block("uses", [seats, len(program.limited)], highs)
        self.boons = writer.block("boons", [seats, self.size], len(BOONS))
        # Only a scenario that has such things has their blocks.
        game = program.game
        areas, hp = game.board.size, sum([piece.hp for piece in game.kit.pieces])
        self.damage = writer.block("damage", [areas], hp) if hp else NO_BLOCK
        self.loads = self.tokens = NO_BLOCK
        if game.laden:
            self.loads = writer.block("loads", [seats, self.size], len(game.kit.pieces))
        if game.token_sets:
            faces = [name for tokens in game.token_sets for name in [tokens.name, *tokens.faces]]
            writer.names["tokens"] = ["", *faces]
            self.tokens = writer.block("tokens", [areas], len(faces))

    def fill(self, s: VillageState, row: Row) -> None:
        limited = self.hooks.program.limited
        for column, cell in enumerate(self.cells):
            row.put_within(self.counters + column, s.ledger[cell], MOST_POINTS)
        for side in s.sides:
            seat = row.relative(side.seat)
            for column, rule in enumerate(limited):
                row.put(self.uses + seat * len(limited) + column, rule.uses_left(s, side.seat))
            for units in self.hooks.boons(s, side, side.fielded):
                for slot in slots(units):
                    row.count(self.boons + seat * self.size + slot)
            for slot in slots(laden(s, side.seat)):
                piece = load_of(s, unit_id(side.seat, slot))[0]
                row.put(self.loads + seat * self.size + slot, 1 + piece)
        if self.damage != NO_BLOCK and len(s.ledger) > len(s.game.first_ledger):
            for area, pieces in enumerate(s.pieces):
                if damage := sum([damage_of(s, area, piece) for piece in set(pieces)]):
                    row.put(self.damage + area, damage)
        code = 2  # That of a set's first face. The one before stands for its back.
        for tokens in s.game.token_sets:
            for token in range(tokens.size):
                area = s.ledger[tokens.area_cell(token)]
                row.put(self.tokens + area, code + s.ledger[tokens.face_cell(token)])
            code += 1 + len(tokens.faces)

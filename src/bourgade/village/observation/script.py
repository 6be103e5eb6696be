"""The blocks of the compact observation that a script adds."""

from __future__ import annotations

from typing import Any

from bourgade.core.observation.compact import MOST_POINTS, Row, Writer
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.traits import BOONS
from bourgade.village.script.hooks import Scripted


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

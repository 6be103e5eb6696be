"""Picking things up and putting them down (K2)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bourgade.core.game import Json
from bourgade.village.rules.actions import index_of
from bourgade.village.rules.events import emit, place_name, unit_facts, unit_id
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import NOWHERE
from bourgade.village.script.filters import NO_PIECE, Pieces
from bourgade.village.script.frames import here_of, you_of
from bourgade.village.script.picking import Pick
from bourgade.village.script.rules import Rule
from bourgade.village.script.tallies import laden, load_of, set_load, take_from

if TYPE_CHECKING:
    from bourgade.village.script.program import Program

CARRIER_LOAD: Final = 3


class Carry(Pick):
    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.pieces = Pieces(program.game, entry["carry"])
        if not program.game.laden:
            program.game.laden = program.ledger.row("game")

    def source(self, s: VillageState, side: Side, slot: int, arg: int) -> int:
        """The unit that takes an action reaches its target. Any other reaches its own area."""
        is_aimed = self.units.is_this and self.rule.target is not None and here_of(arg) != NOWHERE
        return here_of(arg) if is_aimed else side.where[slot]

    def suits(self, s: VillageState, side: Side, slot: int, arg: int) -> bool:
        if self.pieces.lying(s, self.source(s, side, slot, arg)) == NO_PIECE:
            return False
        most = CARRIER_LOAD if s.game.roster.carrier >> slot & 1 else 1
        return len(load_of(s, unit_id(side.seat, slot))) < most

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot = s.sides[you_of(arg)], index_of(s, action)
        area, unit = self.source(s, side, slot, arg), unit_id(side.seat, slot)
        piece = self.pieces.lying(s, area)
        s.remove_piece(area, piece)
        set_load(s, unit, [*load_of(s, unit), piece])
        if s.log is not None:
            self.rule.tell(s, "carry", side.seat, _facts(s, side, slot, piece, area))


class Drop(Pick):
    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.pieces = Pieces(program.game, entry["drop"])

    def held(self, s: VillageState, side: Side, slot: int) -> list[int]:
        return [p for p in load_of(s, unit_id(side.seat, slot)) if p in self.pieces.numbers]

    def suits(self, s: VillageState, side: Side, slot: int, arg: int) -> bool:
        return len(self.held(s, side, slot)) > 0

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot = s.sides[you_of(arg)], index_of(s, action)
        held = self.held(s, side, slot)
        for piece in held if self.is_for_all else held[:1]:
            _put_down(s, side, slot, piece)
            if s.log is not None:
                self.rule.tell(s, "drop", side.seat, _facts(s, side, slot, piece, side.where[slot]))


def unload(s: VillageState, side: Side, units: int) -> None:
    """Units that leave the map leave what they carry where they stood."""
    for slot in slots(units & laden(s, side.seat)):
        for piece in load_of(s, unit_id(side.seat, slot)):
            _put_down(s, side, slot, piece)
            if s.log is not None:
                emit(s, "let_fall", "K2", side.seat, _facts(s, side, slot, piece, side.where[slot]))


def _put_down(s: VillageState, side: Side, slot: int, piece: int) -> None:
    take_from(s, unit_id(side.seat, slot), piece)
    s.add_piece(side.where[slot], piece)


def _facts(s: VillageState, side: Side, slot: int, piece: int, area: int) -> Json:
    facts = {"piece": s.game.kit.pieces[piece].name, "area": place_name(s, area)}
    return facts | unit_facts(s, side.seat, 1 << slot)

"""Drawing the animals and civilians for the marked areas (A4, A5)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.things import (
    ANIMAL_MARK,
    ANIMALS,
    CIVILIAN_MARK,
    PIECES,
    PRIEST,
    TRAVELLERS,
    WILD_DOG,
)
from bourgade.village.rules.actions import PIECE, index_of
from bourgade.village.rules.events import emit, place_name
from bourgade.village.rules.things import CHURCH, GUARDED, NOBODY, OPEN


def populate(s: HarbourState, area: int) -> None:
    """Stack the draws for an area's marks; the Priest goes to the first church."""
    for piece in s.pieces[area]:
        if piece == ANIMAL_MARK:
            s.stack.append(DRAW_ANIMAL + ARG * area)
        elif piece == CIVILIAN_MARK:
            s.stack.append(DRAW_CIVILIAN + ARG * area)
        elif piece == CHURCH and s.supply[PRIEST]:
            _place(s, area, PRIEST, "A5", s.pieces[area].copy())


def take_piece(s: HarbourState, area: int, piece: int) -> None:
    """Take a piece off the map. Wolves may enter again once the last dog is gone (A26)."""
    s.remove_piece(area, piece)
    if piece == WILD_DOG and WILD_DOG not in s.pieces[area]:
        s.set_gate(area, OPEN)


def _place(s: HarbourState, area: int, piece: int, rule: str, pieces: list[int]) -> None:
    s.restock(piece, -1)
    pieces.append(piece)
    pieces.sort()
    s.set_pieces(area, pieces)
    if piece == WILD_DOG:
        s.set_gate(area, GUARDED)
    if s.log is not None:
        emit(s, "appear", rule, NOBODY, {"piece": PIECES[piece], "area": place_name(s, area)})


class DrawPiece(Step[HarbourState]):
    """Replaces a mark by one of the `pieces` that are left in the bag."""

    def __init__(self, name: str, rule: str, mark: int, pieces: list[int]) -> None:
        super().__init__(name, rule)
        self.mark = mark
        self.pieces = pieces

    def run(self, s: HarbourState, arg: int) -> None:
        outcomes = []
        weights = []
        for piece in self.pieces:
            if s.supply[piece]:
                outcomes.append(PIECE.action(s, piece))
                weights.append(s.supply[piece])
        if outcomes:
            s.chance(outcomes, weights)
        else:
            s.remove_piece(arg, self.mark)

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        pieces = s.pieces[arg].copy()
        pieces.remove(self.mark)
        _place(s, arg, index_of(s, action), self.rule, pieces)

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        return {"verb": "place", "piece": PIECES[index_of(s, action)], "area": place_name(s, arg)}


DRAW_ANIMAL: Final = register(DrawPiece("animal", "A4", ANIMAL_MARK, ANIMALS))
DRAW_CIVILIAN: Final = register(DrawPiece("civilian", "A5", CIVILIAN_MARK, TRAVELLERS))

"""Sets of face-down tokens, as a scenario lays them (K3). `village/script/secrets.py` plays them.

A token has no face until it is turned up. It is then drawn from the faces that remain, so there is
something to deduce, and nothing to leak.
"""

from __future__ import annotations

from typing import Final

from bourgade.core.board import BRIDGE, FORD, RIVER, Board
from bourgade.core.game import Json
from bourgade.village.rules.selector import pieces_in, split

FACE_DOWN: Final = -1
NO_TOKEN: Final = -1


class TokenSet:
    """Each token has two cells of a state's ledger: its area, then its face."""

    def __init__(self, name: str, scenario: Json, board: Board) -> None:
        entry = scenario["tokens"][name]
        self.name = name
        self.faces: list[str] = sorted(entry["faces"])
        self.copies: list[int] = [entry["faces"][face].get("count", 1) for face in self.faces]
        self.starts = token_areas(scenario, board, entry["on"])
        self.size = len(self.starts)
        # The pieces that a token goes along with.
        self.bearers = _pieces_named(scenario, split(entry["on"])[0])
        self.cell = 0  # The first, once a script has been compiled.

    def area_cell(self, token: int) -> int:
        return self.cell + 2 * token

    def face_cell(self, token: int) -> int:
        return self.cell + 2 * token + 1

    def at(self, ledger: list[int], area: int) -> int:
        """The token in an area, or NO_TOKEN."""
        for token in range(self.size):
            if ledger[self.area_cell(token)] == area:
                return token
        return NO_TOKEN

    def showing(self, ledger: list[int], face: int) -> list[int]:
        """The areas of the tokens that show a face, or are FACE_DOWN."""
        return [
            ledger[self.area_cell(token)]
            for token in range(self.size)
            if ledger[self.face_cell(token)] == face
        ]

    def unseen(self, ledger: list[int]) -> list[int]:
        """How many of each face are still to be turned up."""
        return [n - len(self.showing(ledger, face)) for face, n in enumerate(self.copies)]


def token_areas(scenario: Json, board: Board, place: str) -> list[int]:
    """The areas of a place as the map lays them, but for water and bridges."""
    taken, left_out = split(place)
    found = []
    for tile in board.tiles:
        for index, area in enumerate(tile.areas):
            if board.part[area] not in (RIVER, BRIDGE):
                laid = "marsh" if board.part[area] == FORD else tile.contents[index]
                names = [board.names[area], tile.name, *laid.split()]
                if _fits(scenario, taken, names) and not _fits(scenario, left_out, names):
                    found.append(area)
    return found


def _fits(scenario: Json, words: list[str], names: list[str]) -> bool:
    """Whether any word means an area that has these names: its own, its terrain's, its pieces'."""
    zones: Json = scenario.get("zones", {})
    meant = [spot for word in words if word in zones for spot in zones[word]["areas"]]
    meant += [word for word in words if word not in zones] + _pieces_named(scenario, words)
    return "any" in words or "anywhere" in words or any([name in meant for name in names])


def _pieces_named(scenario: Json, words: list[str]) -> list[str]:
    words = [word for word in words if word not in scenario.get("zones", {})]
    return pieces_in(scenario.get("pieces", {}), ", ".join(words)) if words else []

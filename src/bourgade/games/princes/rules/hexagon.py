"""The board: a hexagon of hexes, cut into six wedges around its centre (Q1, X2)."""

from __future__ import annotations

from bourgade.core import hexes
from bourgade.core.game import Json
from bourgade.core.hexes import Hex
from bourgade.games.princes.rules.codes import NONE


class Hexagon:
    """Hexes numbered in the order that they are laid: the centre, then wedges 1 to 6.

    Wedge 1 holds the northern corner, and the others follow clockwise.

    >>> board = Hexagon(4)
    >>> board.size, board.names[0]
    (61, 'E5')
    """

    def __init__(self, radius: int) -> None:
        wedges = _wedges(radius)
        self.cells: list[Hex] = [at for wedge in wedges for at in wedge]
        self.wedge: list[int] = [number for number, wedge in enumerate(wedges) for _ in wedge]
        self.size = len(self.cells)
        self.names: list[str] = [hexes.hex_name(at) for at in self.cells]
        self.number: dict[str, int] = {name: place for place, name in enumerate(self.names)}
        place_at = {at: place for place, at in enumerate(self.cells)}
        # What lies across each edge of a hex: NONE past the rim.
        self.across: list[list[int]] = [
            [place_at.get(hexes.neighbour(at, edge), NONE) for edge in range(6)]
            for at in self.cells
        ]
        self.adjacent: list[list[int]] = [
            [other for other in edges if other != NONE] for edges in self.across
        ]
        self._column: list[int] = [at[0] for at in self.cells]
        self._slant: list[int] = [at[1] - at[0] // 2 for at in self.cells]

    def distance(self, a: int, b: int) -> int:
        across = self._column[a] - self._column[b]
        down = self._slant[a] - self._slant[b]
        return (abs(across) + abs(down) + abs(across + down)) // 2

    def layout(self, starts: list[int]) -> Json:
        """The hexes and areas as JSON. Each hex is one area, of the same name."""
        drawn: list[Json] = []
        areas: list[Json] = []
        for place, name in enumerate(self.names):
            at = self.cells[place]
            drawn.append(
                {
                    "id": name,
                    "centre": hexes.rounded(hexes.centre(at)),
                    "corners": hexes.outline(at),
                    "areas": [name],
                    "start": place in starts,
                    "river": None,
                    "wedge": self.wedge[place],
                }
            )
            areas.append(
                {
                    "id": name,
                    "hex": name,
                    "part": "land",
                    "polygon": hexes.outline(at),
                    "centre": hexes.rounded(hexes.centre(at)),
                    "spaces": 1,
                    "adjacent": [self.names[other] for other in self.adjacent[place]],
                }
            )
        return {"hexes": drawn, "areas": areas}


def _wedges(radius: int) -> list[list[Hex]]:
    """The centre alone, then each wedge from the inside out."""
    wedges: list[list[Hex]] = [[] for _ in range(7)]
    wedges[0].append((radius, radius))
    for ring in range(1, radius + 1):
        at = (radius, radius - ring)
        for side in range(6):
            for along in range(ring):
                corner = side if 2 * along <= ring else (side + 1) % 6
                wedges[corner + 1].append(at)
                at = hexes.neighbour(at, (side + 2) % 6)
    return wedges

"""Checks a map of tiles: each hex alone, its rivers, and what can be reached."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from bourgade.core import hexes
from bourgade.core.board import Board
from bourgade.core.game import Json
from bourgade.core.hexes import EDGES, Hex
from bourgade.schema.problems import Place, Problem, Severity, _, listed, spelt
from bourgade.schema.shape import Shape

HEXES = ("map", "hexes")


class TileMap:
    """The hexes that can be laid, and the problems of the others."""

    def __init__(self, shape: Shape) -> None:
        self.tiles: dict[Hex, Json] = {}
        self.row: dict[Hex, int] = {}
        self.problems: list[Problem] = []
        for row, entry in shape.rows(*HEXES):
            at = hexes.parse_hex(entry["at"])
            problems = list(self._check_tile(row, entry, at in self.tiles))
            self.problems += problems
            if not any(problem.severity == "fatal" for problem in problems):
                self.tiles[at], self.row[at] = entry, row
        # With a hex left out, whatever is said of the map as a whole could be false.
        self.whole = 0 < len(self.tiles) == len(shape.entries(*HEXES))

    @cached_property
    def board(self) -> Board:
        return Board(list(self.tiles.values()))

    def pieces(self) -> Iterator[tuple[str, Place, list[str]]]:
        """The name, path and pieces of each area that the file describes."""
        for at, entry in self.tiles.items():
            for index, contents in enumerate(entry.get("areas", [])):
                path = (*HEXES, self.row[at], "areas", index)
                yield entry["at"] + "abc"[index], path, contents.split()[1:]

    def places_of(self, piece: str) -> list[tuple[str, Place]]:
        return [(area, path) for area, path, all_ in self.pieces() for p in all_ if p == piece]

    def check(self, starts: list[Hex]) -> Iterator[Problem]:
        yield from self.problems
        if self.whole:
            yield from self._check_rivers()
            yield from self._check_reach(starts)

    def problem(self, at: Hex, message: str, fix: str, severity: Severity = "fatal") -> Problem:
        path = (*HEXES, self.row[at])
        return Problem(path, message, fix, area=hexes.hex_name(at), severity=severity)

    def _check_tile(self, row: int, entry: Json, repeated: bool) -> Iterator[Problem]:
        def problem(key: str, message: str, fix: str, severity: Severity = "fatal") -> Problem:
            return Problem((*HEXES, row, key), message, fix, area=entry["at"], severity=severity)

        if repeated:
            message = _("The hex {hex} is laid twice.").format(hex=entry["at"])
            yield problem("at", message, _("Move or remove one of the two."))
        if "river" not in entry:
            if "crossing" in entry:
                fix = spelt(_("Add a river, or remove the crossing."), 'river = ["n", "s"]')
                yield problem("crossing", _("This hex has a crossing but no river."), fix)
            if "areas" not in entry:
                fix = spelt(_("Give it an area or more."), 'areas = ["plain"]')
                yield problem("areas", _("This hex has no areas."), fix, "flaw")
            return
        first, second = (EDGES.index(edge) for edge in entry["river"])
        if (second - first) % 6 not in (2, 3, 4):
            edges = listed(EDGES[(first + step) % 6] for step in (2, 3, 4))
            fix = _("From {edge}, it can flow to: {edges}.").format(edge=EDGES[first], edges=edges)
            yield problem("river", _("A river cannot turn so sharply."), fix)
        if len(entry.get("areas", "ab")) != 2:
            fix = _("Give one area for each bank, or leave areas out.")
            yield problem("areas", _("A river hex has two banks."), fix)
        if entry.get("turn"):
            fix = _("Remove turn, and name other edges instead.")
            yield problem("turn", _("A river hex is not rotated by turn."), fix, "warning")

    def _check_rivers(self) -> Iterator[Problem]:
        wet = [at for at, entry in self.tiles.items() if "river" in entry]
        for at in wet:
            for beyond in self._mouths(at):
                if beyond in self.tiles and at not in self._mouths(beyond):
                    message = _("The river stops short at {hex}.").format(
                        hex=hexes.hex_name(beyond)
                    )
                    fix = _("Carry it on through that hex, or lead it off the map.")
                    yield self.problem(at, message, fix, "warning")
        for river in groups(wet, lambda at: [b for b in self._mouths(at) if at in self._mouths(b)]):
            if not any("crossing" in self.tiles[at] for at in river):
                names = listed((hexes.hex_name(at) for at in river), 8)
                message = _("The river through {hexes} has no crossing.").format(hexes=names)
                fix = _("Give one of its hexes a crossing: a bridge, the mill or a ford.")
                yield self.problem(river[len(river) // 2], message, fix, "flaw")

    def _mouths(self, at: Hex) -> list[Hex]:
        edges = self.tiles.get(at, {}).get("river", [])
        return [hexes.neighbour(at, EDGES.index(edge)) for edge in edges]

    def _check_reach(self, starts: list[Hex]) -> Iterator[Problem]:
        """Every river has a crossing, so hexes that touch can be reached from one another."""
        lands = groups(self.tiles, lambda at: [hexes.neighbour(at, edge) for edge in range(6)])
        mainland = max(lands, key=len)
        for land in lands:
            if land is mainland:
                continue
            fix = _("Lay hexes to join it to the rest of the map, or move it.")
            stranded = [at for at in land if at in starts]
            for at in stranded:
                message = _("The start at {hex} cannot be reached.").format(hex=hexes.hex_name(at))
                yield self.problem(at, message, fix, "flaw")
            if not stranded:
                message = _("The hex {hex} cannot be reached.").format(hex=hexes.hex_name(land[0]))
                yield self.problem(land[0], message, fix, "warning")


def groups(cells: Iterable[Hex], links: Callable[[Hex], list[Hex]]) -> list[list[Hex]]:
    """The connected groups of these hexes."""
    left = dict.fromkeys(cells)
    found = []
    for seed in list(left):
        if seed in left:
            del left[seed]
            group = [seed]
            for at in group:
                for other in links(at):
                    if other in left:
                        del left[other]
                        group.append(other)
            found.append(sorted(group))
    return found

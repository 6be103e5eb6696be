"""Checks a scenario of the Princes' game."""

from collections.abc import Iterator

from bourgade.core import hexes
from bourgade.schema.problems import Place, Problem, _
from bourgade.schema.shape import Shape


def check_princes(shape: Shape) -> Iterator[Problem]:
    shares, points = shape.get("shares"), shape.get("points")
    if shares and not any(shares.values()):
        yield Problem(("shares",), _("All the shares are 0."), _("Raise at least one."))
    if points and not any(points.values()):
        message = _("Nothing scores, so every game is a tie.")
        yield Problem(("points",), message, _("Raise at least one."), severity="warning")
    seen: set[int] = set()
    for row in shape.entries("boards"):
        players = shape.get("boards", row, "players")
        if players in seen:
            message = _("There is already a board for {count} players.").format(count=players)
            yield Problem(("boards", row, "players"), message, _("Keep only one."))
        if players:
            seen.add(players)
            starts = shape.get("boards", row, "starts")
            if starts is not None and len(starts) != players:
                message = _("This board is for {count} players, and its starts number {starts}.")
                message = message.format(count=players, starts=len(starts))
                yield Problem(("boards", row, "starts"), message, _("Give one for each player."))
        yield from _check_hexes(shape, row)


def _check_hexes(shape: Shape, row: int) -> Iterator[Problem]:
    pieces: list[tuple[Place, str]] = []
    for seat, court in shape.rows("boards", row, "starts"):
        path = ("boards", row, "starts", seat)
        pieces.append(((*path, "queen"), court["queen"]))
        pieces += [((*path, "princes", i), name) for i, name in enumerate(court["princes"])]
    taken: set[str] = set()
    for place, name in pieces:
        if name in taken:
            message = _("Two pieces start on {hex}.").format(hex=name)
            yield Problem(place, message, _("Move one to a free hex."), area=name)
        taken.add(name)
    radius = shape.get("boards", row, "radius")
    if radius is None:
        return
    centre = (radius, radius)
    fixed = [
        (("boards", row, "fixed", name), name) for name in shape.entries("boards", row, "fixed")
    ]
    for place, name in [*pieces, *fixed]:
        if hexes.distance(hexes.parse_hex(name), centre) > radius:
            fix = _("Choose a hex at most {radius} steps from the centre, {centre}.")
            fix = fix.format(radius=radius, centre=hexes.hex_name(centre))
            yield Problem(place, _("{hex} is off the board.").format(hex=name), fix, area=name)

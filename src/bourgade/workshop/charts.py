"""The geometry of the reports' charts. The templates turn it into SVG."""

from collections import Counter
from collections.abc import Container
from math import ceil

from markupsafe import Markup

from bourgade.core.game import Game, Json
from bourgade.drawing.board import Canvas, document
from bourgade.workshop.tally import LENGTH_BIN
from bourgade.workshop.wording import decimal

MOST_COLUMNS = 12
COLD = (251, 246, 233)
WARM = (222, 170, 70)
HOT = (140, 47, 34)
WATER = "#b5cfd8"
HATCHING = (
    '<pattern id="unseen" width="10" height="10" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(45)"><rect width="10" height="10" fill="#fbf6e9"/>'
    '<rect width="3" height="10" fill="#9a917f"/></pattern>'
)


def scale_top(shares: list[float]) -> float:
    """The end of an axis of shares: the first tenth that holds them all."""
    return max(1, ceil(max(shares, default=0) * 10 - 1e-9)) / 10


def points_top(points: Json) -> float:
    """The end of the axis that all the sides' points share."""
    means: list[float] = [row["mean"] for sources in points.values() for row in sources.values()]
    return max(means, default=0) or 1


def length_columns(lengths: dict[str, int]) -> dict[str, int]:
    """Games by their number of steps, in few enough bins to label each with its start."""
    starts = [int(steps) for steps in lengths]
    width = LENGTH_BIN * (1 + (max(starts) - min(starts)) // (LENGTH_BIN * (MOST_COLUMNS - 1)))
    bins: Counter[int] = Counter()
    for steps, games in lengths.items():
        bins[int(steps) // width] += games
    return {str(index * width): bins[index] for index in range(min(bins), max(bins) + 1)}


def round_columns(rounds: Json) -> dict[str, int]:
    """Games by their last round, with the empty rounds that give the others their scale."""
    least, most = rounds["range"]
    least = min(least, max(1, most + 1 - MOST_COLUMNS))
    return {str(n): rounds["games"].get(str(n), 0) for n in range(least, most + 1)}


def heat_colour(share: float) -> str:
    """From parchment through gold to oxblood, darker all the way.

    >>> heat_colour(0), heat_colour(1)
    ('#fbf6e9', '#8c2f22')
    """
    low, high, way = (COLD, WARM, share * 2) if share < 0.5 else (WARM, HOT, share * 2 - 1)
    return "#" + "".join(f"{round(a + (b - a) * way):02x}" for a, b in zip(low, high, strict=True))


def heat_map(game: Game, title: str, values: dict[str, float], unseen: Container[str]) -> Markup:
    """The board, each area coloured by its value. A bridge that nobody used is left out."""
    canvas, top = Canvas(game.layout()), max(values.values())
    patches = []
    for name, area in sorted(canvas.areas.items(), key=lambda entry: entry[1]["part"] == "bridge"):
        value = values.get(name, 0)
        if name in unseen:
            fill = "url(#unseen)"
        else:
            fill = WATER if area["part"] == "river" and not value else heat_colour(value / top)
        if value or area["part"] != "bridge":
            patches.append(canvas.tint(name, fill, title=f"{name} · {decimal(value)}"))
    body = HATCHING + "".join(patches) + canvas.borders(game.new_state().view(None)["areas"])
    return Markup(document(canvas.width, canvas.height, body, title))

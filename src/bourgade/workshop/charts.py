"""The geometry of the reports' charts. The templates turn it into SVG."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from bourgade.core.game import Json
from bourgade.workshop.tally import LENGTH_BIN

MOST_COLUMNS = 12
COLD = (251, 246, 233)
WARM = (222, 170, 70)
HOT = (140, 47, 34)


class Patch(NamedTuple):
    """An area of the heat map."""

    id: str
    points: str
    colour: str
    value: float
    water: bool


class HeatMap(NamedTuple):
    view_box: str
    patches: list[Patch]
    outlines: list[str]
    names: list[tuple[str, float, float]]
    top: float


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


def heat_map(layout: Json, values: dict[str, float]) -> HeatMap:
    """The board, each area coloured by its value. A bridge that nobody used is left out."""
    top = max(values.values())
    patches = [
        Patch(
            area["id"],
            _points(area["polygon"]),
            heat_colour(values.get(area["id"], 0) / top),
            values.get(area["id"], 0),
            area["part"] == "river" and area["id"] not in values,
        )
        for area in sorted(layout["areas"], key=lambda area: area["part"] == "bridge")
        if area["part"] != "bridge" or area["id"] in values
    ]
    hexes = layout["hexes"]
    xs, ys = zip(*(corner for tile in hexes for corner in tile["corners"]), strict=True)
    box = (min(xs) - 0.1, min(ys) - 0.1, max(xs) - min(xs) + 0.2, max(ys) - min(ys) + 0.2)
    return HeatMap(
        " ".join(f"{value * 100:.0f}" for value in box),
        patches,
        [_points(tile["corners"]) for tile in hexes],
        [
            (tile["id"], round(tile["centre"][0] * 100), round(tile["centre"][1] * 100))
            for tile in hexes
        ],
        top,
    )


def _points(polygon: list[list[float]]) -> str:
    return " ".join(f"{x * 100:.0f},{y * 100:.0f}" for x, y in polygon)

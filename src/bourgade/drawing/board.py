"""A map as SVG: its ground and its borders, for a picture or a chart to draw on."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from math import dist

from bourgade.core.game import Json
from bourgade.drawing import art

RADIUS = 64  # Of a hex, in pixels.
MARGIN = 12
CROSSINGS = ("mill", "wooden_bridge", "stone_bridge")
BORDER = "#4a3520"

Point = tuple[float, float]


class Canvas:
    """A layout's map in pixels, from (0, 0) to (`width`, `height`).

    `areas` are a view's. Draw `ground(areas)`, then any `tint`, then `borders(areas)`.
    """

    def __init__(self, layout: Json) -> None:
        self.hexes: list[Json] = layout["hexes"]
        self.areas: dict[str, Json] = {area["id"]: area for area in layout["areas"]}
        xs, ys = zip(*(corner for tile in self.hexes for corner in tile["corners"]), strict=True)
        self._left, self._top = min(xs), min(ys)
        right, bottom = self.point((max(xs), max(ys)))
        self.width = round(right) + MARGIN
        self.height = round(bottom) + MARGIN

    def point(self, at: Sequence[float]) -> Point:
        """A point of the layout, in pixels."""
        return MARGIN + RADIUS * (at[0] - self._left), MARGIN + RADIUS * (at[1] - self._top)

    def centre(self, area: str) -> Point:
        return self.point(self.areas[area]["centre"])

    def standing(self, areas: Mapping[str, Json]) -> list[str]:
        """The areas that exist, bridges last: a bridge's area exists once one stands there."""
        land = [name for name, area in self.areas.items() if area["part"] != "bridge"]
        return land + [name for name in self.areas if _crossing(areas[name])]

    def ground(self, areas: Mapping[str, Json], motifs: bool = True) -> str:
        """Every area in its terrain's colour, with the motif that tells it apart without one."""
        patterns: dict[str, str] = {}
        shapes = []
        for name in self.standing(areas):
            terrain = areas[name]["terrain"] or "hidden"
            if crossing := _crossing(areas[name]):
                shapes.append(self.tint(name, "#d3cdbf" if "stone" in crossing else "#cfa068"))
            elif motifs:
                patterns[terrain] = _pattern(terrain)
                shapes.append(self.tint(name, f"url(#bourgade-{terrain})"))
            else:
                shapes.append(self.tint(name, art.terrain(terrain)["ground"]))
        return f"<defs>{''.join(patterns.values())}</defs>{''.join(shapes)}"

    def tint(self, area: str, fill: str, opacity: float = 1, title: str = "") -> str:
        """An area's shape in one paint. `title` is plain text, shown under the pointer."""
        tip = f"<title>{escape(title)}</title>" if title else ""
        paint = f'fill="{escape(fill)}" fill-opacity="{opacity:.3g}"'
        return f'<path d="{self._outline(self.areas[area]["polygon"])}" {paint}>{tip}</path>'

    def borders(self, areas: Mapping[str, Json]) -> str:
        """The lines between areas and between hexes, and the name of each area on land."""
        inner = "".join(self._outline(self.areas[name]["polygon"]) for name in self.standing(areas))
        outer = "".join(self._outline(tile["corners"]) for tile in self.hexes)
        names = "".join(
            self._name(area) for area in self.areas.values() if area["part"] in ("land", "bank")
        )
        return (
            f'<g fill="none" stroke="{BORDER}" stroke-linejoin="round">'
            f'<path d="{inner}" stroke-width=".6"/><path d="{outer}" stroke-width="2"/></g>'
            f'<g font-size="9" fill="{BORDER}" text-anchor="middle">{names}</g>'
        )

    def _outline(self, corners: Iterable[Sequence[float]]) -> str:
        return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in map(self.point, corners)) + "z"

    def _name(self, area: Json) -> str:
        """It goes under the highest long edge, out of the way of what stands in the middle."""
        corners = [self.point(corner) for corner in area["polygon"]]
        edges = zip(corners, corners[1:] + corners[:1], strict=True)
        _, y, x = min(
            (dist(a, b) < RADIUS / 4, (a[1] + b[1]) / 2, (a[0] + b[0]) / 2) for a, b in edges
        )
        centre = self.centre(area["id"])
        share = 9 / dist((x, y), centre)
        x, y = x + (centre[0] - x) * share, y + (centre[1] - y) * share
        return f'<text x="{x:.1f}" y="{y + 3:.1f}">{escape(area["id"])}</text>'


def document(width: float, height: float, body: str, title: str) -> str:
    """A whole SVG image. It stands alone as a file, and shrinks to fit a page."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height:.0f}" '
        f'width="{width:.0f}" height="{height:.0f}" style="max-width:100%;height:auto" role="img" '
        f'font-family="Georgia, serif"><title>{escape(title)}</title>{body}</svg>'
    )


def _crossing(area: Json) -> str | None:
    return next((piece["piece"] for piece in area["pieces"] if piece["piece"] in CROSSINGS), None)


def _pattern(terrain: str) -> str:
    paint = art.terrain(terrain)
    size = RADIUS * paint["size"]
    gap = max(RADIUS * min(paint["gap"], 0.8), size)
    motifs = "".join(
        f'<g transform="translate({at:.1f} {at:.1f}) scale({size / 48:.3f})">{paint["motif"]}</g>'
        for at in (0, 0.8 * gap)
    )
    side = f"{0.8 * gap + max(0.8 * gap, size):.1f}"
    return (
        f'<pattern id="bourgade-{terrain}" patternUnits="userSpaceOnUse" width="{side}" '
        f'height="{side}"><rect width="{side}" height="{side}" fill="{paint["ground"]}"/>'
        f'<g opacity=".55">{motifs}</g></pattern>'
    )

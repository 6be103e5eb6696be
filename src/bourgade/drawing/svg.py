"""A view as an SVG picture: the board with all that stands on it, and a panel of the seats."""

from collections import Counter
from html import escape
from math import cos, dist, sin, tau
from textwrap import wrap

from bourgade.core.game import Game, Json
from bourgade.drawing import art
from bourgade.drawing.board import MARGIN, Canvas, Point, document
from bourgade.drawing.captions import Captions, Stack, stacks

PANEL = 300  # Its width in pixels, which holds LETTERS of small text.
LETTERS = 40
LINE = 18
TOKEN = 40  # The width of a thing that has room.


class Picture(str):
    """SVG text that a notebook shows as an image."""

    def _repr_svg_(self) -> str:
        return str(self)


def draw(game: Game, view: Json) -> Picture:
    captions = Captions(game, view)
    canvas = Canvas(captions.layout)
    things = stacks(view)
    parts = [canvas.ground(view["areas"])]
    if (asked := view["prompt"].get("area")) in canvas.areas:
        parts.append(canvas.tint(asked, "#ffdd33", 0.5))
    parts.append(canvas.borders(view["areas"]))
    parts += [_area(canvas, captions, name, things[name]) for name in canvas.areas]
    panel, bottom = _panel(captions, canvas.width + MARGIN)
    paper = f'<rect width="100%" height="100%" fill="{art.PAPER}"/>'
    body = paper + "".join(parts) + panel
    height = max(canvas.height, bottom)
    return Picture(document(canvas.width + PANEL, height, body, captions.title()))


def _area(canvas: Canvas, captions: Captions, name: str, things: Counter[Stack]) -> str:
    spots, width = _spots(canvas, name, len(things))
    drawn = []
    for (x, y), (stack, count) in zip(spots, things.items(), strict=True):
        tip = f"{name}: {captions.stack(stack, count)}"
        if stack.seat is not None:
            tip += f" ({captions.seats[stack.seat]})"
        kind = captions.layout["kinds"][stack.name] if stack.category == "kind" else {}
        figure = art.figure(stack.category, stack.name, kind.get("type"), "any")
        if own := captions.layout.get("pictures", {}).get(stack.category, {}).get(stack.name):
            figure = art.figure("any", own)
        if kind and stack.seat is not None:
            figure = art.token(stack.seat, figure)
        if stack.active:
            figure = f'<circle cx="24" cy="24" r="29" fill="#ffdd33"/>{figure}'
        if count > 1:
            figure += _badge(42, art.INK, count)
        if stack.wounds:
            figure += _badge(6, "#b03a2a", captions.hp(stack) - stack.wounds)
        for piece in stack.carries[:1]:
            own = captions.layout["pictures"]["piece"].get(piece)
            load = art.figure("any", own) if own else art.figure("piece", piece)
            figure += f'<g transform="translate(-6 22) scale(.5)">{load}</g>'
        size = min(width, 0.6 * TOKEN) if stack.category == "order" else width
        drawn.append(f"<g><title>{escape(tip)}</title>")
        drawn.append(f"{art.placed(figure, x, y, size, stack.seat)}</g>")
    return "".join(drawn)


def _spots(canvas: Canvas, area: str, count: int) -> tuple[list[Point], float]:
    """Where so many things go, in a ring along the area's length, and how wide each may be."""
    x, y = centre = canvas.centre(area)
    corners = [canvas.point(corner) for corner in canvas.areas[area]["polygon"]]
    if count <= 1:
        return [centre] * count, TOKEN
    far = max(corners, key=lambda corner: dist(corner, centre))
    length = dist(far, centre)
    along = (far[0] - x) / length, (far[1] - y) / length
    across = min(dist(corner, centre) for corner in corners)
    spots = []
    for index in range(count):
        a = (0.32 if count == 2 else 0.44) * length * cos(tau * index / count)
        b = 0.42 * across * sin(tau * index / count)
        spots.append((x + a * along[0] - b * along[1], y + a * along[1] + b * along[0]))
    nearest = min(dist(spots[index - 1], spots[index]) for index in range(count))
    return spots, max(14, min(TOKEN, 0.92 * nearest))


def _badge(x: int, fill: str, number: int) -> str:
    return (
        f'<circle cx="{x}" cy="6" r="10" fill="{fill}" stroke="{art.PAPER}"/>'
        f'<text x="{x}" y="11.5" font-size="15" font-family="sans-serif" font-weight="bold" '
        f'text-anchor="middle" fill="{art.PAPER}" stroke="none">{number}</text>'
    )


def _panel(captions: Captions, left: int) -> tuple[str, int]:
    """The captions in a column, and how far down they reach."""
    parts: list[str] = []
    y = MARGIN

    def write(text: str, style: str = "", indent: int = 0) -> None:
        nonlocal y
        for line in wrap(text, LETTERS - 10 * ("bold" in style)):
            y += LINE
            parts.append(f'<text x="{left + indent}" y="{y}" {style}>{escape(line)}</text>')

    write(captions.title(), 'font-weight="bold" font-size="15"')
    write(captions.question(), 'font-style="italic"')
    for line in captions.commons():
        write(line)
    for seat in range(len(captions.seats)):
        y += LINE // 2
        parts.append(art.placed(art.emblem(seat), left + 8, y + LINE - 5, 16, seat))
        write(captions.heading(seat), 'font-weight="bold"', 22)
        for line in captions.holdings(seat):
            write(line)
    return f'<g font-size="13" fill="{art.INK}">{"".join(parts)}</g>', y + MARGIN

"""The client's pictures, which `npm run art` copies to art.json. Each is on a 48-unit square."""

import json
from functools import cache
from importlib.resources import files

from bourgade.core.game import Json

INK = "#2b2118"
PAPER = "#fdf8ea"


@cache
def _art() -> Json:
    art: Json = json.loads((files("bourgade.drawing") / "art.json").read_bytes())
    return art


def colour(seat: int | None) -> str:
    """The paint of a seat, or of what belongs to nobody."""
    return str(_art()["nobody"] if seat is None else _art()["seats"][seat]["colour"])


def terrain(name: str | None) -> Json:
    """A terrain's `ground` colour, and its `motif` with a `size` and a `gap` in hex radii."""
    paint: Json = _art()["terrains"][name or "hidden"]
    return paint


def figure(category: str, *names: str | None) -> str:
    """The first of these pictures that exists, or the one for an unknown thing."""
    table = _art()["pictures"][category]
    return str(next((table[name] for name in names if name in table), _art()["unknown"]))


def token(seat: int, art: str) -> str:
    """A figure on its seat's token."""
    return str(_art()["seats"][seat]["token"].replace("{}", art))


def emblem(seat: int) -> str:
    return str(_art()["seats"][seat]["emblem"])


def placed(art: str, x: float, y: float, width: float, seat: int | None = None) -> str:
    """A picture centred on a point, outlined, in a seat's colour."""
    move = f"translate({x - width / 2:.1f} {y - width / 2:.1f}) scale({width / 48:.3f})"
    inked = _art()["ink"].replace("{}", art)
    return f'<g transform="{move}" color="{colour(seat)}">{inked}</g>'

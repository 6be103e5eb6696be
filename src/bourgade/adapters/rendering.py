"""The "ansi" mode of the environments."""

from bourgade.core.errors import BourgadeError
from bourgade.core.game import State


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi"):
        raise BourgadeError(f"render_mode is 'ansi' or None, not {render_mode!r}")
    return render_mode


def readable(state: State, seat: int | None) -> str:
    from bourgade.drawing.text import tell

    return tell(state.get_game(), state.view(seat))


class Printout(str):
    """JSON to a parser, and readable text to `print`, `str`, a format and a notebook."""

    text = ""

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return self.text

    def __format__(self, spec: str) -> str:
        return format(self.text, spec)

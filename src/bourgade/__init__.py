"""Bourgade: the harbour, the wild beasts and the blank map, as an engine.

>>> game = load("harbour", players=4)
>>> game.new_state().player == CHANCE
True
"""

import os

from bourgade.core.errors import BourgadeError, IllegalAction
from bourgade.core.game import CHANCE, OVER, PAINTERS, Game, State

__version__ = "1.2.0"
__all__ = ["CHANCE", "OVER", "BourgadeError", "Game", "IllegalAction", "State", "load", "picture"]


def load(
    game: str | os.PathLike[str],
    *,
    players: int | None = None,
    blank_map: bool | None = None,
    difficulty: str | None = None,
) -> Game:
    """The game of a built-in name or of a scenario file; an option left out takes its default."""
    from bourgade.scenario import load_game

    return load_game(game, players=players, blank_map=blank_map, difficulty=difficulty)


def picture(state: State, seat: int | None = None) -> str:
    """What a seat sees, or a spectator, as SVG text that a notebook displays.

    >>> picture(load("princes").new_state())[:4]
    '<svg'
    """
    from bourgade.drawing.svg import draw

    if not isinstance(state, State):
        raise BourgadeError(f"picture draws a State, not a {type(state).__name__}")
    return draw(state.get_game(), state.view(seat))


PAINTERS.append(picture)

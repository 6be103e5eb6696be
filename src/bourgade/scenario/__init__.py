"""Reads scenario files and compiles them into games."""

import importlib
import os
import tomllib
from pathlib import Path

from bourgade.core.game import Game, Json

BUILT_IN = ("harbour", "beasts", "beasts-river", "princes")
DATA = Path(__file__).parent.parent / "data"


def load_game(
    source: str | os.PathLike[str], *, players: int | None = None, blank_map: bool | None = None
) -> Game:
    """The game of a built-in name or of a file."""
    path = DATA / f"{source}.toml" if source in BUILT_IN else Path(source)
    return game_of(tomllib.loads(path.read_text("utf-8")), players=players, blank_map=blank_map)


def game_of(document: Json, *, players: int | None = None, blank_map: bool | None = None) -> Game:
    """The game of a scenario that is already read, such as the one inside a record."""
    rules = document["rules"]
    if players is None:
        players = {"harbour": 4, "beasts": 3, "princes": 2}[rules]
    if blank_map is None:
        blank_map = rules == "princes"
    module = importlib.import_module(f"bourgade.games.{rules}.game")
    game: Game = module.build(document, players, blank_map)
    return game

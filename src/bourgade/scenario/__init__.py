"""Reads and checks scenario files, and compiles them into games.

The checker is imported on first use, since a built-in game loads without it.
"""

import copyreg
import importlib
import json
import os
from functools import lru_cache
from typing import Any

from bourgade.core.game import Game, Json
from bourgade.core.revisions import KEY, at_latest_revision, at_revision
from bourgade.games import rule_set
from bourgade.scenario.options import at_difficulty, settle
from bourgade.scenario.sources import PATH_LENGTH, built_in, built_in_name, read_source
from bourgade.schema.problems import ScenarioError, plain

__all__ = ["ScenarioError", "game_of", "load_game", "read_scenario", "validate"]


def load_game(
    source: str | os.PathLike[str],
    *,
    players: int | None = None,
    blank_map: bool | None = None,
    difficulty: str | None = None,
) -> Game:
    """The game of a built-in name or of a file."""
    if name := built_in_name(source):
        document = built_in(name)
    else:
        document = read_scenario(read_source(source), plain(os.fsdecode(source), PATH_LENGTH))
    return _build(at_difficulty(document, difficulty), players, blank_map)


def read_scenario(data: bytes | str, source: str = "") -> Json:
    """The checked document of a file's content. `source` names it in a ScenarioError."""
    from bourgade.scenario.reading import review_file

    return review_file(data).document(source)


def validate(document: Any) -> Json:
    """A canonical copy of untrusted data, or ScenarioError if the engine cannot play it."""
    from bourgade.scenario.reading import review_data

    report = review_data(document)
    report.problems = [problem for problem in report.problems if problem.severity == "fatal"]
    return report.document()


def game_of(document: Any, *, players: int | None = None, blank_map: bool | None = None) -> Game:
    """The game of a scenario that is already read, such as the one inside a record."""
    if isinstance(document, dict) and type(revision := document.get(KEY)) is int and revision > 0:
        document = at_revision(validate(at_latest_revision(document)), revision)
        return _build(document, players, blank_map)
    return _build(validate(document), players, blank_map)


def _build(document: Json, players: object, blank_map: object) -> Game:
    rules = rule_set(document["rules"])
    module = importlib.import_module(f"{rules.package}.rules.game")
    game: Game = module.build(document, *settle(document, players, blank_map))
    game.rule_set = rules
    copyreg.pickle(type(game), _recipe)
    return game


def _recipe(game: Game) -> tuple[Any, ...]:
    """A game is pickled as what it was built from, since compiled tables cannot be."""
    return _rebuild, (json.dumps(game.scenario), game.players, game.blank_map)


@lru_cache(maxsize=16)
def _rebuild(document: str, players: int, blank_map: bool) -> Game:
    """Every pickled state carries its game, and a process builds it once for them all."""
    return _build(json.loads(document), players, blank_map)

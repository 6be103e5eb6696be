"""A scenario as the value of an OpenSpiel parameter.

OpenSpiel restores a game from its name and parameters, joined by commas and brackets. A path could
hold those, and its file could be gone by then, so the parameter holds the scenario itself.
"""

import base64
import json
import zlib
from functools import lru_cache

import bourgade
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Game
from bourgade.scenario import game_of, validate
from bourgade.scenario.options import at_difficulty
from bourgade.scenario.sources import built_in_name
from bourgade.schema.limits import MAX_BYTES

PREFIX = "packed:"


def load(
    scenario: str, players: int | None, blank_map: bool | None, difficulty: str | None
) -> tuple[Game, str]:
    """The game of a name, a path or a packed scenario; and its name, or else its packed form."""
    name = scenario if scenario.startswith(PREFIX) else built_in_name(scenario)
    if name:
        return _unchanging(name, players, blank_map, difficulty), name
    game = bourgade.load(scenario, players=players, blank_map=blank_map, difficulty=difficulty)
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(game.scenario).encode()))
    return game, PREFIX + packed.decode().rstrip("=")


@lru_cache(maxsize=16)
def _unchanging(
    scenario: str, players: int | None, blank_map: bool | None, difficulty: str | None
) -> Game:
    if not scenario.startswith(PREFIX):
        return bourgade.load(scenario, players=players, blank_map=blank_map, difficulty=difficulty)
    try:
        packed = base64.urlsafe_b64decode(scenario.removeprefix(PREFIX) + "==")
        document = json.loads(zlib.decompressobj().decompress(packed, 8 * MAX_BYTES))
    except (ValueError, zlib.error, RecursionError):
        raise BourgadeError("the packed scenario is damaged or cut short") from None
    return game_of(
        at_difficulty(validate(document), difficulty), players=players, blank_map=blank_map
    )

"""A compiled scenario, shared by all the tables that play it."""

import hashlib
import json
from weakref import WeakValueDictionary

from pydantic_core import to_json

from bourgade.core.game import Game, Json
from bourgade.scenario import game_of
from bourgade.words import glossary


class SharedGame:
    """A game, with the parts of every first message that never change already in JSON."""

    def __init__(self, game: Game, document: str) -> None:
        self.game = game
        self.document = document
        self.digest = _digest(document)
        self.layout = game.layout()
        self._reference: dict[str, bytes] = {}

    def reference(self, lang: str) -> bytes:
        """The layout and the glossary, as two members of a JSON object."""
        if lang not in self._reference:
            both = {"layout": self.layout, "glossary": glossary(self.game, lang)}
            self._reference[lang] = to_json(both)[1:-1]
        return self._reference[lang]


_in_use: WeakValueDictionary[tuple[str, int, bool], SharedGame] = WeakValueDictionary()


def shared_game(scenario: Json, players: int, blank_map: bool | None) -> SharedGame:
    """The game of a scenario with these options. It is compiled unless a table is using it."""
    if blank_map is not None:
        found = _in_use.get((_digest(json.dumps(scenario)), players, blank_map))
        if found is not None:
            return found
    game = game_of(scenario, players=players, blank_map=blank_map)
    shared = SharedGame(game, json.dumps(game.scenario))
    return _in_use.setdefault((shared.digest, game.players, game.blank_map), shared)


def local_name(name: Json | str, lang: str) -> str:
    """A scenario's name in a language, or in the one that it has."""
    return name if isinstance(name, str) else str(name.get(lang) or next(iter(name.values())))


def _digest(document: str) -> str:
    return hashlib.sha256(document.encode()).hexdigest()

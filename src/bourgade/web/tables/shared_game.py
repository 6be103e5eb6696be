"""A compiled scenario, shared by all the tables that play it."""

import hashlib
import json
from functools import cache
from typing import Final
from weakref import WeakValueDictionary

import tomli
from pydantic_core import to_json

from bourgade.core.game import Game, Json
from bourgade.scenario import game_of
from bourgade.scenario.sources import BUILT_IN, built_in_text
from bourgade.village.file.workload import most_work
from bourgade.village.words.glossary import glossary

LIGHT_WORK: Final = 500  # Effects in a row, on a map of up to SMALL_MAP hexes.
SMALL_MAP: Final = 50


class SharedGame:
    """A game, with the parts of every first message that never change already in JSON."""

    def __init__(self, game: Game, document: str) -> None:
        self.game = game
        self.document = document
        self.digest = _digest(document)
        self.layout = game.layout()
        # What tells the results of one scenario from another's.
        self.marks = {"scenario": _built_in_of(game.scenario) or self.digest[:16]}
        # Whether a move may take too long for the server's thread. An effect may search the map.
        hexes = len(game.scenario.get("map", {}).get("hexes", ()))
        self.is_heavy = most_work(game.scenario) * max(1, hexes / SMALL_MAP) > LIGHT_WORK
        self._reference: dict[str, bytes] = {}

    def identity(self, lang: str) -> Json:
        scenario = self.game.scenario
        name, difficulty = local_name(scenario["name"], lang), scenario.get("difficulty")
        return {
            "rules": self.game.rules,
            "name": name,
            "difficulty": difficulty,
            "cover": cover_of(scenario),
            **self.marks,
        }

    def speaks(self, lang: str) -> bool:
        return lang in self._reference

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


def cover_of(scenario: Json) -> str:
    """Its picture is a built-in scenario's own, or else that of its rule set."""
    return _built_in_of(scenario) or str(scenario["rules"])


def _built_in_of(scenario: Json) -> str | None:
    return next((name for name, own in _built_in_names() if own == scenario["name"]), None)


@cache
def _built_in_names() -> list[tuple[str, Json]]:
    return [(name, tomli.loads(built_in_text(name))["name"]) for name in BUILT_IN]


def _digest(document: str) -> str:
    return hashlib.sha256(document.encode()).hexdigest()

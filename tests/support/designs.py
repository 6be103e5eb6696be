"""Small scenario files, and random changes to them."""

import copy
import random
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bourgade import CHANCE, OVER, Game
from bourgade.core.hexes import EDGES
from bourgade.scenario import game_of
from bourgade.scenario.dialects import dialect_of, file_part
from bourgade.scenario.options import options_of
from bourgade.village.file import vocabulary

FILES = Path(__file__).parents[1] / "scenario" / "files"
RULES = ("harbour", "beasts", "princes")
JUNK = (None, True, -1, 0, 10**30, 1.5, float("nan"), "", "zz", "\0\ud800", [], [[]], {}, {"a": {}})


def design(rules: str, *replacements: tuple[str, str]) -> str:
    """The text of a small scenario, with the first of each old text replaced."""
    text = (FILES / f"{rules}.toml").read_text("utf-8")
    for old, new in replacements:
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def line_of(text: str, fragment: str) -> int:
    return text[: text.index(fragment)].count("\n") + 1


def mutant(rules: str, rng: random.Random) -> dict[str, Any]:
    """A small scenario after a few changes, most of which its schema allows."""
    document = tomllib.loads(design(rules))
    while document.get("units") and rng.random() < 0.2:
        _drop_unit(document, rng.choice(list(document["units"])))
    whole = dialect_of(document).schema
    names = [*document.get("units", ()), "ogre"]
    for _ in range(rng.randint(1, 6)):
        parent, key, schema = rng.choice(list(_places(document, whole)))
        chance = rng.random()
        junk = copy.deepcopy(rng.choice(JUNK))
        value = junk if chance < 0.03 else _invent(schema, rules, names, rng)
        if isinstance(parent, list):
            parent[key : key + 1] = [] if chance > 0.88 else [value]
        elif chance > 0.88:
            parent.pop(key, None)
        elif key != "rounds":
            parent[key] = value
    return document


def _drop_unit(document: dict[str, Any], kind: str) -> None:
    for table in [document["units"], document.get("army", {})]:
        table.pop(kind, None)
    for setup in document.get("setups", ()):
        setup["units"].pop(kind, None)
    for kinds in document.get("buildings", {}).values():
        kinds[:] = [other for other in kinds if other != kind]
    for side in document.get("sides", {}).values():
        side["forces"] = [force for force in side["forces"] if force["unit"] != kind]


def every_game(document: dict[str, Any]) -> Iterator[Game]:
    options = options_of(document)
    for players in options["players"]:
        for blank_map in options["blank_map"]:
            yield game_of(document, players=players, blank_map=blank_map)


def play_out(game: Game, rng: random.Random) -> int:
    """Play at random from what the views offer, within the game's own bounds; the steps taken."""
    state = game.new_state()
    state.log = []
    steps = 0
    while state.player != OVER:
        steps += 1
        assert steps <= game.max_steps
        assert state.legal and max(state.legal) < game.action_count
        if state.player == CHANCE:
            state.apply(state.sample(rng.random()))
            continue
        actions = state.view(state.player)["actions"]
        assert len({action["text"].lower() for action in actions}) == len(state.legal)
        state.apply(rng.choice(actions)["id"])
    assert len(state.scores()) == game.players
    return steps


def _places(value: Any, schema: dict[str, Any]) -> Iterator[tuple[Any, Any, dict[str, Any]]]:
    """Every place that holds a value, or could."""
    if isinstance(value, list) and "items" in schema:
        for index in range(len(value) + 1):
            yield value, index, schema["items"]
        for item in value:
            yield from _places(item, schema["items"])
    elif isinstance(value, dict) and schema["type"] == "object":
        others = dict.fromkeys([*value, "ogre"], schema["additionalProperties"])
        for key, inner in schema.get("properties", others).items():
            yield value, key, inner
            yield from _places(value.get(key), inner)


def _invent(schema: dict[str, Any], rules: str, names: list[str], rng: random.Random) -> Any:
    def invent(inner: dict[str, Any]) -> Any:
        return _invent(inner, rules, names, rng)

    if "enum" in schema:
        return rng.choice(schema["enum"])
    match schema.get("type"), schema.get("x-reads"):
        case "integer", _:
            low, high = schema["minimum"], schema["maximum"]
            return min(high, rng.choice([low, low, low + 1, low + 2, low + 3, high]))
        case "boolean", _:
            return rng.random() < 0.5
        case "array", _ if schema["items"].get("enum") == list(EDGES):
            return rng.sample(EDGES, 2)
        case "array", _:
            length = min(schema.get("maxItems", 9), schema.get("minItems", 0) + rng.randrange(4))
            return [invent(schema["items"]) for _ in range(length)]
        case "object", _ if "propertyNames" in schema:
            keys = [invent(schema["propertyNames"]) for _ in range(rng.randrange(4))]
            return {key: invent(schema["additionalProperties"]) for key in keys}
        case "object", _:
            return {
                key: invent(inner)
                for key, inner in schema["properties"].items()
                if key in schema.get("required", ()) or rng.random() < 0.5
            }
        case _, "hex":
            return rng.choice("ABCD") + rng.choice("123")
        case _, "area":
            return rng.choice("ABC") + rng.choice("12") + rng.choice("aabbcrx")
        case _, "contents":
            pieces = rng.choices(file_part(rules).vocabulary.pieces, k=rng.randrange(4))
            return " ".join([rng.choice(vocabulary.TERRAINS), *pieces])
        case _, "dice":
            return "".join(rng.choices("KRYWG", k=rng.randrange(7)))
        case _, "trait":
            trait = rng.choice(vocabulary.TRAITS)
            return (
                f"{trait} {rng.choice([1, 2, 8])}" if trait in vocabulary.RANKED_TRAITS else trait
            )
    return rng.choice(names or ["ogre"])

"""Digests: a game as a release played it, with a hash of all that each step showed.

A later release may add keys to what it shows, so a digest keeps the shape that its release gave
each view and event, and only those keys are hashed. Action numbers may change, so none is hashed.
"""

import gzip
import hashlib
import json
from pathlib import Path

from support.former import FORMER

import bourgade
from bourgade.adapters.observation import Encoder
from bourgade.scenario import game_of

FOLDER = Path(__file__).parent.parent / "fixtures" / "digests"
WITH_FORMER_MAPS = ("78a9584", "8eb5ac4")  # The commits of releases 1.0.0 and 1.1.0.
PARTS = ("legal texts", "chances", "views", "events", "observation")
TAGS = ("event", "verb", "id")  # The keys that say which sort of thing a table is.


def read_digest(path):
    digest = json.loads(gzip.decompress(path.read_bytes()))
    name = digest["scenario"]
    if path.parent.name in WITH_FORMER_MAPS and isinstance(name, str):
        digest["scenario"] = str(FORMER.get(name, name))
    return digest


def game_for(digest):
    """A built-in scenario is stored by its name, so a change to its file shows too."""
    load = bourgade.load if isinstance(digest["scenario"], str) else game_of
    return load(digest["scenario"], **digest["options"])


def showings(game, steps):
    """For each position of a game, what it shows, in the order of PARTS."""
    encoder = Encoder(game)
    state = game.new_state()
    for number, step in enumerate([*steps, None]):
        events, state.log = state.log or [], []
        seat = state.player if state.player >= 0 else number % game.players
        views = [state.view(seat)]
        if number % 16 == 0 or step is None:
            views += [state.view(None), state.view((seat + 1) % game.players)]
        if step is None:
            views += [game.layout(), {"id": "outcome", **state.outcome()}]
        observation = encoder.encode(views[0])
        for view in views:
            for action in view.get("actions", []):
                del action["id"]
        texts = [state.action_text(action) for action in state.legal_actions()]
        chances = [(state.action_text(action), odds) for action, odds in state.chance_outcomes()]
        yield texts, chances, views, events, observation
        if step is not None:
            state.apply(state.parse_action(step))


def learn(shape, value):
    """Add the keys of some data to a shape: for each sort of table, each key's own shape."""
    if isinstance(value, list):
        for item in value:
            learn(shape, item)
    elif isinstance(value, dict):
        keys = shape.setdefault(_sort(value), {})
        for key, item in value.items():
            learn(keys.setdefault(key, {}), item)


def hashes(shown, shapes):
    texts, chances, views, events, observation = shown
    data = [texts, chances, _known(shapes["views"], views), _known(shapes["events"], events)]
    parts = [json.dumps(part, sort_keys=True).encode() for part in data] + [observation.tobytes()]
    return " ".join(hashlib.sha1(part).hexdigest()[:4] for part in parts)


def _sort(table):
    if "polygon" in table or "corners" in table:
        return ""
    return next((table[tag] for tag in TAGS if isinstance(table.get(tag), str)), "")


def _known(shape, value):
    if not shape:
        return value
    if isinstance(value, list):
        return [_known(shape, item) for item in value]
    if isinstance(value, dict):
        keys = shape.get(_sort(value), {})
        return {key: _known(keys[key], item) for key, item in value.items() if key in keys}
    return value

"""Finds a scenario's content from a built-in name or a path."""

import os
from copy import deepcopy
from functools import cache

import tomli

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.games import RULE_SETS
from bourgade.schema.limits import MAX_BYTES
from bourgade.schema.problems import _, listed, plain, shown
from bourgade.schema.vocabulary import COMMON, Vocabulary, advice

_FILES = {name: path for rules in RULE_SETS.values() for name, path in rules.scenarios.items()}
BUILT_IN = tuple(_FILES)
PATH_LENGTH = 300  # The most that a message shows.


def built_in_text(name: str) -> str:
    """The file of a built-in scenario."""
    if name not in BUILT_IN:
        guess = _names().nearest(name, BUILT_IN) if isinstance(name, str) else None
        message = _("There is no built-in game called {name}.").format(name=shown(name))
        raise BourgadeError(f"{message} {advice(guess, BUILT_IN)}")
    return _FILES[name].read_text("utf-8")


def built_in(name: str) -> Json:
    """The document of a built-in scenario.

    Only a script needs the checker, for its short forms. The other files are
    canonical, but for place names that are the same in both languages.
    """
    document = tomli.loads(built_in_text(name))
    if "events" in document or "actions" in document:
        return deepcopy(_tidied(name))
    for tile in document.get("map", {}).get("hexes", ()):
        if isinstance(tile.get("name"), str):
            tile["name"] = dict.fromkeys(("en", "fr"), tile["name"])
    return document


@cache
def _tidied(name: str) -> Json:
    from bourgade.scenario.reading import review_file

    return review_file(built_in_text(name)).document(name)


def built_in_name(source: object) -> str | None:
    """The built-in scenario that is meant. Only its exact name comes before a file's."""
    if isinstance(source, os.PathLike) and not os.path.exists(source):
        source = os.fspath(source)
    if not isinstance(source, str):
        return None
    if source in BUILT_IN:
        return source
    if os.path.isfile(source):
        return None
    typed = source[:PATH_LENGTH]
    return COMMON.recognise(typed, BUILT_IN) or _names().recognise(typed, BUILT_IN)


def _names() -> Vocabulary:
    from bourgade.scenario.dialects import game_names

    return game_names()


def read_source(source: object) -> bytes:
    """The content of a built-in scenario or of a file, cut just past the limit on size."""
    if name := built_in_name(source):
        return built_in_text(name).encode()
    if not isinstance(source, str | os.PathLike) or not os.fspath(source):
        message = _("A game is the path of a scenario file or one of {names}, not {value}.")
        raise BourgadeError(message.format(names=listed(BUILT_IN), value=shown(source)))
    path = os.path.expanduser(os.fsdecode(source))
    name = plain(path, PATH_LENGTH)
    if os.path.isdir(path):
        raise BourgadeError(_("{path} is a folder, not a scenario file.").format(path=name))
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise BourgadeError(_not_found(path, name)) from None
    except OSError as error:
        message = _("{path} cannot be read: {reason}.")
        raise BourgadeError(message.format(path=name, reason=error.strerror)) from None


def _not_found(path: str, name: str) -> str:
    guess = f"{name}.toml" if os.path.isfile(f"{path}.toml") else None
    if "." in path or os.sep in path:
        message = _("The file {path} does not exist.").format(path=name)
        return f"{message} {advice(guess, BUILT_IN)}" if guess else message
    message = _('There is no game or file called "{name}".').format(name=name)
    games = _("The built-in games are {names}.").format(names=listed(BUILT_IN))
    guess = guess or _names().nearest(path, BUILT_IN)
    return f"{message} {advice(guess, BUILT_IN)} {games}" if guess else f"{message} {games}"

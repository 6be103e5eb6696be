"""The options that a scenario allows."""

import operator
from typing import SupportsIndex

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.games import rule_set
from bourgade.schema.problems import _, listed, shown
from bourgade.village.script.grammar import DIFFICULTIES


def options_of(document: Json) -> Json:
    """The allowed values and the default of each option, for a checked document."""
    rules = rule_set(document["rules"])
    players, blank_map = rules.players(document), rules.blank_map(document)
    return {
        "players": sorted(players),
        "default_players": players[0],
        "blank_map": sorted(blank_map),
        "default_blank_map": blank_map[0],
        "difficulties": DIFFICULTIES.copy() if "difficulty" in document else [],
        "default_difficulty": document.get("difficulty"),
    }


def at_difficulty(document: Json, difficulty: object) -> Json:
    """The scenario with this one in force. It travels in the scenario, and so in a record."""
    if difficulty is None:
        return document
    if "difficulty" not in document:
        raise BourgadeError(_("This scenario has no difficulties."))
    if difficulty not in DIFFICULTIES:
        message = _("The difficulty is one of {words}, not {value}.")
        raise BourgadeError(message.format(words=listed(DIFFICULTIES), value=shown(difficulty)))
    return document | {"difficulty": difficulty}


def settle(document: Json, players: object, blank_map: object) -> tuple[int, bool]:
    """The options to play with. None stands for the default."""
    options = options_of(document)
    players = options["default_players"] if players is None else players
    blank_map = options["default_blank_map"] if blank_map is None else blank_map
    if isinstance(players, bool) or not isinstance(players, SupportsIndex):
        message = _("The number of players must be a whole number, not {value}.")
        raise BourgadeError(message.format(value=shown(players)))
    count = operator.index(players)
    if count not in options["players"]:
        message = _("This scenario is for {allowed} players, not {value}.")
        raise BourgadeError(message.format(allowed=_either(options["players"]), value=shown(count)))
    if _is_numpy_bool(blank_map):
        blank_map = bool(blank_map)
    if not isinstance(blank_map, bool):
        message = _("blank_map must be true or false, not {value}.")
        raise BourgadeError(message.format(value=shown(blank_map)))
    if blank_map not in options["blank_map"]:
        raise BourgadeError(_("The blank map is not an option of this scenario."))
    return count, blank_map


def _is_numpy_bool(value: object) -> bool:
    return getattr(value, "dtype", None) == "bool" and getattr(value, "ndim", None) == 0


def _either(counts: list[int]) -> str:
    if len(counts) == 1:
        return str(counts[0])
    return _("{first} or {last}").format(first=listed(counts[:-1]), last=counts[-1])

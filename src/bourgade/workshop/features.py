"""What happened in a game, counted from its events by the `gauges` part of its rule set."""

from collections import Counter
from functools import lru_cache

from bourgade.core.game import Game, Json, State
from bourgade.core.trace import Trace
from bourgade.games import rule_set
from bourgade.text.gauges import Feature, Gauges

PLACES = ("moves", "attacks")  # The categories whose ids are areas.
LEFT = "left"  # Areas too, counted only to know where nobody ever stood.
PLACE_OF_EVENT = {"move": "moves", "advance": "moves", "attack": "attacks"}


@lru_cache
def gauges_of(rules: str) -> Gauges:
    return rule_set(rules).part("gauges", Gauges)


def trace_of(game: Game, state: State, points: list[dict[str, int]]) -> Trace:
    """A finished game that kept its log."""
    return Trace(*_setting(game), state.log or [], points, state.scores(), state.winners())


def count_places(events: list[Json]) -> Counter[Feature]:
    """How many times each area is moved into, and left and attacked."""
    placed = [event for event in events if event["event"] in PLACE_OF_EVENT]
    counts = Counter((PLACE_OF_EVENT[event["event"]], event["to"]) for event in placed)
    return counts + Counter((LEFT, event["from"]) for event in placed if "from" in event)


@lru_cache(maxsize=4)
def _setting(game: Game) -> tuple[Json, Json]:
    return game.layout(), game.new_state().view(None)

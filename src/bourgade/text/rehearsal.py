"""A plan played on a clone, so that what is said or drawn of it comes from what it does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Final

from bourgade.core.game import CHANCE, Json, State

CLOCK: Final = ("turn", "round", "camp")  # What follows one of these is not the plan's doing...
ENDINGS: Final = ("end", "over")  # ...but the end of the game must be known.


@dataclass
class Deed:
    """One choice, with the steps that only complete it, such as the picking of its units."""

    verb: str
    views: list[Json] = field(default_factory=list)  # The seat's, before each step.
    actions: list[Json] = field(default_factory=list)
    events: list[Json] = field(default_factory=list)
    has_twin: bool = False  # Whether another action would have had the same events.
    group: list[Json] = field(default_factory=list)  # The units that set out, if a roll is awaited.
    ambush: float = 0.0  # The chance that a roll leaves its move open to an ambush.

    @property
    def area(self) -> str | None:
        """Where it is aimed."""
        area: str | None = self.actions[0].get("area") or self.views[0]["prompt"].get("area")
        return area


def rehearse(start: State, actions: Sequence[int]) -> list[Deed]:
    """It shows the deciding seat nothing that the seat could not work out."""
    state, seat = start.clone(), start.player
    deeds: list[Deed] = []
    for number in actions:
        view = state.view(seat)
        action = next(each for each in view["actions"] if each["id"] == number)
        before, prompt = state.clone(), view["prompt"]
        events = _play(state, action)
        is_pick = prompt["id"] == "who"
        if not deeds or not (is_pick or _completes(deeds[-1], events)):
            deeds.append(Deed(prompt["for"] if is_pick else action["verb"]))
            deeds[-1].has_twin = any(
                _play(before.clone(), other) == events
                for other in view["actions"]
                if other["verb"] == action["verb"] and other is not action
                if "area" not in other and "unit" not in other
            )
        deeds[-1].views.append(view)
        deeds[-1].actions.append(action)
        deeds[-1].events += events
    if state.player == CHANCE and not deeds[-1].events:
        _look_past_the_roll(state, deeds[-1])
    return deeds


def _play(state: State, action: Json) -> list[Json]:
    state.log = []
    state.advance(action["id"])
    log, state.log = state.log, None
    events = [{key: fact for key, fact in event.items() if key != "secret"} for event in log]
    # A game may open its turn with the first choice of that turn.
    while events and events[0]["event"] in CLOCK and _has(events, action["verb"]):
        del events[0]
    own = list(takewhile(lambda event: event["event"] not in CLOCK, events))
    return own + [event for event in events[len(own) :] if event["event"] in ENDINGS]


def _has(events: list[Json], verb: str) -> bool:
    """Whether the verb's own event is there. The game's `end` is not that of a turn."""
    return verb not in ENDINGS and any(event["event"] == verb for event in events)


def _completes(deed: Deed, events: list[Json]) -> bool:
    """Whether these are the events that a choice was waiting for, as a recruit for its place."""
    return not deed.events and _has(events, deed.verb)


def _look_past_the_roll(state: State, deed: Deed) -> None:
    """A move that waits for a die is told as it goes when the die is kind."""
    deed.group = [unit for unit in state.view(None)["units"] if unit["selected"]]
    if deed.verb != "move":
        return
    for outcome, share in state.chance_outcomes():
        events = _play(state.clone(), {"id": outcome, "verb": "roll"})
        if moves := [event for event in events if event["event"] == "move"]:
            deed.events = moves
        else:
            deed.ambush += share

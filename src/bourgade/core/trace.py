"""A finished game, as a report reads it."""

from collections.abc import Iterator
from dataclasses import dataclass

from bourgade.core.game import Json


@dataclass(frozen=True)
class Trace:
    layout: Json
    opening: Json  # A spectator's view before the first step.
    events: list[Json]
    points: list[dict[str, int]]  # By seat, then by source.
    scores: list[int]
    winners: list[int]

    def named(self, *names: str) -> list[Json]:
        """The events that have one of these names."""
        return [event for event in self.events if event["event"] in names]

    def until(self, last_round: int) -> Iterator[Json]:
        """The events up to the end of a round."""
        for event in self.events:
            if event["event"] == "round" and event["round"] > last_round:
                return
            yield event

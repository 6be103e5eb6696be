"""The part of a rule set that says what a simulation counts in its games."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bourgade.core.game import Json
from bourgade.core.trace import Trace
from bourgade.text.locale import N_

Feature = tuple[str, str]  # A category and an id in it.
# One game's part and whole: 3 orders of 20, or 3 fights in 1 game. A run divides their sums.
Reading = tuple[int, int]


class Gauge(NamedTuple):
    """One figure of a run."""

    name: str
    is_share: bool = True  # Otherwise it is a mean.


class Split(NamedTuple):
    """A way to sort the seats by what they did or met, so as to see which of them win."""

    title: str
    names: Mapping[str, str]
    glossary: str = ""  # The glossary's category for the groups that `names` lacks.


class Category(NamedTuple):
    """An event that is counted by one of its facts. Of a list, the first entry counts."""

    title: str
    glossary: str
    event: str
    fact: str


class CountedDeed(NamedTuple):
    name: str
    event: str
    only_if: str = ""  # For a try that may fail, the fact that says that it did not.


class Gauges:
    """What suits any game. Names are marked with N_, and translated where they are shown."""

    gauges: Mapping[str, Gauge] = {
        "margin": Gauge(N_("Points between the best score and the next"), is_share=False),
    }
    splits: Mapping[str, Split] = {}
    categories: Mapping[str, Category] = {}
    deeds: Mapping[str, CountedDeed] = {}
    endings: Mapping[str, str] = {"rounds": N_("The last round is played")}
    starts_are_picked = False  # In turn order, so that either may explain the other's wins.

    def read(self, game: Trace) -> dict[str, Reading]:
        """This game's reading of each gauge that applies to its scenario."""
        teams = game.layout.get("teams") or range(len(game.scores))
        ranked = sorted(zip(game.scores, teams, strict=True), reverse=True)
        best, leaders = ranked[0]
        second = next((score for score, team in ranked if team != leaders), best)
        return {"margin": (best - second, 1)}

    def sort_seats(self, game: Trace) -> dict[str, list[str]]:
        """For each split, the group of each seat."""
        return {}

    def offered(self, layout: Json) -> list[Feature]:
        """What a scenario offers, so that a thing that never happens is shown as such."""
        return [("deed", deed) for deed in self.deeds]

    def count(self, events: list[Json]) -> Counter[Feature]:
        """How many times each rule and feature comes up in a game's events."""
        found = Counter(("rule", rule) for event in events for rule in _cited(event))
        by_name: dict[str, list[Json]] = {}
        for event in events:
            by_name.setdefault(event["event"], []).append(event)
        found.update(self._features(by_name))
        return found

    def _features(self, events: dict[str, list[Json]]) -> Iterator[Feature]:
        for key, category in self.categories.items():
            for event in events.get(category.event, ()):
                fact = event[category.fact]
                yield key, fact[0] if isinstance(fact, list) else fact
        for key, deed in self.deeds.items():
            for event in events.get(deed.event, ()):
                if not deed.only_if or event[deed.only_if]:
                    yield "deed", key


def _cited(event: Json) -> list[str]:
    """A scripted rule counts when it is set off, and not again for each of its effects."""
    is_effect = "cause" in event and event["event"] not in ("happen", "use")
    return [] if is_effect else [event["rule"], *event.get("also", ())]

"""The rules that no log entry cites, and that can be told from the entries around them."""

from collections import Counter
from collections.abc import Iterator

from bourgade.core.game import Json, State
from bourgade.skirmish.attack import SUPPORTERS
from bourgade.workshop.features import Feature

WATERS = {"river": "R2", "bridge": "R3", "ford": "R4"}
# The entries that open a stretch of actions. Those that follow `turn` directly are free.
OPENINGS = ("turn", "order", "herd", "play")
GIGANTIC = "W12"


class Uncited:
    """Reads the games of one scenario."""

    def __init__(self, layout: Json) -> None:
        self.rules: str = layout["rules"]
        self.kinds: Json = layout["kinds"]
        self.parts = {area["id"]: area["part"] for area in layout["areas"]}

    def count(self, state: State) -> Counter[Feature]:
        """How many times each of these rules applies in a finished game that kept its log."""
        if self.rules == "princes":
            return Counter()
        return self.count_in(state.log or [], state.view(None)["areas"])

    def count_in(self, events: list[Json], areas: Json) -> Counter[Feature]:
        """The same for some events. `areas` is from a view, for the terrain."""
        found: list[str] = []
        opening = ""
        attack: Json = {}
        for event in events:
            name = event["event"]
            if name in OPENINGS:
                opening = name
                if event.get("order", "activation") != "activation":
                    found.append("C9")
            elif name in ("move", "advance"):
                found += self._move(event, opening)
            elif name == "attack":
                attack = event
                found += self._attack(event, opening, areas[event["to"]]["terrain"])
            elif name == "results" and event["defender"] is not None:
                if any(event["results"].values()):
                    found.append("T7" if self._having("targeting", attack) else "C19")
            elif name == "destroyed":
                found += self._fall(event)
        return Counter(("rule", rule) for rule in found)

    def _move(self, event: Json, opening: str) -> Iterator[str]:
        part = self.parts[event["to"]]
        if self.rules == "harbour":
            if part == "bridge":
                yield "A18"
            if opening == "turn" and event["event"] == "move":
                yield "A29"
        elif opening == "order" and self._has_animals(event):
            yield "W15"
        if part in WATERS:
            yield WATERS[part]

    def _attack(self, event: Json, opening: str, terrain: str) -> Iterator[str]:
        melee = not event["ranged"] and event["rule"] != GIGANTIC
        if melee:
            alike = Counter(self._having("support", event))
            yield from ("T2" for count in alike.values() if count >= SUPPORTERS)
            if self.rules == "harbour" and opening == "turn":
                yield "A29"
        if event["defenders"] and (terrain == "marsh" or (terrain == "rocky" and melee)):
            yield "C18"

    def _fall(self, event: Json) -> Iterator[str]:
        if self.rules == "harbour":
            yield "A11"
        elif self._has_animals(event):
            yield "W18"
        elif event["kinds"][0] in ("griffin", "cockatrice"):
            yield "W9"

    def _having(self, trait: str, event: Json) -> list[str]:
        return [kind for kind in event["kinds"] if trait in self.kinds[kind]["traits"]]

    def _has_animals(self, event: Json) -> bool:
        return any(self.kinds[kind]["type"] == "animal" for kind in event["kinds"])

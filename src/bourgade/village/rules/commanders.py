"""Who has Command, and over whom (C23)."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.village.rules.roster import Roster
from bourgade.village.rules.selector import ANY_UNIT


class Commanders:
    """What the cards say. The lists are by slot."""

    def __init__(self, cards: Json, roster: Roster) -> None:
        self.units = 0  # Those that have Command, or will have it on a later card.
        self.most = [0] * roster.size
        self.range = [0] * roster.size  # In hexes; 0 reaches the adjacent areas.
        self.over = [0] * roster.size
        for slot, kind in enumerate(roster.kind_of):
            command: Json | None = cards[kind.name].get("command")
            if command is not None:
                self.most[slot] = command["units"]
                self.range[slot] = command["range"]
                self.over[slot] = roster.select(command.get("only", ANY_UNIT))
        able = sum([1 << slot for slot in range(roster.size) if self.most[slot]])
        for kind in roster.kinds:
            if able and roster.select(kind.name) & able:
                self.units |= kind.units

    def exempt(self, units: int) -> None:
        """Put these units beyond every Command."""
        self.over = [each & ~units for each in self.over]

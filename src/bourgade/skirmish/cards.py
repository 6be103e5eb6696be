"""Council and Legend cards, as read from a scenario."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json
from bourgade.skirmish.things import bundle, named

NO_EFFECT: Final = 0
FORCED_MARCH: Final = 1
SURE_BLOW: Final = 2
SILVER_TONGUE: Final = 3
HEALING_HERBS: Final = 4
THICK_MIST: Final = 5
MANY_HANDS: Final = 6
VOLUNTEERS: Final = 7
EFFECTS: Final = [
    *["", "forced_march", "sure_blow", "silver_tongue", "healing_herbs", "thick_mist"],
    *["many_hands", "volunteers"],
]


def waits(effect: int) -> bool:
    """Whether an effect is kept for a later moment, rather than carried out at once."""
    return effect == SURE_BLOW or effect == SILVER_TONGUE or effect >= MANY_HANDS


class Card:
    def __init__(self, name: str, entry: Json) -> None:
        self.name = name
        self.title: Json | None = entry.get("name")
        self.count: int = entry.get("count", 1)
        self.cost: int = entry.get("cost", 0)
        self.gain = bundle(entry.get("gain"))
        self.effect = EFFECTS.index(entry.get("effect") or "")

    def layout(self) -> Json:
        return {
            "name": dict(self.title) if self.title else None,
            "count": self.count,
            "cost": self.cost,
            "gain": named(self.gain),
            "effect": EFFECTS[self.effect] or None,
        }


def deck_of(entries: Json) -> list[Card]:
    return [Card(name, entries[name]) for name in sorted(entries)]

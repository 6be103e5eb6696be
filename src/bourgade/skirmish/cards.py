"""Council and Legend cards, as read from a scenario."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.skirmish.kit import Kit


class Card:
    def __init__(self, name: str, entry: Json, kit: Kit) -> None:
        self.name = name
        self.title: Json | None = entry.get("name")
        self.count: int = entry.get("count", 1)
        self.cost: int = entry.get("cost", 0)
        self.gain = kit.bundle(entry.get("gain"))
        self.effect = [effect.name for effect in kit.effects].index(entry.get("effect") or "")
        self.waits = kit.effects[self.effect].waits

    def layout(self, kit: Kit) -> Json:
        return {
            "name": dict(self.title) if self.title else None,
            "count": self.count,
            "cost": self.cost,
            "gain": kit.named(self.gain),
            "effect": kit.effects[self.effect].name or None,
        }


def deck_of(entries: Json, kit: Kit) -> list[Card]:
    return [Card(name, entries[name], kit) for name in sorted(entries)]

"""Council and Legend cards, as read from a scenario."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.village.rules.kit import Kit
from bourgade.village.rules.things import Bundle


class Card:
    def __init__(self, name: str, entry: Json, kit: Kit) -> None:
        self.name = name
        self.title: Json | None = entry.get("name")
        self.count: int = entry.get("count", 1)
        self.cost: int = entry.get("cost", 0)
        self.gain = kit.bundle(entry.get("gain"))
        self.effect = [effect.name for effect in kit.effects].index(entry.get("effect") or "")
        self.waits = kit.effects[self.effect].waits
        self.scripted: bool = len(entry.get("do", [])) > 0
        # A bonus is gained once for each of the things that `per` names, `most` times at most.
        bonus = entry.get("bonus") or {}
        self.per: str = bonus.get("per", "")
        self.bonus = kit.bundle(bonus.get("gain"))
        self.most: int = bonus.get("most", 0)

    def gain_with(self, counted: int) -> Bundle:
        """What it gives to a side that has so many of the things that its bonus counts."""
        total = dict(self.gain)
        for good, amount in self.bonus:
            total[good] = total.get(good, 0) + amount * min(counted, self.most)
        return sorted([(good, amount) for good, amount in total.items() if amount])

    def most_gained(self) -> int:
        return sum([amount for _, amount in self.gain_with(self.most)])

    def layout(self, kit: Kit) -> Json:
        bonus = {"per": self.per, "gain": kit.named(self.bonus), "most": self.most}
        return {
            "name": dict(self.title) if self.title else None,
            "count": self.count,
            "cost": self.cost,
            "gain": kit.named(self.gain),
            "effect": kit.effects[self.effect].name or None,
            "bonus": bonus if self.per else None,
        }


def deck_of(entries: Json, kit: Kit) -> list[Card]:
    return [Card(name, entries[name], kit) for name in sorted(entries)]

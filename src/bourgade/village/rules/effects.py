"""The card effects of the core game. A rule set numbers its own from OWN_EFFECTS."""

from __future__ import annotations

from typing import Final


class Effect:
    def __init__(self, name: str, waits: bool = False) -> None:
        self.name = name
        self.waits = waits  # Whether it is kept for a later moment, and not carried out at once.


NO_EFFECT: Final = 0
FORCED_MARCH: Final = 1
SURE_BLOW: Final = 2
HEALING_HERBS: Final = 3
THICK_MIST: Final = 4
OWN_EFFECTS: Final = 5
EFFECTS: Final = [
    Effect(""),
    Effect("forced_march"),
    Effect("sure_blow", waits=True),
    Effect("healing_herbs"),
    Effect("thick_mist"),
]

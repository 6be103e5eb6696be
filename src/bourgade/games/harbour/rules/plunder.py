"""The Plunder card: a rival who loses a unit to its player loses a token too (L2)."""

from __future__ import annotations

from typing import Final

from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.things import CARGO, GOODS
from bourgade.village.rules.events import emit
from bourgade.village.rules.state import Side

DEAREST_FIRST: Final = CARGO[::-1]


def plunder(s: HarbourState, raider: Side, victim: Side) -> None:
    for good in DEAREST_FIRST:
        if victim.stock[good]:
            victim.stock[good] -= 1
            raider.stock[good] += 1
            if s.log is not None:
                emit(s, "plunder", "L2", raider.seat, {"token": GOODS[good], "rival": victim.seat})
            return

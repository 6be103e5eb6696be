"""What the ship still asks for, and what each village could give it."""

from __future__ import annotations

from typing import Final

from bourgade.bots.features import Sheet, crossed, family, feature, steps
from bourgade.games.harbour.rules.holds import matches, token_of, want_of
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import CARGO, FISH, FLOUR, GOODS
from bourgade.skirmish.state import Side

SLOTS: Final = family("slots", ["left", "left for each seat", "open"])
FEW_SLOTS: Final = steps("slots left by threes", 6)
WANTED: Final = family("wanted now", GOODS)
GLUT: Final = family("goods in all stocks", ["count", "for each slot", "fill the ship"])
CARGOES: Final = family("cargo", ["count", "fits now", "fits later", "wild", "spare", "share"])
SHARE_OF_SLOTS: Final = feature("slots that its cargo can hope for")
LOADS: Final = ["held", "wanted later", "rivals hold it", "slots like it", "could match"]
LOAD: Final = family("", crossed(["load", "bluff"], [*LOADS, "fills the hold", "ends the game"]))


class Ship:
    def __init__(self, goods: int) -> None:
        self.now = [0] * goods  # By good: the open slots of this hold.
        self.later = [0.0] * goods  # Those that the holds to come should have.
        self.open = 0
        self.slots = 0.0  # All that are left in the game.
        self._cargo: list[int] | None = None

    def read(self, s: HarbourState) -> None:
        if s.cargo is self._cargo:
            return
        self._cargo = s.cargo
        holds = s.tables.holds
        self.now = [0] * len(self.now)
        self.later = [0.0] * len(self.now)
        self.open = 0
        for slot in range(len(s.cargo)):
            if s.cargo[slot] == NONE:
                self.now[holds[s.hold][slot]] += 1
                self.open += 1
        to_come = s.tables.holds_to_fill - s.holds_full - (0 if s.hold == NONE else 1)
        share = min(1.0, to_come / max(1, len(s.holds_left)))
        self.slots = float(self.open)
        for hold in s.holds_left:
            for want in holds[hold]:
                self.later[want] += share
                self.slots += share

    def write(self, s: HarbourState, sheet: Sheet) -> None:
        self.read(s)
        sheet.put(SLOTS, self.slots / 20.0)
        sheet.put_count(SLOTS + 1, self.slots / s.game.players)
        sheet.put_count(SLOTS + 2, self.open)
        sheet.put_step(FEW_SLOTS, int(self.slots / 3.0), 6)
        for good in s.wanted:
            sheet.put_count(WANTED + good, self.now[good])
        goods = _all_cargo(s)
        sheet.put_count(GLUT, 0.5 * goods)
        sheet.put(GLUT + 1, min(2.0, goods / max(1.0, self.slots)))
        sheet.put_if(GLUT + 2, goods >= self.slots)

    def write_cargo(self, s: HarbourState, side: Side, sheet: Sheet) -> None:
        total = wild = now = 0
        later = 0.0
        for good in CARGO:
            amount = side.stock[good]
            total += amount
            if good == FISH or good == FLOUR:
                wild += amount
            elif amount:
                fitting = min(amount, self.now[good])
                now += fitting
                later += min(float(amount - fitting), self.later[good])
        if total:
            goods = _all_cargo(s)
            sheet.put(CARGOES, total / 4.0)
            sheet.put_count(CARGOES + 1, now)
            sheet.put_count(CARGOES + 2, later)
            sheet.put(CARGOES + 3, wild / 3.0)
            sheet.put_count(CARGOES + 4, total - wild - now - later)
            sheet.put(CARGOES + 5, total / goods)
            sheet.put(SHARE_OF_SLOTS, total * min(1.0, self.slots / goods) / 4.0)

    def write_load(self, s: HarbourState, side: Side, action: int, sheet: Sheet) -> None:
        token, want = token_of(action), want_of(action)
        first = LOAD if matches(action) else LOAD + len(LOADS) + 2
        rivals = 0
        for other in s.sides:
            if other is not side:
                rivals += other.stock[want]
        sheet.put_count(first, side.stock[token] - 1)
        sheet.put_count(first + 1, self.later[token] + self.now[token])
        sheet.put_count(first + 2, rivals)
        sheet.put_count(first + 3, self.now[want])
        sheet.put_if(first + 4, token != want and side.stock[want] > 0)
        sheet.put_if(first + 5, self.open == 1)
        sheet.put_if(first + 6, self.slots <= 1.0)


def _all_cargo(s: HarbourState) -> int:
    total = 0
    for side in s.sides:
        for good in CARGO:
            total += side.stock[good]
    return total

"""What the ship still asks for, and what each village could give it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from bourgade.bots.features import Sheet, family, feature, steps
from bourgade.games.harbour.rules.holds import matches, token_of, want_of
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import CARGO, FISH, FLOUR, GOODS, WHEAT
from bourgade.village.rules.state import Side

SLOTS_LEFT: Final = feature("slots left")
SLOTS_LEFT_FOR_EACH_SEAT: Final = feature("slots left for each seat")
SLOTS_OPEN: Final = feature("slots open")
FEW_SLOTS: Final = steps("slots left by threes", 6)
WANTED: Final = family("wanted now", GOODS)
GLUT_COUNT: Final = feature("goods in all stocks count")
GLUT_FOR_EACH_SLOT: Final = feature("goods in all stocks for each slot")
GLUT_FILL_THE_SHIP: Final = feature("goods in all stocks fill the ship")
CARGO_COUNT: Final = feature("cargo count")
CARGO_FITS_NOW: Final = feature("cargo fits now")
CARGO_FITS_LATER: Final = feature("cargo fits later")
CARGO_WILD: Final = feature("cargo wild")
CARGO_SPARE: Final = feature("cargo spare")
CARGO_SHARE: Final = feature("cargo share")
SHARE_OF_SLOTS: Final = feature("slots that its cargo can hope for")


class LoadColumns:
    """The features of putting a good in a slot."""

    def __init__(self, prefix: str) -> None:
        self.held: i64 = feature(f"{prefix} held")
        self.wanted_later: i64 = feature(f"{prefix} wanted later")
        self.rivals_hold_it: i64 = feature(f"{prefix} rivals hold it")
        self.slots_like_it: i64 = feature(f"{prefix} slots like it")
        self.could_match: i64 = feature(f"{prefix} could match")
        self.fills_the_hold: i64 = feature(f"{prefix} fills the hold")
        self.ends_the_game: i64 = feature(f"{prefix} ends the game")


LOAD: Final = LoadColumns("load")
BLUFF: Final = LoadColumns("bluff")


class Ship:
    def __init__(self, goods: int) -> None:
        self.now = [0] * goods  # By good: the open slots of this hold.
        self.later = [0.0] * goods  # Those that the holds to come should have.
        self.open = 0
        self.slots = 0.0  # All that are left in the game.
        self.goods = 0  # In all stocks, as of the last `write`.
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
        sheet.put(SLOTS_LEFT, self.slots / 20.0)
        sheet.put_count(SLOTS_LEFT_FOR_EACH_SEAT, self.slots / s.game.players)
        sheet.put_count(SLOTS_OPEN, self.open)
        sheet.put_step(FEW_SLOTS, int(self.slots / 3.0), 6)
        for good in s.wanted:
            sheet.put_count(WANTED + good, self.now[good])
        goods = self.goods = _all_cargo(s)
        sheet.put_count(GLUT_COUNT, 0.5 * goods)
        sheet.put(GLUT_FOR_EACH_SLOT, min(2.0, goods / max(1.0, self.slots)))
        sheet.put_if(GLUT_FILL_THE_SHIP, goods >= self.slots)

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
            goods = self.goods
            sheet.put(CARGO_COUNT, total / 4.0)
            sheet.put_count(CARGO_FITS_NOW, now)
            sheet.put_count(CARGO_FITS_LATER, later)
            sheet.put(CARGO_WILD, wild / 3.0)
            sheet.put_count(CARGO_SPARE, total - wild - now - later)
            sheet.put(CARGO_SHARE, total / goods)
            sheet.put(SHARE_OF_SLOTS, total * min(1.0, self.slots / goods) / 4.0)

    def spare_wheat(self, side: Side) -> float:
        """What the open hold does not ask for, less a village's share of the later ones."""
        return max(0.0, side.stock[WHEAT] - 0.5 * self.now[WHEAT] - 0.25 * self.later[WHEAT])

    def write_load(self, s: HarbourState, side: Side, action: int, sheet: Sheet) -> None:
        token, want = token_of(s, action), want_of(s, action)
        columns = LOAD if matches(s, action) else BLUFF
        rivals = 0
        for other in s.sides:
            if other is not side:
                rivals += other.stock[want]
        sheet.put_count(columns.held, side.stock[token] - 1)
        sheet.put_count(columns.wanted_later, self.later[token] + self.now[token])
        sheet.put_count(columns.rivals_hold_it, rivals)
        sheet.put_count(columns.slots_like_it, self.now[want])
        sheet.put_if(columns.could_match, token != want and side.stock[want] > 0)
        sheet.put_if(columns.fills_the_hold, self.open == 1)
        sheet.put_if(columns.ends_the_game, self.slots <= 1.0)


def _all_cargo(s: HarbourState) -> int:
    total = 0
    for side in s.sides:
        for good in CARGO:
            total += side.stock[good]
    return total

"""The effects that change a number: points, goods, counters and granted traits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bourgade.core.game import Json
from bourgade.script.filters import units_of
from bourgade.script.frames import you_of
from bourgade.script.grammar import ANY_UNIT
from bourgade.script.ledger import MOST, write
from bourgade.script.ops import (
    Op,
)
from bourgade.script.rules import Rule
from bourgade.skirmish.events import unit_facts
from bourgade.skirmish.legend import receive
from bourgade.skirmish.state import Side, Skirmish
from bourgade.skirmish.things import CARD_DRAW, ORDERS
from bourgade.skirmish.traits import BOONS

if TYPE_CHECKING:
    from bourgade.script.program import Program


MOST_ORDERS: Final = 30  # Of one kind in a side's hand, and cards drawn by one effect.


class Score(Op):
    """A team has one row of points."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.points: int = entry["score"]

    def run(self, s: Skirmish, arg: int) -> None:
        cell = self.rule.source + s.game.teams[you_of(arg)]
        before = s.ledger[cell]
        write(s, cell, max(-MOST, min(MOST, before + self.points * self.times(s, arg))))
        if s.log is not None and s.ledger[cell] != before:
            self.rule.tell(s, "score", you_of(arg), {"points": s.ledger[cell] - before})


class Gain(Op):
    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.goods = program.game.kit.bundle(entry["gain"])

    def run(self, s: Skirmish, arg: int) -> None:
        side, times = s.sides[you_of(arg)], self.times(s, arg)
        gain = [(good, min(amount * times, _room(side, good))) for good, amount in self.goods]
        gain = [(good, amount) for good, amount in gain if amount > 0]
        if gain and s.log is not None:
            self.rule.tell(s, "gain", side.seat, {"gain": s.game.kit.named(gain)})
        receive(s, side, gain)


def _room(side: Side, good: int) -> int:
    if good == CARD_DRAW:
        return MOST_ORDERS
    return (MOST_ORDERS if good < ORDERS else MOST) - side.stock[good]


class Spend(Op):
    """Takes as much as the side has."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.goods = program.game.kit.bundle(entry["spend"])

    def run(self, s: Skirmish, arg: int) -> None:
        side = s.sides[you_of(arg)]
        loss = [(good, min(n, side.stock[good])) for good, n in self.goods if side.stock[good]]
        side.pay(loss)
        if loss and s.log is not None:
            self.rule.tell(s, "spend", side.seat, {"loss": s.game.kit.named(loss)})


class Shift(Op):
    """Raises or lowers a counter, which never goes below 0."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.counter: str = entry.get("raise") or entry["lower"]
        self.cell = program.counters[self.counter]
        self.by: int = entry.get("by", 1) * (1 if "raise" in entry else -1)

    def run(self, s: Skirmish, arg: int) -> None:
        before = s.ledger[self.cell]
        value = max(0, min(MOST, before + self.by * self.times(s, arg)))
        write(s, self.cell, value)
        if s.log is not None and value != before:
            facts = {"counter": self.counter, "change": value - before, "value": value}
            self.rule.tell(s, "count", you_of(arg), facts)


class Grant(Op):
    """Its row has the units that each seat has been given the trait for."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.boon = BOONS.index(entry["grant"])
        self.units = units_of(program.game, entry.get("to", ANY_UNIT))
        self.until: str = entry.get("until", "turn")
        self.row = program.ledger.row(self.until)

    def run(self, s: Skirmish, arg: int) -> None:
        side = s.sides[you_of(arg)]
        present = self.place.among(s, side, self.units, arg)
        cell = self.row + side.seat
        write(s, cell, s.ledger[cell] | (self.units if self.place.is_anywhere else present))
        if present and s.log is not None:
            facts = {"trait": BOONS[self.boon], "until": self.until}
            self.rule.tell(s, "grant", side.seat, {**facts, **unit_facts(s, side.seat, present)})

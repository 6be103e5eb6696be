"""The effects that change a number: points, goods, counters and granted traits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bourgade.core.game import Json
from bourgade.village.rules.events import unit_facts
from bourgade.village.rules.hands import receive
from bourgade.village.rules.selector import ANY_UNIT
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import CARD_DRAW, ORDERS, Bundle
from bourgade.village.rules.traits import BOONS
from bourgade.village.script.filters import Units
from bourgade.village.script.frames import you_of
from bourgade.village.script.grammar import is_price
from bourgade.village.script.ledger import MOST, write
from bourgade.village.script.ops import ACTS, UNPAID, Op
from bourgade.village.script.rules import Rule

if TYPE_CHECKING:
    from bourgade.village.script.program import Program


MOST_ORDERS: Final = 30  # Of one kind in a side's hand, and cards drawn by one effect.


class Amount(Op):
    """An effect that asks nothing. A rehearsal plays it, since a later price may depend on it."""

    def forecast(self, s: VillageState, arg: int) -> int:
        raise NotImplementedError

    def rehearse(self, s: VillageState, arg: int) -> int:
        forecast = self.forecast(s, arg)
        if self.rule.has_price:
            self.run(s, arg)
        return forecast


class Score(Amount):
    """A team has one row of points."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.points: int = entry["score"]

    def forecast(self, s: VillageState, arg: int) -> int:
        return ACTS if self.points * self.times(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        cell = self.rule.source + s.game.teams[you_of(arg)]
        before = s.ledger[cell]
        write(s, cell, max(-MOST, min(MOST, before + self.points * self.times(s, arg))))
        if s.log is not None and s.ledger[cell] != before:
            self.rule.tell(s, "score", you_of(arg), {"points": s.ledger[cell] - before})


class Gain(Amount):
    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.goods = program.game.kit.bundle(entry["gain"])

    def due(self, s: VillageState, arg: int) -> Bundle:
        side, times = s.sides[you_of(arg)], self.times(s, arg)
        gain = [(good, min(amount * times, _room(side, good))) for good, amount in self.goods]
        return [(good, amount) for good, amount in gain if amount > 0]

    def forecast(self, s: VillageState, arg: int) -> int:
        for good, _ in self.due(s, arg):
            if good != CARD_DRAW or sum(s.deck) + sum(s.discards):
                return ACTS
        return 0

    def run(self, s: VillageState, arg: int) -> None:
        side, gain = s.sides[you_of(arg)], self.due(s, arg)
        if gain and s.log is not None:
            self.rule.tell(s, "gain", side.seat, {"gain": s.game.kit.named(gain)})
        receive(s, side, gain)


def _room(side: Side, good: int) -> int:
    if good == CARD_DRAW:
        return MOST_ORDERS
    return (MOST_ORDERS if good < ORDERS else MOST) - side.stock[good]


class Spend(Amount):
    """Takes as much as the side has. What has it as its price is offered only if that is all."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.goods = program.game.kit.bundle(entry["spend"])
        self.is_price = is_price(entry)

    def due(self, s: VillageState, arg: int) -> Bundle:
        times = self.times(s, arg)
        return [(good, amount * times) for good, amount in self.goods if times]

    def loss(self, s: VillageState, arg: int) -> Bundle:
        stock = s.sides[you_of(arg)].stock
        return [(good, min(n, stock[good])) for good, n in self.due(s, arg) if stock[good]]

    def forecast(self, s: VillageState, arg: int) -> int:
        if self.is_price:
            return 0 if s.sides[you_of(arg)].affords(self.due(s, arg)) else UNPAID
        return ACTS if self.loss(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        side, loss = s.sides[you_of(arg)], self.loss(s, arg)
        side.pay(loss)
        if loss and s.log is not None:
            self.rule.tell(s, "spend", side.seat, {"loss": s.game.kit.named(loss)})


class Adjust(Amount):
    """Raises, lowers or sets a counter, which never goes below 0."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.counter: str = entry.get("raise") or entry.get("set") or entry["lower"]
        self.cell = program.counters[self.counter]
        self.by: int = entry.get("by", 1) * (1 if "raise" in entry else -1)
        self.sets = "set" in entry
        if self.sets:
            self.by = entry.get("value", 0)

    def value(self, s: VillageState, arg: int) -> int:
        start = 0 if self.sets else s.ledger[self.cell]
        return max(0, min(MOST, start + self.by * self.times(s, arg)))

    def forecast(self, s: VillageState, arg: int) -> int:
        return ACTS if self.value(s, arg) != s.ledger[self.cell] else 0

    def run(self, s: VillageState, arg: int) -> None:
        before, value = s.ledger[self.cell], self.value(s, arg)
        write(s, self.cell, value)
        if s.log is not None and value != before:
            facts = {"counter": self.counter, "change": value - before, "value": value}
            self.rule.tell(s, "count", you_of(arg), facts)


class Grant(Amount):
    """Its row has the units that each seat has been given the trait for."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.boon = BOONS.index(entry["grant"])
        self.units = Units(program.game, entry.get("to", ANY_UNIT))
        self.until: str = entry.get("until", "turn")
        self.row = program.ledger.row(self.until)

    def forecast(self, s: VillageState, arg: int) -> int:
        side = s.sides[you_of(self.units.scene(arg))]
        present = self.place.among(s, side, self.units.of(side.seat, arg), arg)
        return ACTS if present & ~s.ledger[self.row + side.seat] else 0

    def run(self, s: VillageState, arg: int) -> None:
        side = s.sides[you_of(self.units.scene(arg))]
        units = self.units.of(side.seat, arg)
        present = self.place.among(s, side, units, arg)
        cell = self.row + side.seat
        write(s, cell, s.ledger[cell] | (units if self.place.is_anywhere else present))
        if present and s.log is not None:
            facts = {"trait": BOONS[self.boon], "until": self.until}
            self.rule.tell(s, "grant", side.seat, {**facts, **unit_facts(s, side.seat, present)})

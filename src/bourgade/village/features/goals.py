"""What a script makes worth having, worked out by reading it: places, units, pieces and counts.

Worth flows back along a chain. If a porter scores at home, a porter is worth a share of those
points, and so is the action that makes one, and the place where it can be taken. Nothing here says
what to do: it gives the features something to point at, and training does the rest.
"""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import SIDES
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import NOBODY, NOWHERE
from bourgade.village.script.amounts import Gain, Grant, Score, Shift, Spend
from bourgade.village.script.conditions import COUNTER, HAS, HOLDS, PIECES, UNITS, Count, all_met
from bourgade.village.script.filters import Place
from bourgade.village.script.flow import Aim, Block, Choice, Finish, ForSides, RollDie, Say
from bourgade.village.script.frames import scene, you_of
from bourgade.village.script.ops import Op
from bourgade.village.script.placing import Arrange, Deploy, Promote, Tend, Withdraw
from bourgade.village.script.program import Program
from bourgade.village.script.rules import NO_OP, Rule

# Worths are in spreads: about how far a final score tends to lie from the mean.
WIN: Final = 3.0
UNIT: Final = 0.25
GOOD: Final = 0.05
NO_PIECE: Final = -1
WITHDRAWN: Final = 0.1  # Less than a unit lost, since a script that withdraws has its reasons.
FURTHER: Final = 0.6  # The share of a deed's worth that goes to what the deed needs.
PASSES: Final = 4  # The longest chain: an action raises a counter, which gives a good, and so on.

Worth = list[float]  # By seat.


class Spot:
    """Somewhere that it matters for some of a seat's units to be."""

    def __init__(
        self, seat: int, units: int, place: Place, piece: int, worth: Worth, rule: Rule
    ) -> None:
        self.seat = seat
        self.units = units
        self.place = place
        self.piece = piece  # If it is wherever one of these stands.
        self.worth = worth
        self.rule = rule
        # A deed is no goal until what it needs from elsewhere is at hand.
        self.needs = [test for test in rule.tests if _is_deed(rule) and not test.place.is_here]

    def is_live(self, s: VillageState) -> bool:
        rule = self.rule
        if s.round > rule.last_round:
            return False
        if not _is_deed(rule):
            return True
        return (
            rule.uses_left(s, self.seat) > 0
            and s.sides[self.seat].affords(rule.price)
            and all_met(self.needs, s, scene(self.seat, NOBODY, NOWHERE))
        )

    def areas(self, s: VillageState) -> list[int]:
        areas = self.place.areas(s, 0)
        if self.piece == NO_PIECE:
            return areas
        return [area for area in areas if self.piece in s.pieces[area]]


def _is_deed(rule: Rule) -> bool:
    return rule.said.moment == "enter" or rule.said.sort == "action"


class Goals:
    def __init__(self, program: Program, spread: float) -> None:
        self.program = program
        self.spread = spread
        self.teams = program.game.teams
        self.seats = list(range(program.game.players))
        self.spots: list[Spot] = []
        # The worth of one more of a thing, by its sort of count, its owner and its number.
        self.things: dict[tuple[int, int, int], Worth] = {}
        self._found: dict[tuple[int, int, int], Worth] = {}
        self._rule: Rule | None = None  # The one that is being read.
        self._gross = False  # Whether to leave out what effects use up.
        # What a script can bring into play may be a link of a chain.
        self._deployed = 0
        for op in program.ops:
            self._deployed |= op.units if isinstance(op, Deploy) else 0
        self._placed = [op.piece for op in program.ops if isinstance(op, Arrange) and op.adds]
        for _ in range(PASSES):
            self.spots, self._found = [], {}
            for rule in program.rules:
                for you in self.subjects(rule):
                    self._read(rule, you)
            self.things = self._found
        self._found, self._rule = {}, None

    def subjects(self, rule: Rule) -> list[int]:
        return slots(rule.seats) if rule.said.is_personal else [NOBODY]

    def edge(self, worth: Worth, seat: int) -> float:
        """What a seat gains on its rivals."""
        rivals = [worth[other] for other in self.seats if self.teams[other] != self.teams[seat]]
        return worth[seat] - sum(rivals) / len(rivals)

    def of_effects(self, s: VillageState | None, place: int, arg: int) -> Worth:
        """The worth of a list of effects. Without a state, any condition may hold."""
        total = self._nothing()
        while place != NO_OP:
            op = self.program.ops[place]
            worth = self._of_effect(s, op, arg)
            each = op.for_each
            if each is not None and s is None:
                self._credit(each, arg, worth, 1.0)
            _add(total, worth, 1.0 if each is None or s is None else float(op.times(s, arg)))
            place = op.follows
        return total

    def _read(self, rule: Rule, you: int) -> None:
        arg = scene(you, NOBODY, NOWHERE)
        self._rule, self._gross = None, True
        gross = self.of_effects(None, rule.first, arg)
        self._rule, self._gross = rule, False
        worth = self.of_effects(None, rule.first, arg)
        needed = [FURTHER * each for each in gross] if _is_deed(rule) else gross
        for test in rule.tests:
            self._credit_test(test, arg, needed)
        tested = [test.thing for test in rule.tests if test.sort == HAS]
        for good, amount in rule.price:
            if good not in tested:
                self._note(HAS, you, good, needed, 1.0 / amount)
        moment, target = rule.said.moment, rule.target
        if moment == "fall":
            self._credit_units(1 << you, rule.units, worth, -1.0)
        elif moment == "defeat" or moment == "wound":
            self._credit_units(self.program.game.foes[you], rule.units, worth, -1.0)
        elif _is_deed(rule):
            _add(worth, self._of_goods(you, rule.price, 1.0), -1.0)
            if rule.units & ~self._deployed == 0:
                self._credit_units(1 << you, rule.units, needed, 1.0)
            place, piece = rule.place, NO_PIECE
            if target is not None:
                aim = target.test
                place = place if target.place.is_anywhere else target.place
                piece = aim.thing if aim is not None and aim.sort == PIECES else NO_PIECE
                if piece in self._placed:
                    self._note(PIECES, NOBODY, piece, needed, 1.0)
            for test in rule.tests:
                piece = test.thing if test.sort == PIECES and test.place.is_here else piece
            if piece != NO_PIECE or not (place.is_anywhere or place.is_here):
                self.spots.append(Spot(you, rule.units, place, piece, worth, rule))

    def _of_effect(self, s: VillageState | None, op: Op, arg: int) -> Worth:
        you = you_of(arg)
        if isinstance(op, Block):
            return self._of_block(s, op, arg)
        if isinstance(op, Aim):
            return self.of_effects(s, op.then, arg)
        if isinstance(op, Choice):
            options = [self.of_effects(s, option, arg) for option in op.options]
            edges = [self.edge(option, you) for option in options]
            return options[edges.index(max(edges))]
        total = self._nothing()
        if isinstance(op, ForSides):
            for seat in slots(op.who.seats(arg)):
                _add(total, self.of_effects(s, op.then, scene(seat, you, NOWHERE)), 1.0)
        elif isinstance(op, RollDie):
            for face, branch in enumerate(op.branches):
                if SIDES[op.die][face]:
                    _add(total, self.of_effects(s, branch, arg), SIDES[op.die][face] / 6.0)
        elif isinstance(op, Finish):
            losers = op.losers(self.teams, arg)
            return [WIN if losers and not losers >> seat & 1 else 0.0 for seat in self.seats]
        elif isinstance(op, Shift):
            self._change(total, self._thing(COUNTER, NOBODY, op.cell), float(op.by), you)
        elif isinstance(op, Arrange):
            piece = self._thing(PIECES, NOBODY, op.piece)
            self._change(total, piece, op.count if op.adds else -op.count, you)
        elif isinstance(op, Score):
            return self._for(you, op.points / self.spread)
        elif isinstance(op, Gain):
            return self._of_goods(you, op.goods, 1.0)
        elif isinstance(op, Spend):
            return total if self._gross else self._of_goods(you, op.goods, -1.0)
        elif isinstance(op, Deploy):
            total = self._for(you, UNIT * op.count)
            if op.units:
                _add(total, self._thing(UNITS, you, first(op.units)), float(op.count))
        elif isinstance(op, Withdraw):
            return total if self._gross else self._for(you, -WITHDRAWN * op.count)
        elif isinstance(op, Tend):
            return self._for(you, UNIT * (op.count if op.heals else -op.count))
        elif isinstance(op, Grant) or isinstance(op, Promote):  # noqa: SIM101
            return self._for(you, UNIT if isinstance(op, Promote) else 2.0 * GOOD)
        elif not isinstance(op, Say):
            raise NotImplementedError(f"the bots do not know what {type(op).__name__} is worth")
        return total

    def _change(self, total: Worth, thing: Worth, by: float, you: int) -> None:
        """So many more of a thing, or fewer. The gross worth leaves out one that is used up."""
        is_used_up = by < 0.0 and you != NOBODY and self.edge(thing, you) > 0.0
        if not (self._gross and is_used_up):
            _add(total, thing, by)

    def _of_block(self, s: VillageState | None, op: Block, arg: int) -> Worth:
        if s is not None:
            return self.of_effects(s, op.then if all_met(op.tests, s, arg) else op.otherwise, arg)
        gap, total = self.of_effects(s, op.then, arg), self.of_effects(s, op.otherwise, arg)
        _add(gap, total, -1.0)
        for test in op.tests:
            self._credit_test(test, arg, gap)
        _add(total, gap, 0.5 if op.tests else 1.0)
        return total

    def _of_goods(self, you: int, goods: list[tuple[int, int]], sign: float) -> Worth:
        total = self._nothing()
        for good, amount in goods:
            _add(total, self._thing(HAS, you, good), sign * amount)
            _add(total, self._for(you, GOOD), sign * amount)
        return total

    def _credit_test(self, test: Count, arg: int, worth: Worth) -> None:
        """Each of the things that a condition counts gets its share of what hangs on it."""
        start = self.program.ledger.first[test.thing] if test.sort == COUNTER else 0
        share = 1.0 / max(1, test.least - start)
        if not test.least:
            many = start if test.sort == COUNTER else count(test.thing) if test.sort == UNITS else 3
            share = -1.0 / max(1, many - test.most if test.place.is_anywhere else 1)
        self._credit(test, arg, worth, share if test.wanted else -share)

    def _credit(self, test: Count, arg: int, worth: Worth, share: float) -> None:
        seats, rule = test.who.seats(arg), self._rule
        if rule is None:
            return
        if test.sort == COUNTER or test.sort == PIECES:
            self._note(test.sort, NOBODY, test.thing, worth, share)
        elif test.sort == HAS and test.thing >= 0:
            for seat in slots(seats):
                self._note(HAS, seat, test.thing, worth, share)
        elif test.sort == UNITS and test.place.is_anywhere:
            self._credit_units(seats, test.thing, worth, share)
        elif (test.sort == UNITS or test.sort == HOLDS) and not test.place.is_here:
            shared = [share * each for each in worth]
            for seat in slots(seats):
                self.spots.append(Spot(seat, test.thing, test.place, NO_PIECE, shared, rule))
            for seat in self.seats if test.sort == HOLDS else []:
                if all([self.teams[seat] != self.teams[holder] for holder in slots(seats)]):
                    denied = [-each for each in shared]
                    self.spots.append(Spot(seat, test.thing, test.place, NO_PIECE, denied, rule))

    def _credit_units(self, seats: int, units: int, worth: Worth, share: float) -> None:
        for seat in self.seats:
            for slot in slots(units) if seats >> seat & 1 else []:
                self._note(UNITS, seat, slot, worth, share)

    def _note(self, sort: int, owner: int, thing: int, worth: Worth, share: float) -> None:
        _add(self._found.setdefault((sort, owner, thing), self._nothing()), worth, share)

    def _thing(self, sort: int, owner: int, thing: int) -> Worth:
        return self.things.get((sort, owner, thing)) or self._nothing()

    def _for(self, you: int, worth: float) -> Worth:
        return [worth if self.teams[seat] == self.teams[you] else 0.0 for seat in self.seats]

    def _nothing(self) -> Worth:
        return [0.0] * len(self.seats)


def _add(total: Worth, worth: Worth, times: float) -> None:
    for seat in range(len(total)):
        total[seat] += times * worth[seat]


def spread_of(program: Program | None) -> float:
    """A guess at how far a final score lies from the mean, from what each rule can give."""
    total = 0.0
    if program is not None:
        for op in program.ops:
            if isinstance(op, Score):
                rule = op.rule
                rounds = rule.last_round - max(1, rule.first_round) + 1
                times = {"start": 0, "end": 1, "round": rounds, "turn": rounds, "camp": rounds}
                often = min(times.get(rule.said.moment, min(4, count(rule.units))), rule.uses)
                total += (abs(op.points) * often * (1 if op.for_each is None else 2)) ** 2
    return max(1.0, float(0.35 * total**0.5))

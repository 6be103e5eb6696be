"""What a script makes worth having, worked out by reading it: places, units, pieces and counts.

Worth flows back along a chain. If a porter scores at home, a porter is worth a share of those
points, and so is the action that makes one, and the place where it can be taken. Nothing here says
what to do: it gives the features something to point at, and training does the rest.
"""

from __future__ import annotations

from typing import Final, cast

from bourgade.core.dice import SIDES
from bourgade.village.features.spots import Spot, Worth, is_deed
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import ABSENT, NOBODY, NOWHERE
from bourgade.village.rules.tokens import FACE_DOWN, TokenSet
from bourgade.village.script.amounts import Adjust, Gain, Grant, Score, Spend
from bourgade.village.script.conditions import (
    CARRIES,
    COUNTER,
    HAS,
    HIDDEN,
    HOLDS,
    PIECES,
    SHOWS,
    UNITS,
    Count,
    all_met,
)
from bourgade.village.script.filters import Place
from bourgade.village.script.flow import (
    Aim,
    Block,
    Choice,
    Finish,
    ForAreas,
    ForSides,
    RollDie,
    Say,
)
from bourgade.village.script.frames import at_area, here_of, scene, you_of
from bourgade.village.script.grammar import THING_MOMENTS, needs_you
from bourgade.village.script.leading import Activate, Extend, Rally, RallyPoint, Recover
from bourgade.village.script.loads import Carry, Drop
from bourgade.village.script.ops import Op
from bourgade.village.script.picking import Heal, Move, Pick, Replace, Withdraw, Wound
from bourgade.village.script.placing import Deploy, Promote
from bourgade.village.script.program import Program
from bourgade.village.script.rules import NO_OP, Rule
from bourgade.village.script.scenery import Arrange, Damage, Reshape, Shift, Site
from bourgade.village.script.secrets import Clue, RuleOut, TurnUp

# Worths are in spreads: about how far a final score tends to lie from the mean.
WIN: Final = 3.0
UNIT: Final = 0.25
GOOD: Final = 0.05
BREACH: Final = 1.0  # Of a piece that bars the way, to a side that has a means to be rid of it.
MANY: Final = 2.0  # The areas that an `each` is taken to find.
WITHDRAWN: Final = 0.1  # Less than a unit lost, since a script that withdraws has its reasons.
FURTHER: Final = 0.6  # The share of a deed's worth that goes to what the deed needs.
PASSES: Final = 4  # The longest chain: an action raises a counter, which gives a good, and so on.


class Goals:
    def __init__(self, program: Program, spread: float) -> None:
        self.program = program
        self.spread = spread
        self.teams = program.game.teams
        self.seats = list(range(program.game.players))
        self._armies = [
            sum([1 << slot for slot, place in enumerate(side.where) if place != ABSENT])
            for side in cast(VillageState, program.game.new_state()).sides
        ]
        self.spots: list[Spot] = []
        # The worth of one more of a thing, by its sort of count, its owner and its number.
        self.things: dict[tuple[int, int, int], Worth] = {}
        self._found: dict[tuple[int, int, int], Worth] = {}
        self._rule: Rule | None = None  # The one that is being read.
        self._gross = False  # Whether to leave out what effects use up.
        # What a script can bring into play may be a link of a chain.
        self._deployed = 0
        self._placed: list[int] = []
        self._portable: list[int] = []
        for op in program.ops:
            if isinstance(op, Deploy):
                self._deployed |= op.units
            elif isinstance(op, Arrange) and op.adds and op.rule.said.moment != "start":
                self._placed += op.pieces.numbers
            elif isinstance(op, Carry):
                self._portable += op.pieces.numbers
        for _ in range(PASSES):
            self.spots, self._found = [], {}
            for rule in program.rules:
                for you in self.subjects(rule):
                    self._read(rule, you)
            self._credit_breaches()
            self.things = self._found
        self._found, self._rule = {}, None

    def subjects(self, rule: Rule) -> list[int]:
        said = rule.said
        if said.moment in THING_MOMENTS and not needs_you(said.entry) and "side" not in said.entry:
            return [NOBODY]  # It does the same, whoever causes it.
        return slots(self.users(rule)) if said.is_personal else [NOBODY]

    def users(self, rule: Rule) -> int:
        """The seats of a rule. An action is for those that have units to take it, if any has."""
        if rule.said.sort != "action":
            return rule.seats
        able = sum([1 << seat for seat in self.seats if self._armies[seat] & rule.units])
        return rule.seats & able or rule.seats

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

    def of_face(self, tokens: TokenSet, face: int, seat: int) -> Worth:
        """What comes of a seat's turning up a face."""
        total = self._nothing()
        _add(total, self._thing(SHOWS, seat, tokens.cell + face), 1.0)
        _add(total, self._thing(SHOWS, NOBODY, tokens.cell + face), 1.0)
        _add(total, self._thing(HIDDEN, NOBODY, tokens.cell), -1.0)
        return total

    def of_guess(self, s: VillageState, tokens: TokenSet, seat: int) -> Worth:
        """The mean worth of turning up one token now."""
        total, unseen = self._nothing(), tokens.unseen(s.ledger)
        for face, left in enumerate(unseen):
            _add(total, self.of_face(tokens, face, seat), left / max(1, sum(unseen)))
        return total

    def best_face(self, tokens: TokenSet, seat: int) -> int:
        edges = [self.edge(self.of_face(tokens, f, seat), seat) for f in range(len(tokens.faces))]
        return edges.index(max(edges))

    def _credit_breaches(self) -> None:
        """A script that lets a side break what bars its way has put something behind it."""
        kinds = self.program.game.kit.pieces
        found: set[tuple[int, int]] = set()
        for op in self.program.ops:
            for piece in _cleared_by(op) if op.rule.said.sort == "action" else []:
                for seat in slots(self.users(op.rule)) if kinds[piece].blocks else []:
                    found.add((self.teams[seat], piece))
        for team, piece in sorted(found):
            self._note(PIECES, NOBODY, piece, self._for(team, BREACH), -1.0)

    def _read(self, rule: Rule, you: int) -> None:
        arg = scene(you, NOBODY, NOWHERE)
        self._rule, self._gross = None, True
        gross = self.of_effects(None, rule.first, arg)
        self._rule, self._gross = rule, False
        worth = self.of_effects(None, rule.first, arg)
        needed = [FURTHER * each for each in gross] if is_deed(rule) else gross
        for test in rule.tests:
            self._credit_test(test, arg, needed)
        tested = [test.thing for test in rule.tests if test.sort == HAS]
        for good, amount in rule.price:
            if good not in tested:
                self._note(HAS, you, good, needed, 1.0 / amount)
        moment = rule.said.moment
        if moment == "fall":
            self._credit_units(1 << you, rule.units, worth, -1.0)
        elif moment == "defeat" or moment == "wound":
            self._credit_units(self.program.game.foes[you], rule.units, worth, -1.0)
        elif moment == "break":
            self._read_break(rule, you, worth)
        elif moment == "find":
            for tokens in self.program.game.token_sets:
                for face, name in enumerate(tokens.faces):
                    if rule.face in ("", name):
                        self._note(SHOWS, you, tokens.cell + face, worth, 1.0)
        elif is_deed(rule):
            paid = worth.copy()
            _add(worth, self._of_goods(you, rule.price, 1.0), -1.0)
            if rule.units & ~self._deployed == 0:
                self._credit_units(1 << you, rule.units, needed, 1.0)
            # Goods are got in order to be spent, so a deed that is worth its price keeps its pull.
            self._locate(rule, you, paid if self.edge(worth, you) > 0.0 else worth, needed)

    def _read_break(self, rule: Rule, you: int, worth: Worth) -> None:
        """It is read for each side that has an action to damage the piece, or else for all."""
        for piece in rule.pieces.numbers:
            breakers = 0
            for op in self.program.ops:
                if isinstance(op, Damage) and piece in _cleared_by(op):
                    breakers |= self.users(op.rule)
            if you == NOBODY:
                self._note(PIECES, NOBODY, piece, worth, -1.0)
            elif breakers >> you & 1:
                self._note(PIECES, NOBODY, piece, worth, -1.0 / count(breakers & rule.seats))

    def _locate(self, rule: Rule, you: int, worth: Worth, needed: Worth) -> None:
        """Make a spot of where a deed can be done: its place, its target, or what it acts on."""
        spot, target = Spot(you, rule.units, rule.place, worth, rule), rule.target
        if target is not None:
            spot.place = rule.place if target.place.is_anywhere else target.place
            if target.test is not None:
                spot.pieces = target.test.pieces.numbers
            for piece in spot.pieces:
                if (
                    piece in self._placed
                    and self.edge(self._thing(PIECES, NOBODY, piece), you) >= 0
                ):
                    self._note(PIECES, NOBODY, piece, needed, 1.0)
        for test in rule.tests:
            if test.sort == PIECES and len(test.place.near) > 0:
                spot.pieces = test.pieces.numbers
        for op in self.program.ops if rule.said.sort == "action" else []:
            if op.rule is not rule:
                continue
            is_vague = len(spot.pieces) == 0 and spot.place.is_anywhere
            if isinstance(op, TurnUp) and len(op.place.near) > 0:
                names = ", ".join([tokens.name for tokens in op.sets])
                spot.place, spot.is_scattered = Place(self.program.game, names), True
            elif is_vague and (isinstance(op, Carry) or (isinstance(op, Damage) and op.place.near)):
                spot.pieces = op.pieces.numbers
        if len(spot.place.near) > 0:
            grounds = [word.word for word in spot.place.grounds]
            spot.place = Place(self.program.game, ", ".join(grounds) or "anywhere")
        spot.is_scattered = spot.is_scattered or len(spot.pieces) > 0
        can_go = rule.units & ~self.program.game.roster.immobile != 0
        if can_go and (spot.is_scattered or not spot.place.is_anywhere):
            self.spots.append(spot)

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
                _add(total, self.of_effects(s, op.then, scene(seat, you, here_of(arg))), 1.0)
        elif isinstance(op, ForAreas):
            if s is None:
                _add(total, self.of_effects(s, op.then, arg), MANY)
            else:
                for area in op.place.areas(s, arg):
                    _add(total, self.of_effects(s, op.then, at_area(arg, area)), 1.0)
        elif isinstance(op, Pick):
            return self._of_pick(s, op, arg)
        elif isinstance(op, Site):
            return self._of_site(s, op, you)
        elif isinstance(op, Clue):
            return self._of_clue(s, op, arg)
        elif isinstance(op, RollDie):
            for face, branch in enumerate(op.branches):
                if SIDES[op.die][face]:
                    _add(total, self.of_effects(s, branch, arg), SIDES[op.die][face] / 6.0)
        elif isinstance(op, Finish):
            losers = op.losers(self.teams, arg)
            return [WIN if losers and not losers >> seat & 1 else 0.0 for seat in self.seats]
        elif isinstance(op, Adjust):
            before = (self.program.ledger.first if s is None else s.ledger)[op.cell]
            by = op.by - before if op.sets else op.by
            self._change(total, self._thing(COUNTER, NOBODY, op.cell), float(by), you)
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
        elif isinstance(op, Grant) or isinstance(op, Promote):  # noqa: SIM101
            return self._for(you, UNIT if isinstance(op, Promote) else 2.0 * GOOD)
        elif isinstance(op, Rally):
            return self._for(you, 0.5 * UNIT * op.count)
        elif isinstance(op, Activate):
            return self._for(you, 2.0 * GOOD)
        elif isinstance(op, Recover) or isinstance(op, Extend):  # noqa: SIM101
            return self._for(you, GOOD * op.count)
        elif not isinstance(op, Say) and not isinstance(op, RallyPoint):
            raise _unknown(op)
        return total

    def _of_pick(self, s: VillageState | None, op: Pick, arg: int) -> Worth:
        you, total = you_of(arg), self._nothing()
        if s is not None and here_of(arg) != NOWHERE and not op.candidates(s, arg):
            return total
        if isinstance(op, Withdraw):
            return total if self._gross else self._for(you, -WITHDRAWN * op.count)
        if isinstance(op, Heal):
            return self._for(you, UNIT * op.count)
        if isinstance(op, Wound):
            return self._for(you, -(GOOD if op.result == "push" else UNIT) * op.count)
        if isinstance(op, Move):
            return self._for(you, GOOD * op.count)
        if isinstance(op, Replace):
            for heir in slots(op.who.seats(arg))[:1]:
                _add(total, self._of_effect(s, op.arrival, scene(heir, you, NOWHERE)), 1.0)
            _add(total, self._for(you, -UNIT), 0.0 if self._gross else 1.0)
        elif isinstance(op, Carry):
            self._change(total, self._of_pieces(CARRIES, you, op.pieces.numbers), 1.0, you)
        elif isinstance(op, Drop):
            self._change(total, self._of_pieces(CARRIES, you, op.pieces.numbers), -1.0, you)
        else:
            raise _unknown(op)
        return total

    def _of_site(self, s: VillageState | None, op: Site, you: int) -> Worth:
        total = self._nothing()
        if isinstance(op, Arrange):
            piece = self._of_pieces(PIECES, NOBODY, op.pieces.numbers)
            self._change(total, piece, op.count if op.adds else -op.count, you)
            if op.adds and op.pieces.has_stakes and you != NOBODY:
                _add(total, self._for(you, GOOD), 1.0)
        elif isinstance(op, Damage):
            for number in op.pieces.numbers:
                share = min(1.0, op.by / self.program.game.kit.pieces[number].hp)
                share *= (1.0 if op.repairs else -1.0) / len(op.pieces.numbers)
                _add(total, self._thing(PIECES, NOBODY, number), share)
        elif isinstance(op, TurnUp):
            for tokens in op.sets if you != NOBODY else []:
                if s is None:  # In hope, since clues may yet narrow it down.
                    best = self.of_face(tokens, self.best_face(tokens, you), you)
                    _add(total, best, FURTHER / len(op.sets))
                else:
                    _add(total, self.of_guess(s, tokens, you), 1.0 / len(op.sets))
        elif not isinstance(op, Shift) and not isinstance(op, Reshape):
            raise _unknown(op)
        return total

    def _of_clue(self, s: VillageState | None, op: Clue, arg: int) -> Worth:
        """A share of the face that it helps to find, by the share of the tokens that it clears."""
        total, you, tokens = self._nothing(), you_of(arg), op.tokens
        hidden = tokens.size if s is None else len(tokens.showing(s.ledger, FACE_DOWN))
        if you != NOBODY and hidden > 1:
            face = self.of_face(tokens, op.face, you)
            cleared = min(op.count, hidden - 1) / hidden if isinstance(op, RuleOut) else 0.4
            _add(total, face, FURTHER * cleared if self.edge(face, you) > 0.0 else 0.0)
        return total

    def _of_pieces(self, sort: int, owner: int, pieces: list[int]) -> Worth:
        """The mean."""
        total = self._nothing()
        for piece in pieces:
            _add(total, self._thing(sort, owner, piece), 1.0 / len(pieces))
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
        if test.units.is_this:
            seats = 1 << you_of(arg)
        if test.sort == COUNTER:
            self._note(COUNTER, NOBODY, test.thing, worth, share)
        elif test.sort == PIECES or test.sort == CARRIES:
            self._credit_pieces(test, seats, [share * each for each in worth], rule)
        elif test.sort == HIDDEN or test.sort == SHOWS:
            for tokens in test.tokens:
                self._note(test.sort, NOBODY, tokens.cell + max(0, test.thing), worth, share)
        elif test.units.is_this:
            return
        elif test.sort == HAS and test.thing >= 0:
            for seat in slots(seats):
                self._note(HAS, seat, test.thing, worth, share)
        elif test.sort == UNITS and test.place.is_anywhere:
            self._credit_units(seats, test.thing, worth, share)
        elif (test.sort == UNITS or test.sort == HOLDS) and len(test.place.near) == 0:
            shared = [share * each for each in worth]
            for seat in slots(seats):
                self.spots.append(Spot(seat, test.thing, test.place, shared, rule))
            for seat in self.seats if test.sort == HOLDS else []:
                if all([self.teams[seat] != self.teams[holder] for holder in slots(seats)]):
                    denied = [-each for each in shared]
                    self.spots.append(Spot(seat, test.thing, test.place, denied, rule))

    def _credit_pieces(self, test: Count, seats: int, worth: Worth, rule: Rule) -> None:
        """A thing that counts in one place, and can be carried, is worth taking there."""
        is_placed = not test.place.is_anywhere and len(test.place.near) == 0
        for piece in test.pieces.numbers:
            if test.sort == PIECES and not (is_placed and piece in self._portable):
                self._note(PIECES, NOBODY, piece, worth, 1.0)
                continue
            for seat in slots(seats) if test.sort == CARRIES else self.seats:
                if test.sort == CARRIES or self.edge(worth, seat) > 0.0:
                    self._note(CARRIES, seat, piece, worth, FURTHER if is_placed else 1.0)
                    if is_placed:
                        self.spots.append(Spot(seat, test.units.slots, test.place, worth, rule))
                        self.spots[-1].load = [piece]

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


def _cleared_by(op: Op) -> list[int]:
    """The pieces that an effect damages or removes."""
    if isinstance(op, Damage) and not op.repairs:
        return op.pieces.numbers
    return op.pieces.numbers if isinstance(op, Arrange) and not op.adds else []


def _unknown(op: Op) -> NotImplementedError:
    return NotImplementedError(f"the bots do not know what {type(op).__name__} is worth")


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

"""A scenario's script, compiled into effects in one list and rules by moment."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.village.rules.roster import dice_of
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import NOBODY, NOWHERE
from bourgade.village.rules.tokens import FACE_DOWN
from bourgade.village.script.amounts import Adjust, Gain, Grant, Score, Spend
from bourgade.village.script.auras import Aura
from bourgade.village.script.conditions import Count
from bourgade.village.script.defaults import statements
from bourgade.village.script.endings import Claims
from bourgade.village.script.filters import Who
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
from bourgade.village.script.frames import scene
from bourgade.village.script.grammar import (
    EFFECTS,
    ENDING_VERBS,
    MOMENTS,
    ROLLED,
    effects_in,
    verb_of,
)
from bourgade.village.script.leading import Activate, Extend, Rally, RallyPoint, Recover
from bourgade.village.script.ledger import Ledger
from bourgade.village.script.loads import Carry, Drop
from bourgade.village.script.ops import Op
from bourgade.village.script.picking import Heal, Move, Replace, Withdraw, Wound
from bourgade.village.script.placing import Deploy, Promote
from bourgade.village.script.revisions import Revision
from bourgade.village.script.rules import NO_OP, Rule
from bourgade.village.script.scenery import Arrange, Damage, Reshape, Shift
from bourgade.village.script.secrets import RuleOut, Trace, TurnUp


class Program:
    def __init__(self, game: VillageTables) -> None:
        scenario = game.scenario
        self.game = game
        self.ledger = Ledger(game.players)
        counters = scenario.get("counters", {})
        self.counters = {n: self.ledger.cell(counters[n].get("start", 0)) for n in sorted(counters)}
        for tokens in game.token_sets:
            tokens.cell = len(self.ledger.first)
            self.ledger.first += [cell for area in tokens.starts for cell in (area, FACE_DOWN)]
        self.revision = Revision(scenario)
        self.claims = Claims(self.ledger)
        self.ops: list[Op] = []
        self.rules: list[Rule] = []
        self.grants: list[Grant] = []
        self.standards = 0  # The row of the rally points that have moved, if any can.
        for said in statements(scenario):
            self._add(Rule(game, self.ledger, self.counters, said, len(self.rules)))
        self.moments = {m: [r for r in self.rules if r.said.moment == m] for m in MOMENTS}
        self.actions = [rule for rule in self.rules if rule.said.sort in ("action", "level")]
        self.limited = [r for r in self.rules if "uses" in r.said.entry and r.said.is_personal]
        self.sources = [rule for rule in self.rules if rule.scorers]
        self.ties = [Count(game, self.counters, tie, True) for tie in scenario.get("ties", [])]
        self.auras = [
            Aura(game, kind, entry)
            for kind in game.roster.kinds
            for entry in scenario["units"][kind.name].get("grants", [])
        ]

    def card(self, sort: str, name: str) -> Rule:
        return [rule for rule in self.rules if rule.said.sort == sort and rule.said.name == name][0]  # noqa: RUF015

    def path_of(self, rule: Rule, effect: Json) -> int:
        """Which of a rule's effects this is, so that a prompt can point at it."""
        return [each is effect for each in effects_in(rule.said.entry)].index(True)

    def _add(self, rule: Rule) -> None:
        said = rule.said
        self.rules.append(rule)
        if said.ends_the_game():
            rule.ending = len(self.game.kit.endings)
            self.game.kit.endings.append((said.name, said.label))
        if said.scores():
            rule.source = self.ledger.row("game")
        if said.sort == "level":
            rule.first = self.keep(Promote(self, rule, said.entry))
            self.ops[rule.first].follows = self._list(rule, said.entry.get("do", []), rule.seats)
        else:
            seats = rule.concerned(self.game) if self.revision.lists_only_scorers else rule.seats
            seats = self._admitted(said.entry, seats) if said.is_personal else 0
            rule.first = self._list(rule, said.entry["do"], seats)
        target = rule.target
        if target is not None:
            rule.first = self.keep(Aim(self, rule, target, rule.first))

    def _admitted(self, entry: Json, seats: int) -> int:
        """Those of some seats that the `you_are` conditions of a rule or an effect let through."""
        for key in ("if", "unless"):
            for test in entry.get(key, []):
                if "you_are" in test and self.revision.lists_only_scorers:
                    named = 1 << self.game.seat_of(test["you_are"])
                    seats &= named if key == "if" else ~named
        return seats

    def keep(self, op: Op) -> int:
        """Give an effect its place."""
        self.ops.append(op)
        return len(self.ops) - 1

    def _list(self, rule: Rule, effects: list[Json], seats: int) -> int:
        """The place of the first of some effects. `seats` are those that "you" can be."""
        following = NO_OP
        for effect in effects[::-1]:
            place = self._guarded(rule, effect, seats)
            self.ops[place].follows = following
            following = place
        return following

    def _guarded(self, rule: Rule, entry: Json, seats: int) -> int:
        """An effect with its `side`, inside that its `each`, and inside that its conditions."""
        wrapper = ForSides(self, rule, entry) if "side" in entry else None
        if wrapper is not None:
            seats = _reach(wrapper.who, seats)
        verb = verb_of(entry, EFFECTS)
        if verb == "do" or "if" in entry or "unless" in entry:
            block = Block(self, rule, entry)
            admitted = self._admitted(entry, seats)
            if verb == "do":
                block.then = self._list(rule, entry["do"], admitted)
                block.otherwise = self._list(rule, entry.get("otherwise", []), seats)
            else:
                block.then = self.keep(self._effect(rule, verb, entry, admitted))
            place = self.keep(block)
        else:
            place = self.keep(self._effect(rule, verb, entry, seats))
        if "each" in entry:
            place = self.keep(ForAreas(self, rule, entry, place))
        if wrapper is None:
            return place
        wrapper.then = place
        return self.keep(wrapper)

    def _effect(self, rule: Rule, verb: str, entry: Json, seats: int) -> Op:
        if verb == "score":
            rule.scorers |= seats
            return Score(self, rule, entry)
        if verb == "grant":
            self.grants.append(Grant(self, rule, entry))
            return self.grants[-1]
        if verb == "roll":
            return self._roll(rule, entry, seats)
        if verb == "choose":
            choice = Choice(self, rule, entry)
            choice.options = [self._guarded(rule, option, seats) for option in entry["choose"]]
            return choice
        if verb == "gain":
            return Gain(self, rule, entry)
        if verb == "spend":
            return Spend(self, rule, entry)
        if verb in ("raise", "lower", "set"):
            return Adjust(self, rule, entry)
        if verb == "deploy":
            return Deploy(self, rule, entry)
        if verb == "withdraw":
            return Withdraw(self, rule, entry)
        if verb == "wound":
            return Wound(self, rule, entry)
        if verb == "heal":
            return Heal(self, rule, entry)
        if verb == "move":
            return Move(self, rule, entry)
        if verb == "replace":
            return Replace(self, rule, entry)
        if verb == "carry":
            return Carry(self, rule, entry)
        if verb == "drop":
            return Drop(self, rule, entry)
        if verb == "shift":
            return Shift(self, rule, entry)
        if verb in ("damage", "repair"):
            return Damage(self, rule, entry)
        if verb == "terrain":
            return Reshape(self, rule, entry)
        if verb == "turn_up":
            return TurnUp(self, rule, entry)
        if verb == "rule_out":
            return RuleOut(self, rule, entry, entry[verb])
        if verb == "trace":
            return Trace(self, rule, entry, entry[verb])
        if verb in ("place", "remove"):
            return Arrange(self, rule, entry)
        if verb == "rally":
            return Rally(self, rule, entry)
        if verb == "rally_point":
            return RallyPoint(self, rule, entry)
        if verb in ("activate", "shoot"):
            return Activate(self, rule, entry)
        if verb == "extend":
            return Extend(self, rule, entry)
        if verb == "recover":
            return Recover(self, rule, entry)
        if verb == "say":
            return Say(self, rule, entry)
        if verb in ENDING_VERBS:
            return Finish(self, rule, entry)
        raise NotImplementedError(f"the effect {verb!r}")

    def _roll(self, rule: Rule, entry: Json, seats: int) -> Op:
        """Several dice are rolled one after another, each with the effects of its face."""
        otherwise = self._list(rule, entry.get("otherwise", []), seats)
        branches = [
            self._list(rule, entry[face], seats) if face in entry else otherwise for face in ROLLED
        ]
        rolls = [RollDie(self, rule, die, branches) for die in dice_of(entry["roll"])]
        if len(rolls) == 1:
            return rolls[0]
        block = Block(self, rule, {})
        for roll in rolls[::-1]:
            roll.follows, block.then = block.then, self.keep(roll)
        return block


def _reach(who: Who, seats: int) -> int:
    """All the seats that `who` can be, when "you" is one of these."""
    reached = who.seats(scene(NOBODY, NOBODY, NOWHERE))
    for seat in range(len(who.foes)):
        if seats >> seat & 1:
            reached |= who.seats(scene(seat, NOBODY, NOWHERE))
    return reached

"""The effects that steer the others: conditions, sides, rolls, choices, targets and endings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bourgade.core.dice import OUTCOMES, WEIGHTS
from bourgade.core.game import ARG, Json
from bourgade.script.conditions import all_met, tests_of
from bourgade.script.filters import Who
from bourgade.script.frames import here_of, rival_of, scene, you_of
from bourgade.script.ledger import LOSERS, write
from bourgade.script.ops import (
    ASK_CHOICE,
    ASK_ROLL,
    ASK_TARGET,
    Op,
    Question,
    go_to,
)
from bourgade.script.rules import NO_OP, Rule, Target
from bourgade.skirmish.actions import PAIR, PLACE, area_of, at
from bourgade.skirmish.ending import end_game
from bourgade.skirmish.events import place_name, shown
from bourgade.skirmish.rolls import roll_facts
from bourgade.skirmish.roster import dice_of
from bourgade.skirmish.state import Skirmish
from bourgade.skirmish.things import NOBODY

if TYPE_CHECKING:
    from bourgade.script.program import Program


class Block(Op):
    """Some effects if its conditions hold, and others if not."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {})
        self.tests = tests_of(program.game, program.counters, entry)
        self.then = NO_OP
        self.otherwise = NO_OP

    def run(self, s: Skirmish, arg: int) -> None:
        go_to(s, arg, self.then if all_met(self.tests, s, arg) else self.otherwise)


class ForSides(Op):
    """An effect for other seats, each of which is "you" to it, with the first "you" as rival."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {})
        self.who = Who(program.game, entry["side"])
        self.then = NO_OP

    def run(self, s: Skirmish, arg: int) -> None:
        seats, you = self.who.seats(arg), you_of(arg)
        for seat in s.order[::-1]:
            if seats >> seat & 1 and not s.sides[seat].out:
                is_foe = you != NOBODY and s.game.foes[seat] >> you & 1 == 1
                rival = you if is_foe else rival_of(arg)
                go_to(s, scene(seat, NOBODY if rival == seat else rival, here_of(arg)), self.then)


class RollDie(Op):
    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.die = dice_of(entry["roll"])[0]
        self.branches: list[int] = []  # By face.

    def run(self, s: Skirmish, arg: int) -> None:
        s.stack.append(ASK_ROLL + ARG * arg)

    def ask(self, step: Question, s: Skirmish, arg: int) -> None:
        s.chance(OUTCOMES[self.die], WEIGHTS[self.die])

    def choose(self, s: Skirmish, arg: int, action: int) -> None:
        if s.log is not None:
            facts = {"why": "script", "dice": shown([self.die], [action])}
            self.rule.tell(s, "roll", you_of(arg), facts)
        go_to(s, arg, self.branches[action])

    def describe(self, s: Skirmish, arg: int, action: int) -> Json:
        return roll_facts(self.die, action)


class Choice(Op):
    """The player takes one of the options whose conditions hold."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.options: list[int] = []
        self.tests = [tests_of(program.game, program.counters, each) for each in entry["choose"]]
        self.path = program.path_of(rule, entry)

    def run(self, s: Skirmish, arg: int) -> None:
        s.stack.append(ASK_CHOICE + ARG * arg)

    def ask(self, step: Question, s: Skirmish, arg: int) -> None:
        legal = [PAIR + n for n, tests in enumerate(self.tests) if all_met(tests, s, arg)]
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: Skirmish, arg: int, action: int) -> None:
        go_to(s, arg, self.options[action - PAIR])

    def describe(self, s: Skirmish, arg: int, action: int) -> Json:
        return {"verb": "choose", "name": str(action - PAIR + 1), "option": action - PAIR}

    def prompt(self, s: Skirmish, arg: int) -> Json:
        return {"effect": self.path}


class Aim(Op):
    """Picks a rule's target, which is "here" for its effects."""

    def __init__(self, program: Program, rule: Rule, target: Target, then: int) -> None:
        super().__init__(program, rule, {})
        self.target = target
        self.then = then

    def run(self, s: Skirmish, arg: int) -> None:
        s.stack.append(ASK_TARGET + ARG * arg)

    def ask(self, step: Question, s: Skirmish, arg: int) -> None:
        legal = [at(area, PLACE) for area in self.target.areas(s, arg)]
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: Skirmish, arg: int, action: int) -> None:
        you, area = you_of(arg), area_of(action)
        rival = s.holder[area] if s.is_hostile(area, you) else NOBODY
        go_to(s, scene(you, rival, area), self.then)

    def describe(self, s: Skirmish, arg: int, action: int) -> Json:
        return {"verb": "target", "area": place_name(s, area_of(action))}


class Say(Op):
    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.text: Json = entry["say"]

    def run(self, s: Skirmish, arg: int) -> None:
        if s.log is not None:
            self.rule.tell(s, "say", you_of(arg), {"text": dict(self.text)})


class Finish(Op):
    """Ends the game. Of the teams that it does not make lose, the best score wins."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.wins = "win" in entry
        self.loses = "lose" in entry
        self.who = Who(program.game, entry.get("win") or entry.get("lose") or "any")

    def losers(self, teams: list[int], arg: int) -> int:
        named = self.who.seats(arg)
        their_teams = [team for seat, team in enumerate(teams) if named >> seat & 1]
        seats = sum([1 << seat for seat, team in enumerate(teams) if team in their_teams])
        return self.who.everyone & ~seats if self.wins else seats if self.loses else 0

    def run(self, s: Skirmish, arg: int) -> None:
        write(s, LOSERS, self.losers(s.game.teams, arg))
        end_game(s, self.rule.ending)

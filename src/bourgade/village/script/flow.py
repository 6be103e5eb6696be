"""The effects that steer the others: conditions, sides, rolls, choices, targets and endings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bourgade.core.dice import OUTCOMES, WEIGHTS
from bourgade.core.game import ARG, Json
from bourgade.village.rules.actions import PLACE, Family, index_of
from bourgade.village.rules.ending import end_game
from bourgade.village.rules.events import place_name, shown
from bourgade.village.rules.rolls import roll_facts
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import NOBODY, SHUT
from bourgade.village.script.conditions import all_met, tests_of
from bourgade.village.script.filters import Who
from bourgade.village.script.firing import reckon_later
from bourgade.village.script.frames import about, at_area, here_of, rival_of, scene, unit_of, you_of
from bourgade.village.script.grammar import effects_in, is_deed, is_price
from bourgade.village.script.ledger import CLOSING, LOSERS, write
from bourgade.village.script.ops import (
    ACTS,
    ASK_CHOICE,
    ASK_ROLL,
    ASK_TARGET,
    UNPAID,
    Op,
    Question,
    go_to,
    is_offered,
    program_of,
    rehearse,
)
from bourgade.village.script.rules import NO_OP, Rule, Target

if TYPE_CHECKING:
    from bourgade.village.script.program import Program

OPTION: Final = Family("other")  # Of a `choose` effect.


class Block(Op):
    """Some effects if its conditions hold, and others if not."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {})
        self.tests = tests_of(program.game, program.counters, entry)
        self.then = NO_OP
        self.otherwise = NO_OP

    def run(self, s: VillageState, arg: int) -> None:
        go_to(s, arg, self.then if all_met(self.tests, s, arg) else self.otherwise)

    def rehearse(self, s: VillageState, arg: int) -> int:
        return rehearse(s, arg, self.then if all_met(self.tests, s, arg) else self.otherwise)


class ForSides(Op):
    """An effect for other seats, each of which is "you" to it, with the first "you" as rival."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {})
        self.who = Who(program.game, entry["side"])
        self.then = NO_OP

    def scenes(self, s: VillageState, arg: int) -> list[int]:
        seats, you = self.who.seats(arg), you_of(arg)
        found = []
        for seat in s.order:
            if seats >> seat & 1 and not s.sides[seat].out:
                is_foe = you != NOBODY and s.game.foes[seat] >> you & 1 == 1
                rival = you if is_foe else rival_of(arg)
                theirs = scene(seat, NOBODY if rival == seat else rival, here_of(arg))
                found.append(about(theirs, unit_of(arg)))
        return found

    def run(self, s: VillageState, arg: int) -> None:
        for each in self.scenes(s, arg)[::-1]:
            go_to(s, each, self.then)

    def rehearse(self, s: VillageState, arg: int) -> int:
        """A price that another side cannot pay stops only that side's own choice."""
        forecast = 0
        for each in self.scenes(s, arg):
            found = rehearse(s, each, self.then)
            forecast |= found if you_of(each) == you_of(arg) else found & ACTS
        return forecast


class ForAreas(Op):
    """An effect for each area of a place, which is "here" to it. They are listed before it runs."""

    def __init__(self, program: Program, rule: Rule, entry: Json, then: int) -> None:
        super().__init__(program, rule, {"in": entry["each"]})
        self.then = then

    def scenes(self, s: VillageState, arg: int) -> list[int]:
        return [at_area(arg, area) for area in self.place.areas(s, arg) if s.gates[area] != SHUT]

    def run(self, s: VillageState, arg: int) -> None:
        for each in self.scenes(s, arg)[::-1]:
            go_to(s, each, self.then)

    def rehearse(self, s: VillageState, arg: int) -> int:
        forecast = 0
        for each in self.scenes(s, arg):
            forecast |= rehearse(s, each, self.then)
            if forecast and not self.rule.has_price:
                break
        return forecast


class RollDie(Op):
    def __init__(self, program: Program, rule: Rule, die: int, branches: list[int]) -> None:
        super().__init__(program, rule, {})
        self.die = die
        self.branches = branches  # By face.

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.append(ASK_ROLL + ARG * arg)

    def rehearse(self, s: VillageState, arg: int) -> int:
        for branch in {self.branches[face] for face in OUTCOMES[self.die]}:
            if rehearse(self.rule.stage(s), arg, branch) & ACTS:
                return ACTS
        return 0

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        s.chance(OUTCOMES[self.die], WEIGHTS[self.die])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if s.log is not None:
            facts = {"why": "script", "dice": shown([self.die], [action])}
            self.rule.tell(s, "roll", you_of(arg), facts)
        go_to(s, arg, self.branches[action])

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return roll_facts(self.die, action)


class Choice(Op):
    """The player takes one of the options whose conditions hold, and whose price it can pay.

    An option that is paid for, by itself or as part of an action or a card, must do something.
    """

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.options: list[int] = []
        self.tests = [tests_of(program.game, program.counters, each) for each in entry["choose"]]
        self.path = program.path_of(rule, entry)
        self.must_act: list[bool] = []
        for option in entry["choose"]:
            effects = [option, *effects_in(option)]
            is_paid = rule.said.sort in ("action", "card") or any([is_price(e) for e in effects])
            self.must_act.append(is_paid and any([is_deed(each) for each in effects]))

    def forecast(self, s: VillageState, arg: int, option: int) -> int:
        if not self.rule.revision.weighs_offers:
            return ACTS
        return rehearse(self.rule.stage(s), arg, self.options[option])

    def allowed(self, s: VillageState, arg: int) -> list[int]:
        return [n for n, tests in enumerate(self.tests) if all_met(tests, s, arg)]

    def rehearse(self, s: VillageState, arg: int) -> int:
        """That of its best option."""
        forecasts = [self.forecast(s, arg, option) for option in self.allowed(s, arg)]
        return ACTS if ACTS in forecasts else UNPAID if forecasts and 0 not in forecasts else 0

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.append(ASK_CHOICE + ARG * arg)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal = [
            OPTION.action(s, option)
            for option in self.allowed(s, arg)
            if is_offered(self.forecast(s, arg, option), self.must_act[option])
        ]
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        go_to(s, arg, self.options[index_of(s, action)])

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        option = index_of(s, action)
        return {"verb": "choose", "name": str(option + 1), "option": option}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"effect": self.path}


class Aim(Op):
    """Picks a rule's target, which is "here" for its effects."""

    def __init__(self, program: Program, rule: Rule, target: Target, then: int) -> None:
        super().__init__(program, rule, {})
        self.target = target
        self.then = then

    def aimed(self, s: VillageState, arg: int, area: int) -> int:
        you = you_of(arg)
        rival = s.holder[area] if s.is_hostile(area, you) else NOBODY
        return about(scene(you, rival, area), unit_of(arg))

    def forecast(self, s: VillageState, arg: int, area: int) -> int:
        if not self.rule.revision.weighs_offers:
            return ACTS
        return rehearse(self.rule.stage(s), self.aimed(s, arg, area), self.then)

    def areas(self, s: VillageState, arg: int) -> list[int]:
        """Those of the target's areas where the effects would do something."""
        return [
            area
            for area in self.target.areas(s, arg)
            if is_offered(self.forecast(s, arg, area), self.rule.has_deeds)
        ]

    def rehearse(self, s: VillageState, arg: int) -> int:
        """That of its best area."""
        best = UNPAID
        for area in self.target.areas(s, arg):
            forecast = self.forecast(s, arg, area)
            if forecast == ACTS:
                return ACTS
            best = min(best, forecast)
        return best

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.append(ASK_TARGET + ARG * arg)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal = [PLACE.action(s, area) for area in self.areas(s, arg)]
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        go_to(s, self.aimed(s, arg, index_of(s, action)), self.then)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "target", "area": place_name(s, index_of(s, action))}


class Say(Op):
    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.text: Json = entry["say"]

    def rehearse(self, s: VillageState, arg: int) -> int:
        return 0

    def run(self, s: VillageState, arg: int) -> None:
        if s.log is not None:
            self.rule.tell(s, "say", you_of(arg), {"text": dict(self.text)})


class Finish(Op):
    """Ends the game once the other rules of this moment have run."""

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

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS

    def run(self, s: VillageState, arg: int) -> None:
        losers, ending = self.losers(s.game.teams, arg), self.rule.ending
        if not self.rule.revision.finishes_the_moment:
            write(s, LOSERS, losers)
            end_game(s, ending)
            return
        if s.ledger[CLOSING] and len({s.game.teams[x.seat] for x in s.sides if not x.out}) <= 1:
            return  # The last team standing has already won.
        if self.wins:
            program_of(s).claims.win(s, self.who.everyone & ~losers, ending)
        else:
            program_of(s).claims.lose(s, losers, ending)
        reckon_later(s)

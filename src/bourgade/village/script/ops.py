"""An effect, compiled, and the steps that run one or put its question."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.state import VillageState
from bourgade.village.script.conditions import Count
from bourgade.village.script.filters import Place
from bourgade.village.script.frames import at_place, place_of
from bourgade.village.script.rules import NO_OP, Rule

if TYPE_CHECKING:
    from bourgade.village.script.program import Program

# What rehearsing some effects finds, as bits.
ACTS: Final = 1  # They would change something, or roll for it.
UNPAID: Final = 2  # A price among them cannot be paid.


class Op:
    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        self.rule = rule
        self.follows = NO_OP  # The next effect of its list.
        self.place = Place(program.game, entry.get("in", "anywhere"))
        self.count: int = entry.get("count", 1)
        self.is_for_all: bool = entry.get("all", False)
        self.for_each: Count | None = None
        if "for_each" in entry:
            self.for_each = Count(program.game, program.counters, entry["for_each"], True)

    def run(self, s: VillageState, arg: int) -> None:
        """Do it, or push the steps that will."""
        raise NotImplementedError

    def rehearse(self, s: VillageState, arg: int) -> int:
        """What it would do, as ACTS and UNPAID. `s` comes from `Rule.stage`."""
        raise NotImplementedError

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        raise NotImplementedError

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        raise NotImplementedError

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        raise NotImplementedError

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {}

    def times(self, s: VillageState, arg: int) -> int:
        for_each = self.for_each
        return 1 if for_each is None else max(0, for_each.value(s, arg))


def program_of(s: VillageState) -> Program:
    return cast("Program", s.game.program)


def op_at(s: VillageState, arg: int) -> Op:
    return program_of(s).ops[place_of(arg)]


def go_to(s: VillageState, arg: int, place: int) -> None:
    """Stack a list of effects, in the same scene."""
    if place != NO_OP:
        s.stack.append(RUN + ARG * at_place(arg, place))


def rehearse(s: VillageState, arg: int, place: int) -> int:
    """What a list of effects would do. `s` comes from `Rule.stage`."""
    forecast = 0
    while place != NO_OP:
        op = program_of(s).ops[place]
        forecast |= op.rehearse(s, arg)
        place = NO_OP if forecast and not op.rule.has_price else op.follows
    return forecast


def is_offered(forecast: int, must_act: bool) -> bool:
    return forecast == ACTS or (forecast == 0 and not must_act)


class Run(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        op = op_at(s, arg)
        go_to(s, arg, op.follows)
        op.run(s, arg)


class Question(Step[VillageState]):
    """A roll or a choice, which the effect in the argument words and settles."""

    def run(self, s: VillageState, arg: int) -> None:
        op_at(s, arg).ask(self, s, arg)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        op_at(s, arg).choose(s, arg, action)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return op_at(s, arg).describe(s, arg, action)

    def prompt(self, s: VillageState, arg: int) -> Json:
        op = op_at(s, arg)
        return {"rule": op.rule.said.label, "cause": op.rule.said.name, **op.prompt(s, arg)}


RUN: Final = register(Run("script", "S"))
ASK_ROLL: Final = register(Question("script_roll", "S"))
ASK_CHOICE: Final = register(Question("choice", "S"))
ASK_TARGET: Final = register(Question("target", "S"))
ASK_ARRIVAL: Final = register(Question("reinforce", "S"))
ASK_SITE: Final = register(Question("site", "S"))
ASK_WAY: Final = register(Question("destination", "S"))
ASK_FACE: Final = register(Question("secret", "S"))
ASK_UNIT: Final = register(Question("pick", "S"))

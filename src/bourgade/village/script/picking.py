"""The effects on one unit at a time: wounding, healing, moving, withdrawing and replacing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bourgade.core.dice import DISRUPT, KILL
from bourgade.core.game import ARG, Json
from bourgade.village.rules.actions import PLACE, index_of
from bourgade.village.rules.bonus import mend
from bourgade.village.rules.casualties import hurt, retreats
from bourgade.village.rules.combat_state import CRUSHING, Combat
from bourgade.village.rules.events import emit, owner_of, place_name, slot_of, unit_facts, unit_id
from bourgade.village.rules.groups import add_units, unit_choice
from bourgade.village.rules.movement import admitted
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import HALTING, LOST, NOBODY
from bourgade.village.script.filters import NO_UNIT, Place, Units, Who
from bourgade.village.script.firing import forget, halt
from bourgade.village.script.frames import about, against, rival_of, scene, unit_of, you_of
from bourgade.village.script.grammar import EFFECTS, verb_of
from bourgade.village.script.ledger import write
from bourgade.village.script.ops import ACTS, ASK_UNIT, ASK_WAY, Op, Question, go_to
from bourgade.village.script.placing import Deploy
from bourgade.village.script.rules import Rule
from bourgade.village.script.tallies import set_load

if TYPE_CHECKING:
    from bourgade.village.script.program import Program


class Pick(Op):
    """An effect on one unit at a time, which its own player picks."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.verb = verb_of(entry, EFFECTS)
        self.units = Units(program.game, entry.get("bearer") or entry[self.verb])
        self.allowed = ~program.game.bystander
        self.harms = False

    def suits(self, s: VillageState, side: Side, slot: int, arg: int) -> bool:
        return True

    def candidates(self, s: VillageState, arg: int) -> int:
        side = s.sides[you_of(arg)]
        units = self.place.among(s, side, self.units.of(side.seat, arg) & self.allowed, arg)
        return sum([1 << slot for slot in slots(units) if self.suits(s, side, slot, arg)])

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.candidates(s, self.units.scene(arg)) else 0

    def run(self, s: VillageState, arg: int) -> None:
        arg = self.units.scene(arg)
        if self.is_for_all:
            for slot in slots(self.candidates(s, arg))[::-1]:
                s.stack.append(ASK_UNIT + ARG * about(arg, unit_id(you_of(arg), slot)))
        else:
            s.stack.extend([ASK_UNIT + ARG * arg] * self.count)

    def choices(self, s: VillageState, arg: int) -> int:
        """Harm comes first to the unit that the rule is about."""
        units, unit = self.candidates(s, arg), unit_of(arg)
        own = units & 1 << slot_of(unit) if unit != NO_UNIT and owner_of(unit) == you_of(arg) else 0
        is_first = own != 0 and self.harms and self.rule.said.is_about_a_unit
        return own if self.is_for_all or is_first else units

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal: list[int] = []
        add_units(s, s.sides[you_of(arg)], self.choices(s, arg), legal)
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        verb = self.verb if self.verb in ("withdraw", "wound", "heal") else "pick"
        return unit_choice(s, s.sides[you_of(arg)], self.choices(s, arg), action, verb)

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"for": self.verb}


class Withdraw(Pick):
    """The unit takes along what it carries."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.harms = rule.takes_units = True

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot = s.sides[you_of(arg)], index_of(s, action)
        set_load(s, unit_id(side.seat, slot), [])
        if self.rule.revision.spares_the_withdrawn:
            side.withdrawn |= 1 << slot
        _take_off(s, self.rule, side, slot)


def _take_off(s: VillageState, rule: Rule, side: Side, slot: int) -> None:
    if s.log is not None:
        facts = {"from": place_name(s, side.where[slot])}
        rule.tell(s, "withdraw", side.seat, facts | unit_facts(s, side.seat, 1 << slot))
    forget(s, side, slot)
    side.set_wounds(slot, 0)
    s.relocate(side, 1 << slot, LOST)
    s.game.own_hooks.on_fall(s, NOBODY, side, slot)


class Replace(Pick):
    """A unit leaves for good, and another comes from a reserve: its own side's, or another's."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        rule.takes_units = True
        self.who = Who(program.game, entry.get("joins", "you"))
        self.arrival = Deploy(program, rule, {"deploy": entry["with"], "in": "here"})
        self.arrival.spills = True
        self.then = program.keep(self.arrival)

    def suits(self, s: VillageState, side: Side, slot: int, arg: int) -> bool:
        heir = s.sides[first(self.who.seats(arg))]
        return not heir.out and self.arrival.waiting(heir) != 0

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot = s.sides[you_of(arg)], index_of(s, action)
        area = side.where[slot]
        _take_off(s, self.rule, side, slot)
        go_to(s, scene(first(self.who.seats(arg)), NOBODY, area), self.then)


class Heal(Pick):
    def suits(self, s: VillageState, side: Side, slot: int, arg: int) -> bool:
        return side.wounds[slot] > 0

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        mend(s, s.sides[you_of(arg)], index_of(s, action), self.rule.said.label)


class Wound(Pick):
    """Deals a Kill, a Disrupt or a Push. Fire is a Kill that spares the Fireproof."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.harms = rule.takes_units = True
        self.result: str = entry.get("result", "kill")
        if self.result == "fire":
            self.allowed &= ~program.game.roster.fireproof
        self.then = program.keep(Repel(program, rule, {})) if self.result == "push" else 0

    def suits(self, s: VillageState, side: Side, slot: int, arg: int) -> bool:
        if self.result != "push" or not s.game.cornered_stay:
            return True
        return len(retreats(s, side.seat, slot, side.where[slot])) > 0

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot = s.sides[you_of(arg)], index_of(s, action)
        if self.result != "push":
            _strike(s, rival_of(arg), side, slot, DISRUPT if self.result == "disrupt" else KILL)
        elif retreats(s, side.seat, slot, side.where[slot]):
            go_to(s, about(arg, unit_id(side.seat, slot)), self.then)
        else:
            if s.log is not None:
                emit(s, "cornered", "C21", side.seat, unit_facts(s, side.seat, 1 << slot))
            _strike(s, rival_of(arg), side, slot, DISRUPT)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        verb = "wound" if self.result == "kill" else "pick"
        return unit_choice(s, s.sides[you_of(arg)], self.choices(s, arg), action, verb)

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"for": "wound" if self.result == "kill" else "harm"}


def _strike(s: VillageState, by: int, side: Side, slot: int, face: int) -> None:
    if side.wounds[slot] + 1 >= s.game.roster.kind_of[slot].hp:
        forget(s, side, slot)
    fight = s.combat
    s.combat = Combat(by, side.seat, side.where[slot], 0, CRUSHING)
    hurt(s, by, side, slot, face, 1)
    s.combat = fight


class Way(Op):
    """Asks where the unit that the scene is about goes. Like a Push, it sets off no event."""

    def areas(self, s: VillageState, side: Side, slot: int, arg: int) -> list[int]:
        raise NotImplementedError

    def decider(self, arg: int) -> int:
        return you_of(arg)

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.append(ASK_WAY + ARG * arg)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        areas = self.areas(s, s.sides[you_of(arg)], slot_of(unit_of(arg)), arg)
        step.offer(s, arg, self.decider(arg), [PLACE.action(s, area) for area in areas])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot, to = s.sides[you_of(arg)], slot_of(unit_of(arg)), index_of(s, action)
        if s.log is not None:
            facts = unit_facts(s, side.seat, 1 << slot)
            facts |= {"from": place_name(s, side.where[slot]), "to": place_name(s, to)}
            if self.decider(arg) != side.seat:
                facts["by"] = self.decider(arg)
            self.rule.tell(s, "pushed" if "by" in facts else "move", side.seat, facts)
        halt(s, side, slot)
        s.relocate(side, 1 << slot, to)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "send", "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {**unit_facts(s, you_of(arg), 1 << slot_of(unit_of(arg))), "owner": you_of(arg)}


class Repel(Way):
    """The rival that causes a Push picks its way, and otherwise the unit's own player."""

    def areas(self, s: VillageState, side: Side, slot: int, arg: int) -> list[int]:
        return retreats(s, side.seat, slot, side.where[slot])

    def decider(self, arg: int) -> int:
        return you_of(arg) if rival_of(arg) == NOBODY else rival_of(arg)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        rival = rival_of(arg)
        is_elusive = s.game.roster.elusive >> slot_of(unit_of(arg)) & 1 != 0
        if rival != NOBODY and (is_elusive or s.sides[rival].out):
            s.stack.append(ASK_WAY + ARG * against(arg, NOBODY))
        else:
            Way.ask(self, step, s, arg)


class Walk(Way):
    """Within so many steps; with none given, to any area of a place that the unit can enter."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {})
        self.into = Place(program.game, entry.get("into", "anywhere"))
        self.steps: int = entry.get("steps", 0)

    def areas(self, s: VillageState, side: Side, slot: int, arg: int) -> list[int]:
        origin = side.where[slot]
        if not self.steps:
            areas = self.into.areas(s, arg)
            return [to for to in areas if to != origin and admitted(s, side.seat, 1 << slot, to)]
        reached: list[int] = []
        edge = [origin]
        for _ in range(self.steps):
            near = {to for area in edge for to in s.game.adjacent[area]} - {origin, *reached}
            entered = [to for to in near if admitted(s, side.seat, 1 << slot, to)]
            reached += entered
            edge = [to for to in entered if not HALTING >> s.terrain[to] & 1]
        return [to for to in sorted(reached) if self.into.has(s, to, arg)]


class Move(Pick):
    """With a `count`, each unit goes once: a cell has those that have gone, while it runs."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.walk = Walk(program, rule, entry)
        self.then = program.keep(self.walk)
        self.gone = program.ledger.cell(0)

    def suits(self, s: VillageState, side: Side, slot: int, arg: int) -> bool:
        return len(self.walk.areas(s, side, slot, arg)) > 0

    def run(self, s: VillageState, arg: int) -> None:
        write(s, self.gone, 0)
        Pick.run(self, s, arg)

    def choices(self, s: VillageState, arg: int) -> int:
        return Pick.choices(self, s, arg) & ~s.ledger[self.gone]

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if self.count > 1:
            write(s, self.gone, s.ledger[self.gone] | 1 << index_of(s, action))
        go_to(s, about(arg, unit_id(you_of(arg), index_of(s, action))), self.then)

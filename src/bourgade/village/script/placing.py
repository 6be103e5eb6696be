"""The effects that put units and pieces on the map, change them, or take them off."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bourgade.core.dice import KILL
from bourgade.core.game import ARG, Json
from bourgade.village.rules.actions import PLACE, index_of
from bourgade.village.rules.bonus import mend
from bourgade.village.rules.casualties import hurt
from bourgade.village.rules.combat_state import CRUSHING, Combat
from bourgade.village.rules.command import succeed
from bourgade.village.rules.events import owner_of, place_name, slot_of, unit_facts, unit_id
from bourgade.village.rules.groups import add_units, unit_choice
from bourgade.village.rules.movement import may_stand
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import FLIERS_ONLY, LOST, NOBODY, RESERVE, SHUT
from bourgade.village.script.firing import forget
from bourgade.village.script.frames import about, here_of, rival_of, unit_of, you_of
from bourgade.village.script.grammar import EFFECTS, verb_of
from bourgade.village.script.ops import (
    ACTS,
    ASK_ARRIVAL,
    ASK_SITE,
    ASK_UNIT,
    Op,
    Question,
)
from bourgade.village.script.rules import Rule

if TYPE_CHECKING:
    from bourgade.village.script.program import Program


MOST_PIECES: Final = 12  # In one area.


class Deploy(Op):
    """Units come from the reserve. Those that find no room stay there."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.units = program.game.roster.named(entry["deploy"])

    def waiting(self, side: Side) -> int:
        for slot in slots(self.units):
            if side.where[slot] == RESERVE:
                return 1 << slot
        return 0

    def sites(self, s: VillageState, arg: int) -> list[int]:
        you = you_of(arg)
        unit = self.waiting(s.sides[you])
        areas = self.place.areas(s, arg) if unit else []
        return [PLACE.action(s, area) for area in areas if may_stand(s, you, first(unit), area)]

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.sites(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        times = count(self.units) if self.is_for_all else self.count
        s.stack.extend([ASK_ARRIVAL + ARG * arg] * times)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal = self.sites(s, arg)
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side = s.sides[you_of(arg)]
        unit = self.waiting(side)
        side.set_wounds(first(unit), 0)
        s.relocate(side, unit, index_of(s, action))
        if s.log is not None:
            facts = {**unit_facts(s, side.seat, unit), "area": place_name(s, index_of(s, action))}
            self.rule.tell(s, "reinforce", side.seat, facts)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        kind = s.game.roster.kind_of[first(self.units)].name
        return {"verb": "place", "kind": kind, "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return unit_facts(s, you_of(arg), self.waiting(s.sides[you_of(arg)]))


class Pick(Op):
    """An effect on one unit at a time, which its own player picks."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.verb = verb_of(entry, EFFECTS)
        self.units = program.game.roster.select(entry[self.verb]) & ~program.game.bystander
        self.heals = self.verb == "heal"
        rule.takes_units = rule.takes_units or not self.heals

    def candidates(self, s: VillageState, arg: int) -> int:
        side = s.sides[you_of(arg)]
        units = self.place.among(s, side, self.units, arg)
        return sum([1 << n for n in slots(units) if side.wounds[n]]) if self.heals else units

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.candidates(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        if self.is_for_all:
            for slot in slots(self.candidates(s, arg))[::-1]:
                s.stack.append(ASK_UNIT + ARG * about(arg, unit_id(you_of(arg), slot)))
        else:
            s.stack.extend([ASK_UNIT + ARG * arg] * self.count)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        """Harm comes first to the unit that the rule is about."""
        you, units, unit = you_of(arg), self.candidates(s, arg), unit_of(arg)
        own = units & 1 << slot_of(unit) if owner_of(unit) == you else 0
        if self.is_for_all or (own and not self.heals):
            units = own
        legal: list[int] = []
        add_units(s, s.sides[you], units, legal)
        if legal:
            step.offer(s, arg, you, legal)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return unit_choice(s, s.sides[you_of(arg)], self.candidates(s, arg), action, self.verb)

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"for": self.verb}


class Withdraw(Pick):
    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot = s.sides[you_of(arg)], index_of(s, action)
        area = side.where[slot]
        if s.log is not None:
            facts = {"from": place_name(s, area)}
            self.rule.tell(s, "withdraw", side.seat, facts | unit_facts(s, side.seat, 1 << slot))
        forget(s, side, slot)
        side.set_wounds(slot, 0)
        s.relocate(side, 1 << slot, LOST)
        if self.rule.revision.spares_the_withdrawn:
            side.withdrawn |= 1 << slot
        s.game.own_hooks.on_fall(s, NOBODY, side, slot)


class Tend(Pick):
    """Wounds or heals."""

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, slot = s.sides[you_of(arg)], index_of(s, action)
        if self.heals:
            mend(s, side, slot, self.rule.said.label)
            return
        if side.wounds[slot] + 1 >= s.game.roster.kind_of[slot].hp:
            forget(s, side, slot)
        fight = s.combat
        s.combat = Combat(rival_of(arg), side.seat, side.where[slot], 0, CRUSHING)
        hurt(s, rival_of(arg), side, slot, KILL, 1)
        s.combat = fight


class Promote(Op):
    """A hero's next card takes the place of the last, with its wounds and what it may still do."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {})
        self.later = program.game.roster.named(entry["unit"])

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS

    def run(self, s: VillageState, arg: int) -> None:
        side, area, roster = s.sides[you_of(arg)], here_of(arg), s.game.roster
        old = 1 << first(self.place.among(s, side, self.rule.units & s.active, arg))
        slot = first(self.later & _waiting(side))
        side.set_wounds(slot, min(side.wounds[first(old)], roster.kind_of[slot].hp - 1))
        side.set_wounds(first(old), 0)
        s.relocate(side, 1 << slot, area)
        s.active |= 1 << slot
        s.ready |= 1 << slot if s.ready & old else 0
        s.charging |= 1 << slot if s.charging & old else 0
        s.chargers |= 1 << slot & roster.charge if s.chargers & old else 0
        side.spent |= 1 << slot if side.spent & old else 0
        side.earned |= 1 << slot if side.earned & old else 0
        succeed(s, first(old), slot)
        s.relocate(side, old, LOST)
        if s.log is not None:
            facts = {"into": roster.kind_of[slot].name, "area": place_name(s, area)}
            self.rule.tell(s, "promote", side.seat, facts | unit_facts(s, side.seat, old))


def _waiting(side: Side) -> int:
    return sum([1 << slot for slot, place in enumerate(side.where) if place == RESERVE])


def can_promote(side: Side, op: Op) -> bool:
    return not isinstance(op, Promote) or op.later & _waiting(side) != 0


class Arrange(Op):
    """Places or removes a piece. The player picks the area; if there is none, chance does."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.adds = "place" in entry
        self.verb = "put" if self.adds else "remove"
        self.piece = program.game.kit.piece(entry["place" if self.adds else "remove"])

    def fits(self, s: VillageState, area: int) -> bool:
        if not self.adds:
            return self.piece in s.pieces[area]
        if s.gates[area] in (SHUT, FLIERS_ONLY) or len(s.pieces[area]) >= MOST_PIECES:
            return False
        return not s.game.capacity or s.room(area) >= s.game.piece_size[self.piece]

    def sites(self, s: VillageState, arg: int) -> list[int]:
        return [PLACE.action(s, area) for area in self.place.areas(s, arg) if self.fits(s, area)]

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.sites(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        if self.is_for_all:
            for site in self.sites(s, arg):
                for _ in range(s.pieces[index_of(s, site)].count(self.piece)):
                    self.choose(s, arg, site)
        else:
            s.stack.extend([ASK_SITE + ARG * arg] * self.count)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal = self.sites(s, arg)
        if len(legal) > 1 and you_of(arg) == NOBODY:
            s.chance(legal, [1] * len(legal))
        elif legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if self.adds:
            s.add_piece(index_of(s, action), self.piece)
        else:
            s.remove_piece(index_of(s, action), self.piece)
        if s.log is not None:
            facts = self.describe(s, arg, action)
            self.rule.tell(s, facts.pop("verb"), you_of(arg), facts)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        piece = s.game.kit.pieces[self.piece].name
        return {"verb": self.verb, "piece": piece, "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"for": self.verb, "piece": s.game.kit.pieces[self.piece].name}

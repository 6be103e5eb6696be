"""The effects of a leader: rallying, a wider Command, activating others, and a card taken back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bourgade.core.game import ARG, STEP_MASK, STEPS, Json, register
from bourgade.core.sharing import raised
from bourgade.village.rules.actions import CARD, PLACE, UNIT, index_of
from bourgade.village.rules.activation import ACT, FREE_SHOT, Act, activate
from bourgade.village.rules.command import can_extend, extend
from bourgade.village.rules.events import place_name, slot_of, unit_facts, unit_id
from bourgade.village.rules.hands import DISCARD
from bourgade.village.rules.infirmary import bring_back, rally_points
from bourgade.village.rules.movement import may_stand
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import FLIERS_ONLY, INFIRMARY, SHUT
from bourgade.village.script.filters import Place, Units
from bourgade.village.script.frames import about, unit_of, you_of
from bourgade.village.script.ledger import write
from bourgade.village.script.ops import ACTS, ASK_SITE, ASK_UNIT, Op, Question, go_to
from bourgade.village.script.rules import Rule

if TYPE_CHECKING:
    from bourgade.village.script.program import Program


class Comeback(Op):
    """Asks where the unit that the scene is about comes back from the infirmary."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {"in": entry.get("into", "anywhere")})
        self.has_place = "into" in entry

    def areas(self, s: VillageState, side: Side, slot: int, arg: int) -> list[int]:
        areas = self.place.areas(s, arg) if self.has_place else rally_points(s, side)
        return [area for area in areas if may_stand(s, side.seat, slot, area)]

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.append(ASK_COMEBACK + ARG * arg)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        areas = self.areas(s, s.sides[you_of(arg)], slot_of(unit_of(arg)), arg)
        step.offer(s, arg, you_of(arg), [PLACE.action(s, area) for area in areas])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side = s.sides[you_of(arg)]
        bring_back(s, side, slot_of(unit_of(arg)), index_of(s, action), self.rule.said.label)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "rally", "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return unit_facts(s, you_of(arg), 1 << slot_of(unit_of(arg)))


class Rally(Op):
    """A unit leaves the infirmary without a roll."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.units = Units(program.game, entry["rally"])
        self.comeback = Comeback(program, rule, entry)
        self.then = program.keep(self.comeback)

    def patients(self, s: VillageState, arg: int) -> list[int]:
        """One slot of each kind that could come back: if it can, one that would have to roll."""
        side = s.sides[you_of(arg)]
        units = self.units.of(side.seat, arg)
        found: dict[int, int] = {}
        for slot in [*slots(units & ~side.delayed), *slots(units & side.delayed)]:
            if side.where[slot] == INFIRMARY and self.comeback.areas(s, side, slot, arg):
                found.setdefault(s.game.roster.kind_of[slot].number, slot)
        return sorted(found.values())

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.patients(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.extend([ASK_UNIT + ARG * arg] * self.count)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal = [UNIT.action(s, slot) for slot in self.patients(s, arg)]
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        go_to(s, about(arg, unit_id(you_of(arg), index_of(s, action))), self.then)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "recall", "kind": s.game.roster.kind_of[index_of(s, action)].name}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"for": "rally"}


class RallyPoint(Op):
    """A side's rally point moves. Its cell has the area plus one, or 0 until then."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.into = Place(program.game, entry["rally_point"])
        self.row = program.standards = program.standards or program.ledger.row("game")

    def sites(self, s: VillageState, arg: int) -> list[int]:
        points = s.game.hooks.rally_points(s, s.sides[you_of(arg)])
        return [
            PLACE.action(s, area)
            for area in self.into.areas(s, arg)
            if points != [area] and s.gates[area] != SHUT and s.gates[area] != FLIERS_ONLY
        ]

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.sites(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.append(ASK_SITE + ARG * arg)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal = self.sites(s, arg)
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        write(s, self.row + you_of(arg), index_of(s, action) + 1)
        if s.log is not None:
            facts = {"piece": "rally", "area": place_name(s, index_of(s, action))}
            self.rule.tell(s, "put", you_of(arg), facts)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "put", "piece": "rally", "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"for": "put", "piece": "rally"}


class Extend(Op):
    """The hero that acts commands one more unit, or one hex further, under this order."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.what: str = entry["extend"]

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if you_of(arg) == s.actor and can_extend(s, slot_of(unit_of(arg))) else 0

    def run(self, s: VillageState, arg: int) -> None:
        if self.rehearse(s, arg):
            slot, more = slot_of(unit_of(arg)), 1 if self.what == "units" else 0
            extend(s, slot, more, 1 - more)
            if s.log is not None:
                facts = {**unit_facts(s, s.actor, 1 << slot), "why": self.what}
                self.rule.tell(s, "extend", s.actor, facts)


class Activate(Op):
    """Once the activation in progress is over, some units have one, or one of them shoots."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry)
        self.shoots = "shoot" in entry
        self.units = Units(program.game, entry["shoot" if self.shoots else "activate"])

    def chosen(self, s: VillageState, arg: int) -> int:
        side = s.sides[you_of(arg)]
        units = self.place.among(s, side, self.units.of(side.seat, arg), arg) & ~s.game.led
        if self.shoots:
            units &= s.game.roster.shooters
            return units & -units
        return units

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.chosen(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        at = len(s.stack)
        for index in range(len(s.stack) - 1, -1, -1):
            if isinstance(STEPS[s.stack[index] & STEP_MASK], Act):
                at = index
                break
        s.stack.insert(at, LATER + ARG * arg)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        side, units = s.sides[you_of(arg)], self.chosen(s, arg)
        if units and not side.out:
            activate(s, side, units, FREE_SHOT if self.shoots else ACT)
            if s.log is not None:
                self.rule.tell(s, "activate", side.seat, unit_facts(s, side.seat, units))


class Recover(Op):
    """The player takes Legend cards of their choice from the discards."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {"count": entry["recover"]})

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if sum(s.discards) else 0

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.extend([ASK_DISCARDED + ARG * arg] * self.count)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal = [CARD.action(s, card) for card, left in enumerate(s.discards) if left]
        if legal:
            step.offer(s, arg, you_of(arg), legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        side, card = s.sides[you_of(arg)], index_of(s, action)
        s.discards = raised(s.discards, card, -1)
        side.hand = sorted([*side.hand, card])
        if len(side.hand) > s.game.hand_size:
            s.stack.append(DISCARD + ARG * side.seat)
        if s.log is not None:
            self.rule.tell(s, "recover", side.seat, {"card": s.game.cards[card].name})

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "recover", "card": s.game.cards[index_of(s, action)].name}


ASK_COMEBACK: Final = register(Question("rally", "S"))
ASK_DISCARDED: Final = register(Question("recover", "S"))
# Not of the script's rule: an ending must not wait for it.
LATER: Final = register(Question("later", "C11"))

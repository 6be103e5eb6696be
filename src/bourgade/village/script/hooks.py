"""A script's hooks, wrapped around a rule set's own. A scenario with no script never has them."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json
from bourgade.village.rules.actions import Family, Sizes, family_of, index_of
from bourgade.village.rules.cards import Card
from bourgade.village.rules.combat_state import NO_BOONS
from bourgade.village.rules.events import slot_of
from bourgade.village.rules.hooks import GOES_ON, ScriptableHooks
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import INFIRMARY, MOST_UNITS, NOBODY, NOWHERE
from bourgade.village.rules.traits import BOONS
from bourgade.village.script import actions, firing
from bourgade.village.script.flow import OPTION, Choice, ForAreas
from bourgade.village.script.frames import scene
from bourgade.village.script.grammar import MOST_USES
from bourgade.village.script.ledger import CLOSING, LOSERS, write
from bourgade.village.script.loads import unload
from bourgade.village.script.program import Program
from bourgade.village.script.rules import Rule
from bourgade.village.script.secrets import FACE
from bourgade.village.script.view import add_things, move_rally_points

SCRIPT_ACTION: Final = Family("script")  # One for each of `Program.actions`.


def attach_script(game: VillageTables) -> Sizes:
    """Give a game its script, if it has one, and say which actions that needs. Call it last."""
    program = Program(game)
    if not program.revision.tramples_pieces:
        game.trampled = []
    if not (program.rules or program.auras or program.ties or program.counters or game.token_sets):
        return {}
    game.program = program
    game.hooks = Scripted(program)
    game.script_rules = [rule.said.label for rule in program.rules]
    game.first_ledger = program.ledger.first
    game.watches_entries = len(program.moments["enter"]) > 0
    game.watches_exits = len(program.moments["leave"]) > 0
    game.grants_moves = any([len(aura.for_moves) > 0 for aura in program.auras])
    for rule in program.actions:
        game.doers |= rule.units
    # Each use of each effect may act on every unit, or give orders that each take an activation.
    uses = MOST_USES * (game.players + 1) * (game.rounds + 1) * (game.players + 3)
    loops = len([op for op in program.ops if isinstance(op, ForAreas)])
    uses *= 1 if loops == 0 else game.board.size if loops == 1 else 2**30
    game.max_steps += min(2**30, uses * len(program.ops) * MOST_UNITS * MOST_UNITS)
    options = max([len(op.options) for op in program.ops if isinstance(op, Choice)], default=0)
    faces = max([max(2, len(tokens.faces)) for tokens in game.token_sets], default=0)
    return {OPTION: (options, 1), FACE: (faces, 1), SCRIPT_ACTION: (len(program.actions), 1)}


class Scripted(ScriptableHooks[VillageState]):
    def __init__(self, program: Program) -> None:
        self.core: ScriptableHooks[VillageState] = program.game.own_hooks
        self.program = program
        self.moments = program.moments
        self.disruptions = self._with_fate("disrupted")
        self.destructions = self._with_fate("destroyed")

    def _with_fate(self, fate: str) -> tuple[list[Rule], list[Rule]]:
        """The events of a fall, and those of a defeat."""
        rules = [rule for rule in self.program.rules if rule.fate in ("", fate)]
        falls = [rule for rule in rules if rule.said.moment == "fall"]
        return falls, [rule for rule in rules if rule.said.moment == "defeat"]

    def on_start(self, s: VillageState) -> None:
        self.core.on_start(s)
        firing.at_clock(s, self.moments["start"])

    def on_round(self, s: VillageState) -> None:
        self.program.ledger.clear(s, "round")
        self.program.ledger.clear(s, "turn")
        self.core.on_round(s)
        firing.at_clock(s, self.moments["round"])

    def on_turn(self, s: VillageState, side: Side) -> None:
        self.program.ledger.clear(s, "turn")
        self.core.on_turn(s, side)
        for rule in self.moments["turn"][::-1]:
            firing.stack(s, rule, side.seat)

    def on_camp(self, s: VillageState) -> None:
        self.program.ledger.clear(s, "turn")
        self.core.on_camp(s)
        firing.at_clock(s, self.moments["camp"])

    def before_end(self, s: VillageState) -> None:
        """The events of the end are for a game that no script has decided."""
        if not s.ledger[CLOSING] and not s.ledger[LOSERS]:
            write(s, CLOSING, 1)
            s.combat = None
            firing.at_clock(s, self.moments["end"])

    def on_enter(self, s: VillageState, area: int) -> None:
        if s.game.watches_entries:
            firing.befall(s, self.moments["enter"], s.actor, NOBODY, s.actor, s.group, area)
        self.core.on_enter(s, area)

    def on_leave(self, s: VillageState, origins: list[int]) -> None:
        """A unit leaves a rule's place when it steps out of it, and any area if it has none."""
        side = s.sides[s.actor]
        for rule in self.moments["leave"][::-1]:
            for slot in slots(s.group & side.fielded)[::-1]:
                if rule.place.is_anywhere or not rule.place.has(s, side.where[slot], 0):
                    firing.befall(s, [rule], s.actor, NOBODY, s.actor, 1 << slot, origins[slot])

    def on_unload(self, s: VillageState, side: Side, units: int) -> None:
        unload(s, side, units)

    def on_burial(self, s: VillageState, side: Side, slot: int) -> None:
        rules = [rule for rule in self.moments["fall"] if rule.fate == "destroyed"]
        firing.befall(s, rules, side.seat, NOBODY, side.seat, 1 << slot, NOWHERE)

    def on_wound(self, s: VillageState, by: int, side: Side, slot: int, wounds: int) -> None:
        self.core.on_wound(s, by, side, slot, wounds)
        rules, seat = self.moments["wound"], side.seat
        for _ in range(0 if by == NOBODY else wounds):
            firing.befall(s, rules, by, seat, seat, 1 << slot, side.where[slot])

    def on_fall(self, s: VillageState, by: int, side: Side, slot: int) -> None:
        self.core.on_fall(s, by, side, slot)
        combat = s.fight()
        area = combat.last_fall if self.program.revision.falls_where_it_stood else combat.area
        falls, defeats = self.disruptions if side.where[slot] == INFIRMARY else self.destructions
        firing.befall(s, falls, side.seat, by, side.seat, 1 << slot, area)
        if by != NOBODY:
            firing.befall(s, defeats, by, side.seat, side.seat, 1 << slot, area)

    def ending(self, s: VillageState) -> int:
        ending = self.program.claims.settle(s)
        return self.core.ending(s) if ending == GOES_ON else ending

    def allows(self, s: VillageState, side: Side, card: Card) -> bool:
        return actions.allows(s, side, self.card_rule(s, card), card)

    def on_card(self, s: VillageState, side: Side, card: Card) -> None:
        firing.stack(s, self.card_rule(s, card), side.seat)

    def card_rule(self, s: VillageState, card: Card) -> Rule:
        return self.program.card("council" if card in s.game.council else "card", card.name)

    def boons(self, s: VillageState, side: Side, units: int) -> list[int]:
        program = self.program
        if not program.grants and not program.auras:
            return NO_BOONS
        boons = [0] * len(BOONS)
        for grant in program.grants:
            boons[grant.boon] |= s.ledger[grant.row + side.seat] & units
        for aura in program.auras:
            reached = aura.reach(s, side) & units
            for boon in aura.boons:
                boons[boon] |= reached
        return boons if sum(boons) else NO_BOONS

    def granted(self, s: VillageState, side: Side, trait: str) -> int:
        units = 0
        for aura in self.program.auras:
            if trait in aura.for_moves:
                units |= aura.reach(s, side)
        return units

    def rally_points(self, s: VillageState, side: Side) -> list[int]:
        row = self.program.standards
        moved = s.ledger[row + side.seat] if row else 0
        return [moved - 1] if moved else self.core.rally_points(s, side)

    def add_deeds(self, s: VillageState, side: Side, legal: list[int]) -> None:
        for number, rule in enumerate(self.program.actions):
            if rule.units & s.active and actions.performer(s, side, rule) >= 0:
                legal.append(SCRIPT_ACTION.action(s, number))

    def perform(self, s: VillageState, side: Side, action: int) -> None:
        if family_of(s, action) is not SCRIPT_ACTION:
            self.core.perform(s, side, action)
        else:
            actions.perform(s, side, self.program.actions[index_of(s, action)])

    def describe(self, s: VillageState, action: int) -> Json:
        if family_of(s, action) is not SCRIPT_ACTION:
            return self.core.describe(s, action)
        return actions.describe(s, s.sides[s.actor], self.program.actions[index_of(s, action)])

    def unavailable(self, s: VillageState, side: Side) -> list[Json]:
        return self.core.unavailable(s, side) + [
            actions.why_not(s, side, rule)
            for rule in self.program.actions
            if rule.seats >> side.seat & 1
            and rule.units & (s.active if rule.is_bonus else s.ready)
            and actions.performer(s, side, rule) < 0
        ]

    def points(self, s: VillageState, side: Side) -> dict[str, int]:
        points = self.core.points(s, side)
        for rule in self.program.sources:
            if rule.scorers & ~s.game.foes[side.seat]:
                points[rule.said.name] = s.ledger[rule.source + s.game.teams[side.seat]]
        return points

    def score(self, s: VillageState, side: Side) -> int:
        total = self.core.score(s, side)
        for rule in self.program.sources:
            total += s.ledger[rule.source + s.game.teams[side.seat]]
        return total

    def contenders(self, s: VillageState) -> list[int]:
        return [seat for seat in self.core.contenders(s) if not s.ledger[LOSERS] >> seat & 1]

    def break_tie(self, s: VillageState, seats: list[int]) -> list[int]:
        """The highest count wins, and a team has that of its best seat."""
        teams = s.game.teams
        for tie in self.program.ties:
            counts = {seat: tie.value(s, scene(seat, NOBODY, NOWHERE)) for seat in seats}
            best = [teams[seat] for seat in seats if counts[seat] == max(counts.values())]
            seats = [seat for seat in seats if teams[seat] in best]
        return seats

    def view(self, s: VillageState, seat: int | None) -> Json:
        view = self.core.view(s, seat)
        program = self.program
        view["counters"] = {name: s.ledger[cell] for name, cell in program.counters.items()}
        for side in s.sides:
            view["seats"][side.seat]["uses"] = {
                rule.said.label: rule.uses_left(s, side.seat) for rule in program.limited
            }
        granted = [self.boons(s, side, side.fielded) for side in s.sides]
        for unit in view["units"]:
            slot = slot_of(unit["id"])
            boons = granted[unit["seat"]]
            unit["boons"] = [BOONS[n] for n, units in enumerate(boons) if units >> slot & 1]
            for rule in program.limited:
                if rule.said.is_of(unit["kind"]) and rule.seats >> unit["seat"] & 1:
                    unit.setdefault("uses", {})[rule.said.label] = rule.uses_left(s, unit["seat"])
        add_things(s, view)
        if program.standards:
            move_rally_points(s, view)
        return view

"""Setting a rule off: by its moment, as an action, or as a card."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, STEP_MASK, Json, Step, register
from bourgade.script.figures import can_promote
from bourgade.script.frames import place_of, scene, you_of
from bourgade.script.ledger import write
from bourgade.script.ops import go_to, program_of
from bourgade.script.rules import Rule
from bourgade.skirmish.combat import AFTERMATH
from bourgade.skirmish.ending import end_game
from bourgade.skirmish.events import place_name, unit_facts
from bourgade.skirmish.groups import spend
from bourgade.skirmish.hooks import GOES_ON
from bourgade.skirmish.legend import DISCARD
from bourgade.skirmish.roster import slots
from bourgade.skirmish.state import Side, Skirmish
from bourgade.skirmish.things import NOBODY, NOWHERE


def start(s: Skirmish, rule: Rule, arg: int) -> None:
    """Count a use of a rule, and stack its effects."""
    cell = rule.used + you_of(arg)
    write(s, cell, s.ledger[cell] + 1)
    if rule.takes_units and s.battle is None:
        s.stack.append(RECKON)
    go_to(s, arg, rule.first)


def stack(s: Skirmish, rule: Rule, seat: int) -> None:
    """Stack a rule that happens in no area. Its conditions are tested when its turn comes."""
    s.stack.append(FIRE + ARG * (scene(seat, NOBODY, NOWHERE) + rule.number))


def at_clock(s: Skirmish, rules: list[Rule]) -> None:
    """Stack the events of a moment that is nobody's: in their order, then in turn order."""
    for rule in rules[::-1]:
        if rule.first_round <= s.round <= rule.last_round:
            for seat in s.order[::-1] if rule.said.is_personal else [NOBODY]:
                stack(s, rule, seat)


def befall(s: Skirmish, rules: list[Rule], you: int, rival: int, units: int, area: int) -> None:
    """Stack the events that concern these units there. Those of a fight wait for its end."""
    at = len(s.stack)
    battle = s.battle
    if battle is not None and battle.units:
        while s.stack[at - 1] & STEP_MASK != AFTERMATH:
            at -= 1
    for rule in rules:
        arg = scene(you, rival, area)
        if rule.seats >> you & 1 and rule.units & units and rule.place.has(s, area, arg):
            s.stack.insert(at, FIRE + ARG * (arg + rule.number))


class Fire(Step[Skirmish]):
    def run(self, s: Skirmish, arg: int) -> None:
        rule = program_of(s).rules[place_of(arg)]
        battle = s.battle
        if battle is not None:
            # A fallen attacker that is deployed again does not advance.
            battle.units &= s.sides[battle.attacker].fielded
        if rule.applies(s, arg):
            if s.log is not None:
                rule.tell(s, "happen", you_of(arg), {})
            start(s, rule, arg)


class Reckon(Step[Skirmish]):
    """A script has taken units off the map, which may end the game."""

    def run(self, s: Skirmish, arg: int) -> None:
        ending = s.game.hooks.ending(s)
        if ending != GOES_ON:
            end_game(s, ending)


def performer(s: Skirmish, side: Side, rule: Rule) -> int:
    """The slot of the first activated unit that can take this action; -1 if there is none."""
    if rule.first >= 0 and not can_promote(side, program_of(s).ops[rule.first]):
        return -1
    for slot in slots(rule.units & (s.active if rule.is_bonus else s.ready)):
        if rule.is_open(s, side, side.where[slot]):
            return slot
    return -1


def perform(s: Skirmish, side: Side, rule: Rule) -> None:
    slot = performer(s, side, rule)
    if s.log is not None:
        rule.tell(s, "use", side.seat, {**unit_facts(s, side.seat, 1 << slot), **_price(s, rule)})
    if not rule.is_bonus:
        spend(s, 1 << slot)
    side.pay(rule.price)
    start(s, rule, scene(side.seat, NOBODY, side.where[slot]))
    s.stack.extend([DISCARD + ARG * side.seat] * rule.discards)


def describe(s: Skirmish, side: Side, rule: Rule) -> Json:
    slot = performer(s, side, rule)
    verb = "promote" if rule.said.sort == "level" else "use"
    facts = {"verb": verb, "name": rule.said.name, "rule": rule.said.label, **_price(s, rule)}
    target = rule.target
    if target is not None:
        areas = target.areas(s, scene(side.seat, NOBODY, side.where[slot]))
        facts["areas"] = [place_name(s, area) for area in areas]
    return facts | unit_facts(s, side.seat, 1 << slot)


def why_not(s: Skirmish, side: Side, rule: Rule) -> Json:
    """An action that these units have, and cannot take now."""
    verb = "promote" if rule.said.sort == "level" else "use"
    entry: Json = {"verb": verb, "name": rule.said.name, "rule": rule.said.label}
    needs = [(good, n - side.stock[good]) for good, n in rule.price if n > side.stock[good]]
    if not rule.uses_left(s, side.seat):
        return entry | {"why": "used_up"}
    if needs:
        return entry | {"why": "needs", "needs": s.game.kit.named(needs)}
    return entry | {"why": "not_now"}


def _price(s: Skirmish, rule: Rule) -> Json:
    cost = s.game.kit.named(rule.price)
    return {"cost": cost | {"card": rule.discards} if rule.discards else cost}


FIRE: Final = register(Fire("fire", "S"))
RECKON: Final = register(Reckon("reckon", "S"))

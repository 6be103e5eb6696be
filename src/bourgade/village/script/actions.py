"""The actions and cards of a script: when they are offered, and taking them."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import index_of
from bourgade.village.rules.cards import Card
from bourgade.village.rules.events import place_name, unit_facts
from bourgade.village.rules.groups import add_units, spend, unit_choice
from bourgade.village.rules.hands import DISCARD, receive
from bourgade.village.rules.legend import price
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import LEGEND, NOBODY, NOWHERE
from bourgade.village.script.firing import start
from bourgade.village.script.flow import Aim
from bourgade.village.script.frames import scene
from bourgade.village.script.ops import ACTS, UNPAID, is_offered, program_of, rehearse
from bourgade.village.script.placing import can_promote
from bourgade.village.script.rules import Rule


def _once_paid(s: VillageState, side: Side, rule: Rule) -> VillageState:
    """A state to rehearse an action on."""
    stage = rule.stage(s)
    stage.sides[side.seat].pay(rule.price)
    return stage


def _forecast(s: VillageState, side: Side, rule: Rule, arg: int) -> int:
    if not rule.revision.weighs_offers:
        return ACTS
    return rehearse(_once_paid(s, side, rule), arg, rule.first)


def allows(s: VillageState, side: Side, rule: Rule, card: Card) -> bool:
    """Whether a Legend card's script lets it be played."""
    if not rule.is_open(s, side, scene(side.seat, NOBODY, NOWHERE)):
        return False
    if not rule.revision.weighs_offers:
        return True
    stage = rule.stage(s)
    if rule.has_price:
        payer = stage.sides[side.seat]
        payer.stock[LEGEND] -= price(s, side, s.game.cards.index(card))
        receive(stage, payer, card.gain)
    forecast = rehearse(stage, scene(side.seat, NOBODY, NOWHERE), rule.first)
    return is_offered(forecast, rule.has_deeds and not card.gain and not card.effect)


def _is_able(s: VillageState, side: Side, rule: Rule, slot: int) -> bool:
    arg = rule.taken_by(side, slot)
    return rule.is_open(s, side, arg) and is_offered(_forecast(s, side, rule, arg), rule.has_deeds)


def performer(s: VillageState, side: Side, rule: Rule) -> int:
    """The slot of the first activated unit that can take this action; -1 if there is none."""
    if not side.affords(rule.price) or not rule.uses_left(s, side.seat):
        return -1
    if rule.first >= 0 and not can_promote(side, program_of(s).ops[rule.first]):
        return -1
    for slot in slots(rule.units & (s.active if rule.is_bonus else s.ready)):
        if _is_able(s, side, rule, slot):
            return slot
    return -1


def performers(s: VillageState, side: Side, rule: Rule) -> int:
    """The units among which the player picks: all that can take it, if it matters which does."""
    if not rule.said.needs_this:
        return 1 << performer(s, side, rule)
    units = slots(rule.units & (s.active if rule.is_bonus else s.ready))
    return sum([1 << slot for slot in units if _is_able(s, side, rule, slot)])


def perform(s: VillageState, side: Side, rule: Rule) -> None:
    if rule.said.needs_this:
        s.stack.append(PICK_PERFORMER + ARG * rule.number)
    else:
        _take(s, side, rule, performer(s, side, rule))


def _take(s: VillageState, side: Side, rule: Rule, slot: int) -> None:
    if s.log is not None:
        rule.tell(s, "use", side.seat, {**unit_facts(s, side.seat, 1 << slot), **_price(s, rule)})
    if not rule.is_bonus:
        spend(s, 1 << slot)
    side.pay(rule.price)
    start(s, rule, rule.taken_by(side, slot))
    s.stack.extend([DISCARD + ARG * side.seat] * rule.discards)


class PickPerformer(Step[VillageState]):
    """Which unit takes the action whose rule has the number in the argument."""

    def run(self, s: VillageState, arg: int) -> None:
        side = s.sides[s.actor]
        legal: list[int] = []
        add_units(s, side, performers(s, side, program_of(s).rules[arg]), legal)
        self.offer(s, arg, s.actor, legal)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        _take(s, s.sides[s.actor], program_of(s).rules[arg], index_of(s, action))

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        side = s.sides[s.actor]
        return unit_choice(s, side, performers(s, side, program_of(s).rules[arg]), action, "pick")

    def prompt(self, s: VillageState, arg: int) -> Json:
        said = program_of(s).rules[arg].said
        return {"rule": said.label, "cause": said.name, "for": "act"}


def describe(s: VillageState, side: Side, rule: Rule) -> Json:
    slot = performer(s, side, rule)
    verb = "promote" if rule.said.sort == "level" else "use"
    facts = {"verb": verb, "name": rule.said.name, "rule": rule.said.label, **_price(s, rule)}
    aim = program_of(s).ops[rule.first]
    if isinstance(aim, Aim):
        areas = aim.areas(_once_paid(s, side, rule), rule.taken_by(side, slot))
        facts["areas"] = [place_name(s, area) for area in areas]
    return facts | unit_facts(s, side.seat, 1 << slot)


def why_not(s: VillageState, side: Side, rule: Rule) -> Json:
    """An action that these units have, and cannot take now."""
    verb = "promote" if rule.said.sort == "level" else "use"
    entry: Json = {"verb": verb, "name": rule.said.name, "rule": rule.said.label}
    needs = [(good, n - side.stock[good]) for good, n in rule.price if n > side.stock[good]]
    if not rule.uses_left(s, side.seat):
        return entry | {"why": "used_up"}
    if needs:
        return entry | {"why": "needs", "needs": s.game.kit.named(needs)}
    for slot in slots(rule.units & (s.active if rule.is_bonus else s.ready)):
        if rule.said.sort == "action" and rule.is_open(s, side, rule.taken_by(side, slot)):
            is_unpaid = _forecast(s, side, rule, rule.taken_by(side, slot)) & UNPAID
            return entry | {"why": "unpaid" if is_unpaid else "no_effect"}
    return entry | {"why": "not_now"}


def _price(s: VillageState, rule: Rule) -> Json:
    cost = s.game.kit.named(rule.price)
    return {"cost": cost | {"card": rule.discards} if rule.discards else cost}


PICK_PERFORMER: Final = register(PickPerformer("pick", "S"))

"""The actions and cards of a script: when they are offered, and taking them."""

from __future__ import annotations

from bourgade.core.game import ARG, Json
from bourgade.village.rules.cards import Card
from bourgade.village.rules.events import place_name, unit_facts, unit_id
from bourgade.village.rules.groups import spend
from bourgade.village.rules.legend import DISCARD, price, receive
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import LEGEND, NOBODY, NOWHERE
from bourgade.village.script.firing import start
from bourgade.village.script.flow import Aim
from bourgade.village.script.frames import about, scene
from bourgade.village.script.ops import ACTS, UNPAID, is_offered, program_of, rehearse
from bourgade.village.script.placing import can_promote
from bourgade.village.script.rules import Rule


def _once_paid(s: VillageState, side: Side, rule: Rule) -> VillageState:
    """A state to rehearse an action on."""
    stage = rule.stage(s)
    stage.sides[side.seat].pay(rule.price)
    return stage


def _forecast(s: VillageState, side: Side, rule: Rule, area: int) -> int:
    if not rule.revision.weighs_offers:
        return ACTS
    return rehearse(_once_paid(s, side, rule), scene(side.seat, NOBODY, area), rule.first)


def allows(s: VillageState, side: Side, rule: Rule, card: Card) -> bool:
    """Whether a Legend card's script lets it be played."""
    if not rule.is_open(s, side, NOWHERE):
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


def performer(s: VillageState, side: Side, rule: Rule) -> int:
    """The slot of the first activated unit that can take this action; -1 if there is none."""
    if rule.first >= 0 and not can_promote(side, program_of(s).ops[rule.first]):
        return -1
    for slot in slots(rule.units & (s.active if rule.is_bonus else s.ready)):
        area = side.where[slot]
        if rule.is_open(s, side, area) and is_offered(
            _forecast(s, side, rule, area), rule.has_deeds
        ):
            return slot
    return -1


def perform(s: VillageState, side: Side, rule: Rule) -> None:
    slot = performer(s, side, rule)
    if s.log is not None:
        rule.tell(s, "use", side.seat, {**unit_facts(s, side.seat, 1 << slot), **_price(s, rule)})
    if not rule.is_bonus:
        spend(s, 1 << slot)
    side.pay(rule.price)
    arg = scene(side.seat, NOBODY, side.where[slot])
    start(s, rule, about(arg, unit_id(side.seat, slot)) if rule.said.is_about_a_unit else arg)
    s.stack.extend([DISCARD + ARG * side.seat] * rule.discards)


def describe(s: VillageState, side: Side, rule: Rule) -> Json:
    slot = performer(s, side, rule)
    verb = "promote" if rule.said.sort == "level" else "use"
    facts = {"verb": verb, "name": rule.said.name, "rule": rule.said.label, **_price(s, rule)}
    aim = program_of(s).ops[rule.first]
    if isinstance(aim, Aim):
        areas = aim.areas(_once_paid(s, side, rule), scene(side.seat, NOBODY, side.where[slot]))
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
        if rule.said.sort == "action" and rule.is_open(s, side, side.where[slot]):
            is_unpaid = _forecast(s, side, rule, side.where[slot]) & UNPAID
            return entry | {"why": "unpaid" if is_unpaid else "no_effect"}
    return entry | {"why": "not_now"}


def _price(s: VillageState, rule: Rule) -> Json:
    cost = s.game.kit.named(rule.price)
    return {"cost": cost | {"card": rule.discards} if rule.discards else cost}

"""A script's goals, as marks on the map and as features."""

from __future__ import annotations

from typing import Final

from bourgade.bots.features import Sheet, family, feature
from bourgade.core.game import STEP_BITS, STEP_MASK
from bourgade.village.features.aims import Aim, Aims
from bourgade.village.features.field import Stack
from bourgade.village.features.goals import FURTHER, WIN, Goals
from bourgade.village.features.marks import (
    ERRANDS,
    GOALS,
    OPEN_GOALS,
    QUARRY,
    RIVAL_GOALS,
    SORTS,
    WARDS,
    Errand,
    Marks,
)
from bourgade.village.features.spots import Spot, is_deed
from bourgade.village.rules.actions import CARD, family_of, index_of
from bourgade.village.rules.council import TAKE
from bourgade.village.rules.events import unit_id
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import NOBODY, NOWHERE, ORDERS, RESERVE
from bourgade.village.script.amounts import Gain, Score, Spend
from bourgade.village.script.conditions import CARRIES, COUNTER, HAS, PIECES, UNITS
from bourgade.village.script.flow import Choice
from bourgade.village.script.frames import scene
from bourgade.village.script.hooks import SCRIPT_ACTION, Scripted
from bourgade.village.script.loads import Carry
from bourgade.village.script.ops import ASK_CHOICE, op_at
from bourgade.village.script.rules import Rule
from bourgade.village.script.secrets import Clue, TurnUp
from bourgade.village.script.tallies import damage_of, laden, load_of

TRIFLE: Final = 0.02
PRIZED: Final = 0.6  # The worth above which a unit is one to hunt, or to guard.

DUE_NEXT: Final = feature("due next")
DUE_IN_ALL: Final = feature("due in all")
DUE_AT_THE_END: Final = feature("due at the end")
DUE_WIN: Final = feature("due a win")
DUE_LOSS: Final = feature("due a loss")
DUE_LAST_WIN: Final = feature("due a last win")
DUE_LAST_LOSS: Final = feature("due a last loss")
ASSETS_COUNTERS: Final = feature("assets counters")
ASSETS_PIECES: Final = feature("assets pieces")
ASSETS_GOODS: Final = feature("assets goods")
ASSETS_UNITS: Final = feature("assets units")
ASSETS_RESERVE: Final = feature("assets reserve")
STAKES: Final = family("script has", SORTS)
SCRIPTED_GAIN: Final = feature("scripted gain")
SCRIPTED_LOSS: Final = feature("scripted loss")
SCRIPTED_PRICE: Final = feature("scripted price")
SCRIPTED_BONUS: Final = feature("scripted bonus")
SCRIPTED_AT_ALL: Final = feature("scripted at all")
STAKE: Final = feature("unit is at stake")


class Objectives:
    def __init__(self, hooks: Scripted, spread: float) -> None:
        self.hooks = hooks
        self.goals = goals = Goals(hooks.program, spread)
        game = hooks.program.game
        self.teams = game.teams
        self.has_boons = len(hooks.program.grants) + len(hooks.program.auras) > 0
        self.can_end = any([rule.ending > 0 for rule in hooks.program.rules])
        # By seat and slot, what its own side loses when a unit falls.
        self.stakes = [[0.0] * game.roster.size for _ in game.teams]
        self.prized = 0
        for (sort, seat, slot), worth in goals.things.items():
            if sort == UNITS:
                self.stakes[seat][slot] = stake = max(0.0, min(WIN, goals.edge(worth, seat)))
                self.prized |= 1 << slot if stake > PRIZED else 0
        self.spots = [s for s in goals.spots if goals.edge(s.worth, s.seat) > TRIFLE]
        self.pulls = [min(2.0, 0.5 + goals.edge(spot.worth, spot.seat)) for spot in self.spots]
        self.edges = [min(WIN, goals.edge(spot.worth, spot.seat)) for spot in self.spots]
        for spot in self.spots:
            ops = [op for op in hooks.program.ops if op.rule is spot.rule]
            if is_deed(spot.rule) and not any([isinstance(op, Score) for op in ops]):
                spot.gives = [good for op in ops if isinstance(op, Gain) for good, _ in op.goods]
            if any([isinstance(op, Carry) for op in ops]):
                spot.stores = [other.place for other in self.spots if _stores_for(other, spot)]
        self._lifts = [spot for spot in self.spots if spot.stores and spot.rule.target is None]
        # The goods that only pay for deeds. The first counts most, since deeds take time.
        self._means = {good for rule in hooks.program.rules for good, _ in rule.price}
        for op in hooks.program.ops:
            self._means |= {good for good, _ in op.goods} if isinstance(op, Spend) else set()
        self.aims = Aims()
        self.runners = 0  # The units that have somewhere to be, when others have not.
        self.everyone = game.roster.everyone & ~game.bystander
        for spot in self.spots:
            self.runners |= spot.units if self.everyone & ~spot.units else 0
        clock = [hooks.moments[moment] for moment in ("round", "turn", "camp", "end")]
        self.timed = [rule for rules in clock for rule in rules if self._has_stakes(rule)]
        self._deeds: dict[int, float] = {}
        # The rules whose worth hangs on the tokens that are still face down.
        self._guesses = [op.rule for op in hooks.program.ops if isinstance(op, (Clue, TurnUp))]
        self._has_clues = any([isinstance(op, Clue) for op in hooks.program.ops])
        self.has_pitfalls = len(self._lifts) > 0 or self._has_clues
        self._accusations = [op.rule for op in hooks.program.ops if isinstance(op, TurnUp)]
        self._sought = [
            (tokens, seat, goals.best_face(tokens, seat))
            for tokens in game.token_sets
            for seat in set(self.teams)
            if goals.edge(goals.of_face(tokens, goals.best_face(tokens, seat), seat), seat) > TRIFLE
            and any(
                [
                    isinstance(op, TurnUp) and self._may_use(op.rule, seat)
                    for op in hooks.program.ops
                ]
            )
        ]
        self._stakes = [self._overview(seat) for seat in range(game.players)]
        self._assets = [(key, worth) for key, worth in goals.things.items() if any(worth)]

    def _may_use(self, rule: Rule, team: int) -> bool:
        return any([self.teams[seat] == team for seat in slots(self.goals.users(rule))])

    def mark(self, s: VillageState, side: Side, stacks: list[Stack], marks: Marks) -> None:
        team = self.teams[side.seat]
        marks.errands = []
        self.aims.live = []
        rounds = s.game.rounds - s.round
        self.aims.orders = rounds * s.game.orders[side.seat] + sum(side.stock[:ORDERS])
        for index, spot in enumerate(self.spots):
            if (spot.seat != side.seat and self.teams[spot.seat] == team) or not spot.is_live(s):
                continue
            areas = spot.areas(s)
            pull = self.pulls[index] / (1 if spot.is_scattered else max(1, len(areas)))
            if spot.seat == side.seat:
                worth = self.edges[index] * spot.appetite(s)
                self.aims.live.append(Aim(areas, spot.goers(s), worth, is_deed(spot.rule)))
            sort = self._sort(spot, side.seat)
            if sort == ERRANDS:
                marks.errands += [Errand(area, spot.goers(s), pull) for area in areas]
                continue
            is_open = sort == GOALS and not spot.place.among(s, side, spot.units, 0)
            for area in areas:
                marks.add(area, sort, pull)
                if is_open or (sort == GOALS and spot.is_scattered and not s.units_at(side, area)):
                    marks.add(area, OPEN_GOALS, pull)
        if self.prized:
            for stack in stacks:
                stake = self.stake_of(stack.seat, stack.troop.units & self.prized)
                if stake > PRIZED:
                    marks.add(stack.area, WARDS if stack.team == team else QUARRY, 0.5 * stake)

    def stake_of(self, seat: int, units: int) -> float:
        total = 0.0
        for slot in slots(units):
            total += self.stakes[seat][slot]
        return total

    def write_overview(self, side: Side, sheet: Sheet) -> None:
        """How much the script has of each sort, which tells one kind of game from another."""
        for sort, amount in enumerate(self._stakes[side.seat]):
            sheet.put_count(STAKES + sort, 2.0 * amount)

    def write_stake(self, owner: Side, slot: int, sheet: Sheet) -> None:
        sheet.put_count(STAKE, 3.0 * self.stakes[owner.seat][slot])

    def write_standing(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        """What the events of the clock would give, were nothing to change, and what a side has."""
        goals = self.goals
        soon = in_all = at_end = 0.0
        for rule in self.timed:
            times = rule.last_round - max(s.round, rule.first_round) + 1
            for you in goals.subjects(rule) if times > 0 else []:
                arg = scene(you, NOBODY, NOWHERE)
                if rule.uses_left(s, you) and rule.holds(s, arg):
                    edge = goals.edge(goals.of_effects(s, rule.first, arg), side.seat)
                    if rule.said.moment == "end" or rule.first_round == s.game.rounds:
                        at_end += edge
                    else:
                        soon += edge if rule.first_round <= s.round + 1 else 0.0
                        in_all += edge * (1 if rule.ending else min(times, rule.uses))
        sheet.put_count(DUE_NEXT, 4.0 * soon)
        sheet.put_count(DUE_IN_ALL, 2.0 * in_all)
        sheet.put_count(DUE_AT_THE_END, 2.0 * at_end)
        sheet.put_if(DUE_WIN if soon > 0.0 else DUE_LOSS, abs(soon) > 0.8 * WIN)
        sheet.put_if(DUE_LAST_WIN if at_end > 0.0 else DUE_LAST_LOSS, abs(at_end) > 0.8 * WIN)
        self._write_assets(s, side, sheet)

    def destinations(self, s: VillageState, side: Side, units: int) -> list[int]:
        """The areas where the script has something for these units to do."""
        areas: list[int] = []
        for spot in self.goals.spots:
            if spot.seat == side.seat and spot.goers(s) & units:
                areas += spot.areas(s)
        return areas

    def is_rash(self, s: VillageState, side: Side, action: int) -> bool:
        """Whether it lifts a thing from where it counts, or guesses while clues could be sought."""
        if family_of(s, action) is not SCRIPT_ACTION:
            return False
        rule = self.hooks.program.actions[index_of(s, action)]
        for spot in self._lifts:
            if spot.rule is rule and spot.seat == side.seat and s.active & side.fielded:
                return spot.is_stored(s, side.where[first(s.active & side.fielded)])
        if not self._has_clues or s.round == s.game.rounds or rule not in self._accusations:
            return False
        worth = self.goals.of_effects(s, rule.first, scene(side.seat, NOBODY, NOWHERE))
        return self.goals.edge(worth, side.seat) < -TRIFLE

    def write_action(self, s: VillageState, side: Side, action: int, sheet: Sheet) -> None:
        """What an action, a card or an option of the script is worth, if this is one."""
        step = s.asked & STEP_MASK
        if family_of(s, action) is SCRIPT_ACTION:
            rule = self.hooks.program.actions[index_of(s, action)]
            sheet.put_count(
                SCRIPTED_PRICE, rule.discards + sum([amount for _, amount in rule.price])
            )
            sheet.put_if(SCRIPTED_BONUS, rule.is_bonus)
            self._write_deed(s, rule.first, side.seat, sheet)
        elif step == ASK_CHOICE:
            choice = op_at(s, s.asked >> STEP_BITS)
            assert isinstance(choice, Choice)
            self._write_deed(s, choice.options[index_of(s, action)], side.seat, sheet)
        elif family_of(s, action) is CARD:
            card = (s.game.council if step == TAKE else s.game.cards)[index_of(s, action)]
            if card.scripted:
                self._write_deed(s, self.hooks.card_rule(s, card).first, side.seat, sheet)

    def _write_deed(self, s: VillageState, place: int, seat: int, sheet: Sheet) -> None:
        key = place * len(self.teams) + seat
        is_guess = self.hooks.program.ops[place].rule in self._guesses
        if is_guess or key not in self._deeds:
            arg = scene(seat, NOBODY, NOWHERE)
            worth = self.goals.of_effects(s if is_guess else None, place, arg)
            self._deeds[key] = self.goals.edge(worth, seat)
        edge = self._deeds[key]
        for spot in self.spots:
            if spot.seat == seat and spot.rule.first == place:
                edge *= spot.appetite(s)
                break
        sheet.put_count(SCRIPTED_GAIN if edge > 0.0 else SCRIPTED_LOSS, 6.0 * abs(edge))
        sheet.put(SCRIPTED_AT_ALL, 1.0)

    def _write_assets(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        counters = pieces = goods = units = 0.0
        for (sort, owner, thing), worth in self._assets:
            edge = self.goals.edge(worth, side.seat)
            if sort == COUNTER:
                counters += edge * (s.ledger[thing] - s.game.first_ledger[thing])
            elif sort == HAS:
                stock = s.sides[owner].stock[thing]
                goods += edge * (2.0 - 2.0 * 0.5**stock if thing in self._means else stock)
            elif sort == PIECES:
                pieces += edge * _standing(s, thing)
            elif sort == CARRIES:
                for slot in slots(laden(s, owner)):
                    goods += edge * load_of(s, unit_id(owner, slot)).count(thing)
            elif sort == UNITS and s.sides[owner].fielded >> thing & 1:
                hp = s.game.roster.kind_of[thing].hp
                units += edge * (hp - s.sides[owner].wounds[thing]) / hp
        counters += self._knowledge(s, side.seat)
        sheet.put_count(ASSETS_COUNTERS, 2.0 * counters)
        sheet.put_count(ASSETS_PIECES, 2.0 * pieces)
        sheet.put_count(ASSETS_GOODS, 2.0 * goods)
        sheet.put_count(ASSETS_UNITS, 2.0 * units)
        sheet.put_count(ASSETS_RESERVE, side.where.count(RESERVE))

    def _knowledge(self, s: VillageState, seat: int) -> float:
        """How near each side is to the face that it seeks, as one seat sees it."""
        goals, total = self.goals, 0.0
        for tokens, seeker, face in self._sought:
            unseen = tokens.unseen(s.ledger)
            near = unseen[face] / sum(unseen) if unseen[face] else 1.0 / FURTHER
            total += FURTHER * near * goals.edge(goals.of_face(tokens, face, seeker), seat)
        return total

    def _sort(self, spot: Spot, seat: int) -> int:
        if spot.seat != seat:
            return RIVAL_GOALS
        return ERRANDS if self.everyone & ~spot.units or len(spot.load) > 0 else GOALS

    def _has_stakes(self, rule: Rule) -> bool:
        arg = scene(self.goals.subjects(rule)[0], NOBODY, NOWHERE)
        return rule.ending > 0 or any(self.goals.of_effects(None, rule.first, arg))

    def _overview(self, seat: int) -> list[float]:
        """By sort of mark."""
        totals = [0.0] * len(SORTS)
        for index, spot in enumerate(self.spots):
            if spot.seat == seat or self.teams[spot.seat] != self.teams[seat]:
                totals[self._sort(spot, seat)] += self.pulls[index]
        for other, stakes in enumerate(self.stakes):
            sort = WARDS if self.teams[other] == self.teams[seat] else QUARRY
            totals[sort] = max([totals[sort], *stakes])
        return totals


def _stores_for(store: Spot, source: Spot) -> bool:
    """Whether the pieces of one spot count for its seat as long as they are in another."""
    is_for_them = any([piece in source.pieces for piece in store.load])
    return is_for_them and store.seat == source.seat and not is_deed(store.rule)


def _standing(s: VillageState, piece: int) -> float:
    """The areas that have a piece, and the units that carry it. A damaged one counts for less."""
    total, hp = 0.0, s.game.kit.pieces[piece].hp
    for area, standing in enumerate(s.pieces):
        if piece in standing:
            total += 1.0 - 0.8 * damage_of(s, area, piece) / hp if hp else 1.0
    for side in s.sides:
        for slot in slots(laden(s, side.seat)):
            total += 1.0 if piece in load_of(s, unit_id(side.seat, slot)) else 0.0
    return total

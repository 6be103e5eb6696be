"""A script's interests, as marks on the map and as features."""

from __future__ import annotations

from typing import Final

from bourgade.bots.features import Sheet, family, feature
from bourgade.bots.village.field import Stack
from bourgade.bots.village.interests import NO_PIECE, WIN, Interests, Spot
from bourgade.bots.village.marks import (
    ERRANDS,
    GOALS,
    OPEN_GOALS,
    QUARRY,
    RIVAL_GOALS,
    WARDS,
    Marks,
)
from bourgade.core.game import STEP_BITS, STEP_MASK
from bourgade.script.conditions import COUNTER, HAS, PIECES, UNITS
from bourgade.script.flow import Choice
from bourgade.script.frames import scene
from bourgade.script.hooks import Scripted
from bourgade.script.ops import ASK_CHOICE, op_at
from bourgade.script.rules import Rule
from bourgade.skirmish.actions import CARD, PAIR
from bourgade.skirmish.council import TAKE
from bourgade.skirmish.roster import slots
from bourgade.skirmish.state import Side, Skirmish
from bourgade.skirmish.things import NOBODY, NOWHERE, RESERVE

TRIFLE: Final = 0.02
PRIZED: Final = 0.6  # The worth above which a unit is one to hunt, or to guard.

DUE: Final = family(
    "due", ["next", "in all", "at the end", "a win", "a loss", "a last win", "a last loss"]
)
ASSETS: Final = family("assets", ["counters", "pieces", "goods", "units", "reserve"])
STAKES: Final = family("script has", ["goals", "errands", "rival goals", "quarry", "wards"])
DEED: Final = family("scripted", ["gain", "loss", "price", "bonus", "at all"])
STAKE: Final = feature("unit is at stake")


class Objectives:
    def __init__(self, hooks: Scripted, spread: float) -> None:
        self.hooks = hooks
        self.interests = interests = Interests(hooks.program, spread)
        game = hooks.program.game
        self.teams = game.teams
        # By seat and slot, what its own side loses when a unit falls.
        self.stakes = [[0.0] * game.roster.size for _ in game.teams]
        self.prized = 0
        for (sort, seat, slot), worth in interests.things.items():
            if sort == UNITS:
                self.stakes[seat][slot] = stake = max(0.0, min(WIN, interests.edge(worth, seat)))
                self.prized |= 1 << slot if stake > PRIZED else 0
        self.spots = [s for s in interests.spots if interests.edge(s.worth, s.seat) > TRIFLE]
        self.pulls = [min(2.0, 0.5 + interests.edge(spot.worth, spot.seat)) for spot in self.spots]
        self.runners = 0  # The units that have somewhere to be, when others have not.
        self.everyone = game.roster.everyone & ~game.bystander
        for spot in self.spots:
            self.runners |= spot.units if self.everyone & ~spot.units else 0
        clock = [hooks.moments[moment] for moment in ("round", "turn", "camp", "end")]
        self.timed = [rule for rules in clock for rule in rules if self._has_stakes(rule)]
        self._deeds: dict[int, float] = {}
        self._stakes = [self._overview(seat) for seat in range(game.players)]
        self._assets = [(key, worth) for key, worth in interests.things.items() if any(worth)]

    def mark(self, s: Skirmish, side: Side, stacks: list[Stack], marks: Marks) -> None:
        team = self.teams[side.seat]
        for index, spot in enumerate(self.spots):
            if spot.seat != side.seat and self.teams[spot.seat] == team:
                continue
            areas = spot.place.areas(s, 0)
            if spot.piece != NO_PIECE:
                areas = [area for area in areas if spot.piece in s.pieces[area]]
            pull = self.pulls[index] / (1 if spot.piece != NO_PIECE else max(1, len(areas)))
            sort = self._sort(spot, side.seat)
            is_open = sort == GOALS and not spot.place.among(s, side, spot.units, 0)
            for area in areas:
                marks.add(area, sort, pull)
                if is_open:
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
        for index, amount in enumerate(self._stakes[side.seat]):
            sheet.put_count(STAKES + index, 2.0 * amount)

    def write_stake(self, owner: Side, slot: int, sheet: Sheet) -> None:
        sheet.put_count(STAKE, 3.0 * self.stakes[owner.seat][slot])

    def write_standing(self, s: Skirmish, side: Side, sheet: Sheet) -> None:
        """What the events of the clock would give, were nothing to change, and what a side has."""
        interests = self.interests
        soon = in_all = at_end = 0.0
        for rule in self.timed:
            times = rule.last_round - max(s.round, rule.first_round) + 1
            for you in interests.subjects(rule) if times > 0 else []:
                arg = scene(you, NOBODY, NOWHERE)
                if rule.uses_left(s, you) and rule.holds(s, arg):
                    edge = interests.edge(interests.of_effects(s, rule.first, arg), side.seat)
                    if rule.said.moment == "end" or rule.first_round == s.game.rounds:
                        at_end += edge
                    else:
                        soon += edge if rule.first_round <= s.round + 1 else 0.0
                        in_all += edge * (1 if rule.ending else min(times, rule.uses))
        sheet.put_count(DUE, 4.0 * soon)
        sheet.put_count(DUE + 1, 2.0 * in_all)
        sheet.put_count(DUE + 2, 2.0 * at_end)
        sheet.put_if(DUE + (3 if soon > 0.0 else 4), abs(soon) > 0.8 * WIN)
        sheet.put_if(DUE + (5 if at_end > 0.0 else 6), abs(at_end) > 0.8 * WIN)
        self._write_assets(s, side, sheet)

    def write_action(self, s: Skirmish, side: Side, action: int, sheet: Sheet) -> None:
        """What an action, a card or an option of the script is worth, if this is one."""
        step = s.asked & STEP_MASK
        if action >= self.hooks.first_action:
            rule = self.hooks.action_rule(action)
            sheet.put_count(DEED + 2, rule.discards + sum([amount for _, amount in rule.price]))
            sheet.put_if(DEED + 3, rule.is_bonus)
            self._write_deed(rule.first, side.seat, sheet)
        elif step == ASK_CHOICE:
            choice = op_at(s, s.asked >> STEP_BITS)
            assert isinstance(choice, Choice)
            self._write_deed(choice.options[action - PAIR], side.seat, sheet)
        elif CARD <= action < PAIR:
            card = (s.game.council if step == TAKE else s.game.cards)[action - CARD]
            if card.scripted:
                self._write_deed(self.hooks.card_rule(s, card).first, side.seat, sheet)

    def _write_deed(self, place: int, seat: int, sheet: Sheet) -> None:
        key = 4 * place + seat
        if key not in self._deeds:
            worth = self.interests.of_effects(None, place, scene(seat, NOBODY, NOWHERE))
            self._deeds[key] = self.interests.edge(worth, seat)
        edge = self._deeds[key]
        sheet.put_count(DEED + (0 if edge > 0.0 else 1), 6.0 * abs(edge))
        sheet.put(DEED + 4, 1.0)

    def _write_assets(self, s: Skirmish, side: Side, sheet: Sheet) -> None:
        counters = pieces = goods = units = 0.0
        for (sort, owner, thing), worth in self._assets:
            edge = self.interests.edge(worth, side.seat)
            if sort == COUNTER:
                counters += edge * (s.ledger[thing] - s.game.first_ledger[thing])
            elif sort == HAS:
                goods += edge * s.sides[owner].stock[thing]
            elif sort == PIECES:
                for standing in s.pieces:
                    pieces += edge if thing in standing else 0.0
            elif s.sides[owner].fielded >> thing & 1:
                hp = s.game.roster.kind_of[thing].hp
                units += edge * (hp - s.sides[owner].wounds[thing]) / hp
        for index, amount in enumerate([counters, pieces, goods, units]):
            sheet.put_count(ASSETS + index, 2.0 * amount)
        sheet.put_count(ASSETS + 4, side.where.count(RESERVE))

    def _sort(self, spot: Spot, seat: int) -> int:
        if spot.seat != seat:
            return RIVAL_GOALS
        return ERRANDS if self.everyone & ~spot.units else GOALS

    def _has_stakes(self, rule: Rule) -> bool:
        arg = scene(self.interests.subjects(rule)[0], NOBODY, NOWHERE)
        return rule.ending > 0 or any(self.interests.of_effects(None, rule.first, arg))

    def _overview(self, seat: int) -> list[float]:
        totals = [0.0] * 5
        for index, spot in enumerate(self.spots):
            if spot.seat == seat or self.teams[spot.seat] != self.teams[seat]:
                totals[[GOALS, ERRANDS, RIVAL_GOALS].index(self._sort(spot, seat))] += self.pulls[
                    index
                ]
        for other, stakes in enumerate(self.stakes):
            column = 4 if self.teams[other] == self.teams[seat] else 3
            totals[column] = max([totals[column], *stakes])
        return totals

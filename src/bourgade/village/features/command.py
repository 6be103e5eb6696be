"""Whom a hero should command, and what that adds to an order.

Commanding costs nothing, so a bot does it first, for the units that have most to do, and makes the
attacks that it called them for. That much needs no training, and the networks choose within it.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from bourgade.bots.features import Sheet, feature
from bourgade.village.features.fights import MANNER
from bourgade.village.features.scene import Scene
from bourgade.village.rules.actions import DONE, MELEE, SHOOT, family_of, index_of
from bourgade.village.rules.bonus import COMMAND
from bourgade.village.rules.combat_state import HAND_TO_HAND
from bourgade.village.rules.command import within_call
from bourgade.village.rules.roster import count, first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.targets import fighters, shooters

COMMANDS: Final = feature("order commands units")
COMMANDED_NOW: Final = feature("order commands a prize now")
COMMANDED_NEXT: Final = feature("order commands a prize after a move")
URGE: Final = feature("command urge")
JOINS: Final = feature("command joins others")
ORDERED: Final = feature("command where an order lies")
ARMY: Final = feature("army can command")

IDLE: Final = 0.02  # The urge of a unit that can only walk.
TOGETHER: Final = 1.5  # How much more it is where another unit has been commanded.
CLOSE: Final = 0.8  # The share of the highest urge above which the networks decide.


class Commanding:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def sensible(self, s: VillageState, side: Side, actions: list[int]) -> list[int]:
        """Of the actions of an activation that has a commander."""
        self.scene.field.muster(s)
        commands = [action for action in actions if family_of(s, action) is COMMAND]
        urges = [self._urge(s, side, index_of(s, action)) for action in commands]
        highest = max(urges) if len(urges) > 0 else 0.0
        if highest > 0.0:
            return [each for rank, each in enumerate(commands) if urges[rank] >= CLOSE * highest]
        others = [action for action in actions if action not in commands]
        strikes = [action for action in others if self._is_called_for(s, side, action)]
        if len(strikes) == 0:
            return others if len(others) > 0 else actions
        return [
            action
            for action in others
            if action in strikes or not (action == DONE or family_of(s, action).is_on_area)
        ]

    def _is_called_for(self, s: VillageState, side: Side, action: int) -> bool:
        """Whether it is an attack by commanded units that should win more than it costs."""
        family, area = family_of(s, action), index_of(s, action)
        called = s.ready & ~s.units_at(side, side.ordered[-1])
        if family is SHOOT:
            return shooters(s, side, called, area) != 0
        if family is not MELEE or not fighters(s, side, called, area):
            return False
        field = self.scene.field
        troop, target = field.troop(side, fighters(s, side, s.ready, area)), field.at(area)
        outcome = troop.force.against(target.troop.force, target.ground + MANNER * HAND_TO_HAND)
        return outcome.wounds(i64(target.hp)) > outcome.ripostes

    def write_command(self, s: VillageState, side: Side, slot: int, sheet: Sheet) -> None:
        area = side.where[slot]
        sheet.put_count(URGE, 4.0 * self._urge(s, side, slot))
        sheet.put_if(JOINS, s.active & s.present[area] != 0)
        sheet.put_if(ORDERED, area in side.ordered)

    def write_order(self, s: VillageState, side: Side, units: int, sheet: Sheet) -> None:
        """What an Activation order on these units could do through Command."""
        field, cards = self.scene.field, s.game.commanders
        most = called = 0
        for hero in slots(units & cards.units):
            most += cards.most[hero]
            called |= within_call(s, side, hero, cards.range[hero]) & ~units
        most = min(most, count(called))
        now = after = 0.0
        while called:
            area = side.where[first(called)]
            here = s.present[area]
            share = min(most, count(called & here)) / count(here)
            contact = field.meet(field.at(area))
            now = max(now, share * contact.prize_now)
            after = max(after, share * contact.prize_next)
            called &= ~here
        sheet.put_count(COMMANDS, 2.0 * most)
        sheet.put_count(COMMANDED_NOW, 2.0 * now)
        sheet.put_count(COMMANDED_NEXT, 2.0 * after)

    def _urge(self, s: VillageState, side: Side, slot: int) -> float:
        """About what one unit could win by acting: nothing, if it can only leave a goal."""
        field, area = self.scene.field, side.where[slot]
        contact = field.meet(field.suppose(s, side, field.troop(side, 1 << slot), area))
        objectives = self.scene.objectives
        goals = [] if objectives is None else objectives.destinations(s, side, 1 << slot)
        if contact.prize_now == 0.0 and area in goals:
            return 0.0
        urge = IDLE + contact.prize_now + 0.3 * contact.prize_next + 0.15 * contact.prize_later
        return TOGETHER * urge if s.active & s.present[area] else urge


def write_commanders(s: VillageState, side: Side, sheet: Sheet) -> None:
    """How many units a side's heroes could command from where they stand."""
    cards = s.game.commanders
    total = 0
    for hero in slots(side.fielded & cards.units):
        called = within_call(s, side, hero, cards.range[hero]) & ~s.present[side.where[hero]]
        total += min(cards.most[hero], count(called))
    sheet.put_count(ARMY, total)

"""Common sense about orders and cards: what is senseless, what is a waste, what may win now."""

from __future__ import annotations

from typing import Final

from bourgade.bots.plans import UNUSED
from bourgade.core.game import STEP_MASK
from bourgade.village.features.command import Commanding
from bourgade.village.features.field import moves_to_strike
from bourgade.village.features.paths import STEP
from bourgade.village.features.scene import Scene
from bourgade.village.rules.actions import (
    CARD,
    DONE,
    END_TURN,
    GIVE_ORDER,
    MELEE,
    MOVE,
    SHOOT,
    family_of,
    index_of,
    option_of,
)
from bourgade.village.rules.activation import ACT, MARCH
from bourgade.village.rules.bonus import COMMAND
from bourgade.village.rules.cards import Card
from bourgade.village.rules.combat import ADVANCE
from bourgade.village.rules.effects import NO_EFFECT, SURE_BLOW
from bourgade.village.rules.movement import CONTINUE, movers
from bourgade.village.rules.orders import ORDER, is_order
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import ACTIVATION, CHARGE, INTERRUPTION, ORDERS, REACTIVATION

GOING_BACK: Final = 3  # The wastes that it counts for. To stay put is less foolish.
FURTHEST: Final = 5 * STEP  # That one order is looked at for.


class Sense:
    def __init__(self, scene: Scene, commanding: Commanding) -> None:
        self.scene = scene
        self.commanding = commanding

    def sensible(self, s: VillageState, actions: list[int]) -> list[int]:
        step, side = s.asked & STEP_MASK, s.sides[s.player]
        if step == ACT and len(s.commands) > 0:
            actions = self.commanding.sensible(s, side, actions)
        objectives = self.scene.objectives
        if step == ACT and objectives is not None and objectives.has_pitfalls:
            actions = [each for each in actions if not objectives.is_rash(s, side, each)] or actions
        if step == ACT or step == MARCH:
            is_idle = actions[0] == DONE and not s.has_acted and len(actions) > 1
            return actions[1:] if is_idle else actions
        if step != ORDER or len(side.hand) == 0 or self.scene.pays_for_cards(s, side):
            return actions
        kept = [
            action
            for action in actions
            if family_of(s, action) is not CARD
            or self._has_use(s, side, s.game.cards[index_of(s, action)])
        ]
        return kept if len(kept) > 0 else actions

    def _has_use(self, s: VillageState, side: Side, card: Card) -> bool:
        if card.effect == SURE_BLOW:
            return self._can_strike(s, side)
        if card.scripted or card.effect != NO_EFFECT or len(card.gain) != 1:
            return True
        # An order is bought when it is about to be played: once the others of its kind are spent.
        order = card.gain[0][0]
        if order == ACTIVATION or order == CHARGE or order == INTERRUPTION:
            return side.stock[ACTIVATION] + side.stock[order] == 0 and _has_fresh_units(s, side)
        return order >= ORDERS or side.stock[order] == 0

    def leaves_unused(self, s: VillageState, side: Side) -> bool:
        """Whether a side has paid for a Sure blow, and is not striking it."""
        is_waiting = s.combat is None and side.has_effect(SURE_BLOW)
        return is_waiting and not self.scene.pays_for_cards(s, side)

    def _can_strike(self, s: VillageState, side: Side) -> bool:
        """Whether the side's next order could be an attack."""
        field = self.scene.field
        field.muster(s)
        for action in s.legal:
            if family_of(s, action) is not GIVE_ORDER or not s.present[index_of(s, action)]:
                continue
            stack = field.at(index_of(s, action))
            moves = 1 if option_of(s, action) == CHARGE and stack.troop.charges else 0
            for rival in field.stacks if stack.troop.hits > 0.0 else []:
                if rival.team != stack.team and moves_to_strike(stack, rival) <= moves:
                    return True
        return False

    def wastes(self, s: VillageState, action: int) -> int:
        side = s.sides[s.player]
        if action == END_TURN:
            orders = side.stock[ACTIVATION] + side.stock[CHARGE] + side.stock[REACTIVATION]
            if s.order[-1] == side.seat:  # Nobody is left to interrupt.
                orders += side.stock[INTERRUPTION]
            idle = 1 if orders > 0 and is_order(s, s.legal[-1]) else 0
            return idle + (UNUSED if self.leaves_unused(s, side) else 0)
        if family_of(s, action) is not MOVE or s.asked & STEP_MASK == ADVANCE:
            return 0
        area = index_of(s, action)
        return GOING_BACK if area in side.ordered and not s.present[area] else 0

    def decisive(self, s: VillageState) -> list[int]:
        """Only a script ends a game for sure, and only where it gives units something to do."""
        objectives = self.scene.objectives
        if objectives is None or not objectives.can_end:
            return []
        side, step = s.sides[s.player], s.asked & STEP_MASK
        if step != ACT and step != MARCH and step != CONTINUE:
            return [
                action for action in s.legal if not (step == ORDER and family_of(s, action) is CARD)
            ]
        units = (s.group if step == CONTINUE else s.ready) & side.fielded
        goals = objectives.destinations(s, side, units)
        kept = []
        for action in s.legal:
            if family_of(s, action) is COMMAND:
                slot = index_of(s, action)
                if self._could_reach(s, slot, objectives.destinations(s, side, 1 << slot)):
                    kept.append(action)
            elif not family_of(s, action).is_on_area or self._nears(s, units, action, goals):
                kept.append(action)
        return kept

    def _could_reach(self, s: VillageState, slot: int, goals: list[int]) -> bool:
        distances = self.scene.field.atlas.air.around(s.sides[s.player].where[slot])
        reach = STEP * self.scene.troops.of(1 << slot).pace
        return any([distances[goal] <= reach for goal in goals])

    def _nears(self, s: VillageState, units: int, action: int, goals: list[int]) -> bool:
        side, family = s.sides[s.player], family_of(s, action)
        if family is MELEE or family is SHOOT or not units:
            return False
        if family is MOVE and len(s.commands) > 0:
            units = movers(s, side, units, index_of(s, action)) or units
        air = self.scene.field.atlas.air
        before, after = air.around(side.where[first(units)]), air.around(index_of(s, action))
        for goal in goals:
            if after[goal] == 0 or after[goal] < min(before[goal] + 1, FURTHEST):
                return True
        return False


def _has_fresh_units(s: VillageState, side: Side) -> bool:
    """Whether any stand where no order lies, or take their orders another way."""
    for slot in slots(side.fielded):
        if side.where[slot] not in side.ordered or s.game.led >> slot & 1:
            return True
    return False

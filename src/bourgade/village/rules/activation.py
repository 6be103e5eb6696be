"""Activated units take their actions, target first, until their player is done (C11)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import (
    DONE,
    EXPLORE,
    MELEE,
    MOVE,
    PASS,
    SHOOT,
    family_of,
    index_of,
)
from bourgade.village.rules.bonus import BONUSES, COMMAND, Bonus
from bourgade.village.rules.combat import CLASH, FREE_VOLLEY, VOLLEY
from bourgade.village.rules.combat_state import HAND_TO_HAND, RANGED
from bourgade.village.rules.command import commandable, still_in_command
from bourgade.village.rules.events import place_name, unit_facts
from bourgade.village.rules.groups import NO_LIMIT, gather
from bourgade.village.rules.movement import (
    add_leaps,
    add_steps,
    blocked,
    describe_step,
    is_step,
    start_step,
)
from bourgade.village.rules.roster import count
from bourgade.village.rules.state import NO_COMMANDS, NOTHING, Side, VillageState
from bourgade.village.rules.targets import add_melees, add_shots, attack_facts, fighters, shooters
from bourgade.village.rules.things import NOBODY

# What an activation lets its units do.
MAY_MOVE: Final = 1
MAY_FIGHT: Final = 2
MAY_SHOOT: Final = 4
MAY_ACT: Final = 8  # Bonus actions and the scenario's own.
ANYTHING: Final = 15


def activate(s: VillageState, side: Side, units: int, step: int) -> None:
    """Activate units for one of the `Act` steps, with no Charge and no limit on those led."""
    s.actor = side.seat
    s.active = s.ready = units
    s.chargers = s.charging = s.group = 0
    if s.game.grants_moves:
        s.hastened = s.game.hooks.granted(s, side, "celerity") & ~s.game.roster.leap
    s.has_acted = False
    s.quota = NO_LIMIT
    s.commands = NO_COMMANDS
    s.struck = NOTHING
    s.stack.append(step)


def add_reach(s: VillageState, side: Side, walkers: int, strikers: int, legal: list[int]) -> bool:
    """Add the steps and melees of these units. True if they stand in several areas."""
    left = walkers | strikers
    areas = 0
    while left:
        origin = side.where[(left & -left).bit_length() - 1]
        here = left & s.units_at(side, origin) if left & (left - 1) else left
        if here & walkers:
            add_steps(s, side.seat, here & walkers, origin, legal)
        if here & strikers:
            add_melees(s, side.seat, here & strikers, origin, legal)
        left ^= here
        areas += 1
    return areas > 1


class Act(Step[VillageState]):
    def __init__(self, name: str, rule: str, powers: int) -> None:
        super().__init__(name, rule)
        self.powers = powers
        self.decline = PASS if powers == MAY_SHOOT else DONE

    def run(self, s: VillageState, arg: int) -> None:
        game = s.game
        roster = game.roster
        side = s.sides[s.actor]
        powers = self.powers
        ready = s.ready
        legal = [self.decline]
        s.group = 0
        if powers & MAY_ACT and s.active & roster.bonus:
            for bonus in BONUSES:
                bonus.add(s, side, legal)
        if ready or s.charging:
            walkers = ready & ~roster.immobile if powers & MAY_MOVE else 0
            strikers = (ready | s.charging) & roster.fighters if powers & MAY_FIGHT else 0
            leapers = walkers & roster.leap
            repeats = add_reach(s, side, walkers ^ leapers, strikers, legal)
            if leapers:
                add_leaps(s, side, leapers, legal)
            if repeats or leapers:
                legal = list(set(legal))
            if walkers & game.led:
                game.own_hooks.add_steps(s, walkers, legal)
            if powers & MAY_SHOOT and ready & roster.shooters:
                add_shots(s, side, ready & roster.shooters, legal)
            if powers & MAY_ACT and ready:
                game.own_hooks.add_actions(s, side, legal)
        if s.active & game.doers and powers & MAY_ACT:
            game.hooks.add_deeds(s, side, legal)
        if len(legal) == 1:
            _close(s)
        else:
            legal.sort()
            s.player = s.actor
            s.legal = legal

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if action == self.decline:
            _close(s)
            return
        side = s.sides[s.actor]
        s.stack.append(s.asked)
        s.steps = 0
        family, area = family_of(s, action), index_of(s, action)
        s.has_acted = s.has_acted or family is not COMMAND
        if family is MOVE or family is EXPLORE:
            start_step(s, side, s.ready, action)
        elif family is MELEE:
            gather(s, fighters(s, side, s.ready | s.charging, area), NO_LIMIT, CLASH + ARG * area)
        elif family is SHOOT:
            volley = FREE_VOLLEY if self.powers == MAY_SHOOT else VOLLEY
            gather(s, shooters(s, side, s.ready, area), NO_LIMIT, volley + ARG * area)
        elif isinstance(family, Bonus):
            family.take(s, side, index_of(s, action))
        else:
            s.game.hooks.perform(s, side, action)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        side = s.sides[s.actor]
        if action == self.decline:
            return {"verb": "pass" if action == PASS else "done"}
        family, area = family_of(s, action), index_of(s, action)
        if isinstance(family, Bonus):
            return family.describe(s, side, index_of(s, action))
        if family is MELEE:
            units = fighters(s, side, s.ready | s.charging, area)
            facts = attack_facts(s, units, area, HAND_TO_HAND)
            return {"verb": "melee", "area": place_name(s, area), "attack": facts}
        if family is SHOOT:
            facts = attack_facts(s, shooters(s, side, s.ready, area), area, RANGED)
            return {"verb": "shoot", "area": place_name(s, area), "attack": facts}
        return describe_step(s, action) if is_step(s, action) else s.game.hooks.describe(s, action)

    def prompt(self, s: VillageState, arg: int) -> Json:
        facts = unit_facts(s, s.actor, s.ready | s.charging or s.active)
        if s.ready & s.game.led and s.quota < NO_LIMIT // 2:
            facts["drive"] = s.quota
        if len(s.commands) and (units := commandable(s, s.sides[s.actor])):
            facts["commands"] = min(count(units), sum([left for _, left, _ in still_in_command(s)]))
        return facts

    def unavailable(self, s: VillageState, arg: int) -> list[Json]:
        side = s.sides[s.actor]
        found = blocked(s, side, s.ready) if self.powers & MAY_MOVE else []
        return found + s.game.hooks.unavailable(s, side) if self.powers & MAY_ACT else found


def _close(s: VillageState) -> None:
    s.actor = NOBODY
    s.commands = NO_COMMANDS
    s.active = s.ready = s.charging = s.group = 0


ACT: Final = register(Act("act", "C11", ANYTHING))
MARCH: Final = register(Act("march", "L2", MAY_MOVE))
FREE_SHOT: Final = register(Act("free_shot", "C9", MAY_SHOOT))

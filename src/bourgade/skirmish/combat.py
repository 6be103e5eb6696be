"""A combat from its declaration to the advance (C15, C22)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.skirmish.actions import MELEE, MOVE, PASS, SHOOT, at
from bourgade.skirmish.attack import TERROR, frightened, pool_melee, pool_shots, roll_attack
from bourgade.skirmish.battle import HAND_TO_HAND, RANGED, Battle
from bourgade.skirmish.casualties import RESULTS, RIPOSTE, in_the_fray
from bourgade.skirmish.defence import DEFEND
from bourgade.skirmish.ending import end_game
from bourgade.skirmish.events import emit, place_name, unit_facts
from bourgade.skirmish.groups import Deed, gather, spend
from bourgade.skirmish.hooks import GOES_ON
from bourgade.skirmish.movement import admitted, enter, room_in
from bourgade.skirmish.roster import first
from bourgade.skirmish.state import Skirmish
from bourgade.skirmish.targets import attack_facts
from bourgade.skirmish.things import NOBODY


def open_battle(s: Skirmish, area: int, manner: int, rule: str) -> Battle:
    """The group attacks an area. The caller fills the pool and rolls it; the rest is stacked."""
    s.stack.extend([AFTERMATH, RIPOSTE, RESULTS, DEFEND])
    return declare_battle(s, area, manner, rule)


def declare_battle(s: Skirmish, area: int, manner: int, rule: str) -> Battle:
    hostile = s.is_hostile(area, s.actor)
    battle = Battle(s.actor, s.holder[area] if hostile else NOBODY, area, s.group, manner)
    s.battle = battle
    battle.boons = s.game.hooks.boons(s, s.sides[s.actor], s.group)
    if hostile:
        battle.guards = s.game.hooks.boons(s, s.sides[battle.defender], s.present[area])
    if s.log is not None:
        facts = {
            "from": place_name(s, s.sides[s.actor].where[first(s.group)]),
            "to": place_name(s, area),
            "ranged": manner == RANGED,
            "defender": battle.defender if hostile else None,
            "defenders": s.game.roster.names(s.present[area]) if hostile else [],
        }
        emit(s, "attack", rule, s.actor, {**unit_facts(s, s.actor, s.group), **facts})
    return battle


class Strike(Deed):
    """The group makes its melee or its volley against the area in the argument."""

    def __init__(self, name: str, rule: str, manner: int, free: bool) -> None:
        super().__init__(name, rule)
        self.manner = manner
        self.free = free

    def run(self, s: Skirmish, arg: int) -> None:
        rule = "C14" if s.group & s.charging else self.rule
        spend(s, s.group)
        s.charging &= ~s.group
        if self.free:
            s.sides[s.actor].spent |= s.group
        s.struck = [*s.struck, at(arg, SHOOT if self.manner == RANGED else MELEE)]
        battle = open_battle(s, arg, self.manner, rule)
        if frightened(s, battle):
            s.stack.append(TERROR)
            return
        if self.manner == RANGED:
            pool_shots(s, battle, s.group)
        else:
            pool_melee(s, battle, s.group, 0)
        roll_attack(s, battle)

    def preview(self, s: Skirmish, arg: int, group: int) -> Json:
        return {"attack": attack_facts(s, group, arg, self.manner)}

    def prompt(self, s: Skirmish, arg: int) -> Json:
        return {"area": place_name(s, arg)}


class Aftermath(Step[Skirmish]):
    def run(self, s: Skirmish, arg: int) -> None:
        battle = s.fight()
        survivors = in_the_fray(s)
        s.battle = None
        ending = s.game.hooks.ending(s)
        if ending != GOES_ON:
            end_game(s, ending)
        elif battle.manner == HAND_TO_HAND and not s.present[battle.area]:
            s.group = admitted(s, battle.attacker, survivors, battle.area)
            if s.group:
                s.stack.append(ADVANCE + ARG * battle.area)


class Advance(Step[Skirmish]):
    def run(self, s: Skirmish, arg: int) -> None:
        s.ask(s.actor, [PASS, at(arg, MOVE)])

    def choose(self, s: Skirmish, arg: int, action: int) -> None:
        if action != PASS:
            gather(s, s.group, room_in(s, arg), FOLLOW_UP + ARG * arg)

    def describe(self, s: Skirmish, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        return {"verb": "advance", "area": place_name(s, arg)}

    def prompt(self, s: Skirmish, arg: int) -> Json:
        return {"area": place_name(s, arg)}


class FollowUp(Deed):
    def run(self, s: Skirmish, arg: int) -> None:
        enter(s, arg, "advance", "C22")

    def prompt(self, s: Skirmish, arg: int) -> Json:
        return {"area": place_name(s, arg)}


CLASH: Final = register(Strike("melee", "C15", HAND_TO_HAND, False))
VOLLEY: Final = register(Strike("shoot", "C15", RANGED, False))
FREE_VOLLEY: Final = register(Strike("shoot", "C9", RANGED, True))
AFTERMATH: Final = register(Aftermath("aftermath", "C22"))
ADVANCE: Final = register(Advance("advance", "C22"))
FOLLOW_UP: Final = register(FollowUp("advance", "C22"))

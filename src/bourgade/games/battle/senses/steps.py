"""A battle's roles. All its other marks come from its script."""

from __future__ import annotations

from bourgade.bots.village.interests import spread_of
from bourgade.bots.village.marks import FRIENDS, RIVALS
from bourgade.bots.village.scene import Scene, objectives_of
from bourgade.bots.village.senses import VillageSenses
from bourgade.bots.village.troops import Role
from bourgade.core.game import STEP_BITS, STEP_MASK
from bourgade.games.battle.rules.deployment import DEPLOYMENT
from bourgade.games.battle.rules.tables import BattleTables
from bourgade.script.hooks import Scripted
from bourgade.skirmish.state import Side, Skirmish


def _scene(game: BattleTables) -> Scene:
    hooks, roster = game.hooks, game.roster
    spread = spread_of(hooks.program if isinstance(hooks, Scripted) else None)
    objectives = objectives_of(game, spread)
    around = [RIVALS, FRIENDS]
    roles = [
        Role("runners", 0 if objectives is None else objectives.runners, around),
        Role("prized", 0 if objectives is None else objectives.prized, around),
        Role("bows", roster.shooters, around),
        Role("soldiers", roster.fighters, around),
    ]
    return Scene(game, spread, objectives, roles, [], [RIVALS, FRIENDS])


class BattleSenses(VillageSenses):
    def __init__(self, game: BattleTables) -> None:
        super().__init__(_scene(game))
        self.tables = game

    def subject(self, s: Skirmish, side: Side) -> int:
        if s.asked & STEP_MASK == DEPLOYMENT:
            return 1 << self.tables.to_deploy[s.asked >> STEP_BITS][1]
        return VillageSenses.subject(self, s, side)

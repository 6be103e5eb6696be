"""A battle's roles. All its other marks come from its script."""

from __future__ import annotations

from bourgade.core.game import STEP_BITS, STEP_MASK
from bourgade.games.battle.rules.game import DEPLOYMENT
from bourgade.games.battle.rules.tables import BattleTables
from bourgade.village.features.extractor import VillageExtractor
from bourgade.village.features.goals import spread_of
from bourgade.village.features.marks import FRIENDS, RIVALS
from bourgade.village.features.scene import Scene, objectives_of
from bourgade.village.features.troops import Role
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.script.hooks import Scripted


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


class BattleExtractor(VillageExtractor):
    def __init__(self, game: BattleTables) -> None:
        super().__init__(_scene(game))
        self.tables = game
        # The network has never seen this script: trust its values less, and look further.
        self.least_steps = 50
        self.bias = 0.01

    def subject(self, s: VillageState, side: Side) -> int:
        if s.asked & STEP_MASK == DEPLOYMENT:
            return 1 << self.tables.to_deploy[s.asked >> STEP_BITS][1]
        return VillageExtractor.subject(self, s, side)

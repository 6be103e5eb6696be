"""Sorts the decisions that only the harbour has, for the bots. Its features are in `scene.py`."""

from __future__ import annotations

from typing import cast

from bourgade.bots.features import Sheet
from bourgade.core.game import STEP_BITS, STEP_MASK, State, Uniform
from bourgade.games.harbour.features.head_starts import give_head_starts
from bourgade.games.harbour.features.scene import HarbourScene
from bourgade.games.harbour.rules.ambush import LURK, lurkers
from bourgade.games.harbour.rules.holds import LOAD
from bourgade.games.harbour.rules.opening import HOME, SPREAD
from bourgade.games.harbour.rules.recruiting import MUSTER
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.village.features.extractor import VillageExtractor
from bourgade.village.rules.events import slot_of
from bourgade.village.rules.orders import ORDER
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import thing_in


class HarbourExtractor(VillageExtractor):
    def __init__(self, game: HarbourTables) -> None:
        super().__init__(HarbourScene(game))
        self.tables = game

    def topic(self, state: State) -> str:
        return "load" if state.asked & STEP_MASK == LOAD else VillageExtractor.topic(self, state)

    def is_settled(self, state: State) -> bool:
        step = state.asked & STEP_MASK
        return step == ORDER or step == LOAD

    def subject(self, s: VillageState, side: Side) -> int:
        step, arg = s.asked & STEP_MASK, s.asked >> STEP_BITS
        if step == SPREAD:
            return 1 << slot_of(arg)
        units = s.game.roster.kinds[arg].units if step == MUSTER else self.tables.peasants
        return units & -units | (s.game.bystander if step == HOME else 0)

    def write_question(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        step = s.asked & STEP_MASK
        if step == LOAD:
            self.choices.write_lead(s, side, sheet)
        elif step == LURK:
            area = thing_in(s.asked >> STEP_BITS)
            units = lurkers(cast(HarbourState, s), area)
            self.choices.look(s, side)
            self.choices.write_units(s, side, units & -units, area, sheet)

    def head_start(self, state: State, uniform: Uniform) -> None:
        give_head_starts(cast(HarbourState, state), uniform)

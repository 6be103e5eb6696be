"""The harbour's own questions, and the head starts of training."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.features import Sheet
from bourgade.core.game import STEP_BITS, STEP_MASK, State, Uniform
from bourgade.games.harbour.features.scene import HarbourScene
from bourgade.games.harbour.rules.ambush import LURK, lurkers
from bourgade.games.harbour.rules.holds import LOAD
from bourgade.games.harbour.rules.opening import SPREAD
from bourgade.games.harbour.rules.recruiting import MUSTER
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.games.harbour.rules.things import OX, STONE, WHEAT, WOOD
from bourgade.village.features.extractor import VillageExtractor
from bourgade.village.rules.events import slot_of
from bourgade.village.rules.orders import ORDER
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import BUSH, XP, thing_in

GIFTS: Final = [WHEAT, WHEAT, WOOD, WOOD, STONE, OX, XP]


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
        return units & -units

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
        """Goods to build and recruit with, things built, soldiers, and Peasants in the wheat."""
        s, tables = cast(HarbourState, state), self.tables
        fields = [area for area in range(len(s.pieces)) if BUSH in s.pieces[area]]
        for side in s.sides:
            for good in GIFTS:
                side.stock[good] += 1 if uniform() < 0.3 else 0
            if uniform() < 0.4:
                village = s.edit(side.seat)
                village.built += 1 + int(2.0 * uniform())
                village.tent = village.tent or uniform() < 0.5
                for slot in slots(tables.soldiers & ~side.fielded):
                    if village.tent and uniform() < 0.2 and not s.bars(side.home, side.seat):
                        s.relocate(side, 1 << slot, side.home)
            peasants = side.fielded & tables.peasants
            if fields and peasants and uniform() < 0.3:
                area = fields[int(uniform() * len(fields))]
                if not s.bars(area, side.seat):
                    s.relocate(side, peasants & s.present[side.where[first(peasants)]], area)
        s.begin(s.asked)  # What is legal has changed.

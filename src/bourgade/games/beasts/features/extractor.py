"""The Wild Beasts' own actions and questions."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.features import Sheet, feature
from bourgade.core.game import STEP_MASK
from bourgade.games.beasts.features.scene import BeastsScene
from bourgade.games.beasts.rules.actions import CRUSH
from bourgade.games.beasts.rules.monsters import swath
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.tables import BeastsTables
from bourgade.games.beasts.rules.well import CALL
from bourgade.village.features.extractor import TOPICS, VillageExtractor
from bourgade.village.rules.actions import family_of, index_of
from bourgade.village.rules.combat_state import CRUSHING
from bourgade.village.rules.roster import first
from bourgade.village.rules.state import Side, VillageState

ALSO_STRUCK: Final = feature("other stacks struck")


class BeastsExtractor(VillageExtractor):
    def __init__(self, game: BeastsTables) -> None:
        super().__init__(BeastsScene(game))
        self.tables = game
        hunting = [f"beast {topic}" for topic in TOPICS]
        self.topics = [TOPICS, hunting, hunting]

    def led_units(self, s: VillageState, action: int) -> int:
        return self.tables.herd_kinds[index_of(s, action)].units

    def write_special(self, s: VillageState, side: Side, action: int, sheet: Sheet) -> None:
        area = index_of(s, action)
        if family_of(s, action) is not CRUSH:
            VillageExtractor.write_special(self, s, side, action, sheet)
            return
        self.choices.write_attack(s, side, s.ready & self.tables.beasts, area, CRUSHING, sheet)
        origin = side.where[first(s.ready & self.tables.beasts)]
        for other in swath(cast(BeastsState, s), origin, area):
            sheet.put_if(ALSO_STRUCK, other != area and s.present[other] != 0)

    def subject(self, s: VillageState, side: Side) -> int:
        if s.asked & STEP_MASK == CALL:
            return self.tables.unicorn
        return VillageExtractor.subject(self, s, side)

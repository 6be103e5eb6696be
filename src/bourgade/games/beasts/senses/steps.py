"""The Wild Beasts' own actions and questions."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.features import Sheet, feature
from bourgade.bots.village.senses import TOPICS, VillageSenses
from bourgade.core.game import STEP_MASK
from bourgade.games.beasts.rules.actions import CRUSH
from bourgade.games.beasts.rules.monsters import swath
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.tables import BeastsTables
from bourgade.games.beasts.rules.well import CALL
from bourgade.games.beasts.senses.scene import BeastsScene
from bourgade.skirmish.actions import PAIR, area_of, mode_of
from bourgade.skirmish.roster import first
from bourgade.skirmish.state import Side, Skirmish
from bourgade.skirmish.things import ORDERS

CRUSH_HITS: Final = 1.1  # Of two purple dice.
ALSO_STRUCK: Final = feature("other stacks struck")


class BeastsSenses(VillageSenses):
    def __init__(self, game: BeastsTables) -> None:
        super().__init__(BeastsScene(game))
        self.tables = game
        hunting = [f"beast {topic}" for topic in TOPICS]
        self.topics = [TOPICS, hunting, hunting]

    def led_units(self, s: Skirmish, action: int) -> int:
        return self.tables.herd_kinds[(action - PAIR) // ORDERS].units

    def write_special(self, s: Skirmish, side: Side, action: int, sheet: Sheet) -> None:
        area = area_of(action)
        if mode_of(action) != CRUSH:
            VillageSenses.write_special(self, s, side, action, sheet)
            return
        self.choices.write_attack(s, side, CRUSH_HITS, area, False, sheet)
        origin = side.where[first(s.ready & self.tables.beasts)]
        for other in swath(cast(BeastsState, s), origin, area):
            sheet.put_if(ALSO_STRUCK, other != area and s.present[other] != 0)

    def subject(self, s: Skirmish, side: Side) -> int:
        if s.asked & STEP_MASK == CALL:
            return self.tables.unicorn
        return VillageSenses.subject(self, s, side)

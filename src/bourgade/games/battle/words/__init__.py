"""A battle in words. Most of them are made from its script."""

from bourgade.games.battle.words.figures import figures
from bourgade.locale import N_
from bourgade.words.facts import Phrasebook
from bourgade.words.part import Words
from bourgade.words.village import VILLAGE

PART = VILLAGE | Words(
    phrases=Phrasebook(
        prompts={"spread": (N_("{who}, deploy {units}."), N_("{who} is placing {units}."))},
        actions={},
        events={},
    ),
    showcase="bridgehead",
    about=N_("A battle by the core rules, with goals of its own."),
    phase_rules={"setup": "B2", "camp": "C10", "over": "B4"},
    figures=figures,
)

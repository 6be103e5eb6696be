"""A battle in words. Most of them are made from its script."""

from bourgade.games.battle.words.rule_tables import figures
from bourgade.text.facts import Phrasebook
from bourgade.text.goals import elimination
from bourgade.text.grammar import Nn_
from bourgade.text.locale import N_
from bourgade.text.nouns import Noun
from bourgade.text.part import Words
from bourgade.village.words.shared import VILLAGE

PART = VILLAGE | Words(
    phrases=Phrasebook(
        prompts={"spread": (N_("{who}, deploy {units}."), N_("{who} is placing {units}."))},
        actions={},
        events={},
    ),
    showcase="bridgehead",
    about=N_("A battle by the core rules, with goals of its own."),
    # A battle may field several of what a village has only one of.
    nouns={
        "kind": {
            "wolves": Noun(N_("Wolves"), Nn_("a pack of Wolves", "{count} packs of Wolves")),
            "plague_bearers": Noun(
                N_("Plague-bearers"),
                Nn_("a band of Plague-bearers", "{count} bands of Plague-bearers"),
            ),
        }
    },
    goals=elimination("B4"),
    phase_rules={"setup": "B2", "camp": "C10", "over": "B4"},
    figures=figures,
)

"""A battle in words. Most of them are made from its script."""

from collections import Counter
from typing import Any

from bourgade.core.game import Json
from bourgade.text.facts import Phrasebook
from bourgade.text.grammar import Nn_, _, all_of, capital, fill
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import N_
from bourgade.text.nouns import Noun
from bourgade.text.part import Words
from bourgade.text.rule_tables import NONE, bound, table
from bourgade.village.script.revisions import Revision
from bourgade.village.words.goals import elimination
from bourgade.village.words.selectors import place
from bourgade.village.words.shared import VILLAGE


def page_values(words: Lexicon) -> dict[str, Any]:
    return bound(words, sides_table) | {
        "title": words.own(words.layout["name"]),
        "revision": Revision(words.scenario),
    }


def sides_table(words: Lexicon) -> str:
    header = [_("Side"), _("Units"), _("Reserve"), _("Orders a round"), _("Notes")]
    return table(header, (_row(words, side) for side in words.scenario["sides"]))


def _row(words: Lexicon, side: Json) -> list[str]:
    units: Counter[str] = Counter()
    for force in side.get("forces", []):
        units[force["unit"]] += force.get("count", 1)
    sides = words.scenario["sides"]
    mates = [
        each["id"] for each in sides if each.get("team", 0) == side.get("team") and each != side
    ]
    notes = [
        mates
        and fill(_("Allied with {sides}."), sides=all_of(words.name("side", m) for m in mates)),
        side.get("bot") and _("A bot plays it."),
        "joins" in side and _("With fewer players, its ally takes it over."),
        "rally" in side
        and fill(_("Its rally point is {place}."), place=place(words, side["rally"])),
        side.get("fallen") == "return" and _("Its fallen units return to its reserve."),
    ]
    return [
        capital(words.name("side", side["id"])),
        capital(words.tally("kind", units)) if units else NONE,
        capital(words.tally("kind", side["reserve"])) if side.get("reserve") else NONE,
        capital(words.goods(side["orders"])),
        " ".join(note for note in notes if isinstance(note, str)) or NONE,
    ]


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
    page_values=page_values,
)

"""The tables of the harbour's rules page."""

from typing import Any

from bourgade.games.harbour.words.terms import CIVILIANS, blanks
from bourgade.text.grammar import _
from bourgade.text.lexicon import Lexicon
from bourgade.text.rule_tables import bound, label, table


def page_values(words: Lexicon) -> dict[str, Any]:
    return bound(
        words, fishing_places, army, setup_table, civilian_table, discussion_table, hold_list
    )


def fishing_places(words: Lexicon) -> str:
    return blanks(words)["fishing"]


def army(words: Lexicon, *kinds: str) -> str:
    return words.tally("kind", {kind: words.scenario["army"].get(kind, 0) for kind in kinds})


def setup_table(words: Lexicon) -> str:
    return table(
        [_("Turn order"), _("Dwelling"), _("Units")],
        (
            [
                rank,
                label(words, "piece", setup["dwelling"]),
                words.tally("kind", setup["units"]),
            ]
            for rank, setup in enumerate(words.scenario["setups"], 1)
        ),
    )


def civilian_table(words: Lexicon) -> str:
    return table(
        [_("Civilian"), _("Bonus")],
        ([label(words, "civilian", key), _(text)] for key, (text, _rule) in CIVILIANS.items()),
    )


def discussion_table(words: Lexicon) -> str:
    return table(
        [_("Civilian"), _("Safe gift"), _("Bold gift"), _("Loss")],
        (
            [words.name("civilian", key)]
            + [words.goods(stakes[stake]) for stake in ("safe", "bold", "loss")]
            for key, stakes in words.scenario["civilians"].items()
        ),
    )


def hold_list(words: Lexicon) -> str:
    return "\n".join("- " + words.several("token", slots) for slots in words.scenario["holds"])

"""The tables of the Wild Beasts' rules page."""

from collections import Counter
from typing import Any

from bourgade.games.beasts.words.terms import SIDES
from bourgade.text.grammar import _, capital
from bourgade.text.lexicon import Lexicon
from bourgade.text.rule_tables import bound, table


def page_values(words: Lexicon) -> dict[str, Any]:
    return bound(words, forces_table)


def forces_table(words: Lexicon) -> str:
    rows = []
    for name, side in words.scenario["sides"].items():
        units: Counter[str] = Counter()
        for force in side["forces"]:
            units[force["unit"]] += force.get("count", 1)
        rows.append([_(SIDES[name].name), capital(words.tally("kind", units)), side["orders"]])
    return table([_("Side"), _("Units"), _("Activation orders a round")], rows)

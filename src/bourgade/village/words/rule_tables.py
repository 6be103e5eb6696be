"""The numbers and tables of the core rules, read from the scenarios on show."""

from collections.abc import Callable, Sequence
from typing import Any

from bourgade.core import dice
from bourgade.core.game import Json
from bourgade.text.grammar import _, headed, ngettext, one_of
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import language
from bourgade.text.rule_tables import NONE, bound, label, table
from bourgade.village import stock
from bourgade.village.rules.tables import MOST_CARDS_A_TURN, NO_LEGEND
from bourgade.village.words import terms
from bourgade.village.words.glossary import card_effect, powers, shot, trait_names
from bourgade.village.words.traits import TRAITS


def page_values(shown: Sequence[Lexicon], has: Callable[[str], bool]) -> dict[str, Any]:
    """What is stated once comes from the first scenario. The decks have a column for each."""
    return bound(shown[0], dice_table, doom_faces, legend_start) | {
        "power_list": lambda rule: _power_list(rule, has),
        "most_cards": MOST_CARDS_A_TURN,
        "council_table": lambda: _deck_table(shown, "council", "council"),
        "card_table": lambda: _deck_table(shown, "cards", "card"),
        "unit_table": lambda: _unit_table(shown),
        "stock_gaps": _stock_gaps,
    }


def legend_start(words: Lexicon) -> str:
    legend = words.scenario.get("legend", NO_LEGEND)
    return words.goods({"card": legend["start_cards"], "legend": legend["start_tokens"]})


def _deck_table(shown: Sequence[Lexicon], deck: str, category: str) -> str:
    """A card that differs from one scenario to the next has a row for each."""
    priced = category == "card"
    copies: dict[tuple[object, ...], list[object]] = {}
    for column, words in enumerate(shown):
        for key, card in words.layout[deck].items():
            row = (
                label(words, category, key),
                *[card["cost"]] * priced,
                card_effect(words, category, key),
            )
            copies.setdefault(row, [NONE] * len(shown))[column] = card["count"]
    names = [words.own(words.layout["name"]) for words in shown]
    return table(
        [_("Card"), *[_("Cost")] * priced, _("Effect"), *names],
        ([*row, *counts] for row, counts in copies.items()),
    )


def _stock_gaps() -> str:
    """The units of the core box that are not whole."""
    return table(
        [_("Unit"), _("In the stock"), _("What it lacks")],
        (
            [
                entry.name[language()],
                _("In part") if entry.cards else _("No"),
                entry.lacks[language()],
            ]
            for entry in stock.entries().values()
            if entry.lacks
        ),
    )


def _unit_table(shown: Sequence[Lexicon]) -> str:
    rows = {
        kind: _unit_row(words, kind, unit)
        for words in shown
        for kind, unit in words.layout["kinds"].items()
    }
    return table([_("Unit"), _("Attack"), _("Defence"), _("Profile")], rows.values())


def dice_table(words: Lexicon) -> str:
    colours = range(dice.DOOM)
    return table(
        [_("Face"), *(label(words, "die", dice.DICE[die]) for die in colours)],
        (
            [label(words, "face", dice.FACES[face])]
            + [dice.SIDES[die][face] or NONE for die in colours]
            for face in range(dice.DEATH)
        ),
    )


def doom_faces(words: Lexicon) -> str:
    return words.tally("face", dict(zip(dice.FACES, dice.SIDES[dice.DOOM], strict=True)))


def _power_list(rule: str, has: Callable[[str], bool]) -> str:
    return "\n".join(
        "- " + headed(f"**{_(trait.name)}**", _(trait.text))
        for key, trait in TRAITS.items()
        if has(key) and (trait.rule == rule or (key, rule) == ("free_shot", "U1"))
    )


def _unit_row(words: Lexicon, kind: str, unit: Json) -> list[str]:
    attacks = [words.several("die", unit["melee"])] if unit["melee"] else []
    if unit["shoot"]:
        attacks.append(f"{words.several('die', unit['shoot'])} ({shot(words, kind)})")
    profile = [_(terms.TYPES[unit["type"]])]
    if unit["hp"] > 1:
        life = ngettext("{count} hit point", "{count} hit points", unit["hp"])
        profile.append(life.format(count=unit["hp"]))
    return [
        label(words, "kind", kind),
        one_of(attacks) if attacks else NONE,
        words.several("die", unit["defence"]) if unit["defence"] else NONE,
        " ".join(
            [", ".join(profile + trait_names(words.layout, kind)) + ".", *powers(words, kind)]
        ),
    ]

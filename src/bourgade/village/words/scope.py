"""What one scenario has, so that its rules page can leave out the rest."""

import re
from collections.abc import Iterable

from bourgade.text.lexicon import Lexicon
from bourgade.village.script.grammar import effects_in
from bourgade.village.words.script import rules_of
from bourgade.village.words.traits import TRAITS

REFERENCE = re.compile(r"\[(\w+)\]\(rule:\)")

# The rules that only matter with one of some things. A trait's own rule needs that trait.
_NEEDS = {
    **{rule: {"river"} for rule in ("R1", "R2")},
    **{rule: {"bridge"} for rule in ("R3", "R5")},
    "R4": {"ford"},
    "C13": {"leap"},
    "K1": {"obstacle"},
    "K2": {"load"},
    "K3": {"tokens"},
    "C23": {"command"},
    **{rule: {"cards"} for rule in ("L1", "L2")},
    "U5": {"printed"},
    "U3": {"powers"},
    "U4": {key for key, trait in TRAITS.items() if trait.rule == "U4"},
    "U2": {"hero", *(key for key, trait in TRAITS.items() if trait.rule == "U2")},
    **{trait.rule: {key} for key, trait in TRAITS.items() if trait.rule.startswith("T")},
    **{rule: {"blank_map"} for rule in ("X10", "X11")},
}


def things_in(words: Lexicon) -> set[str]:
    """Its rule set, its kinds of unit, traits and card effects, and words such as "council"."""
    layout, scenario = words.layout, words.scenario
    things = {layout["rules"], *layout["kinds"], *(area["part"] for area in layout["areas"])}
    if not words.book.profiles:
        return things
    things |= {key for key in ("council", "cards", "blank_map") if layout[key]}
    things |= {card["effect"] for card in layout["cards"].values() if card.get("effect")}
    for kind, unit in layout["kinds"].items():
        card = scenario["units"].get(kind, {})
        things |= {*unit["traits"], *(t for aura in card.get("grants", []) for t in aura["traits"])}
        things |= {"command", "powers", "printed"} & card.keys()
    for said in rules_of(words.game).values():
        things |= {effect["grant"] for effect in effects_in(said.entry) if "grant" in effect}
        things |= {"hero"} if said.sort == "level" else set()
        things |= {"load" for effect in effects_in(said.entry) if "carry" in effect}
    things |= {"obstacle" for piece in layout["pieces"].values() if piece["hp"] or piece["blocks"]}
    things |= {"tokens" for _name in layout["tokens"]}
    things -= set() if layout["blank_map"] else {"explorer"}
    return things


def rules_for(things: set[str], own: Iterable[str], texts: dict[str, str]) -> set[str]:
    """Those of its `own` pages' rules that a scenario needs, and whatever they refer to."""
    waiting = [rule for rule in own if rule not in _NEEDS or _NEEDS[rule] & things]
    waiting += ["X10", "X11"] * ("blank_map" in things)
    found: set[str] = set()
    while waiting:
        if (rule := waiting.pop()) not in found:
            found.add(rule)
            waiting += REFERENCE.findall(texts[rule])
    return found

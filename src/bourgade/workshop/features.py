"""What happened in a game, counted from its events."""

from collections import Counter

from bourgade.core.game import Json
from bourgade.locale import N_

Feature = tuple[str, str]  # A category and an id in it.

PLACES = ("moves", "attacks")  # The categories whose ids are areas.

# For an event that is counted by one of its facts: the category, and the fact.
BY_FACT = {
    "move": ("moves", "to"),
    "advance": ("moves", "to"),
    "attack": ("attacks", "to"),
    "build": ("building", "piece"),
    "hire": ("civilian", "civilian"),
    "play": ("card", "card"),
    "take": ("council", "card"),
}
BY_KIND = ("recruit", "deploy", "ambush")

# The other deeds of each game: an id, the event that shows it, and its name.
DEEDS = {
    "harbour": [
        ("wheat", "reap", N_("Wheat harvested")),
        ("harvest", "harvest", N_("Wood, stone or an animal harvested")),
        ("flour", "grind", N_("Flour ground")),
        ("fish", "fish", N_("Fish caught")),
        ("tame", "tame", N_("Dog tamed")),
        ("devour", "devour", N_("Animal devoured")),
        ("contaminate", "contaminate", N_("Civilian contaminated")),
        ("discussion", "discussion", N_("Discussion")),
        ("bluff", "bluff", N_("Bluff")),
        ("caught", "caught", N_("Bluff found out")),
        ("hold", "hold_full", N_("Hold filled")),
        ("attack", "attack", N_("Attack")),
    ],
    "beasts": [
        ("attack", "attack", N_("Attack")),
        ("trample", "trample", N_("Scenery trampled")),
        ("devour", "devoured", N_("Animal devoured")),
        ("herd", "herd", N_("Herd order")),
        ("stable", "stable", N_("Animals stabled")),
        ("unicorn", "unicorn", N_("Unicorn called")),
        ("eat_grove", "eat_grove", N_("Grove eaten")),
        ("burn", "burn", N_("Grove destroyed")),
        ("eliminated", "eliminated", N_("Side eliminated")),
    ],
    "princes": [
        ("plant", "plant", N_("Banner planted")),
        ("explore", "turn_hex", N_("Hex turned up")),
        ("islands_joined", "islands_joined", N_("Two islands found to be one")),
    ],
}
TRAIT_RULES = {
    "retaliation": "T1",
    "support": "T2",
    "dodge": "T3",
    "feint": "T4",
    "terror": "T5",
    "slayer": "T6",
    "targeting": "T7",
    "heal": "T9",
}
_DEED_OF = {event: deed for deeds in DEEDS.values() for deed, event, _name in deeds}
_SUCCESS = {"fish": "caught", "burn": "burnt"}  # Tries that count only when this fact is true.


def count_events(events: list[Json]) -> Counter[Feature]:
    """How many times each rule, feature and place comes up in a game's events."""
    found: list[Feature] = []
    for event in events:
        name = event["event"]
        found.append(("rule", event["rule"]))
        if name in BY_FACT:
            category, fact = BY_FACT[name]
            found.append((category, event[fact]))
        elif name in BY_KIND:
            found.append((name, event["kinds"][0]))
        if name in _DEED_OF and (name not in _SUCCESS or event[_SUCCESS[name]]):
            found.append(("deed", _DEED_OF[name]))
    return Counter(found)


def expected_features(layout: Json) -> list[Feature]:
    """What a scenario offers, so that a thing that never happens is shown as such."""
    offered: dict[str, list[str]] = {}
    if layout["rules"] == "harbour":
        army, buildings = layout["army"], layout["buildings"]
        allowed = [kind for kinds in buildings.values() for kind in kinds if army.get(kind)]
        offered = {
            "building": [piece for piece, count in layout["reserve"].items() if count],
            "recruit": [kind for kind in dict.fromkeys(allowed) if kind != "dogs"],
            "ambush": [kind for kind in ("wolves", "plague_bearers") if army.get(kind)],
            "civilian": list(layout["civilians"]),
        }
    offered["deed"] = [deed for deed, _event, _name in DEEDS[layout["rules"]]]
    for category, deck in (("card", "cards"), ("council", "council")):
        offered[category] = [card for card, facts in layout.get(deck, {}).items() if facts["count"]]
    traits = {trait for kind in layout["kinds"].values() for trait in kind.get("traits", ())}
    offered["rule"] = [rule for trait, rule in TRAIT_RULES.items() if trait in traits]
    return [(category, key) for category, keys in offered.items() for key in keys]

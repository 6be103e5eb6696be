"""Writes out what a rule leaves unsaid. The engine and the rule's sentence both read the result."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json
from bourgade.village.rules.selector import ANY_UNIT, THIS
from bourgade.village.script.grammar import (
    BRANCHES,
    EFFECTS,
    FIGHT_MOMENTS,
    NAMING_UNITS,
    NOBODYS_VERBS,
    SHARED_MOMENTS,
    THING_MOMENTS,
    Statement,
    asks_about_you,
    needs_you,
    verb_of,
)
from bourgade.village.script.revisions import Revision

ON_UNITS: Final = [
    "withdraw",
    "wound",
    "heal",
    "grant",
    "move",
    "replace",
    "carry",
    "drop",
    "activate",
    "shoot",
]
YOU: Final = "you"  # A side, as the rule's own side sees it.
RIVAL: Final = "rival"
UNKNOWN: Final = "unknown"


def statements(scenario: Json) -> list[Statement]:
    """Those in force at the scenario's difficulty, as they are numbered, with their defaults."""
    entries: list[tuple[str, str, Json]] = []
    for sort in ("event", "action"):
        for entry in scenario.get(f"{sort}s", []):
            if scenario.get("difficulty") in entry.get("difficulty", [scenario.get("difficulty")]):
                entries.append((sort, entry["id"], entry))
    units = scenario.get("units", {})
    for name in sorted(units):
        if "becomes" in units[name]:
            entries.append(("level", name, {**units[name]["becomes"], "by": name, "bonus": True}))
    decks = {"council": scenario.get("council", {}), "card": scenario.get("legend", {})}
    for sort, table in decks.items():
        cards = table.get("cards", {}) if sort == "card" else table
        entries += [(sort, name, cards[name]) for name in sorted(cards) if cards[name].get("do")]
    for name in sorted(units):
        entries += [(sort, entry["id"], entry) for sort, _, entry in rules_on(name, units[name])]
    revision = Revision(scenario)
    return [
        Statement(sort, name, written_out(Statement(sort, name, entry, 0), revision), n + 1)
        for n, (sort, name, entry) in enumerate(entries)
    ]


def rules_on(kind: str, card: Json) -> list[tuple[str, int, Json]]:
    """The sort, the place and the entry of each event and action of a unit's card."""
    found = []
    for sort in ("event", "action"):
        for index, entry in enumerate(card.get(f"{sort}s", [])):
            own = {"id": f"{kind}_{entry['id']}", "owner": kind, "name": entry.get("name")}
            own["name"] = own["name"] or dict.fromkeys(["en", "fr"], entry["id"].replace("_", " "))
            found.append((sort, index, entry | own | ({"by": kind} if sort == "action" else {})))
    return found


def written_out(said: Statement, revision: Revision) -> Json:
    """A copy of a rule's entry, in which each effect says where, for whom and at what price."""
    entry = revision.rule_defaults() | said.entry
    if "do" not in entry:
        return entry
    effects: list[Json] = entry["do"]
    if revision.shares_effects and _is_partly_shared(said):
        effects = _shared_out(effects)
    is_offered = said.sort in ("action", "card")
    entry["do"] = [_effect(said, revision, each, YOU, is_offered, False) for each in effects]
    return entry


def _effect(
    said: Statement, revision: Revision, given: Json, whose: str, is_offered: bool, in_each: bool
) -> Json:
    """`is_offered` says whether "you" chose to have this happen, and so must pay in full."""
    verb = verb_of(given, EFFECTS)
    entry = revision.effect_defaults(verb, said.has_here) | given
    in_each = in_each or "each" in entry
    if (
        said.moment in THING_MOMENTS
        and verb not in NOBODYS_VERBS
        and needs_you({verb: entry[verb]})
    ):
        entry.setdefault("side", "you")  # So that it does nothing if no side was the cause.
    if "bearer" in EFFECTS[verb]:
        entry.setdefault("bearer", THIS if said.has_this and not in_each else ANY_UNIT)
    if "steps" in EFFECTS[verb] and "into" not in entry:
        entry.setdefault("steps", 1)
    side: str = entry.get("side", "you")
    outer, whose = whose, _seen_from(said, whose, side)
    is_offered = is_offered and (side == "you" or (side != "team" and outer == whose == YOU))
    if "in" in EFFECTS[verb] and "in" not in entry:
        is_here = said.has_here and (verb not in ON_UNITS or _stands_here(said, whose))
        is_this = said.needs_this and THIS in [entry.get(key) for key in NAMING_UNITS]
        entry["in"] = "here" if (is_here or in_each) and not is_this else "anywhere"
    if verb == "spend" and not is_offered:
        entry["or_less"] = True
    for branch in BRANCHES:
        if branch in entry:
            inner = verb == "choose" or (verb == "do" and is_offered)
            entry[branch] = [
                _effect(said, revision, each, whose, inner, in_each) for each in entry[branch]
            ]
    return entry


def _seen_from(said: Statement, whose: str, side: str) -> str:
    """Who `side` is to the rule, when it is said by `whose`."""
    if side == "you" or side == "team":
        return whose
    if side == "rival":
        return RIVAL if whose == YOU else YOU if whose == RIVAL else UNKNOWN
    if side == "any" or "side" not in said.entry:
        return UNKNOWN
    return YOU if side == said.entry["side"] else RIVAL


def _stands_here(said: Statement, whose: str) -> bool:
    """Whether "here" is where the rule has found this side's units."""
    if said.moment in FIGHT_MOMENTS:
        return said.moment != "fall" and whose == RIVAL
    if said.moment == "leave" or said.moment in THING_MOMENTS:
        return False
    holder = YOU
    if "target" in said.entry:
        target: Json = said.entry["target"]
        holder = _seen_from(said, YOU, target.get("side", "you")) if "units" in target else UNKNOWN
    return whose == holder or UNKNOWN in (whose, holder)


def _is_partly_shared(said: Statement) -> bool:
    """Whether an event of the clock has effects for each side, and others that are for none."""
    entry = said.entry
    if said.moment not in SHARED_MOMENTS or said.owner or "side" in entry or asks_about_you(entry):
        return False
    return any([_has_shared(each) for each in entry["do"]])


def _has_shared(effect: Json) -> bool:
    if not needs_you(effect):
        return True
    if "do" not in effect or "side" in effect or asks_about_you(effect):
        return False
    return any([_has_shared(each) for each in [*effect["do"], *effect.get("otherwise", [])]])


def _shared_out(effects: list[Json]) -> list[Json]:
    """Each run of effects that speak of "you" becomes one effect for every side."""
    shared: list[Json] = []
    run: list[Json] = []
    for effect in effects:
        if _has_shared(effect):
            run = []
            inner = [key for key in ("do", "otherwise") if key in effect and needs_you(effect)]
            shared.append(effect | {key: _shared_out(effect[key]) for key in inner})
        else:
            if not run:
                shared.append({"side": "any", "do": run})
            run.append(effect)
    return shared

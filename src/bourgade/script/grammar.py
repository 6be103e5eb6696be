"""The words of the language, and what can be told of a script by reading it."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json

CLOCK_MOMENTS: Final = ["start", "round", "turn", "camp", "end"]
FIGHT_MOMENTS: Final = ["wound", "defeat", "fall"]
MOMENTS: Final = [*CLOCK_MOMENTS, "enter", *FIGHT_MOMENTS]
PERIODS: Final = ["turn", "round", "game"]
DIFFICULTIES: Final = ["easy", "normal", "hard"]
ROLLED: Final = ["kill", "disrupt", "push", "shield", "blank", "trample"]
SIDE_WORDS: Final = ["you", "team", "rival", "any"]
PLACE_WORDS: Final = ["here", "anywhere"]
ANY_UNIT: Final = "any"
MOST_USES: Final = 30  # Of one rule, by one side, in one turn. With it, every game ends.

# Each condition and each effect, with the other keys that it takes.
CONDITIONS: Final[dict[str, list[str]]] = {
    "holds": ["side"],
    "units": ["in", "side", "at_least", "at_most"],
    "pieces": ["in", "at_least", "at_most"],
    "has": ["side", "at_least", "at_most"],
    "counter": ["at_least", "at_most"],
    "you_are": [],
}
EFFECTS: Final[dict[str, list[str]]] = {
    "score": ["for_each"],
    "gain": ["for_each"],
    "spend": [],
    "raise": ["by", "for_each"],
    "lower": ["by", "for_each"],
    "deploy": ["count", "in"],
    "withdraw": ["in"],
    "wound": ["count", "in"],
    "heal": ["count", "in"],
    "grant": ["to", "until", "in"],
    "place": ["count", "in"],
    "remove": ["count", "in"],
    "roll": [*ROLLED, "otherwise"],
    "choose": [],
    "say": [],
    "win": [],
    "lose": [],
    "end": [],
    "do": ["otherwise"],
}
ON_ANY_EFFECT: Final = ["side", "if", "unless", "name"]
BRANCHES: Final = ["do", "choose", *ROLLED, "otherwise"]
ENDING_VERBS: Final = ["win", "lose", "end"]
NOBODYS_VERBS: Final = ["raise", "lower", "place", "remove", "roll", "say", "end", "do"]


class Statement:
    """One event, action or card that has a script, as its file gives it."""

    def __init__(self, sort: str, name: str, entry: Json, number: int) -> None:
        self.sort = sort  # "event", "action", "level", "card" or "council".
        self.name = name
        self.entry = entry
        self.label = f"S{number}"  # Its id as a rule, in the log and on the rules page.
        self.moment: str = entry.get("when", "")
        self.has_here = "target" in entry or sort in ("action", "level")
        self.has_here = self.has_here or self.moment in MOMENTS[len(CLOCK_MOMENTS) :]
        # An event of the clock that speaks of no side happens once, and not once for each side.
        self.is_personal = self.moment not in CLOCK_MOMENTS or self.moment == "turn"
        self.is_personal = self.is_personal or "side" in entry or _needs_you(entry, True)

    def ends_the_game(self) -> bool:
        return any([verb_of(each, EFFECTS) in ENDING_VERBS for each in effects_in(self.entry)])

    def scores(self) -> bool:
        return any(["score" in effect for effect in effects_in(self.entry)])


def statements(scenario: Json) -> list[Statement]:
    """Those in force at the scenario's difficulty, in the order in which they are numbered."""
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
    return [Statement(sort, name, entry, n + 1) for n, (sort, name, entry) in enumerate(entries)]


def verb_of(entry: Json, verbs: dict[str, list[str]]) -> str:
    """Which condition or effect this is; empty if none."""
    for verb in verbs:
        if verb in entry:
            return verb
    return ""


def effects_in(entry: Json) -> list[Json]:
    """Every effect under a rule or an effect, however deep."""
    found: list[Json] = []
    for branch in BRANCHES:
        for effect in entry.get(branch, []):
            found += [effect, *effects_in(effect)]
    return found


def _needs_you(entry: Json, is_rule: bool) -> bool:
    if not is_rule and "side" in entry:
        return bool(entry["side"] in SIDE_WORDS[:3])
    tests = [*entry.get("if", []), *entry.get("unless", [])]
    for test in [*tests, entry["for_each"]] if "for_each" in entry else tests:
        is_own = verb_of(test, CONDITIONS) not in ("pieces", "counter")
        if is_own and test.get("side", "you") in SIDE_WORDS[:3]:
            return True
    verb = "do" if is_rule else verb_of(entry, EFFECTS)
    if verb == "win" or verb == "lose":
        return bool(entry[verb] in SIDE_WORDS[:3])
    if verb not in NOBODYS_VERBS:
        return True
    return any([_needs_you(each, False) for key in BRANCHES for each in entry.get(key, [])])

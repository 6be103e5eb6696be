"""The words of the language, and what can be told of a script by reading it."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json
from bourgade.village.rules.selector import THIS

CLOCK_MOMENTS: Final = ["start", "round", "turn", "camp", "end"]
SHARED_MOMENTS: Final = ["start", "round", "camp", "end"]  # They are no one side's.
FIGHT_MOMENTS: Final = ["wound", "defeat", "fall"]
THING_MOMENTS: Final = ["break", "find"]  # They are the side's that caused them, if one did.
MOMENTS: Final = [*CLOCK_MOMENTS, "enter", "leave", *FIGHT_MOMENTS, *THING_MOMENTS]
PERIODS: Final = ["turn", "round", "game"]
DIFFICULTIES: Final = ["easy", "normal", "hard"]
ROLLED: Final = ["kill", "disrupt", "push", "shield", "blank", "trample"]
SIDE_WORDS: Final = ["you", "team", "rival", "any"]
PLACE_WORDS: Final = ["here", "anywhere"]
ADJACENT: Final = "adjacent"
RESULTS: Final = ["kill", "disrupt", "push", "fire"]  # That `wound` can deal.
MOST_USES: Final = 30  # Of one rule, by one side, in one turn. With it, every game ends.

# Each condition and each effect, with the other keys that it takes.
CONDITIONS: Final[dict[str, list[str]]] = {
    "holds": ["side"],
    "units": ["in", "side", "at_least", "at_most"],
    "pieces": ["in", "at_least", "at_most"],
    "has": ["side", "at_least", "at_most"],
    "counter": ["at_least", "at_most"],
    "you_are": [],
    "carries": ["by", "in", "side", "at_least", "at_most"],
    "hidden": ["in", "at_least", "at_most"],
    "shows": ["in", "at_least", "at_most"],
}
NOBODYS_CONDITIONS: Final = ["pieces", "counter", "hidden", "shows"]
EFFECTS: Final[dict[str, list[str]]] = {
    "score": ["for_each"],
    "gain": ["for_each"],
    "spend": ["for_each", "or_less"],
    "raise": ["by", "for_each"],
    "lower": ["by", "for_each"],
    "set": ["value", "for_each"],
    "deploy": ["count", "all", "in"],
    "withdraw": ["count", "all", "in"],
    "wound": ["result", "count", "all", "in"],
    "heal": ["count", "all", "in"],
    "move": ["steps", "into", "count", "all", "in"],
    "replace": ["with", "joins", "count", "all", "in"],
    "grant": ["to", "until", "in"],
    "place": ["count", "in"],
    "remove": ["count", "all", "in"],
    "shift": ["steps", "into", "in"],
    "damage": ["by", "in"],
    "repair": ["by", "in"],
    "carry": ["bearer", "count", "all", "in"],
    "drop": ["bearer", "count", "all", "in"],
    "terrain": ["count", "all", "in"],
    "turn_up": ["count", "all", "in"],
    "rule_out": ["count"],
    "trace": ["in"],
    "rally": ["into", "count"],
    "rally_point": [],
    "activate": ["in"],
    "shoot": ["in"],
    "extend": [],
    "recover": [],
    "roll": [*ROLLED, "otherwise"],
    "choose": [],
    "say": [],
    "win": [],
    "lose": [],
    "end": [],
    "do": ["otherwise"],
}
ON_ANY_EFFECT: Final = ["each", "side", "if", "unless", "name"]
BRANCHES: Final = ["do", "choose", *ROLLED, "otherwise"]
ENDING_VERBS: Final = ["win", "lose", "end"]
NOBODYS_VERBS: Final = [
    *["raise", "lower", "set", "place", "remove", "shift", "damage", "repair", "terrain"],
    *["turn_up", "rule_out", "trace", "roll", "say", "end", "do"],
]
ACTION_VERBS: Final = ["activate", "shoot", "extend"]  # Only an action can have these.
# The keys of an effect that may name the rule's own unit.
NAMING_UNITS: Final = ["withdraw", "wound", "heal", "move", "replace", "to", "bearer"]


class Statement:
    """One event, action or card that has a script, as its file gives it."""

    def __init__(self, sort: str, name: str, entry: Json, number: int) -> None:
        self.sort = sort  # "event", "action", "level", "card" or "council".
        self.name = name
        self.entry = entry
        self.label = f"S{number}"  # Its id as a rule, in the log and on the rules page.
        self.owner: str = entry.get("owner", "")  # The kind on whose card it is written.
        self.moment: str = entry.get("when", "")
        self.has_here = "target" in entry or sort in ("action", "level")
        self.has_here = self.has_here or self.moment in MOMENTS[len(CLOCK_MOMENTS) :]
        # Whether it knows the one unit that enters, is wounded or acts.
        self.has_this = self.moment in ("enter", "leave", "wound") or sort == "action"
        self.has_this &= not entry.get("together")
        # Whether harm comes to that unit first.
        self.is_about_a_unit = self.has_this and "target" not in entry
        # Whether it matters which of several units takes it, as an action.
        self.needs_this = self.has_this and speaks_of_this(entry)
        # An event of the clock that speaks of no side happens once, and not once for each side.
        self.is_personal = (
            self.moment not in SHARED_MOMENTS
            or "side" in entry
            or "owner" in entry
            or needs_you({key: entry[key] for key in ("if", "unless", "do") if key in entry})
        )

    def is_of(self, kind: str) -> bool:
        """Whether it is shown on the card of this kind of unit."""
        return self.owner == kind or self.entry.get("by") == kind

    def ends_the_game(self) -> bool:
        return any([verb_of(each, EFFECTS) in ENDING_VERBS for each in effects_in(self.entry)])

    def scores(self) -> bool:
        return any(["score" in effect for effect in effects_in(self.entry)])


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


def tests_in(entry: Json) -> list[Json]:
    """The conditions of a rule or an effect itself."""
    tests: list[Json] = [*entry.get("if", []), *entry.get("unless", [])]
    return [*tests, entry["for_each"]] if "for_each" in entry else tests


def speaks_of_this(rule: Json) -> bool:
    """Whether a rule depends on which unit it is about. An Engineer does more to a piece."""
    for entry in [rule, *effects_in(rule)]:
        if THIS in [entry.get(key) for key in NAMING_UNITS]:
            return True
        if verb_of(entry, EFFECTS) in ("carry", "drop", "damage", "repair", "extend"):
            return True
        if any([THIS in (test.get("units"), test.get("by")) for test in tests_in(entry)]):
            return True
    return False


def is_price(effect: Json) -> bool:
    """Whether an effect, with its defaults written out, must be paid in full."""
    return "spend" in effect and not effect.get("or_less")


def is_deed(effect: Json) -> bool:
    """Whether an effect is meant to change the game by itself, other than as a price."""
    verb = verb_of(effect, EFFECTS)
    is_idle = verb in ("say", "do", "choose", "roll") or effect.get("score") == 0
    return not is_idle and not is_price(effect)


def asks_about_you(entry: Json) -> bool:
    """Whether a rule's or an effect's own conditions depend on who "you" is."""
    for test in tests_in(entry):
        is_own = verb_of(test, CONDITIONS) not in NOBODYS_CONDITIONS
        if is_own and test.get("side", "you") in SIDE_WORDS[:3]:
            return True
    return False


def needs_you(entry: Json) -> bool:
    """Whether an effect, or any under it, depends on who "you" is."""
    if "side" in entry:
        return bool(entry["side"] in SIDE_WORDS[:3])
    if asks_about_you(entry):
        return True
    verb = verb_of(entry, EFFECTS)
    if verb == "win" or verb == "lose":
        return bool(entry[verb] in SIDE_WORDS[:3])
    if verb not in NOBODYS_VERBS:
        return True
    return any([needs_you(each) for key in BRANCHES for each in entry.get(key, [])])

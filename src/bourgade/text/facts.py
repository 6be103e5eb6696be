"""The placeholders of a message, put into words only when the message asks for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bourgade.core.dice import FACES
from bourgade.core.game import Json
from bourgade.text.grammar import Phrase, _, phrase
from bourgade.text.lexicon import Lexicon


class Facts(dict[str, Phrase]):
    """One prompt, action, reason or event. `raw` is the engine's data, and `view` its setting."""

    __slots__ = ("names", "raw", "view", "words")

    def __init__(self, words: Lexicon, names: Sequence[str], raw: Json, view: Json) -> None:
        self.words = words
        self.names = names
        self.raw = raw
        self.view = view

    def __missing__(self, key: str) -> Phrase:
        reader = _READERS.get(key)
        return phrase(reader(self) if reader else self.raw[key])

    def say(self, template: str, **more: object) -> str:
        """Fill a translated message with these facts, and any that the caller adds."""
        for key, value in more.items():
            self[key] = phrase(value)
        return template.format_map(self)

    def kinds(self) -> Sequence[str]:
        """The kinds of the units concerned, however the engine gave them."""
        raw = self.raw
        if "kinds" in raw:
            kinds: list[str] = raw["kinds"]
            return kinds
        if "kind" in raw:
            return [raw["kind"]]
        ids = [raw["unit"]] if "unit" in raw else raw["units"]
        return [unit["kind"] for unit in self.view["units"] if unit["id"] in ids]


def victims(action: Json, view: Json, seat: int) -> dict[str, list[str]]:
    """The kinds of the units that a seat's attack strikes, by area. Its own target comes first."""
    struck = {action["area"]: list(action["attack"]["defenders"])}
    for area in action.get("areas", ()):
        there = (unit for unit in view["units"] if unit["at"] == area and unit["seat"] != seat)
        struck.setdefault(area, [unit["kind"] for unit in there])
    return {area: kinds for area, kinds in struck.items() if kinds}


# A message to translate and fill, or a function that words the facts itself.
Wording = str | Callable[[Facts], str]


def word(wording: Wording, facts: Facts) -> str:
    return _(wording).format_map(facts) if isinstance(wording, str) else wording(facts)


@dataclass(frozen=True)
class Phrasebook:
    """All that can be said about one family of scenarios."""

    prompts: dict[str, tuple[Wording, Wording]]  # To the seat that decides, and to the others.
    actions: dict[str, Wording]  # By "prompt/verb" where the prompt matters, else by verb.
    events: dict[str, Wording]  # A wording that gives "" keeps the event out of the log.
    attempts: dict[str, Wording] = field(default_factory=dict)  # Unavailable actions, by verb.
    reasons: dict[str, Wording] = field(default_factory=dict)

    def __or__(self, other: "Phrasebook") -> "Phrasebook":
        return Phrasebook(
            self.prompts | other.prompts,
            self.actions | other.actions,
            self.events | other.events,
            self.attempts | other.attempts,
            self.reasons | other.reasons,
        )


def _faces(f: Facts) -> str:
    faces = sorted((die["face"] for die in f.raw["dice"]), key=FACES.index)
    return f.words.several("face", faces) if len(faces) > 1 else f.words.name("face", faces[0])


_READERS: dict[str, Callable[[Facts], str]] = {
    "who": lambda f: f.names[f.raw["seat"]],
    "rival": lambda f: f.names[f.raw["rival"]],
    "units": lambda f: f.words.several("kind", f.kinds()),
    "kind": lambda f: f.words.name("kind", f.kinds()[0]),
    "piece": lambda f: f.words.count("piece", f.raw["piece"]),
    "terrain": lambda f: f.words.count("terrain", f.raw["terrain"]),
    "order": lambda f: f.words.count("order", f.raw["order"]),
    "token": lambda f: f.words.count("token", f.raw["token"]),
    "civilian": lambda f: f.words.count("civilian", f.raw["civilian"]),
    "face": lambda f: f.words.name("face", f.raw["face"]),
    "card": lambda f: f.words.name("card", f.raw["card"]),
    "result": lambda f: f.words.name("face", f.raw["result"]),
    "die": lambda f: f.words.name("die", f.raw["die"]).lower(),
    "faces": _faces,
    "order_name": lambda f: f.words.name("order", f.raw["order"]),
    "herd": lambda f: f.words.plural("kind", f.raw["kind"]),
    "by": lambda f: f.names[f.raw["by"]],
    "gain": lambda f: f.words.goods(f.raw["gain"]),
    "cost": lambda f: f.words.goods(f.raw["cost"]),
    "needs": lambda f: f.words.goods(f.raw["needs"]),
}

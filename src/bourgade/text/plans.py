"""A plan in words: the lines that the log will show once it is played, and what a log omits."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Final

from babel.numbers import format_percent

from bourgade.core.game import Json
from bourgade.text.grammar import _, all_of, fill, ngettext
from bourgade.text.labels import Labels
from bourgade.text.locale import language, speaking
from bourgade.text.narrator import Narrator
from bourgade.text.places import rename
from bourgade.text.plan_places import PlanPlaces
from bourgade.text.rehearsal import Deed

DECLINING: Final = ("done", "pass", "end")
DECLINED: Final = ("keep", "stay", "pass")  # The events that tell of one of those.
UNDER_WAY: Final = ("continue", "move")  # The prompts at which a move may go on.
JOURNEYS: Final = ("move", "pushed")  # The events whose lines say where they start.


def tell(narrator: Narrator, deeds: Sequence[Deed]) -> list[str]:
    """Each place is named by what the deciding seat sees there at that moment."""
    # That a move stops where it was said to go needs no line of its own.
    told = [deeds[0], *(deed for deed in deeds[1:] if not _is_stop(deed))]
    with speaking(narrator.lang):
        return [line for deed in told for line in Teller(narrator, deed).lines()]


def percent(share: float) -> str:
    return format_percent(round(share, 2), locale=language())


def _is_stop(deed: Deed) -> bool:
    is_silent = deed.verb == "done" and not deed.events
    return is_silent and deed.views[0]["prompt"]["id"] in UNDER_WAY


class Teller:
    """Words one deed. Call it inside `speaking`."""

    def __init__(self, narrator: Narrator, deed: Deed) -> None:
        self.narrator = narrator
        self.deed = deed
        self.view, self.action = deed.views[0], deed.actions[0]
        self.who = narrator.names[self.view["prompt"]["seat"]]
        self.labels = Labels(narrator, self.view)
        offered = [
            other["area"]
            for view, action in zip(deed.views, deed.actions, strict=True)
            for other in view["actions"]
            if other["verb"] == action["verb"] and other.get("area") in self.labels.places
        ]
        self.places = PlanPlaces(self.labels.places, self.view, dict.fromkeys(offered))

    def lines(self) -> list[str]:
        deed = self.deed
        lines = [line for event in deed.events if (line := self._event(event))]
        if deed.verb in DECLINING:
            is_told = any(event["event"] in DECLINED for event in deed.events)
        else:
            is_told = not deed.has_twin and len(self.action.get("areas", ())) < 2
        if not (lines and is_told):
            lines.insert(0, self._choice())
        return [*lines, *self._picks(), *self._price(" ".join(lines)), *self._risk()]

    def _event(self, event: Json) -> str | None:
        places, names = self.labels.places, {}
        origin = event["from"] if event.get("from") in places else None
        for key in ("area", "to"):
            if (area := event.get(key, "")) in places:
                names[area] = self.places.target(
                    area, origin if event["event"] in JOURNEYS else None
                )
        if origin:
            names[origin] = self.places.origin(origin)
        text = self.narrator.event(event)
        return text and rename(text, names)

    def _choice(self) -> str:
        """What was decided, where no event says it."""
        deed, prompt, words = self.deed, self.view["prompt"], self.narrator.words
        if deed.verb == "end":
            return fill(_("{who} ends the turn."), who=self.who)
        if deed.verb == "done" and prompt.get("kinds") and not _is_stop(deed):
            units = words.several("kind", prompt["kinds"])
            return fill(_("{who} does nothing more with {units}."), who=self.who, units=units)
        areas = [area for area in (deed.area, *self.action.get("areas", ())) if area]
        names = {area: self.places.target(area) for area in areas if area in self.labels.places}
        if deed.verb == "explore" and deed.group:
            units = words.several("kind", [unit["kind"] for unit in deed.group])
            line = _("{who} explores {area} with {units}.")
            return rename(fill(line, who=self.who, area=deed.area, units=units), names)
        label = self.labels.action(self.action, prompt, names).removesuffix(".")
        if "name" not in self.action and "option" not in self.action:  # Those begin with a name.
            label = label[:1].lower() + label[1:]
        return fill(_("{who} decides: {choice}."), who=self.who, choice=label)

    def _picks(self) -> Iterator[str]:
        """Which units are meant, where others of their kind could have been."""
        deed = self.deed
        steps = zip(deed.views, deed.actions, strict=True)
        offered = {
            unit
            for view, action in steps
            for other in view["actions"]
            if "unit" in other and "area" not in other
            if view["prompt"]["id"] == "who" or other["verb"] == action["verb"]
            for unit in other["units"]
        }
        chosen = {action["unit"] for action in deed.actions if "unit" in action}
        if deed.actions[-1]["verb"] == "all":
            return
        if deed.views[-1]["prompt"]["id"] == "who":
            # The engine adds the last unit by itself when nothing else can be done.
            chosen |= {unit["id"] for unit in deed.group}
            chosen |= {unit for event in deed.events[:1] for unit in event.get("units", ())}
        units = [unit for unit in self.view["units"] if unit["id"] in offered]
        ours = [unit for unit in units if unit["id"] in chosen]
        keys = ["wounds", "spent"] if deed.verb == "move" else ["wounds", "spent", "at"]
        differing = {
            key
            for unit in ours
            for other in units
            if other["id"] not in chosen and other["kind"] == unit["kind"]
            if deed.verb != "move" or other["at"] == unit["at"]
            for key in keys
            if other.get(key) != unit.get(key)
        }
        if differing:
            areas = [unit["at"] for unit in units if unit["at"] in self.labels.places]
            sorts = Counter((u["kind"], u["at"], u["wounds"], u.get("spent")) for u in ours)
            named = [self._sort(*sort, count, differing, areas) for sort, count in sorts.items()]
            yield fill(_("Namely: {units}."), units=all_of(named))

    def _sort(
        self,
        kind: str,
        at: str,
        wounds: int,
        spent: object,
        count: int,
        differing: set[str],
        areas: list[str],
    ) -> str:
        words = self.narrator.words.count("kind", kind, count)
        if at in areas:
            words = self.labels.places.stack([kind] * count, self.places.among(at, areas))
        notes = []
        if "wounds" in differing:
            hurt = ngettext("{count} wound", "{count} wounds", wounds).format(count=wounds)
            notes.append(hurt if wounds else _("no wound"))
        if "spent" in differing:
            notes.append(_("bonus used") if spent else _("bonus unused"))
        return f"{words} ({', '.join(notes)})" if notes else words

    def _price(self, said: str) -> Iterator[str]:
        cost: Counter[str] = Counter()
        for action in self.deed.actions:
            cost.update(action.get("cost", {}))
        goods = self.narrator.words.goods
        parts = (re.escape(goods({good: count})) for good, count in cost.items() if count)
        if not all(re.search(rf"\b{part}\b", said) for part in parts):
            yield fill(_("That costs {price}."), price=goods(cost))

    def _risk(self) -> Iterator[str]:
        if self.deed.ambush:
            yield fill(
                _("Risk of an ambush on the way: {chance}."), chance=percent(self.deed.ambush)
            )
        elif "chances" in self.action and self.deed.verb != "move":
            success = float(Fraction(self.action["chances"]["success"]))
            yield fill(_("Chance of success: {chance}."), chance=percent(success))

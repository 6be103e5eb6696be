"""Prompts and buttons that name things, where the phrasebooks give the ids of areas."""

import re
from collections import Counter
from collections.abc import Iterable

from bourgade.core.game import Json
from bourgade.text.facts import victims
from bourgade.text.grammar import capital, labelled
from bourgade.text.locale import speaking
from bourgade.text.narrator import Narrator
from bourgade.text.places import EXPLORED, GROUNDS, Name, Places, rename, worded


class Labels:
    """Words one view for a page."""

    def __init__(self, narrator: Narrator, view: Json) -> None:
        self._narrator = narrator
        self._view = view
        self.places = Places(narrator.words, view, narrator.names)

    def prompt(self) -> str:
        text = self._narrator.prompt(self._view)
        with speaking(self._narrator.lang):
            return rename(text, self.places.apart(self._areas(self._view["prompt"])))

    def actions(self) -> list[Json]:
        """The view's actions, each with a label that tells it from the others."""
        actions, prompt = self._view["actions"], self._view["prompt"]
        with speaking(self._narrator.lang):
            names = self._names(area for action in actions for area in self._areas(action))
            labels = numbered([self.action(action, prompt, names) for action in actions])
        return [{**action, "label": label} for action, label in zip(actions, labels, strict=True)]

    def unavailable(self) -> list[Json]:
        entries = []
        with speaking(self._narrator.lang):
            for entry in self._view["unavailable"]:
                label, reason = self._narrator.unavailable(entry)
                label = rename(label, self._names(self._areas(entry)))
                entries.append({**entry, "label": label, "reason": reason})
        return entries

    def line(self, text: str, event: Json) -> str:
        """A line of the log. A place that is entered is named as seen from the one that is left."""
        with speaking(self._narrator.lang):
            origin = event.get("from")
            left = origin if origin in self.places else None
            names = {area: self._scene(area, event, left) for area in self._areas(event)}
            if "hex" in event:
                names[event["hex"]] = worded(GROUNDS[None])
            return rename(text, names)

    def _scene(self, area: str, event: Json, origin: str | None) -> Name:
        """Where an event took place. One that changes an area names it as it was before."""
        if event["event"] == "turn_hex":
            return self.places.on_its_hex(area, worded(GROUNDS[None]))
        if event["event"] == "build" and event["piece"].endswith("_bridge"):
            return self.places.on_its_hex(area, worded(GROUNDS["river"]))
        if self.places.is_hidden(area):  # The view is older than the event.
            return worded(EXPLORED)
        return self.places.entered(area, origin or area)

    def action(self, action: Json, prompt: Json, names: dict[str, Name]) -> str:
        """An action at this prompt or a later one. Call it inside `speaking`."""
        places, area = self.places, action.get("area", "")
        if action["verb"] == "order":
            units = [u for u in self._view["units"] if u["at"] == area]
            kinds = [unit["kind"] for unit in units if unit["seat"] == prompt["seat"]]
            order = places.words.name("order", action["order"])
            return labelled(order, places.stack(kinds, names[area]))
        names = {each: names.get(each) or places.name(each) for each in self._areas(action)}
        if "attack" in action and area:
            for struck, kinds in victims(action, self._view, prompt["seat"]).items():
                names[struck] = places.holders(struck, names[struck], kinds)
        view = {**self._view, "prompt": prompt}
        return capital(rename(self._narrator.action({"text": "", **action}, view), names))

    def _names(self, areas: Iterable[str]) -> dict[str, Name]:
        """From where the acting units stand, if they stand together."""
        origins = {u["at"] for u in self._view["units"] if u["active"] or u["selected"]}
        if len(origins) != 1 or not all(origin in self.places for origin in origins):
            return self.places.apart(areas)
        return {area: self.places.seen_from(area, origins) for area in areas}

    def _areas(self, facts: Json) -> list[str]:
        named = [facts.get(key) for key in ("area", "from", "to")] + facts.get("areas", [])
        named += re.findall(r" at (\w+)", str(facts.get("name", "")))
        return [area for area in named if area in self.places]


def numbered(labels: list[str]) -> list[str]:
    """The same labels, with a number on those that are alike."""
    total, seen = Counter(labels), Counter[str]()
    told = []
    for label in labels:
        seen[label] += 1
        told.append(f"{label} ({seen[label]})" if total[label] > 1 else label)
    return told

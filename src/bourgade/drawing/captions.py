"""The words beside a drawn board: where the game stands, and what each seat has."""

from collections import Counter
from typing import NamedTuple

from bourgade.core.game import Game, Json
from bourgade.text.locale import Domain, language
from bourgade.text.narrator import Narrator
from bourgade.village.words.glossary import glossary

_ = Domain("drawing").gettext


class Stack(NamedTuple):
    """Things of one area that look alike."""

    category: str
    name: str
    seat: int | None = None
    wounds: int = 0
    active: bool = False
    carries: tuple[str, ...] = ()


def stacks(view: Json) -> dict[str, Counter[Stack]]:
    """What stands in each area, and in each place off the map: pieces, units, then orders."""
    found: dict[str, Counter[Stack]] = {name: Counter() for name in view["areas"]}
    for name, area in view["areas"].items():
        for piece in area["pieces"]:
            category = "civilian" if "civilian" in piece else "piece"
            found[name][
                Stack(category, piece[category], piece.get("seat"), piece.get("damage", 0))
            ] += 1
        if token := area.get("token"):
            category = "shows" if token["shows"] else "tokens"
            found[name][Stack(category, token[category])] += 1
    for unit in view["units"]:
        stack = Stack(
            "kind",
            unit["kind"],
            unit["seat"],
            unit["wounds"],
            unit["active"],
            tuple(unit.get("carries", ())),
        )
        found.setdefault(unit["at"], Counter())[stack] += 1
    for name, area in view["areas"].items():
        found[name].update(
            Stack("order", order["order"], order["seat"]) for order in area["orders"]
        )
    return found


class Captions:
    """Plain text about one view, in the language being spoken."""

    def __init__(self, game: Game, view: Json) -> None:
        self.game = game
        self.layout = layout = game.layout()
        self.view = view
        self._terms = glossary(game, language())
        self.seats = [_("Seat {seat}").format(seat=seat) for seat in range(layout["players"])]

    def name(self, category: str, key: str) -> str:
        entry = self._terms.get(category, {}).get(key)
        return _printable(entry["name"] if entry else key.replace("_", " ").capitalize())

    def stack(self, stack: Stack, count: int) -> str:
        text = self._counted(stack.category, {stack.name: count})
        if stack.wounds:
            text += f" {self.hp(stack) - stack.wounds}/{self.hp(stack)}"
        if stack.carries:
            text += f" (+ {self._counted('piece', Counter(stack.carries))})"
        return text + "*" * stack.active + "?" * (stack.category == "tokens")

    def hp(self, stack: Stack) -> int:
        return int(self.layout["kinds" if stack.category == "kind" else "pieces"][stack.name]["hp"])

    def title(self) -> str:
        names = self.layout["name"]
        name = _printable(names.get(language()) or next(filter(None, names.values()), ""))
        if not self.view["round"]:
            return _("{name}, set-up").format(name=name)
        words = _("{name}, round {round} of {rounds}")
        return words.format(name=name, round=self.view["round"], rounds=self.layout["rounds"])

    def question(self) -> str:
        return _printable(Narrator(self.game, language(), self.seats).prompt(self.view))

    def heading(self, seat: int) -> str:
        entry, sides = self.view["seats"][seat], self.layout["sides"]
        parts = [self.seats[seat]]
        if len(set(sides)) > 1:
            parts.append(self.name("side", sides[seat]))
        parts.append(_("score {score}").format(score=entry["score"]))
        if entry["eliminated"]:
            parts.append(_("eliminated"))
        if seat in self.view["winners"]:
            parts.append(_("wins"))
        return ", ".join(parts)

    def holdings(self, seat: int) -> list[str]:
        """A line for each kind of thing that a seat has. Another's hand is only a number."""
        entry = self.view["seats"][seat]
        hand = self._counted("card", Counter(entry["hand"] or ())) or str(entry["cards"] or "")
        civilian = entry.get("civilian")
        lines = [
            (_("Stock: {things}"), self._counted("token", entry["stock"])),
            (_("Orders: {things}"), self._counted("order", entry["orders"])),
            (_("Cards: {things}"), hand),
            (_("Waiting effects: {things}"), self._counted("card", Counter(entry["effects"]))),
            (_("Civilian: {things}"), civilian and self.name("civilian", civilian)),
            (_("Infirmary: {things}"), self._units(seat, "infirmary")),
            (_("Stable: {things}"), self._units(seat, "stable")),
        ]
        return [words.format(things=things) for words, things in lines if things]

    def commons(self) -> list[str]:
        """A line for each thing on the table that is no seat's."""
        view = self.view
        slots = view["hold"]["slots"] if view.get("hold") else []
        wanted = Counter(slot["wants"] for slot in slots if slot["token"] is None)
        combat = view["combat"] or {}
        lines = [
            (_("Council: {things}"), self._counted("council", Counter(view["council"]))),
            (_("The hold wants: {things}"), self._counted("token", wanted)),
            (_("Holds full: {things}"), view.get("holds_full")),
            (_("Fight at {things}"), combat.get("area")),
            (_("Attack: {things}"), self._dice(combat.get("attack", []))),
            (_("Defence: {things}"), self._dice(combat.get("defence", []))),
        ]
        return [words.format(things=things) for words, things in lines if things]

    def _units(self, seat: int, place: str) -> str:
        units = self.view["units"]
        kinds = [unit["kind"] for unit in units if unit["seat"] == seat and unit["at"] == place]
        return self._counted("kind", Counter(kinds))

    def _dice(self, dice: list[Json]) -> str:
        return self._counted("face", Counter(die["face"] for die in dice if die["face"]))

    def _counted(self, category: str, counts: dict[str, int]) -> str:
        return ", ".join(
            self.name(category, key) + (f" ×{count}" if count != 1 else "")
            for key, count in counts.items()
            if count
        )


def _printable(text: str) -> str:
    """A designer's text, without what would drive a terminal or break XML."""
    return "".join(letter if letter.isprintable() else " " for letter in text)

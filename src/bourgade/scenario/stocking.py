"""Writes out what a file takes from the stock, so that a document and a record stand alone."""

from copy import deepcopy
from typing import Any, NamedTuple

from bourgade.core.game import Json
from bourgade.scenario import phrases
from bourgade.scenario.references import entry
from bourgade.schema.limits import MAX_ROSTER
from bourgade.schema.problems import Place
from bourgade.schema.vocabulary import Vocabulary
from bourgade.village import stock
from bourgade.village.rules.selector import GROUPS, NOT

# The keys of stock cards whose values name units.
_SELECTORS = ("against", "with", "to", "only", "units", "shoot", "deploy", "unit")
_LOOKS = ("stock", "name", "picture")  # A card that changes only these is still the printed one.


class Loan(NamedTuple):
    """What one key of a file has brought from the stock."""

    key: Place
    tables: list[Place]  # The first is the one that holds the key, if that is a unit's.


class Stocked:
    """`data` is a file's raw data with the stock written out. An unknown name is left as it is."""

    def __init__(self, data: Json, words: Vocabulary) -> None:
        self.words = words
        self.data = dict(data)
        self.loans: list[Loan] = []
        self._decks()
        self._units()

    def _key(self, table: Json, name: str) -> str:
        """A key as a table spells it, or else as it should be spelt."""
        return next((key for key in table if self.words.recognise(key, [name])), name)

    def _id(self, typed: str, known: tuple[str, ...] = ()) -> str:
        return phrases.new_id(self.words, typed, known, phrases.ignore) or typed

    def _decks(self) -> None:
        named = entry(self.data, "decks", self.words)
        if not isinstance(named, str) or not self.words.recognise(named, ["core"]):
            return
        del self.data[self._key(self.data, "decks")]
        for name, deck in stock.decks().items():
            key = self._key(self.data, name)
            self.data[key] = self._deck(deepcopy(deck), self.data.get(key, {}), name == "council")
        self.loans.append(Loan(("decks",), [(name,) for name in stock.decks()]))

    def _deck(self, core: Json, own: Any, is_cards: bool) -> Any:
        """A core table with the file's changes. A card of which it wants none is left out."""
        if not isinstance(own, dict):
            return own
        merged = self._over(core, own)
        for key, value in own.items():
            name = self.words.recognise(key, core)
            if name == "cards" and not is_cards:
                merged[key] = self._deck(core[name], value, True)
            elif name and is_cards and isinstance(value, dict):
                merged[key] = self._over(core[name], value)
                if entry(value, "count", self.words) == 0:
                    del merged[key]
        return merged

    def _over(self, card: Json, own: Json) -> Json:
        """A stock table, in which the file's own keys take the place of the same ones."""
        typed = {self.words.recognise(key, card): key for key in own}
        return {typed.get(key, key): value for key, value in card.items()} | own

    def _units(self) -> None:
        key = self._key(self.data, "units")
        typed = self.data.get(key)
        if not isinstance(typed, dict) or len(typed) > MAX_ROSTER:
            return
        named = {
            unit: found
            for unit, card in typed.items()
            if isinstance(card, dict) and isinstance(name := entry(card, "stock", self.words), str)
            if (found := self.words.recognise(name, stock.cards()))
        }
        if not named:
            return
        self.units = self.data[key] = dict(typed)
        self.ids = {self._id(unit, self.words.units): named.get(unit) for unit in typed}
        for unit, name in named.items():
            own = {k: v for k, v in typed[unit].items() if k != self._key(typed[unit], "stock")}
            given = self._id(unit, self.words.units)
            tables: list[Place] = [("units", given)]
            kept = {k: v for k, v in stock.cards()[name].items() if self._key(own, k) not in own}
            card = self._card(name, given, kept, tables)
            if not all(self.words.recognise(each, _LOOKS) for each in own):
                card.pop("printed", None)
            self.units[unit] = card | own
            self.loans.append(Loan(("units", given, "stock"), tables))

    def _card(self, name: str, given: str, card: Json, tables: list[Place]) -> Json:
        """A stock card under the file's id. It brings its next card, and what else it needs."""
        brought = {each: f"{given[:28]}_{each}" for each in card.get("brings", {})}
        if later := card.get("becomes", {}).get("unit"):
            brought[later] = given[:34] + later.removeprefix(name)
        for source, unit in brought.items():
            if unit not in self.ids:
                self.ids[unit] = None
                tables.append(("units", unit))
                self.units[unit] = self._card(source, unit, stock.cards()[source], tables)
        fitted: Json = self._fitted(card, brought, tables)
        if "brings" in card:
            fitted["brings"] = {brought[each]: count for each, count in card["brings"].items()}
        return fitted

    def _fitted(self, card: Json, brought: dict[str, str], tables: list[Place]) -> Json:
        """Without the powers about a unit, a piece or a token that this file lacks."""
        fitted: Json = {}
        for key, value in card.items():
            if key in ("powers", "grants", "actions", "events"):
                rows = [self._renamed(row, brought, tables) for row in value]
                fitted |= {key: kept} if (kept := [row for row in rows if row is not None]) else {}
            else:
                fitted[key] = self._renamed(value, brought, tables) if key == "becomes" else value
        return deepcopy(fitted)

    def _renamed(self, value: Any, brought: dict[str, str], tables: list[Place]) -> Any:
        """A rule with the file's own ids; None if the file has nothing for one of them."""
        if isinstance(value, list):
            items = [self._renamed(item, brought, tables) for item in value]
            return None if None in items else items
        if not isinstance(value, dict):
            return value
        found = {key: self._renamed(item, brought, tables) for key, item in value.items()}
        for key in value.keys() & _SELECTORS:
            found[key] = self._selector(value[key], brought)
        if "pieces" in value and value["pieces"] not in self._own("pieces"):
            return None
        if "turn_up" in value and not self._own("tokens"):
            return None
        for good in value.keys() & stock.goods().keys() - self._own("goods"):
            key = self._key(self.data, "goods")
            if isinstance(own := self.data.get(key, {}), dict):
                self.data[key] = own | {good: deepcopy(stock.goods()[good])}
                tables.append(("goods", good))
        return None if None in found.values() else found

    def _own(self, table: str) -> set[str]:
        found = entry(self.data, table, self.words)
        return {self._id(key) for key in found} if isinstance(found, dict) else set()

    def _selector(self, selector: str, brought: dict[str, str]) -> str | None:
        """A stock id stands for the file's unit of that id, and for all that are made from it."""
        words = []
        for word in selector.split(", "):
            if word in brought or word.removeprefix(NOT) in GROUPS:
                words.append(brought.get(word, word))
            else:
                words += [unit for unit, name in self.ids.items() if word in (unit, name)]
        return ", ".join(words) or None

"""Rewrites what was typed in canonical spelling, guided by the schema, and notes unknown words."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

from bourgade.core.game import Json, pause
from bourgade.scenario import phrases
from bourgade.scenario.dialects import Dialect
from bourgade.scenario.phrases import Complain
from bourgade.scenario.references import entry, references
from bourgade.schema.json_schema import resolved
from bourgade.schema.limits import MAX_PROBLEMS
from bourgade.schema.problems import Place, Problem, ScenarioError, _, shown
from bourgade.schema.vocabulary import advice
from bourgade.village.rules.selector import THIS


class Tidier:
    """Makes `document` from raw data. A value that makes no sense is left as None or as it was."""

    def __init__(self, data: Json, dialect: Dialect) -> None:
        self.schema = dialect.schema
        self.words = dialect.part.vocabulary
        self.is_lenient = dialect.format > 1  # One table may stand for a list of one.
        self.problems: list[Problem] = []
        self.typed_keys: dict[Place, str] = {}  # Where a key was spelt another way.
        self.known = references(data, self.words)
        self.lacks_units = not isinstance(entry(data, "units", self.words), dict)
        if own := self.known["own_piece"] if "pieces" in self.schema["properties"] else ():
            self.words = replace(self.words, pieces=(*self.words.pieces, *own))
        self.document: Json = self.value(data, self.schema, ())

    def value(self, raw: Any, schema: Json, path: Place) -> Any:
        pause()
        schema = resolved(self.schema, schema)
        kind = schema["type"]
        if "x-short" in schema and not isinstance(raw, dict):
            raw = {schema["x-short"]: raw}
        if schema.get("x-reads") == "name":
            return self._name(raw, schema, path)
        if kind == "object":
            return self._table(raw, schema, path) if isinstance(raw, dict) else raw
        if kind == "array":
            return self._list(raw, schema, path)
        if kind == "integer":
            return phrases.whole_number(raw)
        if kind == "boolean":
            answer = (
                self.words.recognise(str(raw), ("true", "false")) if isinstance(raw, str) else None
            )
            return answer == "true" if answer else raw
        if schema.get("x-reads") == "dice" and _all_texts(raw):
            raw = " ".join(raw)
        if "x-several" in schema and raw and _all_texts(raw):
            raw = ", ".join(raw)
        if "x-several" in schema and isinstance(raw, str):
            known = self.known[schema["x-reads"]]
            words = phrases.several(self.words, raw, known, lambda w: self._text(w, schema, path))
            return self._alone(words, path) if schema["x-reads"] == "some_unit" else words
        return self._text(raw, schema, path) if isinstance(raw, str) else raw

    def _table(self, raw: Json, schema: Json, path: Place) -> Json:
        table: Json = {}
        fields = schema.get("properties", {})
        for typed, value in raw.items():
            if "propertyNames" in schema:
                key = self._text(typed, schema["propertyNames"], (*path, typed))
            else:
                key = self.words.recognise(typed, fields) or self._misspelt_key(
                    typed, raw, schema, path
                )
            if key is None or value is None:
                continue
            if key == "count" and "all" in fields and self._means_all(value):
                key, value = "all", True
            if key == "round" and "rounds" in fields and isinstance(value, list):
                key = "rounds"
            if key == "blocks" and value is True:
                value = "any"
            if key in table:
                self._complainer((*path, typed))(
                    _("{name} is given twice.").format(name=shown(key)), _("Keep only one.")
                )
                continue
            if key != typed:
                self.typed_keys[*path, key] = typed
            inner = fields.get(key) or schema["additionalProperties"]
            table[key] = self.value(value, inner, (*path, key))
        return table

    def _alone(self, selector: str | None, path: Place) -> str | None:
        words = (selector or "").replace("not ", "").split(", ")
        if selector != THIS and THIS in words and THIS not in self.known["unit"]:
            message = _('"this" cannot be in a list, nor follow "not".')
            self._complainer(path)(message, _("Make each an entry of its own in the list."))
            return THIS
        return selector

    def _means_all(self, value: Any) -> bool:
        return isinstance(value, str) and self.words.recognise(value, ["any"]) is not None

    def _misspelt_key(self, typed: str, raw: Json, schema: Json, path: Place) -> str | None:
        fields = schema["properties"]
        unused = [key for key in fields if key not in raw]
        guess = self.words.nearest(typed, unused)
        fix = advice(guess, unused)
        top = self.words.recognise(typed, self.schema["properties"])
        if path and top and not guess and self.schema["properties"][top]["type"] != "object":
            fix = _("Move it to the top of the file, above the first [heading].")
        message = _("{word} is not a setting here.").format(word=shown(typed))
        self._complainer((*path, typed))(message, fix)
        return guess

    def _list(self, raw: Any, schema: Json, path: Place) -> Any:
        items = resolved(self.schema, schema["items"])
        if isinstance(raw, dict) and items["type"] == "object" and self.is_lenient:
            raw = [raw]
        if isinstance(raw, str) and items["type"] == "string":
            whole = items.get("x-reads") == "contents"
            raw = [raw] if whole else [part for part in raw.split(",") if part.strip()]
        if not isinstance(raw, list):
            return raw
        return [self.value(item, items, (*path, index)) for index, item in enumerate(raw)]

    def _name(self, raw: Any, schema: Json, path: Place) -> Any:
        """One language stands in for the other."""
        if isinstance(raw, str):
            raw = {"en": raw}
        if not isinstance(raw, dict):
            return raw
        names = self._table(raw, schema, path)
        given = [name for name in names.values() if name != ""]
        if not given:
            return names
        return {key: given[0] if names.get(key, "") == "" else names[key] for key in ("en", "fr")}

    def _text(self, typed: str, schema: Json, path: Place) -> str | None:
        complain = self._complainer(path)
        match schema.get("x-reads"):
            case "hex":
                return phrases.hex_name(typed, complain)
            case "area":
                return phrases.area_name(typed, complain)
            case "contents":
                return phrases.contents(self.words, typed, complain)
            case "dice":
                return phrases.dice(typed, complain)
            case "trait":
                return phrases.trait(typed, complain)
            case "unit":
                return self._unit(typed, complain)
            case "stock":
                return phrases.stock_card(self.words, typed, complain)
            case "new_unit":
                return phrases.new_id(self.words, typed, self.words.units, complain)
            case "new_card":
                return phrases.new_id(self.words, typed, self.words.cards, complain)
            case "new_council" | "new_id":
                return phrases.new_id(self.words, typed, (), complain)
            case "spot" | "zone" | "place" as kind:
                return phrases.place(self.words, typed, self.known[kind], complain, _unknown(kind))
            case "any_unit" | "some_unit" as kind if self._is_only_a_side(typed, kind):
                message = _("{word} is a side, but units are wanted here.")
                complain(
                    message.format(word=shown(typed)),
                    _('Name kinds of unit, or a group such as "cavalry".'),
                )
                return None
            case str(kind):
                return phrases.word(self.words, typed, self.known[kind], complain, _unknown(kind))
        if "enum" in schema:
            return phrases.word(self.words, typed, schema["enum"], complain)
        visible = "".join(c if unicodedata.category(c) not in ("Cc", "Cs") else " " for c in typed)
        return unicodedata.normalize("NFC", re.sub(" +", " ", visible).strip())

    def _is_only_a_side(self, typed: str, kind: str) -> bool:
        recognise = self.words.recognise
        return bool(recognise(typed, self.known["side"])) and not recognise(typed, self.known[kind])

    def _unit(self, typed: str, complain: Complain) -> str | None:
        units = self.known["unit"]
        if found := self.words.recognise(typed, units):
            return found
        if self.lacks_units:  # That is reported once, not at each use.
            return phrases.new_id(self.words, typed, (), complain)
        return phrases.word(self.words, typed, units, complain, _unknown("unit"))

    def _complainer(self, path: Place) -> Complain:
        def complain(message: str, fix: str) -> None:
            self.problems.append(Problem(path, message, fix))
            if len(self.problems) > MAX_PROBLEMS:
                raise ScenarioError(self.problems)

        return complain


def _unknown(kind: str) -> str:
    """The message for an id that the file does not define, by its `x-reads`."""
    match kind:
        case "unit" | "any_unit" | "some_unit":
            return _("There is no unit {word}.")
        case "zone" | "place":
            return _("There is no zone {word}.")
        case "side" | "sides":
            return _("There is no side {word}.")
        case "good" | "had":
            return _("There is no good called {word}.")
        case "counter":
            return _("There is no counter {word}.")
        case "piece" | "pieces":
            return _("There is no piece {word}.")
        case "tokens":
            return _("There are no tokens called {word}.")
        case "token_face":
            return _("No token has the face {word}.")
        case "boon" | "granted":
            return _("{word} is not a trait that can be granted.")
    return ""


def _all_texts(raw: Any) -> bool:
    return isinstance(raw, list) and all(isinstance(item, str) for item in raw)

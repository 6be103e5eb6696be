"""Holds a tidied document against its model: what is missing, mistyped or out of range."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bourgade.core.game import Json
from bourgade.schema.fields import Scenario
from bourgade.schema.json_schema import json_schema, schema_at
from bourgade.schema.limits import MAX_PROBLEMS
from bourgade.schema.problems import Place, Problem, _, either, listed, shown


class Shape:
    """The faults of shape, and a way to read only the parts that have none."""

    def __init__(self, document: Json, model: type[Scenario]) -> None:
        self.document = document
        try:
            model.model_validate(document)
            errors = []
        except ValidationError as error:
            errors = error.errors(include_url=False)
        self.problems = [_worded(error, model) for error in errors[: 2 * MAX_PROBLEMS]]
        self._faults = {error["loc"] for error in errors}.union(_unread(document))
        self._spoilt = {path[:end] for path in self._faults for end in range(len(path) + 1)}

    def get(self, *path: str | int) -> Any:
        """The value at a path; None if it is absent or has any fault in it."""
        return None if path in self._spoilt else self._find(path)

    def has(self, *path: str | int) -> bool:
        """Whether a value of the right kind is at this path, whatever faults lie inside it."""
        return self._find(path) is not None

    def entries(self, *path: str | int) -> list[Any]:
        """The keys or indexes at a path, whether their values have faults or not."""
        value = self._find(path)
        if isinstance(value, dict):
            return list(value)
        return list(range(len(value))) if isinstance(value, list) else []

    def rows(self, *path: str | int) -> Iterator[tuple[Any, Any]]:
        """The faultless entries of a list or table, each with its index or key."""
        for key in self.entries(*path):
            if (value := self.get(*path, key)) is not None:
                yield key, value

    def _find(self, path: Place) -> Any:
        value: Any = self.document
        for end, step in enumerate(path, 1):
            if path[:end] in self._faults or (isinstance(step, str) and step not in value):
                return None
            value = value[step]
        return value


def _unread(value: Any, path: Place = ()) -> Iterator[Place]:
    """Where the reader left None for a word that it did not know. A model takes that for absent."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if item is None:
            yield (*path, key)
        elif isinstance(item, dict | list):
            yield from _unread(item, (*path, key))


def _worded(error: ErrorDetails, model: type[Scenario]) -> Problem:
    path, value = error["loc"], error["input"]
    schema = schema_at(json_schema(model), path)
    match error["type"]:
        case "missing":
            message = _("{name} is missing.").format(name=shown(path[-1]))
            fix = _("Add it. {expected}").format(expected=_expected(schema))
        case "greater_than_equal" | "less_than_equal":
            message = _("{value} is out of range.").format(value=shown(value))
            fix = _expected(schema)
        case "too_short" if not value and path[0] == "zones":
            message = _("This zone has no areas.")
            fix = either(
                _("Pick the zone on the Map page, then its areas."), _("Name at least one.")
            )
        case "too_short" if not value:
            message, fix = _("This list is empty."), _("Add at least one entry.")
        case "too_short" | "too_long":
            message = _("The number of entries here is {count}.").format(count=len(value))
            fix = _length(schema)
        case "string_too_short" | "string_too_long":
            message = _("This text is empty or too long.")
            fix = _("Write 1 to {limit} letters.").format(limit=schema["maxLength"])
        case _:
            message = _("{value} is the wrong kind of value.").format(value=shown(value))
            fix = _expected(schema)
    return Problem(path, message, fix)


def _length(schema: Json) -> str:
    low, high = schema.get("minItems", 0), schema.get("maxItems") or schema.get("maxProperties")
    if low == high:
        return _("Give exactly {count}.").format(count=low)
    return _("Give from {low} to {high}.").format(low=low, high=high)


def _expected(schema: Json) -> str:
    if "enum" in schema:
        return _("Use one of: {words}.").format(words=listed(schema["enum"]))
    match schema.get("type"):
        case "integer" if schema["minimum"] == schema["maximum"]:
            return _("Write {value}.").format(value=schema["minimum"])
        case "integer":
            return _("Write a whole number from {low} to {high}.").format(
                low=schema["minimum"], high=schema["maximum"]
            )
        case "boolean":
            return either(_("Tick it, or clear it."), _("Write true or false."))
        case "array":
            return either(_("It needs a list of entries."), _("Write a list in [square brackets]."))
        case "object" if "required" in schema:
            fix = either(_("It needs: {names}."), _("Write a table with: {names}."))
            return fix.format(names=listed(schema["required"]))
        case "object":
            return either(_("It needs entries."), _("Write a table, as in { name = value }."))
    return either(_("Fill it in."), _("Write a text in quotes."))

"""The JSON Schema of a scenario's model."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import ModelSchema

from bourgade.core.game import Json
from bourgade.schema.fields import Scenario
from bourgade.schema.problems import _

NESTING = "Effect"  # The one model that holds others of its kind.


class _GivenTitles(GenerateJsonSchema):
    """Makes no title from the name of a key or of a class."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_schema(self, schema: ModelSchema) -> Json:
        return {key: value for key, value in super().model_schema(schema).items() if key != "title"}


@cache
def json_schema(model: type[Scenario]) -> Json:
    """The schema, with no nulls, and no references but to an effect. Do not change it."""
    schema = model.model_json_schema(schema_generator=_GivenTitles)
    definitions = schema.pop("$defs")
    flat = _flatten(schema, definitions)
    if NESTING in definitions:
        flat["definitions"] = {NESTING: _flatten(definitions[NESTING], definitions)}
    return flat


def resolved(root: Json, node: Json) -> Json:
    """The node itself, or what it refers to."""
    found: Json = root["definitions"][NESTING] if "$ref" in node else node
    return found


def _flatten(node: Json, definitions: Json) -> Json:
    node = {key: value for key, value in node.items() if value is not None}
    if "anyOf" in node:  # Only ever an optional value, and TOML has no null.
        return _flatten({**node.pop("anyOf")[0], **node}, definitions)
    if node.get("$ref", "").endswith(f"/{NESTING}"):
        return {"$ref": f"#/definitions/{NESTING}"}
    if "$ref" in node:
        target = definitions[node.pop("$ref").rpartition("/")[2]]
        return _flatten({**target, **node}, definitions)
    if "patternProperties" in node:
        [(pattern, node["additionalProperties"])] = node.pop("patternProperties").items()
        node["propertyNames"] = {**node["propertyNames"], "pattern": pattern}
    for key in ("items", "additionalProperties", "propertyNames"):
        if isinstance(node.get(key), dict):
            node[key] = _flatten(node[key], definitions)
    if "properties" in node:
        node["properties"] = {k: _flatten(v, definitions) for k, v in node["properties"].items()}
    names: list[Any] = node.get("propertyNames", {}).get("enum", [])
    if names:  # Editors complete the keys that are listed as properties.
        node["properties"] = dict.fromkeys(names, node["additionalProperties"])
    return node


def schema_at(schema: Json, path: tuple[str | int, ...]) -> Json:
    """The part of a schema that describes the value at a path."""
    root = schema
    for step in path:
        if isinstance(step, int):
            schema = resolved(root, schema.get("items", {}))
        else:
            schema = schema.get("properties", {}).get(step) or (
                schema.get("additionalProperties") or {}
            )
    return schema


def translated(node: Json) -> Json:
    """The schema with its titles and labels in the reader's language."""
    node = _with_children(node, translated)
    if "title" in node:
        node["title"] = _(node["title"])
    if "x-labels" in node:
        node["x-labels"] = {word: _(label) for word, label in node["x-labels"].items()}
    return node


def _with_children(node: Json, change: Callable[[Json], Json]) -> Json:
    node = dict(node)
    for key in ("items", "additionalProperties", "propertyNames"):
        if isinstance(node.get(key), dict):
            node[key] = change(node[key])
    for key in ("properties", "definitions"):
        if key in node:
            node[key] = {name: change(inner) for name, inner in node[key].items()}
    return node


def with_short_forms(node: Json) -> Json:
    """The schema for text editors, which must also accept the shorter ways to write a value."""
    node = _with_children(node, with_short_forms)
    fields = node.get("properties", {})
    if "round" in fields and "rounds" in fields:  # A list under `round` is read as `rounds`.
        fields["round"] = {"anyOf": [fields["round"], fields["rounds"]]}
    if "x-short" in node:
        return {"anyOf": [node, node["properties"][node["x-short"]]]}
    if node.get("x-reads") == "name":  # One text stands for both languages.
        return {"anyOf": [node, node["properties"]["en"]]}
    if "x-several" in node:
        return {"anyOf": [node, {"type": "array", "items": node, "minItems": 1}]}
    if node.get("type") == "array" and node["items"].get("type", "object") == "object":
        return {"anyOf": [node, node["items"]]}
    return node

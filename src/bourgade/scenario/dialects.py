"""A file's `rules` and `format` decide how all the rest is read."""

from dataclasses import dataclass
from functools import cache, cached_property

from bourgade.core.game import Json
from bourgade.games import RULE_SETS, rule_set
from bourgade.scenario import phrases
from bourgade.schema.fields import Scenario
from bourgade.schema.json_schema import json_schema
from bourgade.schema.part import FilePart
from bourgade.schema.problems import Problem, ScenarioError, _, listed, refusal, shown
from bourgade.schema.vocabulary import COMMON, Vocabulary, advice

DRAFT = "http://json-schema.org/draft-07/schema#"  # The newest that TOML editors all know.


@dataclass(frozen=True)
class Dialect:
    """One format of one rule set."""

    rules: str
    format: int

    @cached_property
    def part(self) -> FilePart:
        return file_part(self.rules)

    @property
    def model(self) -> type[Scenario]:
        return self.part.models[self.format]

    @cached_property
    def schema(self) -> Json:
        """Its JSON Schema. The parts are shared: do not change them."""
        schema = json_schema(self.model)
        properties = schema["properties"] | {"rules": {"type": "string", "enum": [self.rules]}}
        title = f"Bourgade scenario: {self.rules}"
        return {"$schema": DRAFT, "title": title, **schema, "properties": properties}


def file_part(rules: str) -> FilePart:
    return rule_set(rules).part("file", FilePart)


@cache
def game_names() -> Vocabulary:
    """The other ways that people spell the rule sets' names."""
    spellings = {name: file_part(name).vocabulary.spellings.get(name) for name in RULE_SETS}
    return Vocabulary(spellings={name: others for name, others in spellings.items() if others})


def dialect_of(data: Json) -> Dialect:
    """The dialect of raw data, or ScenarioError. A slip in either key is reported later."""
    key = _key(data, "rules")
    if key is None:
        raise refusal(
            _("This file does not say which rules it is for."),
            _('Add a line such as rules = "harbour", or start from "bourgade new".'),
        )
    typed = data[key]
    rules = isinstance(typed, str) and phrases.word(game_names(), typed, RULE_SETS, phrases.ignore)
    if not rules:
        message = _("{word} is not known here.").format(word=shown(typed))
        raise ScenarioError([Problem((key,), message, advice(None, RULE_SETS))])
    formats = sorted(file_part(rules).models)
    key = _key(data, "format") or ""
    number = phrases.whole_number(data.get(key))
    if type(number) is not int:
        return Dialect(rules, formats[0])
    if number not in formats:
        message = _("This version of Bourgade reads {rules} in format {formats}, not {value}.")
        message = message.format(rules=shown(rules), formats=listed(formats), value=shown(number))
        fix = _("Write {format}, or update Bourgade.").format(format=formats[-1])
        raise ScenarioError([Problem((key,), message, fix)])
    return Dialect(rules, number)


def _key(data: Json, name: str) -> str | None:
    key = next((key for key in data if COMMON.recognise(key, [name])), None)
    return key or next((key for key in data if COMMON.nearest(key, [name])), None)

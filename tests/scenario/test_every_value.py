"""Whichever value of a built-in file is wrong or removed, the checker answers and does not crash.

To be quick, one check takes together the values that play the same part in different rows, such
as the `at` of every hex. With BOURGADE_FUZZ set, each value has a check to itself.
"""

import json
import os
import re
import tomllib
from collections import defaultdict

import pytest

from bourgade.games import RULE_SETS
from bourgade.scenario import game_of
from bourgade.scenario.dialects import dialect_of
from bourgade.scenario.editing import value_at
from bourgade.scenario.reading import review_data
from bourgade.schema.json_schema import resolved
from bourgade.schema.problems import for_forms

FILES = {
    name: path
    for rules in RULE_SETS.values()
    for name, path in (rules.scenarios | rules.templates).items()
}
ONE_BY_ONE = "BOURGADE_FUZZ" in os.environ
TOML = re.compile(r"[\[{]| = |quotes")


def values_in(value, schema, root, path=(), part=()):
    """The path of each value, and its part: the same path with * for each row or made-up id."""
    if not isinstance(value, dict | list):
        return
    schema = resolved(root, schema)
    for key in value if isinstance(value, dict) else range(len(value)):
        is_row = isinstance(key, int) or "propertyNames" in schema
        inner = (
            schema.get("items") or schema["additionalProperties"]
            if is_row
            else schema["properties"][key]
        )
        place = (*path, key), (*part, "*" if is_row else key)
        yield place
        yield from values_in(value[key], inner, root, *place)


def batches(name, part_of):
    """A copy of the file's document for each batch, with the paths of the batch's values."""
    document = review_data(tomllib.loads(FILES[name].read_text("utf-8"))).document()
    schema, saved = dialect_of(document).schema, json.dumps(document)
    paths = defaultdict(list)
    for path, part in values_in(document, schema, schema):
        paths[path if ONE_BY_ONE else part_of(path, part)].append(path)
    for batch in paths.values():
        yield json.loads(saved), batch


def checked(document):
    """The mistakes, worded for someone in the editor. A file with none makes a game."""
    with for_forms():
        report = review_data(document)
    for problem in report.problems:
        assert not re.search("null|None", f"{problem.message} {problem.fix}"), str(problem)
        assert report.shape is None or not TOML.search(problem.fix), str(problem)
    if not report.mistakes:
        assert game_of(document).new_state().legal
    elif document.get("rules") != "princes" or ONE_BY_ONE:  # Its boards are slow to draw.
        report.previews()
    return report.mistakes


@pytest.mark.parametrize("name", FILES)
def test_an_unknown_word_in_place_of_any_value_is_reported_there(name):
    for document, paths in batches(name, lambda path, part: part):
        for number, path in enumerate(paths):
            value_at(document, path[:-1])[path[-1]] = f"zzyzx{number}"
        places = [mistake.path for mistake in checked(document)]
        for path in paths:
            is_free_text = {"name", "about", "text", "say", "id", "team"} & {*path[-2:]}
            assert is_free_text or any(place[: len(path)] == path for place in places), path


@pytest.mark.parametrize("name", FILES)
def test_any_value_can_be_removed(name):
    """Of a list or a table of ids, one row goes at a time, since others may refer to it."""
    for document, paths in batches(name, lambda path, part: (*part[:-1], path[-1])):
        for path in paths:
            del value_at(document, path[:-1])[path[-1]]
        checked(document)

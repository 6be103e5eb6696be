"""Whichever value of a built-in file is wrong or removed, the checker answers and does not crash.

To be quick, one check takes together the values that play the same part in different rows, such
as the `at` of every hex. Parts that another file of the rule set has already tried go together too,
a table at a time. With BOURGADE_FUZZ set, each value has a check to itself.
"""

import json
import os
import re
from collections import defaultdict

import pytest

from bourgade.games import RULE_SETS
from bourgade.scenario import _build, read_scenario
from bourgade.scenario.dialects import dialect_of
from bourgade.scenario.editing import value_at
from bourgade.scenario.reading import review_data
from bourgade.schema.json_schema import resolved
from bourgade.schema.problems import for_forms

ONE_BY_ONE = "BOURGADE_FUZZ" in os.environ
DRAWN = {"map", "boards", "sides", "units", "zones", "pieces"}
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


def batches(rules, part_of):
    """A copy of a file's document for each batch, with the paths of the batch's values."""
    files = (RULE_SETS[rules].scenarios | RULE_SETS[rules].templates).values()
    documents = [read_scenario(file.read_bytes()) for file in files]
    tried = set()
    for document in sorted(documents, key=lambda document: -document["format"]):
        schema, saved = dialect_of(document).schema, json.dumps(document)
        paths, new = defaultdict(list), set()
        for path, part in values_in(document, schema, schema):
            siblings = () if part[-1] == "*" else value_at(document, path[:-1])
            case = part_of(path, part), frozenset(siblings if len(path) > 1 else ())
            new.add(case)
            batch = (path[0], len(path)) if case in tried else case[0]
            paths[path if ONE_BY_ONE else batch].append(path)
        tried |= new
        for batch in paths.values():
            yield json.loads(saved), batch


def checked(document, path):
    """The mistakes, worded for someone in the editor. A file with none makes a game."""
    with for_forms():
        report = review_data(document)
    for problem in report.problems:
        assert not re.search("null|None", f"{problem.message} {problem.fix}"), str(problem)
        assert report.shape is None or not TOML.search(problem.fix), str(problem)
    if not report.mistakes:
        assert _build(report.document(), None, None).new_state().legal
    elif path[0] in DRAWN or ONE_BY_ONE:
        report.previews()
    return report.mistakes


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_unknown_word_in_place_of_any_value_is_reported_there(rules):
    for document, paths in batches(rules, lambda path, part: part):
        for number, path in enumerate(paths):
            value_at(document, path[:-1])[path[-1]] = f"zzyzx{number}"
        places = [mistake.path for mistake in checked(document, paths[0])]
        for path in paths:
            is_free_text = {"name", "about", "text", "say", "id", "team"} & {*path[-2:]}
            assert is_free_text or any(place[: len(path)] == path for place in places), path


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_value_can_be_removed(rules):
    """Of a list or a table of ids, one row goes at a time, since others may refer to it."""
    for document, paths in batches(rules, lambda path, part: (*part[:-1], path[-1])):
        for path in reversed(paths):
            del value_at(document, path[:-1])[path[-1]]
        checked(document, paths[0])

"""A file reads the same however it was saved or spelt."""

import json
import re
import tomllib
import unicodedata

import jsonschema
import pytest
from support.designs import RULES, design

from bourgade.scenario import read_scenario, validate
from bourgade.scenario.dialects import Dialect, dialect_of
from bourgade.scenario.reading import review_file
from bourgade.scenario.sources import BUILT_IN, built_in, built_in_text

CLEAN = tomllib.loads(design("harbour"))


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_is_canonical_and_has_no_problem(name: str) -> None:
    report = review_file(built_in_text(name))
    assert [str(problem) for problem in report.problems] == []
    assert json.dumps(report.document()) == json.dumps(built_in(name))
    jsonschema.validate(built_in(name), dialect_of(built_in(name)).schema)


@pytest.mark.parametrize("rules", RULES)
def test_the_schema_refuses_an_unknown_key(rules: str) -> None:
    jsonschema.Draft7Validator.check_schema(Dialect(rules, 1).schema)
    with pytest.raises(jsonschema.ValidationError, match="rouns"):
        jsonschema.validate(tomllib.loads(design(rules)) | {"rouns": 3}, Dialect(rules, 1).schema)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding: str, line_end: str) -> None:
    assert read_scenario(design("harbour").replace("\n", line_end).encode(encoding)) == CLEAN


@pytest.mark.parametrize(
    "change",
    [
        ("rounds = 3", "ROUNDS\u00a0=\u202f03"),
        ("rounds = 3", 'rounds = " 3 "'),
        ("rounds = 3", "rounds = 3.0"),
        ("holds_to_fill", "Holds to fill"),
        ('"harbour"', "“Harbour”"),
        ('"harbour"', "« Port »"),
        ('"harbour"', "harbour"),
        ('"L’Anse dorée"', "‘L’Anse dorée’"),
        ("dorée", unicodedata.normalize("NFD", " dorée ")),
        ("start = true }", "Start = TRUE, }"),
        ("tent = { wheat = 1 }", "tent = {\n  wheat = 1, # TOML 1.1\n}"),
        ('"A1"', '" a1 "'),
        ('"forest tree"', '"Arbre,  FORÊT"'),
        ('"village church"', '"village église"'),
        ('"small_house"', '"Petite maison"'),
        ('["n", "s"]', '["Nord", "south"]'),
        ('["archers"]', '"Archers"'),
        ("[units.plague_bearers]", "[ Units . Pestiférés ]"),
        ("dogs = 1", "Chiens = 1"),
        ("dog = 1", "Chiens = 1"),
        ('"YY"', '"2 jaunes"'),
        ('"WY"', '["white", "j"]'),
        ('["dodge", "celerity 2"]', '"Esquive, Célérité2"'),
        ("defence", "Défense"),
    ],
    ids=lambda change: ascii(change[1]),
)
def test_other_spellings(change: tuple[str, str]) -> None:
    assert json.dumps(read_scenario(design("harbour", change))) == json.dumps(CLEAN)


@pytest.mark.parametrize("rules", RULES)
def test_a_file_in_capitals(rules: str) -> None:
    text = re.sub(r"(?m)^(?!name).*$", lambda line: line.group().upper(), design(rules))
    assert read_scenario(text) == tomllib.loads(design(rules))


@pytest.mark.parametrize("name", ["ÉÉÉ", "L’ÎLE D’ŒUF — ÉTÉ…", "村の戦い", "⚔️🐺"])
def test_utf_8_is_not_taken_for_another_encoding(name: str) -> None:
    text = design("princes", ("The Islets", name))
    assert read_scenario(text.encode())["name"]["en"] == name


def test_utf_32_with_no_mark_is_refused() -> None:
    [mistake] = review_file(design("princes").encode("utf-32-le")).mistakes
    assert "as UTF-8" in mistake.fix


def test_a_file_pasted_with_its_markdown_fence() -> None:
    assert read_scenario(f"```toml\n{design('harbour')}```\n") == CLEAN


def test_quotes_and_signs_inside_a_text_are_left_alone() -> None:
    name = "“A” # b, [c] = <d> & {e}"
    assert read_scenario(design("harbour", ("The Creek", name)))["name"]["en"] == name


def test_one_name_serves_both_languages() -> None:
    text = design("princes", ('{ en = "The Islets", fr = "Les Îlots" }', '"Skerries"'))
    assert read_scenario(text)["name"] == {"en": "Skerries", "fr": "Skerries"}


def test_validating_copies_its_input() -> None:
    document = validate(CLEAN)
    assert document == CLEAN
    document["map"]["hexes"][0]["areas"].clear()
    assert CLEAN["map"]["hexes"][0]["areas"] == ["village", "plain bush"]

"""`bourgade new` and `bourgade check`."""

import json
import tomllib
from pathlib import Path

import jsonschema
import pytest
from support.command import run
from support.designs import design

from bourgade.scenario.sources import BUILT_IN, built_in, built_in_text


@pytest.mark.parametrize("name", BUILT_IN)
def test_new_writes_a_commented_copy_that_its_schema_accepts(name: str, tmp_path: Path) -> None:
    file = tmp_path / "ma partie é.toml"
    assert run("new", name, file).status == 0
    text = file.read_text("utf-8")
    assert text.endswith(built_in_text(name))
    schema = tmp_path / text.splitlines()[0].removeprefix("#:schema ")
    jsonschema.validate(tomllib.loads(text), json.loads(schema.read_text("utf-8")))
    assert run("check", file, "--json").json() == {"problems": [], "scenario": built_in(name)}


def test_new_replaces_nothing_unless_forced(tmp_path: Path) -> None:
    file, schema = tmp_path / "mine.toml", tmp_path / "bourgade-princes.schema.json"
    file.write_text("mine")
    schema.write_text("mine too")
    refused = run("new", "princes", file)
    assert refused.status == 2 and "--force" in refused.err
    assert run("new", "princes", tmp_path / "other.toml").status == 0
    assert (file.read_text(), schema.read_text()) == ("mine", "mine too")
    assert run("new", "princes", file, "--force").status == 0
    assert run("check", file).status == 0


@pytest.mark.parametrize("target", [".", "no/such/folder.toml"])
def test_new_refuses_a_place_that_cannot_be_written(target: str, tmp_path: Path) -> None:
    assert run("new", "princes", tmp_path / target).status == 2
    assert list(tmp_path.iterdir()) == []


def test_check_lists_every_mistake_and_fails(tmp_path: Path) -> None:
    file = tmp_path / "bad.toml"
    file.write_text(design("harbour", ("forest", "forrest"), ("hp = 2", "hp = 0")), "utf-8")
    result = run("check", file)
    assert result.status == 2
    assert "has 2 mistakes" in result.err
    assert 'line 21, map.hexes[1].areas[0] (A2a): "forrest"' in result.err
    assert "units.cart.hp: 0 is out of range" in result.err
    assert len(json.loads(run("check", file, "--json").out)["problems"]) == 2

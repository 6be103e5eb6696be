"""Stored games replay to the same result. When one fails, mend the engine, never the file."""

import json

import pytest
from support.checker.variants import variants
from support.fixtures import FOLDER, result_of, write_fixture

from bourgade.match import RULES_REVISION, Match, read_record

pytestmark = pytest.mark.engine

RECORDS = sorted(FOLDER.glob("*/*.json"))


def stored_result(path):
    return json.loads(path.with_suffix(".result").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_game_replays_to_its_result(path):
    stored = stored_result(path)
    result = result_of(Match.from_record(read_record(path.read_bytes())))
    assert {key: result[key] for key in stored} == stored


def test_this_revision_has_a_stored_game_for_each_option_and_each_ending():
    current = [path for path in RECORDS if path.parent.name == f"revision-{RULES_REVISION}"]
    missing = {str(variant) for variant in variants()} - {path.stem for path in current}
    assert missing == set(), "run tools/add_fixtures.py"
    endings = {stored_result(path)["ending"] for path in current}
    assert endings >= {"rounds", "holds", "elimination"}


def test_a_fixture_is_never_rewritten(tmp_path):
    path = tmp_path / "game.json"
    path.write_text("kept")
    with pytest.raises(FileExistsError):
        write_fixture(path, Match.from_record(read_record(RECORDS[0].read_bytes()), upto=0))
    assert path.read_text() == "kept"

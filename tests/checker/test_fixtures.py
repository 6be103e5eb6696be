"""Stored games replay to the same result. When one fails, mend the engine, never the file."""

import json
import pickle
from contextlib import suppress

import pytest
from support.checker.variants import variants
from support.fixtures import FOLDER, is_stored, result_of, write_fixture

from bourgade.match import Match, RecordError, read_record

pytestmark = pytest.mark.engine

RECORDS = sorted(FOLDER.glob("*/*.json"))


def stored_result(path):
    return json.loads(path.with_suffix(".result").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_game_replays_to_its_result(path):
    stored = stored_result(path)
    result = result_of(Match.from_record(read_record(path.read_bytes())))
    assert {key: result[key] for key in stored} == stored


def test_there_is_a_stored_game_for_each_option_and_each_ending():
    assert [each for each in variants() if not is_stored(each)] == [], "run tools/add_fixtures.py"
    endings = {stored_result(path)["ending"] for path in RECORDS}
    assert endings >= {"rounds", "holds", "elimination"}


@pytest.mark.parametrize(
    "case",
    [
        "enter-once",
        "withdraw-all",
        "exit-loses",
        "grant-nobody",
        "spend-free",
        "clock-twice",
        "both-lose",
        "dead-runner",
        "retaliation",
        "fragile",
        "empty-reserve",
    ],
)
def test_a_game_of_revision_1_stays_one_and_would_go_otherwise_today(case):
    path = FOLDER / "revision-1" / f"script-{case}.json"
    record, stored = read_record(path.read_bytes()), stored_result(path)
    match = Match.from_record(record)
    assert match.record() == record
    assert pickle.loads(pickle.dumps(match.state)).get_game().revision == 1
    with suppress(RecordError):
        today = result_of(Match.from_record(record | {"rules_revision": 2}))
        assert {key: today[key] for key in stored} != stored


def test_a_fixture_is_never_rewritten(tmp_path):
    path = tmp_path / "game.json"
    path.write_text("kept")
    with pytest.raises(FileExistsError):
        write_fixture(path, Match.from_record(read_record(RECORDS[0].read_bytes()), upto=0))
    assert path.read_text() == "kept"

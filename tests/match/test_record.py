import json
from random import Random

import pytest
from support.command import run
from support.designs import FILES
from support.tables import GAMES, game, played

from bourgade.match import Match, RecordError, read_record, write_record
from bourgade.match.record import MAX_RECORD_BYTES
from bourgade.text.locale import speaking


@pytest.fixture(scope="module")
def record():
    return {**played(game("princes", 2)).record(), "names": ["Éloïse", "Bob"]}


def opened(data):
    return Match.from_record(read_record(data))


@pytest.mark.parametrize("name", GAMES)
def test_a_record_replays_to_the_same_game(name):
    match = played(game(name, 1))
    again = opened(write_record(match.record()).encode())
    assert again.record() == match.record()
    assert again.state.view(0) == match.state.view(0)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_record_reads_the_same_however_it_was_saved(record, encoding, line_end):
    assert read_record(write_record(record).replace("\n", line_end).encode(encoding)) == record


def test_a_file_cut_anywhere_is_called_truncated(record):
    data = write_record(record).encode().rstrip()
    for length in [*range(1, 300), *range(300, len(data), 7), len(data) - 1]:
        with pytest.raises(RecordError, match="truncated"):
            read_record(data[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"[1]", "not the record of a game"),
        (b'{"name": "x"}', "not the record of a game"),
        (b'{"format": 1,, "steps": []}', "line 1, column 14"),
        (b'{"format": 1, "format": 1}', "'format' appears twice"),
        (b'{"format": 1,\n}', "not valid JSON"),
        (b'{"format": NaN}', "number"),
        (b'{"format": ' + b"9" * 5000 + b"}", "number"),
        (b'{"a":' * 100_000, "nested"),
        (b'{"\x81\x8d": 123}', "not plain text"),
        (b'{"format": 2, "moves": {}}', "newer version.*format 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_cause(data, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(data)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules_revision": 99}, "newer version.*rules_revision 99"),
        ({"format": True}, "'format' is not valid"),
        ({"seed": 4}, "'seed' is not one of its fields"),
        ({"steps": [3]}, "'steps' is not valid"),
        ({"steps": ["fly away"]}, "step 1: 'fly away' is not legal"),
        ({"steps": []}, "truncated"),
        ({"scores": [99, 99]}, "other scores"),
        ({"names": ["one"]}, "'names' is not valid"),
        ({"names": ["\ud800", "b"]}, "broken character"),
        ({"options": {"players": "2"}}, "'options' is not valid"),
        ({"scenario": {"rules": "os"}}, "scenario cannot be played"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_gets_its_cause(record, change, cause):
    with pytest.raises(RecordError, match=cause):
        opened(json.dumps(record | change).encode())


@pytest.mark.parametrize("name", ["œ€", "ÉÉÉ", "村"])
def test_utf_8_is_never_taken_for_another_encoding(record, name):
    named = record | {"names": [name, "B"]}
    assert read_record(write_record(named)) == named


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(RecordError, match="larger than 256 MiB"):
        read_record(bytes(MAX_RECORD_BYTES + 1))


@pytest.mark.compiled
def test_a_very_long_game_is_saved_and_replayed(tmp_path):
    saved = tmp_path / "long.json"
    arguments = ["--bots", "greedy", "--seed", 1, "--json", "--save", saved]
    result = run("play", FILES / "very-long.toml", *arguments).json()
    assert len(json.loads(saved.read_bytes())["steps"]) > 100_000
    assert run("replay", saved, "--json").json()["scores"] == result["scores"]


def test_a_record_of_a_million_steps_is_read(record):
    long = record | {"steps": ["move archers#1 A1a-B1a"] * 1_000_000}
    assert read_record(json.dumps(long).encode()) == long


def test_a_step_after_the_end_is_refused(record):
    with pytest.raises(RecordError, match="the game is over"):
        Match.from_record(record | {"steps": [*record["steps"], "pass"]})


def test_errors_are_in_the_readers_language():
    with speaking("fr"), pytest.raises(RecordError, match="vide"):
        read_record(b"")


def damaged_bytes(record, rng):
    data = bytearray(write_record(record).encode())
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data))
        data[at : at + rng.randint(0, 4)] = rng.choice([rng.randbytes(2), b'"', b"]", b"9", b""])
    return bytes(data)


def damaged_value(record, rng):
    target = copy = json.loads(json.dumps(record))
    while True:
        key = rng.choice(list(target) if isinstance(target, dict) else range(len(target)))
        if not isinstance(target[key], list | dict) or not target[key] or rng.random() < 0.2:
            break
        target = target[key]
    target[key] = rng.choice([None, True, -1, 0, 10**30, 1.5, "", "x", [], [[]], {}, {"a": 1}])
    return json.dumps(copy).encode()


@pytest.mark.parametrize("damage", [damaged_bytes, damaged_value])
@pytest.mark.parametrize("name", GAMES)
def test_random_damage_is_refused_or_harmless(name, damage):
    record, rng, refused = played(game(name, 1)).record(), Random(5), 0
    for _ in range(40):
        try:
            assert opened(damage(record, rng)).state.scores() == record["scores"]
        except RecordError as error:
            assert str(error).encode()
            refused += 1
    assert refused > 20

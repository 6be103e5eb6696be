"""Each step of a released game shows what it showed then. Mend the engine, never the file."""

import re
from pathlib import Path

import pytest
from support.digests import FOLDER, PARTS, game_for, hashes, learn, read_digest, showings

DIGESTS = sorted(FOLDER.glob("*/*.json.gz"))
LATER_VERBS = {"power", "command", "pray", "ruthless"}  # No release has them yet.
SOURCE = Path(__file__).parents[2] / "src" / "bourgade"


def first_difference(digest):
    shown = showings(game_for(digest), digest["steps"])
    for number, (each, stored) in enumerate(zip(shown, digest["hashes"], strict=True)):
        found = hashes(each, digest["shapes"])
        for part, old, new in zip(PARTS, stored.split(), found.split(), strict=True):
            if old != new:
                return f"the {part} after {number} steps, last {digest['steps'][:number][-1:]}"
    return None


@pytest.mark.parametrize("path", DIGESTS, ids=lambda path: path.name.removesuffix(".json.gz"))
def test_each_step_shows_what_it_showed_in_the_release(path):
    assert first_difference(read_digest(path)) is None


def test_a_changed_number_is_caught():
    digest = read_digest(next(path for path in DIGESTS if "brisk" in path.name))
    digest["scenario"]["legend"]["start_tokens"] += 1
    assert first_difference(digest).startswith("the views after")


def test_a_key_may_be_added_but_not_changed_or_removed():
    import numpy

    def hashed(event):
        return hashes(([], [], [], [event], numpy.zeros(1)), shapes)

    event = {"event": "gain", "gain": {"xp": 1}}
    shapes = {"views": {}, "events": {}}
    learn(shapes["events"], event)
    assert hashed(event | {"also": ["A3"]}) == hashed(event)
    assert hashed(event | {"gain": {"xp": 2}}) != hashed(event) != hashed({"event": "gain"})


def test_the_digests_play_every_verb_of_the_released_rule_sets():
    played = " ".join({f"|{step} " for path in DIGESTS for step in read_digest(path)["steps"]})
    folders = [
        "village/rules",
        *(f"games/{rules}/rules" for rules in ("harbour", "beasts", "princes")),
    ]
    text = "".join(p.read_text("utf-8") for f in folders for p in (SOURCE / f).glob("*.py"))
    verbs = set(re.findall(r'"verb": "([a-z ]+)"', text))
    assert {"trample", "eat", "rally", "safe", "span", "animals"} <= verbs
    assert {verb for verb in verbs if f"|{verb} " not in played} == LATER_VERBS

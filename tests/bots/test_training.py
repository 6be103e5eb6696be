"""Self-play, and the files that it writes."""

import json
import signal
import time
from random import Random

import numpy as np
import pytest
from support.command import run, shortened, start

from bourgade import BourgadeError, load
from bourgade.bots import make_bot
from bourgade.bots.network import Layers
from bourgade.bots.part import features_of, shipped_path
from bourgade.bots.weights import MAX_BYTES, load_weights, write_weights
from bourgade.scenario.sources import BUILT_IN
from bourgade.workshop.training.course import Course, play_batches, play_match
from bourgade.workshop.training.learner import CHOICE_UNITS, Learner, Net
from bourgade.workshop.training.session import FIRST_PACE


def test_some_batches_turn_a_blank_model_into_one_that_beats_random(tmp_path):
    course = Course((load(shortened("princes", tmp_path, 3), players=2),), 0.0, 0)
    learner = Learner({}, 0)
    for step in range(16):
        batches = play_batches(course, learner.networks(mean=False), str(step), 4, 8)
        learner.learn(batches, FIRST_PACE, 2)
    before, after = (
        play_match(course, networks, None, range(96)).wins / 96
        for networks in ({}, learner.networks(mean=False))
    )
    assert before < 0.7 and after > 0.85


@pytest.mark.parametrize("name", BUILT_IN)
def test_training_varies_every_scenario_and_its_features_name_no_place(name):
    game = load(name)
    course, random = Course((game,), 0.7, 0), Random(1)
    assert len({json.dumps(course.draw(random)[0].scenario) for _ in range(6)}) > 2
    weights = load_weights(shipped_path(game), game.rules)
    words = {w for layers in weights.networks.values() for n in layers.inputs for w in n.split()}
    assert not words & {area["id"] for area in game.layout()["areas"]}
    assert features_of(game).extractor(game).players == game.players


def test_train_goes_on_from_its_file_and_the_result_plays(tmp_path):
    princes, out = shortened("princes", tmp_path), tmp_path / "mine.weights"
    arguments = ("train", princes, "--out", out, "--minutes", 0.001, "--workers", 1, "--json")
    first = run(*arguments, "--fresh").json()
    assert first["games"] == first["curve"][-1]["games"] > 0
    assert "exists" in run(*arguments, "--fresh").err
    assert run(*arguments).json()["games"] >= first["games"]
    assert run("play", princes, "--bots", f"search:4@{out}", "--json").json()["winners"]


def test_ctrl_c_keeps_the_best_so_far(tmp_path):
    out = tmp_path / "mine.weights"
    arguments = ("--out", out, "--minutes", 0.2, "--workers", 1, "--fresh")
    process = start("train", shortened("princes", tmp_path), *arguments)
    while process.poll() is None and not out.exists():
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    _out, err = process.communicate()
    assert process.returncode == 130 and "Traceback" not in err
    assert load_weights(out, "princes").games > 0


def test_ctrl_c_before_the_first_check_says_that_nothing_was_kept(tmp_path, monkeypatch):
    def interrupted(*_arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(Learner, "learn", interrupted)
    out = tmp_path / "mine.weights"
    status, said, _err = run("train", shortened("princes", tmp_path), "--out", out, "--workers", 1)
    assert status == 130 and "No new weights" in said and not out.exists()


SHIPPED = shipped_path(load("princes")).read_text("utf-8")


def test_a_file_is_written_as_it_was_read_and_survives_other_line_ends(tmp_path):
    path = tmp_path / "copy.weights"
    path.write_bytes(SHIPPED.replace("\n", "\r\n").encode("utf-8-sig"))
    assert write_weights(load_weights(path, "princes")) == SHIPPED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "Cannot read"),
        ("", "not a weights file"),
        ("[" * 100_000, "not a weights file"),
        (" " * (MAX_BYTES + 1), "larger than"),
        (SHIPPED[:-500], "damaged"),
        (SHIPPED.replace('"outputs": [\n"', '"outputs": [\n"AAAA'), "damaged"),
        (SHIPPED.replace('"format": 1', '"format": 2'), "newer version"),
        (SHIPPED.replace('"princes"', '"harbour"'), "for the rules harbour"),
    ],
    ids=["missing", "empty", "nested", "large", "cut", "changed", "newer", "other rules"],
)
def test_a_wrong_or_damaged_file_gets_its_cause(tmp_path, text, cause):
    path = tmp_path / "bad.weights"
    if text is not None:
        path.write_text(text, "utf-8")
    with pytest.raises(BourgadeError, match=cause):
        make_bot(f"greedy@{path}", load("princes"), 0)


def test_a_narrow_network_is_widened_and_rates_as_it_did():
    net = Net("order", Layers({"near": [1.0, -1.0]}, [[0.5, 0.25]]), np.random.default_rng(0))
    layers = net.layers(mean=True)
    assert len(layers.inputs["near"]) == CHOICE_UNITS and all(layers.inputs["near"])
    assert np.maximum(layers.inputs["near"], 0.0) @ layers.outputs[0] == 0.5


def test_a_dormant_unit_starts_again_with_no_say():
    net = Net("order", Layers({"near": [1.0, -1.0]}, [[0.5, 0.5]]), np.random.default_rng(0))
    net.firing[0] = 0.5
    net.revive()
    layers = net.layers(mean=True)
    assert layers.outputs == [[0.5] + [0.0] * (CHOICE_UNITS - 1)]
    assert layers.inputs["near"][0] == 1.0 and abs(layers.inputs["near"][1]) < 0.5


def test_a_guest_plays_some_seats_and_its_decisions_teach_nothing():
    game = load("beasts")
    weights = load_weights(shipped_path(game), game.rules).networks

    def sides_taught(guest):
        batches = play_batches(Course((game,), 0.0, 0, guest), weights, "guest", 16, 1)
        return {("order" in batch, "beast order" in batch) for batch in batches}

    assert sides_taught(None) == {(True, True)}
    assert (False, True) in sides_taught(weights)

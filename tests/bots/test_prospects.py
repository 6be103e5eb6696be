"""The network that judges a harbour position, and the tool that fits it."""

import importlib.util
import json
from pathlib import Path
from random import Random

import numpy as np
import pytest

from bourgade.bots.network import Network

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def tool():
    spec = importlib.util.spec_from_file_location("fit_prospects", ROOT / "tools/fit_prospects.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="module")
def fresh(tool):
    return tool.collect(200, Random(99))


def test_the_stored_network_has_a_weight_for_each_term(tool, fresh):
    fit = json.loads(tool.FILE.read_bytes())
    widths = {len(fit["linear"]), *(len(unit["weights"]) for unit in fit["units"])}
    assert widths == {fresh[0].shape[-1]}


def test_the_stored_network_foretells_the_games_of_today_s_rules(tool, fresh):
    assert tool.explained(Network(json.loads(tool.FILE.read_bytes())), *fresh) > 0.4


def test_a_fit_recovers_a_bent_rule_from_terms_of_any_scale(tool, monkeypatch):
    monkeypatch.setattr(tool, "UPDATES", 1500)
    rows = np.float32(np.random.default_rng(1).normal([5, 0, -3], [2, 10, 0.1], (400, 4, 3)))
    gains = 2 * np.maximum(rows[..., 0] - 5, 0) - 0.1 * rows[..., 1]
    sample = rows, gains, np.ones_like(gains)
    assert tool.explained(Network(tool.fit(*sample, 1)), *sample) > 0.95

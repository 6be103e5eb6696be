"""The examples and tables of docs/research.md."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import bourgade
from bourgade.adapters.observation import Encoder

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "research.md"


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL).group(1)


def test_the_bot_shown_is_the_example_file():
    assert (ROOT / "examples" / "lookahead.py").read_text("utf-8").endswith(block("python"))


def test_the_example_bot_plugs_into_simulate_and_beats_random():
    setting, program, *arguments = shlex.split(block("sh"))
    variable, folder = setting.split("=")
    path = os.pathsep.join(filter(None, [folder, os.environ.get(variable)]))
    done = subprocess.run(
        [sys.executable, "-m", program, *arguments, "--seed", "1", "--json"],
        cwd=ROOT,
        env=os.environ | {variable: path},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["bots"]["lookahead.Lookahead"]["win_rate"] > 0.5


@pytest.mark.parametrize("rules", ["harbour", "beasts", "princes"])
def test_the_tables_list_every_block_in_order(rules):
    tables = PAGE.with_name("observations.md").read_text("utf-8").split("## The full")[1]
    cells = re.findall(r"^\| (`.*?) \|", tables, re.MULTILINE)
    listed = re.findall(r"`(\w+)`", " ".join(cells))
    blocks = list(Encoder(bourgade.load(rules)).shapes)
    assert [name for name in listed if name in blocks] == blocks

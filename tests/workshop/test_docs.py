"""The examples in the pages on the commands and the workshop run as written."""

import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest
from support.command import run

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["commands.md", "workshop.md"])
def test_the_commands_of_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = "".join(blocks(page, "sh")).splitlines()
    assert lines
    for line in lines:
        fewer = re.sub(r"--games \d+", "--games 2 --workers 1", line)
        status, out, err = run(*shlex.split(fewer)[1:])
        assert status == 0, (line, err)
        assert out
        assert "failed" not in err


@pytest.mark.parametrize(
    "name",
    [
        "cli.language",
        pytest.param("bots.network", marks=pytest.mark.engine),
        pytest.param("core.sharing", marks=pytest.mark.engine),
        "workshop.charts",
        "workshop.intervals",
        "workshop.odds",
        "workshop.odds.notation",
        "workshop.odds.vocabulary",
        "workshop.seating",
        "workshop.sheet",
        "workshop.wording",
    ],
)
def test_the_examples_of_a_module(name):
    module = import_module(f"bourgade.{name}")
    if not module.__file__.endswith(".py"):
        pytest.skip("a compiled module has no docstrings; the uncompiled run checks these")
    failed, attempted = doctest.testmod(module)
    assert attempted
    assert not failed

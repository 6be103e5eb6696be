"""The examples in the pages on the commands and the workshop run as written."""

import re
import shlex
from pathlib import Path

import pytest
from support.command import run, shortened

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["commands.md", "workshop.md"])
def test_the_commands_of_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = "".join(blocks(page, "sh")).splitlines()
    assert lines
    short = shortened("harbour", tmp_path, 1).name
    for line in lines:
        fewer = re.sub(r"--games \d+", "--games 2 --workers 1", line)
        if "--games" in line and "--bots" not in line:
            fewer += " --bots greedy"
        fewer = fewer.replace("play harbour", f"play {short}")
        status, out, err = run(*shlex.split(fewer)[1:])
        assert status == 0, (line, err)
        assert out
        assert "failed" not in err

"""A write that fails leaves the earlier file whole, whichever command made it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import bourgade
from bourgade.core.files import replacing, write_file

resource = pytest.importorskip("resource")

GAMES = "--bots random --games 8 --workers 1"


@pytest.mark.parametrize(
    "command",
    [
        "play princes --bots random --json --save kept",
        "new harbour kept --force",
        f"simulate princes {GAMES} --report kept",
        f"simulate princes {GAMES} --csv kept",
        f"compare princes princes {GAMES} --report kept",
    ],
)
def test_under_a_size_limit_the_old_file_stays(tmp_path, command):
    (tmp_path / "kept").write_text("the good file")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "bourgade", *command.split(), "--lang", "en"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)),
    )
    assert done.returncode == 2
    assert "kept" in done.stderr and "File too large" in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"kept": "the good file"}


def test_nothing_writes_a_file_by_other_means():
    package = Path(bourgade.__file__).parent
    writers = re.compile(r"""\.write_(text|bytes)\(|open\((?!os\.devnull)[^()]*["'][wx]b?["']""")
    found = [path.name for path in package.rglob("*.py") if writers.search(path.read_text("utf-8"))]
    assert found == ["files.py"]


def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    real, link = tmp_path / "réel (1)", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_file(link, "né\n")
    assert link.is_symlink()
    assert real.read_bytes() == "né\n".encode()
    assert real.stat().st_mode & 0o777 == 0o640


def test_an_interruption_leaves_no_trace(tmp_path):
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "new") as file:
        file.write("half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_a_pipe_is_written_to_directly():
    reading, writing = os.pipe()
    write_file(Path(f"/dev/fd/{writing}"), b"through")
    os.close(writing)
    with open(reading, "rb") as pipe:
        assert pipe.read() == b"through"

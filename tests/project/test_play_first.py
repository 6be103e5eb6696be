"""`make play` plays first and compiles behind. Here a script stands in for make."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import play
import psutil
import pytest
from support.server import BOT, HERE, Server, eventually

from bourgade.web.processes import engine

ROOT = Path(__file__).parents[2]
# Python loads this first in the "installed" package's environment, once the stand-in has built it.
AS_IF_COMPILED = """
import sys, bourgade.core.game
bourgade.core.game.__file__ = "game.so"
print(*sys.orig_argv[2:], file=open("loaded", "a"), flush=True)
"""
BUILDS = "cp compiled.py site/sitecustomize.py"


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Gives the environment of a checkout whose make runs a line of shell."""
    monkeypatch.chdir(tmp_path)
    for folder in ("venv", "site", "src"):
        Path(folder).mkdir()
    Path("src/bourgade").symlink_to(ROOT / "src" / "bourgade")
    Path("compiled.py").write_text(AS_IF_COMPILED)

    def with_make(line):
        Path("make").write_text(f'#!/bin/sh\n[ "$2" = --question ] && exit 1\n{line}\n')
        Path("make").chmod(0o755)
        return {
            **{"PATH": os.environ["PATH"], "HOME": str(tmp_path), "BROWSER": "true"},
            "PYTHONPATH": f"{tmp_path / 'site'}:{ROOT / 'src'}",
        }

    return with_make


def test_a_game_goes_on_while_the_bots_move_to_the_fast_engine(checkout):
    environment = checkout(f"echo >> builds; until [ -e go ]; do sleep 0.05; done; {BUILDS}")
    command = [sys.executable, play.__file__, "venv", "./make"]
    options = {"env": environment, "stdout": subprocess.PIPE, "text": True, "process_group": 0}
    both = [subprocess.Popen(command, **options) for _ in range(2)]
    try:
        lines = [process.stdout.readline() for process in both]
        first, second = both if "#owner=" in lines[0] else both[::-1]
        (port,) = {re.search(r"127\.0\.0\.1:(\d+)", line)[1] for line in lines}
        assert second.wait() == 0
        server = Server(int(port))
        assert server.http.get("/api/scenarios").json()["engine"] == "compiling"
        page = server.page(*server.create([HERE, BOT], scenario="princes"))

        def play_on():
            page.act(page.view["actions"][-1])
            page.until(lambda: page.view["actions"])

        def bots():
            children = psutil.Process(first.pid).children()
            return {child.pid for child in children if "thinking" in child.cmdline()[-1]}

        page.until(lambda: page.view["actions"])
        while page.view["round"] < 2:
            play_on()
        before = bots()
        Path("go").touch()
        eventually(lambda: server.http.get("/api/engine").json()["engine"] == "compiled")
        while before & bots():  # Until the bot next has a choice to make.
            play_on()
        assert before and bots()
        assert "-m bourgade.web.processes.thinking" in Path("loaded").read_text()
        assert Path("builds").read_text() == "\n"
        server.hang_up()
        server.http.close()
        os.killpg(first.pid, signal.SIGINT)
        assert first.wait() == 0
    finally:
        for process in both:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.communicate()


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (f"{BUILDS}; exit 2", "failed: see venv/build.log"),
        (f"{BUILDS}; kill -INT $$", "stopped"),
        (f"{BUILDS}; touch src/new.py", "sources have changed"),
        ("true", "Install a C compiler"),
        ("echo 'import os; os._exit(1)' > site/sitecustomize.py", "could not be compiled"),
    ],
)
def test_a_build_that_goes_wrong_is_not_used(checkout, monkeypatch, capsys, line, told):
    monkeypatch.setattr(engine, "ENGINE", engine.Engine("compiling"))
    play.Build(Path("venv"), "./make", checkout(line)).run()
    assert vars(engine.ENGINE) == {"status": "uncompiled", "environment": None}
    assert told in capsys.readouterr().out


def test_a_build_waits_for_another_even_if_that_one_is_killed(tmp_path):
    def alone(line):
        command = [sys.executable, play.ALONE, tmp_path / "lock", "sh", "-c", line]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    with alone("echo first; read line") as first:
        assert first.stdout.readline() == "first\n"
        with alone("echo second") as second:
            assert second.stdout.readline().startswith("Waiting")
            first.kill()
            assert second.stdout.read() == "second\n"

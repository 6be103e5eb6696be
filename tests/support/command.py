"""Runs the `bourgade` command, in this process or in a new one."""

import io
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from bourgade.cli import main
from bourgade.scenario.sources import built_in_text

COMMAND = [sys.executable, "-m", "bourgade"]
ENGLISH = {"LANGUAGE": "en"}


class Result(NamedTuple):
    status: int
    out: str
    err: str

    def json(self) -> Any:
        assert self.status == 0, self.err
        return json.loads(self.out)


def run(*arguments: object, **environment: str) -> Result:
    out, err = io.StringIO(), io.StringIO()
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        mock.patch.dict(os.environ, ENGLISH | environment),
    ):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as exit:
            return Result(int(exit.code or 0), out.getvalue(), err.getvalue())
    raise AssertionError("the command did not exit")


def start(*arguments: object, cwd: Path | None = None, **environment: str) -> subprocess.Popen[str]:
    """A new process, in a process group of its own as a shell would start it."""
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | ENGLISH | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        # Tests run as a background job inherit an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def spawn(*arguments: object, cwd: Path | None = None, **environment: str) -> Result:
    process = start(*arguments, cwd=cwd, **environment)
    out, err = process.communicate()
    return Result(process.returncode, out, err)


def shortened(game: str, folder: Path, rounds: int = 2) -> Path:
    """A copy of a built-in scenario that ends early."""
    path = folder / f"{game}-{rounds}.toml"
    path.write_text(
        re.sub(r"(?m)^rounds = \d+", f"rounds = {rounds}", built_in_text(game)), "utf-8"
    )
    return path

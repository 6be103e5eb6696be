"""`play.py VENV MAKE` is `make play`: it starts the game at once, and compiles behind it.

If the package in VENV is up to date, that is what runs. Otherwise the server runs from src/ while
MAKE builds and installs it, and the bots' processes then move to it. The server never restarts.
"""

import fcntl
import os
import subprocess
import sys
import threading
import time
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TextIO

ALONE = Path(__file__).with_name("alone.py")
SOURCE = Path("src")


class Build:
    """Installs the sources as they are when it is made."""

    def __init__(self, venv: Path, make: str, environment: Mapping[str, str]) -> None:
        self.log = venv / "build.log"
        self._lock = venv / "build.lock"
        self._command = [make, str(venv / "installed")]
        self._environment = environment
        self._dates = source_dates()

    def is_done(self) -> bool:
        return subprocess.run([*self._command, "--question"], capture_output=True).returncode == 0

    def run(self) -> None:
        from bourgade.web.processes.engine import ENGINE

        wanted = ENGINE.status == "compiling"
        try:
            status = self._install()
        except OSError as error:
            trouble = f"The build could not run ({error}). The next make play tries again."
        else:
            if status < 0:
                trouble = "The build was stopped. The next make play starts it again."
            elif status:
                trouble = f"The build failed: see {self.log}. The next make play tries again."
            elif source_dates() != self._dates:
                trouble = "The sources have changed. Run make play again for the fast engine."
            elif not ENGINE.adopt(self._environment):
                trouble = (
                    "The engine could not be compiled. Install a C compiler and Python's headers,"
                    " then run: make clean play"
                )
            else:
                return print("The fast engine is ready, and the bots now use it.", flush=True)
        ENGINE.status = "uncompiled"
        if wanted:
            print(trouble, "The game works without it, with weaker bots.", flush=True)

    def _install(self) -> int:
        """It stays in the terminal's process group, so Ctrl-C stops it with the server."""
        command = ["nice", sys.executable, str(ALONE), str(self._lock), *self._command]
        with self.log.open("w") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            return subprocess.run(command, env=self._environment, **streams).returncode


def source_dates() -> dict[Path, int]:
    dates = {}
    for path in SOURCE.rglob("*"):
        if not path.parent.name.endswith(("__pycache__", ".egg-info")) and path.is_file():
            with suppress(FileNotFoundError):
                dates[path] = path.stat().st_mtime_ns
    return dates


def running_game(claim: TextIO) -> str | None:
    """The address of another `make play`, once it answers; or None, and the claim is ours."""
    while True:
        try:
            fcntl.flock(claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            claim.seek(0)
            if address := claim.read():
                return address
            time.sleep(0.2)
        else:
            claim.truncate(0)
            return None


def play(build: Build, claim: TextIO) -> int:
    behind = not build.is_done()
    if behind:
        os.environ["PYTHONPATH"] = str(SOURCE.resolve())
        sys.path.insert(0, os.environ["PYTHONPATH"])

    from bourgade.cli import MISTAKE
    from bourgade.cli.language import system_language
    from bourgade.cli.terminal import complain, prepare_streams
    from bourgade.core.errors import BourgadeError
    from bourgade.text.locale import speaking
    from bourgade.web.processes.engine import ENGINE
    from bourgade.web.run import serve

    if behind and os.environ.get("BOURGADE_PURE") != "1":
        ENGINE.status = "compiling"

    def on_ready(address: str) -> None:
        print(address, end="", file=claim, flush=True)
        if ENGINE.status == "compiling":
            print("You can play now. The bots are weaker until the engine is compiled.", flush=True)
        if behind:
            threading.Thread(target=build.run, daemon=True).start()

    prepare_streams()
    with speaking(system_language()):
        try:
            serve(open_browser=True, on_ready=on_ready)
        except (BourgadeError, OSError) as error:
            complain(error)
            return MISTAKE
    return 0


def main() -> int:
    venv, make = Path(sys.argv[1]), sys.argv[2]
    with (venv / "play.lock").open("a+") as claim, suppress(KeyboardInterrupt):
        if address := running_game(claim):
            print(f"Bourgade is already running at {address}", flush=True)
            webbrowser.open(address)
            return 0
        return play(Build(venv, make, dict(os.environ)), claim)
    return 130


if __name__ == "__main__":
    sys.exit(main())

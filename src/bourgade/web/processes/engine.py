"""Which build of the engine the pools' processes run.

`make play` starts the server uncompiled, and compiles meanwhile. Both builds play alike, and a
process is told the whole game with each job, so the pools can change build between any two jobs.
"""

import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal

from bourgade.core import game

_PROBE: Final = "import bourgade.web.processes.thinking, bourgade.core.game as g; print(g.__file__)"


@dataclass
class Engine:
    status: Literal["compiled", "compiling", "uncompiled"]
    environment: Mapping[str, str] | None = None  # Of new processes, if it is not the server's.

    def adopt(self, environment: Mapping[str, str]) -> bool:
        """Use the package that Python finds in this environment, if it loads and is compiled."""
        command = [sys.executable, "-P", "-c", _PROBE]
        probe = subprocess.run(command, env=environment, capture_output=True)
        if probe.returncode or probe.stdout.strip().endswith(b".py"):
            return False
        self.environment, self.status = environment, "compiled"
        return True


ENGINE: Final = Engine("uncompiled" if game.__file__.endswith(".py") else "compiled")

"""Local workers start afresh, so a bot may keep threads of its own, as PyTorch does."""

import json
import os
import subprocess
import sys

THREADED = """
from concurrent.futures import ThreadPoolExecutor
from bourgade.bots import Bot

POOL = ThreadPoolExecutor(1)
POOL.submit(int).result()

class Threaded(Bot):
    def choose(self, state):
        return POOL.submit(min, state.legal_actions()).result(20)
"""


def test_a_bot_with_a_thread_pool_plays_on_workers(tmp_path):
    (tmp_path / "threaded.py").write_text(THREADED)
    command = "simulate princes --bots threaded.Threaded,random --games 2 --workers 2 --json"
    path = os.pathsep.join(os.path.abspath(folder) for folder in sys.path)
    printed = subprocess.check_output(
        [sys.executable, "-m", "bourgade", *command.split()],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path},
        timeout=120,
    )
    assert json.loads(printed)["games"] == 2 and not json.loads(printed)["faults"]

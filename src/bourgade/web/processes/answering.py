"""The loop of a pool's process. It ends when its input closes, so it never outlives the server."""

import json
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from bourgade.core.game import Json


def answer_lines(answer: Callable[[Json], Json]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(5)  # People's moves come first.
    with suppress(OSError), open(os.dup(1), "w", encoding="ascii") as replies:
        os.dup2(2, 1)  # What a user's bot prints must not pass for a reply.
        for line in sys.stdin.buffer:
            try:
                reply = json.dumps(answer(json.loads(line)))
            except Exception as error:
                reply = json.dumps({"fault": repr(error)[:500]})
            print(reply, file=replies, flush=True)

"""A bot's process: it reads one position a line, and answers each with an action.

It ends when its input closes, so it never outlives the server.
"""

import json
import os
import secrets
import signal
import sys
from functools import lru_cache

from bourgade.bots import make_bot
from bourgade.core.game import Game, Json, State
from bourgade.scenario import game_of

REMEMBERED_TABLES = 256


@lru_cache(maxsize=16)
def _game(document: str, players: int, blank_map: bool) -> Game:
    return game_of(json.loads(document), players=players, blank_map=blank_map)


class Thinker:
    """Keeps the last position of recent tables, so that only the new steps are replayed."""

    def __init__(self) -> None:
        self._positions: dict[str, tuple[list[int], State]] = {}

    def answer(self, job: Json) -> int:
        game = _game(job["document"], **job["options"])
        actions = job["actions"]
        known = self._positions.pop(job["table"], None)
        if known is None or actions[: len(known[0])] != known[0]:
            known = ([], game.new_state())
        played, state = known
        for action in actions[len(played) :]:
            state.advance(action)
        self._positions[job["table"]] = (actions, state)
        if len(self._positions) > REMEMBERED_TABLES:
            del self._positions[next(iter(self._positions))]
        return make_bot(job["bot"], game, secrets.randbits(63)).decide(state)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(5)  # People's moves come before bots' thoughts.
    thinker = Thinker()
    for line in sys.stdin.buffer:
        try:
            reply: Json = {"action": thinker.answer(json.loads(line))}
        except Exception as error:
            reply = {"fault": repr(error)[:500]}
        try:
            os.write(sys.stdout.fileno(), json.dumps(reply).encode() + b"\n")
        except OSError:
            return


if __name__ == "__main__":
    main()

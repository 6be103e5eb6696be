"""A bots' process: it answers each position with an action, or with a hint."""

import json
import secrets
import sys
from dataclasses import asdict, dataclass, field
from functools import lru_cache

from bourgade.bots import Bot, make_bot
from bourgade.bots.hints import hint_for
from bourgade.core.game import Game, Json, State
from bourgade.scenario import game_of
from bourgade.web.processes.answering import answer_lines

REMEMBERED_TABLES = 256


@lru_cache(maxsize=16)
def _game(document: str, players: int, blank_map: bool) -> Game:
    return game_of(json.loads(document), players=players, blank_map=blank_map)


@dataclass
class Followed:
    """A table as it last stood. Its bots are kept, and with them the work of their searches."""

    state: State
    actions: list[int] = field(default_factory=list)
    bots: dict[tuple[int, str], Bot] = field(default_factory=dict)


class Thinker:
    """Remembers recent tables, so that only their new steps are replayed."""

    def __init__(self) -> None:
        self._tables: dict[str, Followed] = {}

    def answer(self, job: Json) -> Json:
        table, seed = self._follow(job), secrets.randbits(63)
        state = table.state
        if job["bot"] is None:
            return asdict(hint_for(state, job["seconds"], seed))
        key = (state.player, job["bot"])
        if key not in table.bots:
            table.bots[key] = make_bot(job["bot"], state.get_game(), seed)
        table.bots[key].most_seconds = job["seconds"]
        return {"action": int(table.bots[key].decide(state))}

    def _follow(self, job: Json) -> Followed:
        actions = job["actions"]
        table = self._tables.pop(job["table"], None)
        if table is None or actions[: len(table.actions)] != table.actions:
            table = Followed(_game(job["document"], **job["options"]).new_state())
        for action in actions[len(table.actions) :]:
            table.state.advance(action)
        table.actions = actions
        self._tables[job["table"]] = table
        if len(self._tables) > REMEMBERED_TABLES:
            del self._tables[next(iter(self._tables))]
        return table


if __name__ == "__main__":
    sys.path += sys.argv[1:]  # Where the bots of `serve --bot` may be.
    answer_lines(Thinker().answer)

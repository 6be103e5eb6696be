"""The bots that a server offers, and how they share its thinking time."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from bourgade.bots import make_bot
from bourgade.bots.specs import LEVELS
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.games import RULE_SETS
from bourgade.match.names import MAX_NAME, one_line
from bourgade.scenario import load_game
from bourgade.scenario.sources import BUILT_IN
from bourgade.text.locale import N_, Domain
from bourgade.web.limits import Limits
from bourgade.web.processes.pool import Pool, command_of
from bourgade.workshop.workers.local import cores

_ = Domain("server").gettext

COMMAND: Final = command_of("bourgade.web.processes.thinking")
ROUND_SECONDS: Final = 0.6  # Under load, all the jobs that wait share this much of each process.
LEAST_SECONDS: Final = 0.004
HINT_SECONDS: Final = (0.15, 0.5)  # Under any load, and with none.


@dataclass(frozen=True)
class Level:
    name: str
    bot: str
    seconds: float  # That it thinks, at most, when the server is quiet.
    rules: tuple[str, ...] = tuple(RULE_SETS)


BUILT_IN_LEVELS: Final = {
    "easy": Level(N_("Easy"), LEVELS["easy"], 0.0),
    "normal": Level(N_("Normal"), LEVELS["normal"], 0.1),
    "hard": Level(N_("Hard"), LEVELS["hard"], 0.5),
}


class Bots:
    def __init__(self, limits: Limits, command: Sequence[str], own: Mapping[str, str]) -> None:
        guests = {f"own {name}": _own_level(name, bot) for name, bot in own.items()}
        self.levels = BUILT_IN_LEVELS | guests
        command = [*command, os.getcwd()] if own else command
        self.pool = Pool(command, min(limits.bot_workers, cores()), limits.bot_seconds)

    def level(self, name: str) -> Level:
        """A table may outlive the `--bot` that it was made with."""
        return self.levels.get(name, BUILT_IN_LEVELS["normal"])

    def check(self, name: str, rules: str) -> None:
        if name not in self.levels or rules not in self.levels[name].rules:
            raise BourgadeError(_("This server has no such bot for this game."))

    def offered(self) -> list[Json]:
        return [
            {"id": key, "name": _(one.name) if key in LEVELS else one.name, "rules": one.rules}
            for key, one in self.levels.items()
        ]

    async def move(self, position: Json, level: Level) -> object:
        """What a bot chooses, not yet checked against the rules. Quick bots go first."""
        async with self.pool.turn(level.seconds):
            job = {"bot": level.bot, "seconds": self._share()}
            return (await self.pool.ask(position | job)).get("action")

    async def hint(self, position: Json) -> Json:
        least, most = HINT_SECONDS
        async with self.pool.turn():
            seconds = min(most, max(least, self._share() or most))
            return await self.pool.ask(position | {"bot": None, "seconds": seconds})

    def _share(self) -> float | None:
        """The most that a job may think now; None while there is a process for each."""
        pool = self.pool
        if pool.load <= pool.size:
            return None
        return max(LEAST_SECONDS, ROUND_SECONDS * pool.size / pool.load)


def _own_level(name: str, bot: str) -> Level:
    """A bot of `serve --bot`, for the rule sets that it agrees to play."""
    if not 0 < len(name) <= MAX_NAME or name != one_line(name):
        raise BourgadeError(
            _("A bot’s name has from 1 to {limit} characters.").format(limit=MAX_NAME)
        )
    games = list(map(load_game, BUILT_IN))
    rules: list[str] = []
    for game in games:
        with suppress(BourgadeError):
            if game.rules not in rules:
                make_bot(bot, game, 0)
                rules.append(game.rules)
    if not rules:
        make_bot(bot, games[0], 0)  # For its reason.
    return Level(name, bot, BUILT_IN_LEVELS["hard"].seconds, tuple(rules))

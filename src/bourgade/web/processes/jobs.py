"""Slow work for a page, such as a simulation or a review, done where it can be stopped."""

import logging
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.text.locale import Domain, language, speaking
from bourgade.web.processes.answering import answer_lines
from bourgade.web.processes.pool import Fault, Overrun, Pool, command_of
from bourgade.web.refusal import Refusal, explain

_ = Domain("server").gettext
logger = logging.getLogger(__name__)


class Lane:
    """One process with a short queue, so that one kind of job cannot crowd out another."""

    def __init__(self, places: int, seconds: float) -> None:
        self.pool = Pool(command_of(__name__), 1, seconds)
        self._places = places

    async def run(self, job: Callable[..., Json], *arguments: Any) -> Json:
        """Have a module's function called, in the reader's language, on JSON data."""
        if self.pool.load >= self._places:
            raise Refusal("limit", _("The server is busy. Try again in a moment."))
        name = f"{job.__module__}:{job.__name__}"
        try:
            async with self.pool.turn():
                reply = await self.pool.ask({"name": name, "lang": language(), "with": arguments})
        except Fault as fault:
            logger.warning("%s failed (%s)", name, fault)
            raise _refusal(fault) from None
        if "error" in reply:
            raise Refusal(reply["code"], reply["error"])
        result: Json = reply["result"]
        return result


def _refusal(fault: Fault) -> Refusal:
    if isinstance(fault, Overrun):
        message = _("The server could not finish this in time. The command line has no limit.")
        return Refusal("limit", message, 503)
    return Refusal("failed", _("This failed through a fault in Bourgade. The server’s log has it."))


class Jobs:
    def __init__(self) -> None:
        self.drafts = Lane(places=16, seconds=30)
        self.trials = Lane(places=2, seconds=45)
        self.odds = Lane(places=16, seconds=30)
        self.reviews = Lane(places=8, seconds=120)

    async def close(self) -> None:
        for lane in vars(self).values():
            await lane.pool.close()


def _do(job: Json) -> Json:
    with speaking(job["lang"]):
        try:
            return {"result": resolve_name(job["name"])(*job["with"])}
        except BourgadeError as error:
            return explain(error)[1]
        except Exception:
            logger.exception("%s failed", job["name"])
            raise


if __name__ == "__main__":
    answer_lines(_do)

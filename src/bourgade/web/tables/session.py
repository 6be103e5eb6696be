"""One page at one table: who may ask for what."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any, Final, assert_never

from pydantic import ValidationError

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.match.names import MAX_NAME, one_line
from bourgade.text.locale import Domain
from bourgade.village.words.goals import goals
from bourgade.web.access.site import Visitor
from bourgade.web.limits import Bucket
from bourgade.web.plans.offer import Offer
from bourgade.web.processes.pool import Fault
from bourgade.web.refusal import Refusal, explain
from bourgade.web.tables import messages as m
from bourgade.web.tables.chances import action_after, odds_of
from bourgade.web.tables.hints import worded_hint
from bourgade.web.tables.lobby import Lobby
from bourgade.web.tables.table import Table
from bourgade.web.tables.viewer import Viewer

_ = Domain("server").gettext
logger = logging.getLogger(__name__)

MAX_CHAT: Final = 500
MOST_QUESTIONS: Final = 32  # That one page may have waiting.


class Session:
    def __init__(self, lobby: Lobby, table: Table, viewer: Viewer, visitor: Visitor) -> None:
        self._lobby = lobby
        self._visitor = visitor
        self.table = table
        self.viewer = viewer
        self._questions: set[asyncio.Task[None]] = set()
        self._one_by_one = asyncio.Lock()

    async def handle(self, text: str | bytes) -> None:
        key = None
        try:
            request = m.REQUEST.validate_json(text)
            key = request.key
            await self.table.runs.wait()
            await self._carry_out(request)
            await self.table.runs.wait()  # An input is confirmed only once it is stored.
        except ValidationError:
            self._refuse(Refusal("invalid", _("The server did not understand this message.")))
        except BourgadeError as error:
            self._refuse(error, key)
        else:
            if key is not None:
                self.viewer.tell({"type": "received", "key": key})

    async def _carry_out(self, request: m.Request) -> None:
        table, viewer = self.table, self.viewer
        match request:
            case m.AboutState() if request.n != table.number:
                viewer.tell({"type": "stale", "n": table.number})
                table.audience.restate(viewer)
            case m.Act():
                self._must_decide()
                table.act([request.action, *request.then])
            case m.Undo():
                seat = table.seating.undoer(table.match, viewer.held)
                if seat is None:
                    raise Refusal("forbidden", _("There is nothing that you can undo."))
                table.undo(seat)
            case m.AskOdds():
                self._answer_later(request, lambda: self._odds(request))
            case m.AskPlans():
                self._answer_later(request, lambda: self._plans(request))
            case m.AskHint():
                self._must_decide()
                if not table.hints.take():
                    raise Refusal("limit", _("Wait a moment before you ask for another hint."))
                self._answer_later(request, self._hint)
            case m.Show():
                table.audience.show(
                    viewer, None if request.seat is None else self._own(request.seat)
                )
            case m.Standing():
                table.set_standing(self._own(viewer.shown), request.id, request.value)
            case m.Chat():
                self._chat(request)
            case m.HandOver() | m.Rename() | m.AboutSeat() | m.SetPatience() | m.Claim():
                if not table.hosting.has_done(request.key):
                    with table.hosting.doing(request.key):
                        self._reseat(request)
            case m.Plain(type="rematch"):
                await self._lobby.rematch(table, viewer, self._visitor)
            case m.Plain(type="goals"):
                found = goals(table.shared.game, table.audience.view, viewer.lang)
                viewer.tell({"type": "goals", "goals": found})
            case m.Plain():
                viewer.tell({"type": "pong"})
            case _:
                assert_never(request)

    def _reseat(self, request: m.Reseating) -> None:
        table, viewer, hosting = self.table, self.viewer, self.table.hosting
        if not viewer.held and not viewer.host:
            raise Refusal("forbidden", _("You do not hold that seat."))
        _pace(table.reseatings)
        match request:
            case m.HandOver():
                if request.level is not None:
                    table.services.bots.check(request.level, table.match.game.rules)
                hosting.hand_over(viewer, request.seat, request.level)
            case m.Rename():
                hosting.rename(self._own(request.seat), request.name)
            case m.AboutSeat(type="resign"):
                hosting.resign(self._own(request.seat))
            case m.AboutSeat(type="agree"):
                hosting.agree(viewer, request.seat)
            case m.AboutSeat():
                hosting.free(viewer, request.seat)
            case m.SetPatience():
                hosting.set_patience(viewer, request.seconds)
            case m.Claim():
                hosting.claim(viewer)

    def _own(self, seat: int | None) -> int:
        if seat is None or seat not in self.viewer.held:
            raise Refusal("forbidden", _("You do not hold that seat."))
        return seat

    def _must_decide(self) -> None:
        player = self.table.player
        if player != self.viewer.shown or self.table.seating.seats[player].level is not None:
            raise Refusal("forbidden", _("This is not your decision."))

    def _chat(self, request: m.Chat) -> None:
        text = one_line(request.text)
        if not 0 < len(text) <= MAX_CHAT:
            message = _("A message has from 1 to {limit} characters that can be seen.")
            raise Refusal("invalid", message.format(limit=MAX_CHAT))
        _pace(self.viewer.chat)
        held, shown = self.viewer.held, self.viewer.shown
        seat = held[0] if shown is None and held else shown
        if seat is None:
            name = one_line((request.name or "")[:MAX_NAME]) or _("Spectator")
        else:
            name = self.table.seating.seats[seat].name
        said = {"name": name, "seat": seat, "text": text}
        self.table.say(said | {"time": int(time.time()), "key": request.key})

    def _answer_later(
        self,
        request: m.AskOdds | m.AskPlans | m.AskHint,
        work: Callable[[], Coroutine[Any, Any, Json]],
    ) -> None:
        """A question must not hold up the move behind it, after which its answer is not wanted."""
        self._must_decide()
        if len(self._questions) >= MOST_QUESTIONS:
            raise Refusal("limit", _("Too many requests. Wait a moment."))
        seat = self.viewer.shown

        def is_wanted() -> bool:
            is_current = request.n == self.table.number and not self.table.runs.is_busy
            return is_current and seat == self.viewer.shown

        async def answer() -> None:
            try:
                async with self._one_by_one:
                    found = await work() if is_wanted() else None
            except BourgadeError as error:
                self._refuse(error)
            else:
                if found is not None and is_wanted():
                    self.viewer.tell(request.model_dump(exclude={"key"}) | found)

        task = asyncio.create_task(answer())
        self._questions.add(task)
        task.add_done_callback(self._questions.discard)

    async def _odds(self, request: m.AskOdds) -> Json:
        state, kinds = self.table.match.state.clone(), self.table.shared.layout.get("kinds", {})
        return await self._lobby.in_thread(
            lambda: odds_of(action_after(state, request.after, request.action), kinds)
        )

    async def _plans(self, request: m.AskPlans) -> Json:
        match, narrator = self.table.match, self.table.audience.narrator(self.viewer.lang)
        wishes = request.model_dump(include={"leave", "order", "free"})
        aside = self._lobby.in_thread if self.table.shared.is_heavy else asyncio.to_thread
        return await aside(Offer(match.game, match.state, narrator, **wishes).as_json)

    async def _hint(self) -> Json:
        table, state = self.table, self.table.match.state.clone()
        try:
            hint = await table.services.bots.hint(table.bots.position())
        except Fault as fault:
            logger.warning("A hint failed (%s)", fault)
            raise Refusal("conflict", _("The bot has no hint to give.")) from None
        narrator = table.audience.narrator(self.viewer.lang)
        return await self._lobby.in_thread(lambda: worded_hint(hint, state, narrator))

    def _refuse(self, error: BourgadeError, key: str | None = None) -> None:
        self.viewer.tell({"type": "error", **explain(error)[1], "key": key})


def _pace(bucket: Bucket) -> None:
    if not bucket.take():
        raise Refusal("limit", _("You are writing too fast."))

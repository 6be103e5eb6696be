"""A table in memory. Each change is made, stored and announced in one go, with no await between."""

import asyncio
import logging
import random
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from bourgade.core.game import CHANCE, OVER, Json
from bourgade.errors import IllegalAction
from bourgade.locale import Domain
from bourgade.match import Match
from bourgade.web.bots.pool import BOTS, BotFault, BotPool
from bourgade.web.limits import Bucket, Limits
from bourgade.web.refusal import Refusal
from bourgade.web.storage.store import Store
from bourgade.web.tables import standing
from bourgade.web.tables.audience import Audience
from bourgade.web.tables.seating import MAX_NAME, Level, Seating, is_among, new_token, one_line
from bourgade.web.tables.shared_game import SharedGame
from bourgade.web.tables.viewer import TRY_AGAIN, Viewer

_ = Domain("server").gettext
logger = logging.getLogger(__name__)

# It has no seed and no state, so no roll can be worked out from the others.
DICE = random.SystemRandom()


@dataclass(frozen=True, slots=True)
class Services:
    """What all the tables of a server share."""

    store: Store
    bot_pool: BotPool
    limits: Limits


class Table:
    """A match with its players. Callers check who is asking; this checks the rules."""

    def __init__(
        self, table_id: str, shared: SharedGame, match: Match, seating: Seating, services: Services
    ) -> None:
        self.id = table_id
        self.shared = shared
        self.match = match
        self.seating = seating
        self.audience = Audience(table_id, shared, match, seating)
        self.hints = Bucket(services.limits.hints)
        self.renames = Bucket(services.limits.renames)
        self.used = time.monotonic()
        self.closed = False
        self._services = services
        self._store = services.store
        self._key = 0
        self._stored = 0  # Steps
        self._progress: tuple[Json, float] | None = None
        self._seating_changed = False
        self._undone = False
        self._thinking: asyncio.Task[None] | None = None

    @property
    def number(self) -> int:
        """The state's number. It never goes back, even with an undo or a restart."""
        return len(self.match.steps) + self.seating.rewound

    @property
    def is_idle(self) -> bool:
        waited = time.monotonic() - self.used >= self._services.limits.idle_seconds
        return waited and not self.audience.viewers and self._thinking is None

    def begin(self, creator: str) -> None:
        """Store a new table, and play up to its first decision."""
        shared = self.shared
        with self._change(seating=True):
            options = shared.game.options()
            self._key = self._store.add(self.id, shared.digest, shared.document, options, creator)
            self._settle()

    def resume(self, key: int) -> None:
        """Take up a table that was loaded from the store."""
        self._key = key
        self._stored = len(self.match.steps)
        self._announce(self.match.state.view(None), people=True)

    def close(self, code: int) -> None:
        """Leave memory, and send the pages away."""
        self.closed = True
        for viewer in self.audience.viewers:
            viewer.close(code)

    def enter(self, viewer: Viewer) -> None:
        self.audience.enter(viewer, self._store.chat(self._key))
        self._wake_bots()

    def leave(self, viewer: Viewer) -> None:
        self.used = time.monotonic()
        self.audience.leave(viewer)

    def act(self, action: int, *, automatic: bool = False) -> None:
        if action not in self.match.state.legal:
            raise Refusal("invalid", _("That action is not possible now."))
        with self._change():
            self._apply(action, automatic)
            self._settle()

    def undo(self, seat: int) -> None:
        with self._change(seating=True):
            number = self.number
            self.match.undo(seat)
            self._stored = len(self.match.steps)
            self._store.cut_steps(self._key, self._stored)
            self.seating.rewound = number + 1 - self._stored
            self._undone = True

    def join(self, invite: str, name: str, wanted: int | None) -> int:
        """Give an open seat to someone who was invited."""
        if not is_among(self.seating.invite, [invite]):
            raise Refusal("forbidden", _("This invitation is not valid."))
        free = [number for number, seat in enumerate(self.seating.seats) if seat.is_open]
        if not free:
            raise Refusal("conflict", _("Every seat at this table is taken."))
        if wanted is not None and wanted not in free:
            raise Refusal("conflict", _("That seat is not free."))
        number = free[0] if wanted is None else wanted
        self.seating.seats[number].token = new_token()
        self.seating.seats[number].level = None
        self.rename(number, name)
        return number

    def rename(self, number: int, name: str) -> None:
        seat = self.seating.seats[number]
        with self._change(seating=True):
            seat.name = one_line(name)[:MAX_NAME] or seat.name
        self.audience.rename(self._store.chat(self._key))

    def hand_over(self, number: int, level: Level | None) -> None:
        """Let a bot play a seat or, with None, give it back to its player."""
        seats = self.seating.seats
        if number >= len(seats) or (level is None and seats[number].kind == "bot"):
            raise Refusal("invalid", _("That seat has no player to go back to."))
        with self._change(seating=True):
            seats[number].level = level
            self._settle()

    def set_standing(self, number: int, prompt: str, value: str) -> None:
        answer = standing.ANSWERS.get(prompt)
        if answer is None or self.shared.game.rules not in answer.rules:
            raise Refusal("invalid", _("This game has no such standing answer."))
        answers = self.seating.seats[number].standing
        with self._change(seating=True):
            if value == "off":
                answers.pop(prompt, None)
            else:
                answers[prompt] = self.match.state.view(None)["round"] if value == "round" else None
                self._undone = False
                self._settle()

    def say(self, line: Json) -> None:
        with self._change():
            self._store.add_chat(self._key, line, self._services.limits.chat_lines)
        for viewer in self.audience.viewers:
            viewer.tell({"type": "chat", "line": line})

    async def consult(self, bot: str) -> int:
        """What a bot would do at this moment. It raises BotFault unless that is legal."""
        legal, player = self.match.state.legal, self.match.state.player
        if len(legal) == 1:
            return legal[0]
        job = {
            "table": self.id,
            "document": self.shared.document,
            "options": self.shared.game.options(),
            "actions": self.match.actions.tolist(),
            "bot": bot,
        }
        action = await self._services.bot_pool.ask(job)
        if type(action) is not int or action not in legal:
            raise BotFault(f"{action!r:.40} is not legal for seat {player}")
        return action

    @contextmanager
    def _change(self, *, seating: bool = False) -> Iterator[None]:
        """Store what the block does in one transaction, and only then tell the pages."""
        if self.closed:
            raise _unsaved()
        self._seating_changed = seating
        try:
            with self._store.transaction():
                yield
                view = self.match.state.view(None)
                self._save(view)
        except Exception as error:
            # Memory may now be ahead of the disk, so the next page to come loads the table afresh.
            logger.exception("Table %s: a change could not be stored", self._key)
            self.close(TRY_AGAIN)
            if isinstance(error, sqlite3.Error):
                raise _unsaved() from None
            raise
        self._announce(view, people=self._seating_changed)

    def _save(self, view: Json) -> None:
        match = self.match
        if self._seating_changed:
            self._store.set_seating(self._key, self.seating.model_dump_json())
        new = range(self._stored, len(match.steps))
        self._store.add_steps(
            self._key, [(i, match.steps[i], not match.was_chosen(i)) for i in new]
        )
        self._stored = len(match.steps)
        summary = {key: view[key] for key in ("round", "player", "winners")}
        summary["scores"] = [seat["score"] for seat in view["seats"]]
        now = time.time()
        progress = (summary, now // 30)  # Most actions change neither, and skip this write.
        if progress != self._progress:
            self._progress = progress
            self._store.set_progress(self._key, summary, int(now))

    def _announce(self, view: Json, *, people: bool) -> None:
        self.used = time.monotonic()
        public = {"n": self.number, "undone": self._undone, "view": view}
        self.audience.publish(public, people=people)
        self._wake_bots()

    def _apply(self, action: int, automatic: bool) -> None:
        self.match.apply(action, automatic=automatic)
        self._undone = False

    def _settle(self) -> None:
        """Play every step that needs no thought: dice, scripts and standing answers."""
        while (action := self._obvious()) is not None:
            self._apply(action, True)

    def _obvious(self) -> int | None:
        state = self.match.state
        if state.player == OVER:
            return None
        if state.player == CHANCE:
            scripted = self._scripted(self.seating.script.chance)
            return state.sample(DICE.random()) if scripted is None else scripted
        seat = self.seating.seats[state.player]
        if seat.level is not None:
            # Even a bot's only move gets its own update, or the others would know it had no card.
            return self._scripted(self.seating.script.bots)
        answer = None if self._undone else standing.in_force(seat, state)
        return None if answer is None else standing.action_for(answer, state)

    def _scripted(self, queue: list[str]) -> int | None:
        if queue:
            with suppress(IllegalAction):
                action = self.match.state.parse_action(queue[0])
                del queue[0]
                self._seating_changed = True
                return action
        return None

    def _bot_to_move(self) -> str | None:
        state, seats = self.match.state, self.seating.seats
        if self.closed or state.player == OVER:
            return None
        level = seats[state.player].level
        if level is not None:
            unwatched = not self.audience.viewers and all(seat.level for seat in seats)
            return None if unwatched else BOTS[level]
        answer = None if self._undone else standing.in_force(seats[state.player], state)
        return BOTS["easy"] if answer is not None and answer.reply == "bot" else None

    def _wake_bots(self) -> None:
        if self._thinking is None and self._bot_to_move() is not None:
            self._thinking = asyncio.create_task(self._play_bots(), name=f"bots {self._key}")

    async def _play_bots(self) -> None:
        try:
            while (bot := self._bot_to_move()) is not None:
                number, legal = self.number, self.match.state.legal
                try:
                    action = await self.consult(bot)
                except BotFault as fault:
                    logger.warning(
                        "Table %s: bot %s failed (%s); playing at random", self._key, bot, fault
                    )
                    action = DICE.choice(legal)
                # An undo, or the player's return, may have come while the bot thought.
                if number == self.number and self._bot_to_move() is not None:
                    with suppress(Refusal):
                        self.act(action, automatic=True)
                await asyncio.sleep(0)
        finally:
            self._thinking = None


def _unsaved() -> Refusal:
    return Refusal("conflict", _("The server could not save this change. Try again."), 503)

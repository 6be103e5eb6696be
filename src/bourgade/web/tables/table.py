"""A table in memory. Each change is made, stored and announced in one go, with no await between.

A game whose script may run for long is the exception: see `LongRuns`.
"""

import asyncio
import logging
import random
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from math import isfinite

from bourgade.core.errors import IllegalAction
from bourgade.core.game import CHANCE, OVER, Json
from bourgade.match import Match
from bourgade.text.locale import Domain, speaking
from bourgade.web.limits import Bucket, Limits
from bourgade.web.processes.bots import Bots
from bourgade.web.processes.jobs import Jobs
from bourgade.web.refusal import Refusal, explain
from bourgade.web.slices import Slices
from bourgade.web.storage.store import Store, failure
from bourgade.web.tables import standing
from bourgade.web.tables.absence import Absence
from bourgade.web.tables.audience import Audience
from bourgade.web.tables.bot_seats import BotSeats
from bourgade.web.tables.hosting import Hosting
from bourgade.web.tables.long_runs import LongRuns
from bourgade.web.tables.seating import Seating
from bourgade.web.tables.shared_game import SharedGame
from bourgade.web.tables.viewer import GONE, TRY_AGAIN, Viewer

_ = Domain("server").gettext
logger = logging.getLogger(__name__)

# It has no seed and no state, so no roll can be worked out from the others.
DICE = random.SystemRandom()


@dataclass(frozen=True, slots=True)
class Services:
    """What all the tables of a server share."""

    store: Store
    bots: Bots
    jobs: Jobs
    limits: Limits
    slices: Slices = field(default_factory=Slices)


class Table:
    """A match with its players. Callers check who is asking; this checks the rules."""

    def __init__(
        self, table_id: str, shared: SharedGame, match: Match, seating: Seating, services: Services
    ) -> None:
        self.id = table_id
        self.shared = shared
        self.match = match
        self.seating = seating
        seating.write_resignations(match)
        self.services = services
        self.absence = Absence(seating)
        self.audience = Audience(shared, match, seating, self._presence)
        self.hosting = Hosting(self)
        self.bots = BotSeats(self)
        self.runs = LongRuns(self)
        self.hints = Bucket(services.limits.hints)
        self.reseatings = Bucket(services.limits.renames)
        self.reviews: dict[str, asyncio.Task[Json]] = {}  # By language.
        self.used = time.monotonic()
        self.closed = False
        self.undone = False
        self.key = 0
        self._store = services.store
        self._stored = 0  # Steps
        self._progress: tuple[Json, float] | None = None
        self._seating_changed = False
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def number(self) -> int:
        """The state's number. It never goes back, even with an undo or a restart."""
        return len(self.match.steps) + self.seating.rewound

    @property
    def player(self) -> int:
        return self.match.player

    @property
    def is_over(self) -> bool:
        return self.player == OVER

    @property
    def is_idle(self) -> bool:
        waited = time.monotonic() - self.used >= self.services.limits.idle_seconds
        is_playing = self.bots.is_thinking or self.runs.is_busy
        return waited and not self.audience.viewers and not is_playing

    def ended(self, view: Json) -> Json:
        """A view of the present state, shown as the end if the game is conceded."""
        if self.seating.conceded_to is None:
            return view
        prompt = {"id": "over", "rule": None, "seat": OVER}
        over = {"player": OVER, "phase": "over", "prompt": prompt}
        return view | over | {"winners": self.seating.conceded_to}

    def begin(self, creator: str) -> None:
        """Store a new table, and play up to its first decision."""
        shared = self.shared
        self.absence.note_pages([])
        with self._change(seating=True):
            options = shared.game.options()
            self.key = self._store.add(self.id, shared.digest, shared.document, options, creator)
            self.runs.play(self._settle)

    def resume(self, key: int) -> None:
        """Take up a table that was loaded from the store."""
        self.key = key
        self._stored = len(self.match.steps)
        self.absence.note_pages([])
        if self.absence.note_state(self.number, self.player):
            self._store_times()
        self._announce(self.ended(self.match.state.view(None)), people=True)
        if self.player == CHANCE:  # The server stopped in the middle of a long run.
            with self._change():
                self.runs.play(self._settle)

    def close(self, code: int, reason: Refusal | None = None) -> None:
        """Leave memory, and send the pages away."""
        self.closed = True
        self.runs.stop()
        if self._alarm:
            self._alarm.cancel()
        for viewer in self.audience.viewers:
            viewer.close(code, explain(reason)[1] if reason else None)

    def enter(self, viewer: Viewer, *, attended: bool = True) -> None:
        chat = self._store.chat(self.key)
        self.audience.viewers.append(viewer)
        self._note_pages(viewer)
        self.audience.greet(viewer, chat)
        if attended:
            with suppress(Refusal):
                self.hosting.welcome_back(viewer)
        self.bots.wake()

    def leave(self, viewer: Viewer) -> None:
        self.used = time.monotonic()
        if viewer in self.audience.viewers:
            self.audience.viewers.remove(viewer)
            self._note_pages()

    def act(self, actions: Sequence[int], *, automatic: bool = False) -> None:
        """Play one seat's plan, as far as no roll and no other seat comes between its steps.

        One undo takes it all back.
        """
        seat, state = self.player, self.match.state
        if actions[0] not in state.legal:
            raise Refusal("invalid", _("That action is not possible now."))

        def moves() -> None:
            for index, action in enumerate(actions):
                if state.player != seat or action not in state.legal:
                    break
                self._apply(action, automatic or index > 0)
            self._settle()

        with self._change():
            self.runs.play(moves)

    def undo(self, seat: int) -> None:
        def take_back() -> None:
            number = self.number
            self.match.undo(seat)
            self.seating.rewound = number + 1 - len(self.match.steps)
            self.undone = True

        with self._change(seating=True):
            self.runs.play(take_back)

    def set_standing(self, number: int, prompt: str, value: str) -> None:
        if prompt not in standing.answers_of(self.shared.game):
            raise Refusal("invalid", _("This game has no such standing answer."))
        answers = self.seating.seats[number].standing
        with self._change(seating=True):
            if value == "off":
                answers.pop(prompt, None)
            else:
                answers[prompt] = self.audience.view["round"] if value == "round" else None
                self.undone = False
                self.runs.play(self._settle)

    def say(self, line: Json) -> None:
        """A line whose `key` is already in the chat was sent twice."""
        with self._storing():
            stored = self._store.add_chat(self.key, line, self.services.limits.chat_lines)
        for viewer in self.audience.viewers if stored else ():
            viewer.tell({"type": "chat", "line": stored})

    def mark_notified(self) -> bool:
        """Store that this wait has had its turn notice. False if that could not be stored."""
        wait = self.seating.wait
        assert wait is not None
        wait.notified = True
        wait.notified = self._store_times()
        return wait.notified

    @contextmanager
    def reseating(self) -> Iterator[None]:
        """For a change of who plays."""
        with self._change(seating=True):
            yield
            self.seating.write_resignations(self.match)
            self.runs.play(self._settle)
        self._note_pages()

    def store_ahead(self, count: int) -> bool:
        """Store so many steps of a long run, unless they are its last."""
        if len(self.match.steps) - self._stored <= count:
            return False
        with self._storing():
            self._store_steps(self._stored + count)
        return True

    def conclude(self) -> None:
        """Store the rest of a long run, and announce it."""
        with self._change(seating=True):
            pass

    @contextmanager
    def _change(self, *, seating: bool = False) -> Iterator[None]:
        """Store what the block does in one transaction, and only then tell the pages."""
        self._seating_changed = seating
        with self._storing():
            yield
            view = self.ended(self.match.state.view(None))
            self._save(view)
        self._announce(view, people=self._seating_changed)

    @contextmanager
    def _storing(self) -> Iterator[None]:
        if self.closed:
            raise Refusal("storage", _("The server could not save this change. Try again."))
        try:
            with self._store.transaction():
                yield
        except Exception as error:
            # Memory may now be ahead of the disk, so the next page to come loads the table afresh.
            logger.exception("Table %s: a change could not be stored", self.key)
            self.close(TRY_AGAIN)
            if not isinstance(error, sqlite3.Error):
                raise
            for viewer in self.audience.viewers:
                with speaking(viewer.lang):
                    reason = failure(error)
                viewer.close(GONE if reason.code == "damaged" else TRY_AGAIN, explain(reason)[1])
            raise failure(error) from None

    def _presence(self) -> Json:
        seating, viewers = self.seating, self.audience.viewers
        online = {seat for viewer in viewers for seat in viewer.held}
        return {
            "id": self.id,
            "tag": seating.tag,
            "head_start": seating.head_start,
            "seats": [seat.public(n in online) for n, seat in enumerate(seating.seats)],
            "spectators": sum(not viewer.held for viewer in viewers),
            "hosts": seating.host_seats(),
            "role_claimed": seating.role_is_claimed,
            "patience": seating.patience,
            "overdue": self.absence.overdue(),
            "vote": self.absence.vote(),
            "host_lost": not self.is_over and self.absence.host_is_lost(),
            "notes": [vars(note) for note in seating.notes],
            "rematch": seating.rematch,
        }

    def _note_pages(self, newcomer: Viewer | None = None) -> None:
        if self.closed:
            return
        if self.absence.note_pages(self.audience.viewers):
            self._store_times()
        self.audience.tell_presence(but=newcomer)
        self._set_alarm()

    def _store_times(self) -> bool:
        """A full disk must not keep anyone from looking at the table."""
        try:
            with self._store.transaction():
                self._store.set_seating(self.key, self.seating.model_dump_json())
        except sqlite3.Error:
            return False
        return True

    def _set_alarm(self) -> None:
        """The pages are told as soon as someone is overdue."""
        if self._alarm:
            self._alarm.cancel()
        if self.audience.viewers and isfinite(delay := self.absence.next_change()):
            self._alarm = asyncio.get_running_loop().call_later(delay + 0.01, self._note_pages)

    def _save(self, view: Json) -> None:
        if self.absence.note_state(self.number, self.player) or self._seating_changed:
            self._store.set_seating(self.key, self.seating.model_dump_json())
        self._store_steps(len(self.match.steps))
        summary = {key: view[key] for key in ("round", "player", "winners")}
        summary["scores"] = [seat["score"] for seat in view["seats"]]
        now = time.time()
        progress = (summary, now // 30)  # Most actions change neither, and skip this write.
        if progress != self._progress:
            self._progress = progress
            self._store.set_progress(self.key, summary, int(now))

    def _store_steps(self, end: int) -> None:
        match, new = self.match, range(self._stored, end)
        if end < self._stored:
            self._store.cut_steps(self.key, end)
        self._store.add_steps(self.key, [(i, match.steps[i], not match.was_chosen(i)) for i in new])
        self._stored = end

    def _announce(self, view: Json, *, people: bool) -> None:
        self.used = time.monotonic()
        self._set_alarm()
        public = {"n": self.number, "undone": self.undone, "view": view}
        self.audience.publish(public, people=people)
        self.bots.wake()

    def _apply(self, action: int, automatic: bool) -> None:
        self.match.apply(action, automatic=automatic)
        self.undone = False

    def _settle(self) -> None:
        """Play every step that needs no thought: dice, scripts and standing answers."""
        while (action := self._obvious()) is not None:
            self._apply(action, True)

    def _obvious(self) -> int | None:
        state = self.match.state
        if self.is_over:
            return None
        if state.player == CHANCE:
            scripted = self._scripted(self.seating.script.chance)
            return state.sample(DICE.random()) if scripted is None else scripted
        seat = self.seating.seats[state.player]
        if seat.level is not None:
            # Even a bot's only move gets its own update, or the others would know it had no card.
            return self._scripted(self.seating.script.bots)
        answer = None if self.undone else standing.in_force(seat, state)
        return None if answer is None else standing.action_for(answer, state)

    def _scripted(self, queue: list[str]) -> int | None:
        if queue:
            with suppress(IllegalAction):
                action = self.match.state.parse_action(queue[0])
                del queue[0]
                self._seating_changed = True
                return action
        return None

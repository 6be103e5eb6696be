"""Tells each page at a table what has changed for it.

A page's document is a public part, worked out once for everyone, plus the few entries that are its
own. Those are built from its seat's view alone, so nothing has to be blanked out.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from bourgade.core.game import Json
from bourgade.match import Match
from bourgade.text.labels import Labels
from bourgade.text.locale import speaking
from bourgade.text.narrator import Narrator
from bourgade.web.build import BUILD
from bourgade.web.tables import standing
from bourgade.web.tables.chronicle import Chronicle
from bourgade.web.tables.patch import Change, Path, changes
from bourgade.web.tables.seating import Seating
from bourgade.web.tables.shared_game import SharedGame
from bourgade.web.tables.viewer import Viewer

UNTOLD = object()


class Audience:
    """The pages that are connected to one table."""

    def __init__(
        self, shared: SharedGame, match: Match, seating: Seating, presence: Callable[[], Json]
    ) -> None:
        self.viewers: list[Viewer] = []
        self._shared = shared
        self._match = match
        self._seating = seating
        self._presence = presence
        self._public: Json = {}  # As the pages have it
        self._log_length = 0
        self._names = seating.names()
        self._chronicles: dict[str, Chronicle] = {}
        self._rewording: asyncio.Task[None] | None = None
        self._prompts: dict[str, tuple[str, str | None]] = {}  # For those who do not decide

    @property
    def view(self) -> Json:
        """A spectator's."""
        view: Json = self._public["view"]
        return view

    def chronicle(self, lang: str) -> Chronicle:
        if lang not in self._chronicles:
            self._chronicles[lang] = Chronicle(self._match, self._new_narrator(lang), self._view)
        return self._chronicles[lang]

    def narrator(self, lang: str) -> Narrator:
        return self.chronicle(lang).narrator

    def table(self, lang: str) -> Json:
        """What anyone may know of the table and those who are at it."""
        return {**self._shared.identity(lang), **self._presence()}

    async def prepare(self, view: Json) -> None:
        """Word, a little at a time, the lines that publishing this view will send."""
        for lang in self._languages():
            await self.chronicle(lang).prepare(view)

    def publish(self, public: Json, *, people: bool = False) -> None:
        """Send everyone what changed. `people` says that the seating or the viewers did too."""
        if people:
            self._follow_seating()
        public["table"] = self._presence()
        shared = changes(self._public, public) if self.viewers else []
        log_from = min(self._log_length, self._match.log_length)
        grown = self._log_length != self._match.log_length
        refresh = people or public["view"]["round"] != self._public.get("view", {}).get("round")
        self._public = public
        self._log_length = self._match.log_length
        self._prompts.clear()
        for chronicle in self._chronicles.values():
            chronicle.cut(self._log_length)
        if any(_covers_a_hand(path) for path, _value in shared):
            for viewer in self.viewers:
                viewer.told.clear()
        head = to_json(shared)[1:-1]
        logs = {lang: self.chronicle(lang).lines(log_from) for lang in self._languages()}
        for viewer in self.viewers:
            if self._waiting(viewer) is not None:
                self._turn_to(viewer, None)
            own = to_json(self._news(viewer, log_from, refresh))[1:-1]
            if head or own or grown:
                viewer.send_with_log(_patch(head, own, log_from), logs[viewer.lang])
        if self._names != self._seating.names():
            self._rename()

    def greet(self, viewer: Viewer, chat: list[Json]) -> None:
        """Send a page its whole document."""
        viewer.told.clear()
        seats = [seat.copy() for seat in self.view["seats"]]
        view = {**self.view, "seats": seats}
        doc = {**self._public, "table": self.table(viewer.lang), "view": view}
        for path, value in self._news(viewer, 0, True):
            target: Any = doc
            for key in path[:-1]:
                target = target[key]
            target[path[-1]] = value
        parts = self._shared.reference(viewer.lang), to_json(doc)[1:-1]
        viewer.send_with_log(
            b'"type":"state","build":"%b","doc":{%b,%b},"chat":%b'
            % (BUILD.encode(), *parts, to_json(chat)),
            self.chronicle(viewer.lang).lines(0),
        )

    def show(self, viewer: Viewer, seat: int | None) -> None:
        """Show a page the hand of one of its seats, or of none."""
        self._turn_to(viewer, seat)
        own = to_json(self._news(viewer, self._log_length, False))[1:-1]
        viewer.send_with_log(_patch(b"", own, self._log_length), [])

    def restate(self, viewer: Viewer) -> None:
        """Send a page the present view, though it should have it."""
        viewer.told.clear()
        head = to_json([(("n",), self._public["n"]), (("view",), self.view)])[1:-1]
        own = to_json(self._news(viewer, 0, True))[1:-1]
        viewer.send_with_log(_patch(head, own, self._log_length), [])

    def tell_presence(self, but: Viewer | None = None) -> None:
        presence = self._presence()
        shared = changes(self._public["table"], presence, ("table",))
        self._public["table"] = presence
        if shared:
            message = _patch(to_json(shared)[1:-1], b"", self._log_length)
            for viewer in self.viewers:
                if viewer is not but:
                    viewer.send_with_log(message, [])

    def _view(self) -> Json:
        return self.view

    def _languages(self) -> set[str]:
        return {viewer.lang for viewer in self.viewers}

    def _new_narrator(self, lang: str) -> Narrator:
        return Narrator(self._shared.game, lang, self._seating.names())

    def _follow_seating(self) -> None:
        """Seats and the host's role may have changed hands, and names may have changed."""
        for viewer in self.viewers:
            if viewer.sit(self._seating):
                self.restate(viewer)
        if self._names != self._seating.names():
            for lang, chronicle in self._chronicles.items():
                chronicle.narrator = self._new_narrator(lang)
            for viewer in self.viewers:
                viewer.told.clear()

    def _rename(self) -> None:
        """The latest lines are corrected at once, and the rest while other tables play on."""
        self._names = self._seating.names()
        if self._rewording is not None:
            self._rewording.cancel()
        later = []
        for lang, chronicle in self._chronicles.items():
            for start in chronicle.chunks()[:2]:
                self._reword(lang, start)
            later += [(lang, start) for start in chronicle.chunks()[2:]]
        self._rewording = asyncio.create_task(self._reword_all(later))

    async def _reword_all(self, chunks: list[tuple[str, int]]) -> None:
        for lang, start in chunks:
            await asyncio.sleep(0.002)
            self._reword(lang, start)

    def _reword(self, lang: str, start: int) -> None:
        if message := self._chronicles[lang].reword(start):
            for viewer in self.viewers:
                if viewer.lang == lang:
                    viewer.send(message)

    def _waiting(self, viewer: Viewer) -> int | None:
        player = self.view["player"]
        if player != viewer.shown and player in viewer.held:
            return int(player) if self._seating.seats[player].level is None else None
        return None

    def _turn_to(self, viewer: Viewer, seat: int | None) -> None:
        if seat != viewer.shown:
            viewer.shown = seat
            viewer.told.clear()

    def _news(self, viewer: Viewer, log_from: int, refresh: bool) -> list[Change]:
        """The entries of a page's own that differ from what it was last told."""
        told = viewer.told
        own = self._seat_entries(viewer, log_from if told else 0)
        if refresh or not told:
            own["you",] = self._you(viewer)
        if not told:
            for number in viewer.held:  # Takes back the hand that a shared screen last showed
                hand = self._public["view"]["seats"][number]["hand"]
                own.setdefault(("view", "seats", number, "hand"), hand)
        news = [(path, value) for path, value in own.items() if told.get(path, UNTOLD) != value]
        told.update(news)
        return news

    def _seat_entries(self, viewer: Viewer, log_from: int) -> dict[Path, Any]:
        match, seat = self._match, viewer.shown
        narrator = self.narrator(viewer.lang)
        can_undo = self._seating.undoer(match, viewer.held) is not None
        own: dict[Path, Any] = {
            ("view", "seat"): seat,
            ("view", "actions"): [],
            ("view", "unavailable"): [],
            ("waiting",): self._waiting(viewer),
            ("undo",): can_undo,
            ("since",): 0,
            ("tells",): False,
            ("secrets",): {},
        }
        if seat is not None:
            private = match.state.private(seat)
            own["view", "seats", seat, "hand"] = private["hand"]
            own["since",] = match.seen_by(seat)
            kept = viewer.told.get(("secrets",), {})
            own["secrets",] = {
                **{index: text for index, text in kept.items() if int(index) < log_from},
                **self.chronicle(viewer.lang).secrets(seat, log_from),
            }
            sitter = self._seating.seats[seat]
            is_due = seat == self.view["player"] and sitter.level is None
            if is_due and not standing.is_setting_up(sitter, match.state):
                view = _seen_from(self._public["view"], seat, private)
                labels = Labels(narrator, view)
                own["view", "actions"] = labels.actions()
                own["view", "unavailable"] = labels.unavailable()
                own["prompt",], own["speech",] = labels.prompt(), narrator.speech(view)
                own["tells",] = match.state.reads_hands()
                return own
        if viewer.lang not in self._prompts:
            prompt = Labels(narrator, self.view).prompt()
            self._prompts[viewer.lang] = prompt, narrator.speech(self.view)
        own["prompt",], own["speech",] = self._prompts[viewer.lang]
        return own

    def _you(self, viewer: Viewer) -> Json:
        seats = self._seating.seats
        answers = []
        if viewer.shown is not None:
            with speaking(viewer.lang):
                answers = standing.offered(
                    self._shared.game, seats[viewer.shown], self.view["round"]
                )
        return {
            "host": viewer.host,
            "held": viewer.held,
            "creator": self._seating.is_creator(viewer.tokens),
            "invite": self._seating.invite if viewer.host else None,
            "tokens": {str(seat): seats[seat].token for seat in viewer.held},
            "standing": answers,
        }


def _seen_from(public: Json, seat: int, private: Json) -> Json:
    seats = public["seats"].copy()
    seats[seat] = {**seats[seat], "hand": private["hand"]}
    offers = {"actions": private["actions"], "unavailable": private["unavailable"]}
    return {**public, "seat": seat, "seats": seats, **offers}


def _covers_a_hand(path: Path) -> bool:
    """Whether a public assignment would overwrite an entry that is a page's own."""
    return path == ("view",) or (len(path) < 4 and path[:2] == ("view", "seats"))


def _patch(shared: bytes, own: bytes, log_from: int) -> bytes:
    comma = b"," if shared and own else b""
    return b'"type":"patch","set":[%b%b%b],"log_from":%d' % (shared, comma, own, log_from)

"""Tells each page at a table what has changed for it.

A page's document is a public part, worked out once for everyone, plus the few entries that are its
own. Those are built from its seat's view alone, so nothing has to be blanked out.
"""

from typing import Any

from pydantic_core import to_json

from bourgade.core.game import Json
from bourgade.locale import speaking
from bourgade.match import Match
from bourgade.web.tables import standing, wording
from bourgade.web.tables.patch import Change, Path, changes
from bourgade.web.tables.seating import Seating
from bourgade.web.tables.shared_game import SharedGame, local_name
from bourgade.web.tables.viewer import Viewer
from bourgade.words import Narrator

UNTOLD = object()


class Audience:
    """The pages that are connected to one table."""

    def __init__(self, table_id: str, shared: SharedGame, match: Match, seating: Seating) -> None:
        self.viewers: list[Viewer] = []
        self._id = table_id
        self._shared = shared
        self._match = match
        self._seating = seating
        self._public: Json = {}  # As the pages have it
        self._log_length = 0
        self._narrators: dict[str, Narrator] = {}
        self._prompts: dict[str, tuple[str, str | None]] = {}  # For those who do not decide

    def narrator(self, lang: str) -> Narrator:
        if lang not in self._narrators:
            self._narrators[lang] = Narrator(self._shared.game, lang, self._seating.names())
        return self._narrators[lang]

    def table(self, lang: str) -> Json:
        """What anyone may know of the table and those who are at it."""
        game = self._shared.game
        fixed = {"id": self._id, "rules": game.rules, "tag": self._seating.tag}
        return {**fixed, "name": local_name(game.scenario["name"], lang), **self._presence()}

    def publish(self, public: Json, *, people: bool = False) -> None:
        """Send everyone what changed. `people` says that the seating or the viewers did too."""
        public["table"] = self._presence() if people or not self._public else self._public["table"]
        shared = changes(self._public, public) if self.viewers else []
        log_from = min(self._log_length, self._match.log_length)
        grown = self._log_length != self._match.log_length
        refresh = people or public["view"]["round"] != self._public.get("view", {}).get("round")
        self._public = public
        self._log_length = self._match.log_length
        self._prompts.clear()
        if not self.viewers:
            return
        if any(_covers_a_hand(path) for path, _value in shared):
            for viewer in self.viewers:
                viewer.told.clear()
        events = self._match.events(None, log_from)
        head = to_json(shared)[1:-1]
        logs: dict[str, bytes] = {}
        for viewer in self.viewers:
            if viewer.lang not in logs:
                logs[viewer.lang] = to_json(wording.log_lines(self.narrator(viewer.lang), events))
            if self._waiting(viewer) is not None:
                self._turn_to(viewer, None)
            own = to_json(self._news(viewer, log_from, refresh))[1:-1]
            if head or own or grown:
                viewer.send(_patch(head, own, log_from, logs[viewer.lang]))

    def greet(self, viewer: Viewer, chat: list[Json]) -> None:
        """Send a page its whole document."""
        viewer.told.clear()
        view = self._public["view"]
        seats = [seat.copy() for seat in view["seats"]]
        doc = {**self._public, "table": self.table(viewer.lang), "view": {**view, "seats": seats}}
        for path, value in self._news(viewer, 0, True):
            target: Any = doc
            for key in path[:-1]:
                target = target[key]
            target[path[-1]] = value
        log = wording.log_lines(self.narrator(viewer.lang), self._match.events(None))
        viewer.send(
            b'{"type":"state","doc":{%b,%b},"log":%b,"chat":%b}'
            % (
                self._shared.reference(viewer.lang),
                to_json(doc)[1:-1],
                to_json(log),
                to_json(chat),
            )
        )

    def enter(self, viewer: Viewer, chat: list[Json]) -> None:
        others = self.viewers.copy()
        self.viewers.append(viewer)
        self._tell_presence(others)
        self.greet(viewer, chat)

    def leave(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self._tell_presence(self.viewers)

    def rename(self, chat: list[Json]) -> None:
        """Word everything again, since a name has changed."""
        self._narrators.clear()
        self._prompts.clear()
        for viewer in self.viewers:
            self.greet(viewer, chat)

    def show(self, viewer: Viewer, seat: int | None) -> None:
        """Show a page the hand of one of its seats, or of none."""
        self._turn_to(viewer, seat)
        own = to_json(self._news(viewer, self._log_length, False))[1:-1]
        viewer.send(_patch(b"", own, self._log_length, b"[]"))

    def restate(self, viewer: Viewer) -> None:
        """Send a page the present view, though it should have it."""
        viewer.told.clear()
        head = to_json([(("n",), self._public["n"]), (("view",), self._public["view"])])[1:-1]
        own = to_json(self._news(viewer, 0, True))[1:-1]
        viewer.send(_patch(head, own, self._log_length, b"[]"))

    def _presence(self) -> Json:
        online = {seat for viewer in self.viewers for seat in viewer.held}
        return {
            "seats": [seat.public(n in online) for n, seat in enumerate(self._seating.seats)],
            "spectators": sum(not viewer.held for viewer in self.viewers),
        }

    def _tell_presence(self, viewers: list[Viewer]) -> None:
        presence = self._presence()
        shared = changes(self._public["table"], presence, ("table",))
        self._public["table"] = presence
        if shared:
            message = _patch(to_json(shared)[1:-1], b"", self._log_length, b"[]")
            for viewer in viewers:
                viewer.send(message)

    def _waiting(self, viewer: Viewer) -> int | None:
        player = self._match.state.player
        if player != viewer.shown and player in viewer.held:
            return player if self._seating.seats[player].level is None else None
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
            ("secrets",): {},
        }
        if seat is not None:
            private = match.state.private(seat)
            own["view", "seats", seat, "hand"] = private["hand"]
            own["since",] = match.seen_by(seat)
            kept = viewer.told.get(("secrets",), {})
            own["secrets",] = {
                **{index: text for index, text in kept.items() if int(index) < log_from},
                **wording.secret_lines(narrator, match.secret_events(seat, log_from)),
            }
            if seat == match.state.player and self._seating.seats[seat].level is None:
                view = _seen_from(self._public["view"], seat, private)
                own["view", "actions"] = wording.labelled_actions(narrator, view)
                own["view", "unavailable"] = wording.labelled_unavailable(narrator, view)
                own["prompt",], own["speech",] = narrator.prompt(view), narrator.speech(view)
                return own
        if viewer.lang not in self._prompts:
            view = self._public["view"]
            self._prompts[viewer.lang] = narrator.prompt(view), narrator.speech(view)
        own["prompt",], own["speech",] = self._prompts[viewer.lang]
        return own

    def _you(self, viewer: Viewer) -> Json:
        seats = self._seating.seats
        answers = []
        if viewer.shown is not None:
            with speaking(viewer.lang):
                answers = standing.offered(
                    self._shared.game.rules, seats[viewer.shown], self._public["view"]["round"]
                )
        return {
            "host": viewer.host,
            "held": viewer.held,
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


def _patch(shared: bytes, own: bytes, log_from: int, log: bytes) -> bytes:
    comma = b"," if shared and own else b""
    return b'{"type":"patch","set":[%b%b%b],"log_from":%d,"log":%b}' % (
        shared,
        comma,
        own,
        log_from,
        log,
    )

"""Who may change who plays, so that no one person's absence can stop a table."""

import time
from typing import TYPE_CHECKING, Final

from bourgade.locale import Domain
from bourgade.match.names import MAX_NAME, apart_from, one_line
from bourgade.web.refusal import Refusal
from bourgade.web.tables.seating import Happening, Note, Patience, Seat, is_among, new_token
from bourgade.web.tables.viewer import Viewer

if TYPE_CHECKING:
    from bourgade.web.tables.table import Table

_ = Domain("server").gettext

STAND_IN: Final = "normal"
MOST_NOTES: Final = 200


class Hosting:
    """Each method checks first, and then makes one stored change to the table."""

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._seating = table.seating

    def join(self, invite: str, name: str, wanted: int | None, tokens: list[str]) -> int:
        """Give an open seat to someone who was invited. One who has a seat gets that one."""
        seating = self._seating
        if held := [n for n in seating.held(tokens) if seating.seats[n].kind == "friend"]:
            return held[0]
        if not is_among(seating.invite, [invite]):
            raise Refusal("forbidden", _("This invitation is no longer valid. Ask for a new one."))
        self._while_it_lasts()
        free = [number for number, seat in enumerate(seating.seats) if seat.is_open]
        if not free:
            raise Refusal("conflict", _("Every seat is taken. The host can free one for you."))
        if wanted is not None and wanted not in free:
            raise Refusal("conflict", _("That seat is not free."))
        number = free[0] if wanted is None else wanted
        seat = seating.seats[number]
        name = self._checked_name(number, name or seat.name)
        with self._table.reseating():
            seat.name, seat.token, seat.level, seat.cause = name, new_token(), None, None
            seat.gone_since = time.time()
            self._note("joined", number)
        return number

    def rename(self, number: int, name: str) -> None:
        name = self._checked_name(number, name)
        with self._table.reseating():
            self._seating.seats[number].name = name

    def hand_over(self, viewer: Viewer, number: int, level: str | None) -> None:
        """Let a bot play a seat or, with None, give it back to its player."""
        seat = self._seat(number)
        if level is None and (seat.kind == "bot" or seat.has_resigned):
            raise Refusal("invalid", _("That seat has no player to go back to."))
        is_own, is_overdue = number in viewer.held, number in self._table.absence.overdue()
        if not (is_own or (is_overdue and level and self._plays(viewer))):
            self._must_host(viewer)
        with self._table.reseating():
            self._succeed(viewer)
            if (level is None) != (seat.level is None):
                cause: Happening = "left" if is_own else "away" if is_overdue else "bot"
                seat.cause = cause if level else None
                self._note(seat.cause or "back", number, viewer)
            seat.level = level
            self._pass_role_on()

    def welcome_back(self, viewer: Viewer) -> None:
        """One who was away takes their seat back by returning."""
        for number in viewer.held:
            if self._seating.seats[number].cause == "away" and not self._table.is_over:
                self.hand_over(viewer, number, None)

    def resign(self, number: int) -> None:
        """A bot plays on for the others. With no other person left, or no rival, the game ends."""
        seat, table = self._seat(number), self._table
        if seat.has_resigned:
            return
        with table.reseating():
            seat.level, seat.cause = seat.level or STAND_IN, "resigned"
            self._note("resigned", number)
            self._pass_role_on()
            seats, teams, scores = self._seating.seats, table.match.game.teams, table.scores()
            left = [n for n, each in enumerate(seats) if not each.has_resigned]
            if len({teams[n] for n in left}) < 2 or all(seats[n].kind == "bot" for n in left):
                best = {teams[n] for n in left if scores[n] == max(scores[m] for m in left)}
                self._seating.conceded_to = [n for n in left if teams[n] in best]

    def free(self, viewer: Viewer, number: int) -> None:
        """Take a seat from whoever holds it, for the invitation to give again."""
        seat, seating = self._seat(number), self._seating
        self._must_host(viewer)
        if seat.token is None or seat.has_resigned or viewer.held == [number]:
            raise Refusal("invalid", _("That seat cannot be freed."))
        with self._table.reseating():
            self._succeed(viewer)
            if not any(each.is_open for each in seating.seats):
                seating.invite = new_token()  # Those who had the last one must not see this hand.
            seat.kind, seat.token, seat.standing = "friend", None, {}
            seat.gone_since = time.time()
            self._note("freed", number, viewer)

    def set_patience(self, viewer: Viewer, seconds: Patience) -> None:
        self._must_host(viewer)
        with self._table.reseating():
            self._succeed(viewer)
            self._seating.patience = seconds

    def claim(self, viewer: Viewer) -> None:
        """Become the host, in place of one who has been away too long."""
        self._must_host(viewer)
        with self._table.reseating():
            self._succeed(viewer)

    def link_rematch(self, viewer: Viewer, table_id: str) -> None:
        with self._table.reseating():
            self._seating.rematch = table_id
            self._note("rematch", viewer.held[0] if viewer.held else 0)

    def _seat(self, number: int) -> Seat:
        self._while_it_lasts()
        if number >= len(self._seating.seats):
            raise Refusal("invalid", _("There is no such seat."))
        return self._seating.seats[number]

    def _while_it_lasts(self) -> None:
        if self._table.is_over:
            raise Refusal("conflict", _("This game is over."))

    def _checked_name(self, number: int, typed: str) -> str:
        name = one_line(one_line(typed)[:MAX_NAME])
        if not name:
            raise Refusal("invalid", _("A name needs at least one character that can be seen."))
        return apart_from(name, [n for at, n in enumerate(self._seating.names()) if at != number])

    def _plays(self, viewer: Viewer) -> list[int]:
        return [number for number in viewer.held if not self._seating.seats[number].has_resigned]

    def _may_succeed(self, viewer: Viewer) -> bool:
        return not viewer.host and bool(self._plays(viewer)) and self._table.absence.host_is_lost()

    def _must_host(self, viewer: Viewer) -> None:
        if not viewer.host and not self._may_succeed(viewer):
            raise Refusal("forbidden", _("Only the host can do that."))

    def _succeed(self, viewer: Viewer) -> None:
        if self._may_succeed(viewer):
            self._crown(self._plays(viewer)[0])

    def _pass_role_on(self) -> None:
        """From a host who has left or resigned, to a player who is here, or else to any."""
        seats, hosts = self._seating.seats, self._seating.host_seats()
        if hosts and all(seats[number].cause in ("left", "resigned") for number in hosts):
            heirs = [n for n, seat in enumerate(seats) if seat.token and seat.level is None]
            if heirs:
                self._crown(min(heirs, key=lambda n: seats[n].gone_since is not None))

    def _crown(self, number: int) -> None:
        self._seating.host_seat = number
        self._note("host", number)

    def _note(self, what: Happening, number: int, by: Viewer | None = None) -> None:
        seating, at = self._seating, self._table.match.log_length
        author = seating.seats[by.held[0]].name if by and by.held else ""
        note = Note(at=at, what=what, seat=number, name=seating.seats[number].name, by=author)
        seating.notes = [*seating.notes, note][-MOST_NOTES:]

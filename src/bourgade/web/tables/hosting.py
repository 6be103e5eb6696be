"""Who may change who plays, so that no one person's absence can stop a table."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import TYPE_CHECKING, Final

from bourgade.match.names import MAX_NAME, apart_from, one_line
from bourgade.text.locale import Domain
from bourgade.web.refusal import Refusal
from bourgade.web.tables.concession import conceded_to
from bourgade.web.tables.seating import (
    STAND_IN,
    Happening,
    Note,
    Patience,
    Seat,
    is_among,
    new_token,
)
from bourgade.web.tables.viewer import Viewer

if TYPE_CHECKING:
    from bourgade.web.tables.table import Table

_ = Domain("server").gettext

MOST_NOTES: Final = 200
MOST_INPUTS: Final = 32


class Hosting:
    """Each method checks first, and then makes one stored change to the table."""

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._seating = table.seating

    def has_done(self, key: str | None) -> bool:
        """Whether a request was carried out already, and only its answer was lost."""
        return key in self._seating.inputs

    @contextmanager
    def doing(self, key: str | None) -> Iterator[None]:
        """Store a request's key with the change that the block makes."""
        seating, before = self._seating, self._seating.inputs
        if key is not None:
            seating.inputs = [*before, key][-MOST_INPUTS:]
        try:
            yield
        except Refusal:
            seating.inputs = before
            raise

    def open_seats(self, invite: str) -> list[int]:
        """The seats that an invitation can give. If there is none, the refusal says why."""
        if not is_among(self._seating.invite, [invite]):
            raise Refusal("forbidden", _("This invitation is no longer valid. Ask for a new one."))
        self._while_it_lasts()
        free = [number for number, seat in enumerate(self._seating.seats) if seat.is_open]
        if not free:
            raise Refusal("conflict", _("Every seat is taken. The host can free one for you."))
        return free

    def join(
        self, invite: str, name: str, wanted: int | None, tokens: list[str], token: str
    ) -> int:
        """Give an open seat to someone who was invited. One who has taken a seat gets that one.

        `token` will hold the seat. A page makes it and keeps it first, so a lost answer is no loss.
        """
        seating = self._seating
        for number, seat in enumerate(seating.seats):
            if seat.token and is_among(seat.token, [*tokens, token]):
                return number
        free = self.open_seats(invite)
        if wanted is not None and wanted not in free:
            raise Refusal("conflict", _("That seat is not free."))
        number = free[0] if wanted is None else wanted
        seat = seating.seats[number]
        name = self._checked_name(number, name or seat.name)
        is_creators = seating.is_creator(tokens) and not seating.held(tokens)
        with self._table.reseating():
            seat.name, seat.token, seat.level, seat.cause = name, token, None, None
            self._changed_hands(number)
            self._note("joined", number)
            if is_creators:
                seat.kind = "here"
                self._give_role_back(number)
            self._pass_role_on()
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
        stands_in = is_overdue and level and self._plays(viewer)
        if level and seat.cause == "away" and not viewer.host and self._plays(viewer):
            return  # Another player asked first.
        if not is_own and not stands_in:
            self._must_host(viewer)
        with self._table.reseating():
            if (level is None) != (seat.level is None):
                cause: Happening = "left" if is_own else "away" if is_overdue else "bot"
                seat.cause = cause if level else None
                self._note(seat.cause or "back", number, viewer)
                if level is None and is_own and seat.kind == "here":
                    self._give_role_back(number)
            seat.level = level
            self._pass_role_on()

    def agree(self, viewer: Viewer, number: int) -> None:
        """Agree to go on without a player. Once all the others have, a bot plays the seat."""
        seat, wait, absence = self._seat(number), self._seating.wait, self._table.absence
        if not self._plays(viewer):
            raise Refusal("forbidden", _("You do not hold that seat."))
        if seat.level is not None:
            return
        if wait is None or wait.seat != number or absence.vote() is None:
            raise Refusal("conflict", _("The table is not waiting for an absent player there."))
        with self._table.reseating():
            wait.agreed = sorted({*wait.agreed, *self._plays(viewer)})
            if (vote := absence.vote()) and not vote["missing"]:
                seat.level, seat.cause = STAND_IN, "away"
                self._note("agreed", number)

    def welcome_back(self, viewer: Viewer) -> None:
        """One who was away takes their seat back by opening the table."""
        for number in viewer.held:
            if self._seating.seats[number].cause == "away" and not self._table.is_over:
                self.hand_over(viewer, number, None)

    def resign(self, number: int) -> None:
        """A bot plays on for the others. With no other person left, or no rival, the game ends."""
        seat, table = self._seat(number), self._table
        if seat.has_resigned:
            return
        with table.reseating():
            seat.resign()
            self._note("resigned", number)
            self._seating.conceded_to = conceded_to(table.match, self._seating.seats)
            self._pass_role_on()

    def free(self, viewer: Viewer, number: int) -> None:
        """Take a seat from whoever holds it, for the invitation to give again."""
        seat, seating = self._seat(number), self._seating
        self._must_host(viewer)
        if seat.is_open:
            return
        if seat.token is None or seat.has_resigned or viewer.held == [number]:
            raise Refusal("invalid", _("That seat cannot be freed."))
        if not seating.is_creator(viewer.tokens) and number not in self._table.absence.overdue():
            message = _("You can free only the seat of a player whose decision is overdue.")
            raise Refusal("forbidden", message)
        with self._table.reseating():
            if not any(each.is_open for each in seating.seats):
                seating.invite = new_token()  # Those who had the last one must not see this hand.
            seat.kind, seat.token, seat.standing = "friend", None, {}
            if seating.host_seat == number:
                seating.host_seat = None
            self._changed_hands(number)
            self._note("freed", number, viewer)

    def set_patience(self, viewer: Viewer, seconds: Patience) -> None:
        """One who has claimed the role may not shorten it, and so make the others overdue."""
        seating = self._seating
        self._must_host(viewer)
        is_shorter = (seconds or inf) < (seating.patience or inf)
        if is_shorter and seating.role_is_claimed and not seating.is_creator(viewer.tokens):
            raise Refusal("forbidden", _("Only the table’s creator can shorten the wait."))
        with self._table.reseating():
            seating.patience = seconds

    def claim(self, viewer: Viewer) -> None:
        """Become a host, beside one who has kept the table waiting too long."""
        if viewer.host:
            return
        if not self._plays(viewer) or not self._table.absence.host_is_lost():
            raise Refusal("forbidden", _("The host is not keeping the table waiting."))
        with self._table.reseating():
            self._crown(self._plays(viewer)[0])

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

    def _must_host(self, viewer: Viewer) -> None:
        if not viewer.host:
            raise Refusal("forbidden", _("Only the host can do that."))

    def _changed_hands(self, number: int) -> None:
        """Whoever has the seat next has kept nobody waiting, and has agreed to nothing."""
        seating = self._seating
        seating.seats[number].gone_since = time.time()
        if seating.wait and seating.wait.seat == number:
            seating.wait = None
        elif seating.wait and number in seating.wait.agreed:
            seating.wait.agreed.remove(number)

    def _pass_role_on(self) -> None:
        """From a host who has left or resigned, to a player who is here, or else to any."""
        seats = self._seating.seats
        heirs = [number for number, seat in enumerate(seats) if seat.is_played_by_a_person]
        if heirs and self._seating.have_gone(self._seating.host_seats()):
            self._crown(min(heirs, key=lambda n: seats[n].gone_since is not None))

    def _give_role_back(self, number: int) -> None:
        """The creator is back in this seat, and needs no one to stand in as the host."""
        if self._seating.host_seat is not None:
            self._seating.host_seat = None
            self._note("host", number)

    def _crown(self, number: int) -> None:
        self._seating.host_seat = number
        if self._seating.conceded_to is None:
            self._note("host", number)

    def _note(self, what: Happening, number: int, by: Viewer | None = None) -> None:
        seating, at = self._seating, self._table.match.log_length
        author = seating.seats[by.held[0]].name if by and by.held else ""
        note = Note(at=at, what=what, seat=number, name=seating.seats[number].name, by=author)
        seating.notes = [*seating.notes, note][-MOST_NOTES:]

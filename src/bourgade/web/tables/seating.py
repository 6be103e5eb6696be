"""Who sits at a table, the tokens that prove it, and what else is stored beside the steps.

All of it is one JSON value in the database, so a new field needs a default for the older tables.
"""

import secrets
import time
from typing import Annotated, Final, Literal, Self

from pydantic import BaseModel, Field, model_validator

from bourgade.core.game import Json
from bourgade.match import Match
from bourgade.match.names import MAX_NAME, distinct, one_line
from bourgade.text.locale import Domain

_ = Domain("server").gettext

Kind = Literal["here", "friend", "bot"]
Happening = Literal[
    "bot", "away", "agreed", "left", "resigned", "back", "freed", "joined", "host", "rematch"
]
Patience = Annotated[int, Field(ge=1, le=365 * 86_400)] | None  # In seconds.

BOT_NAMES: Final = ("Aldric", "Mahaut", "Gauvain", "Isaut")
STAND_IN: Final = "normal"
SLOW_PATIENCE: Final = 3 * 86_400


def new_token() -> str:
    """128 bits from the system's generator."""
    return secrets.token_urlsafe(16)


def is_among(token: str, tokens: list[str]) -> bool:
    """Whether a token was offered, in a time that tells nothing of it."""
    return any(secrets.compare_digest(token.encode(), other.encode()) for other in tokens)


# A constraint also makes pydantic refuse half of a surrogate pair, which could not be stored.
Short = Annotated[str, Field(max_length=200)]


class Seat(BaseModel):
    kind: Kind
    name: str
    level: str | None = None  # A bot plays the seat while this is set...
    cause: Happening | None = None  # ...and this is why, in a person's seat.
    token: str | None = None  # None for a bot, and until a friend has come
    standing: dict[str, int | None] = Field(default_factory=dict)  # For one round, or for all
    gone_since: float | None = None  # When its last page closed. None while one is open.

    @classmethod
    def new(cls, number: int, kind: Kind, name: str, level: str) -> "Seat":
        name = one_line(name)[:MAX_NAME]
        if kind == "bot":
            return cls(kind=kind, name=name or BOT_NAMES[number % len(BOT_NAMES)], level=level)
        name = name or _("Player {number}").format(number=number + 1)
        token = new_token() if kind == "here" else None
        return cls(kind=kind, name=name, token=token, gone_since=time.time())

    @property
    def is_open(self) -> bool:
        return self.kind == "friend" and self.token is None

    @property
    def has_resigned(self) -> bool:
        return self.cause == "resigned"

    @property
    def is_played_by_a_person(self) -> bool:
        return self.token is not None and self.level is None

    def resign(self) -> None:
        self.level, self.cause = self.level or STAND_IN, "resigned"

    def public(self, online: bool) -> Json:
        return {
            "name": self.name,
            "kind": self.kind,
            "level": self.level,
            "open": self.is_open,
            "online": online,
            "resigned": self.has_resigned,
        }


class Note(BaseModel):
    """A change of who plays, which the log shows before the event of index `at`."""

    at: int
    what: Happening
    seat: int
    name: str
    by: str = ""


class Wait(BaseModel):
    """The person whose decision the table is waiting for."""

    seat: int
    since: float = Field(default_factory=lambda: time.time())
    agreed: list[int] = Field(default_factory=list)  # The seats that would go on without them
    notified: bool = False  # Whether its turn notice has gone out


class Script(BaseModel):
    """A lesson's dice and opponents: two queues of steps, each played when it is legal."""

    chance: list[Short] = Field(default_factory=list, max_length=1000)
    bots: list[Short] = Field(default_factory=list, max_length=1000)


class Seating(BaseModel):
    seats: list[Seat]
    host: str = Field(default_factory=new_token)  # The creator's token.
    host_seat: int | None = None  # Its holder is a host too, while the creator is away or gone.
    host_gone_since: float | None = None
    invite: str = Field(default_factory=new_token)
    patience: Patience = SLOW_PATIENCE
    wait: Wait | None = None
    inputs: list[str] = Field(default_factory=list)  # The keys of the latest changes of seats
    notes: list[Note] = Field(default_factory=list)
    conceded_to: list[int] | None = None  # The winners, if resigning has ended the game.
    rematch: str | None = None  # The id of the table that follows this one.
    tag: str | None = None
    head_start: bool = False  # Whether it began in the middle of another game
    inherited: int = 0  # The steps that others played, before its players sat down
    script: Script = Field(default_factory=Script)
    rewound: int = 0  # Added to the count of steps, so that no state's number comes twice

    @model_validator(mode="after")
    def _tell_names_apart(self) -> Self:
        for seat, name in zip(self.seats, distinct(self.names()), strict=True):
            seat.name = name
        return self

    def is_creator(self, tokens: list[str]) -> bool:
        return is_among(self.host, tokens)

    def is_host(self, tokens: list[str]) -> bool:
        """No absence takes the role from the creator: only leaving or resigning does."""
        if self.host_seat is None:
            return self.is_creator(tokens)
        held = self.held(tokens)
        return self.host_seat in held or (self.is_creator(tokens) and not self.have_gone(held))

    def may_delete(self, tokens: list[str], *, is_over: bool) -> bool:
        """A game that others have a stake in is deleted by its creator alone, never by a guest.

        While it lasts, not even by a creator who has left it to them.
        """
        held, is_creator = self.held(tokens), self.is_creator(tokens)
        others = [seat for n, seat in enumerate(self.seats) if seat.token and n not in held]
        if all(seat.has_resigned for seat in others):
            return is_creator or self.is_host(tokens)
        return is_creator and (is_over or not self.have_gone(held))

    @property
    def role_is_claimed(self) -> bool:
        """Whether a guest is a host by asking, and not because the creator left it to them."""
        here = [number for number, seat in enumerate(self.seats) if seat.kind == "here"]
        return self.host_seat is not None and not self.have_gone(here)

    def have_gone(self, numbers: list[int]) -> bool:
        """Whether these are seats, all of which were left or resigned."""
        return bool(numbers) and all(self.seats[n].cause in ("left", "resigned") for n in numbers)

    def host_seats(self) -> list[int]:
        if self.host_seat is not None:
            return [self.host_seat]
        return [number for number, seat in enumerate(self.seats) if seat.kind == "here"]

    def held(self, tokens: list[str]) -> list[int]:
        """The seats that these tokens hold. The creator's holds those at the creator's screen."""
        creator = self.is_creator(tokens)
        return [
            number
            for number, seat in enumerate(self.seats)
            if (creator and seat.kind == "here") or (seat.token and is_among(seat.token, tokens))
        ]

    def has_others(self, held: list[int]) -> bool:
        """Whether anyone but the holder of these seats still has a seat in the game."""
        others = (seat for number, seat in enumerate(self.seats) if number not in held)
        return any(seat.token and not seat.has_resigned for seat in others)

    def undoer(self, match: Match, held: list[int]) -> int | None:
        """The one of these seats that may undo now."""
        for number in held:
            if match.can_undo(number) and self.seats[number].level is None:
                return number
        return None

    def read_resignations(self, match: Match) -> None:
        """For a new table, whose match may come from a record."""
        for number in match.resigned:
            seat = self.seats[number]
            seat.resign()
            self.notes.append(
                Note(at=match.log_length, what="resigned", seat=number, name=seat.name)
            )
        self.conceded_to = match.conceded_to

    def write_resignations(self, match: Match) -> None:
        """They are stored here, and the match needs them for its result and its record."""
        match.resigned = [number for number, seat in enumerate(self.seats) if seat.has_resigned]
        match.conceded_to = self.conceded_to

    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def again(self) -> "Seating":
        """The same people for a new game. Their tokens carry over, so each finds their seat."""
        now = time.time()
        seats = [
            seat if seat.kind == "bot" else Seat(**seat.model_dump(include=KEPT), gone_since=now)
            for seat in self.seats
        ]
        kept = self.model_dump(include={"host", "host_seat", "patience"})
        return Seating(seats=[seat.model_copy() for seat in seats], **kept)


KEPT: Final = {"kind", "name", "token"}

"""Who sits at a table, the tokens that prove it, and what else is stored beside the steps.

All of it is one JSON value in the database, so a new field needs a default for the older tables.
"""

import secrets
import time
from typing import Annotated, Final, Literal, Self

from pydantic import BaseModel, Field, model_validator

from bourgade.core.game import Json
from bourgade.locale import Domain
from bourgade.match import Match
from bourgade.match.names import MAX_NAME, distinct, one_line

_ = Domain("server").gettext

Kind = Literal["here", "friend", "bot"]
Happening = Literal["bot", "away", "left", "resigned", "back", "freed", "joined", "host", "rematch"]
Patience = Annotated[int, Field(ge=1, le=365 * 86_400)] | None  # In seconds.

BOT_NAMES: Final = ("Aldric", "Mahaut", "Gauvain", "Isaut")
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


class Script(BaseModel):
    """A lesson's dice and opponents: two queues of steps, each played when it is legal."""

    chance: list[Short] = Field(default_factory=list, max_length=1000)
    bots: list[Short] = Field(default_factory=list, max_length=1000)


class Seating(BaseModel):
    seats: list[Seat]
    host: str = Field(default_factory=new_token)  # The creator's token.
    host_seat: int | None = None  # Whoever holds this seat is the host, once the role has passed.
    host_gone_since: float | None = None
    invite: str = Field(default_factory=new_token)
    patience: Patience = SLOW_PATIENCE
    notes: list[Note] = Field(default_factory=list)
    conceded_to: list[int] | None = None  # The winners, if resigning has ended the game.
    rematch: str | None = None  # The id of the table that follows this one.
    tag: str | None = None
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
        if self.host_seat is None:
            return self.is_creator(tokens)
        return self.host_seat in self.held(tokens)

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

    def undoer(self, match: Match, held: list[int]) -> int | None:
        """The one of these seats that may undo now."""
        for number in held if self.conceded_to is None else ():
            if match.can_undo(number) and self.seats[number].level is None:
                return number
        return None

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

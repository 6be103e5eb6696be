"""Who sits at a table, the tokens that prove it, and what else is stored beside the steps."""

import secrets
import unicodedata
from typing import Annotated, Final, Literal

from pydantic import BaseModel, Field

from bourgade.core.game import Json
from bourgade.locale import Domain
from bourgade.match import Match

_ = Domain("server").gettext

Kind = Literal["here", "friend", "bot"]
Level = Literal["easy", "normal", "hard"]

MAX_NAME: Final = 24
BOT_NAMES: Final = ("Aldric", "Mahaut", "Gauvain", "Isaut")

# These would reorder the text that follows them on the page.
DIRECTION_MARKS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def new_token() -> str:
    """128 bits from the system's generator."""
    return secrets.token_urlsafe(16)


def one_line(text: str) -> str:
    """What a person typed, without control characters or runs of spaces."""
    spaced = " ".join(text.split())
    kept = [c for c in spaced if unicodedata.category(c) != "Cc" and c not in DIRECTION_MARKS]
    return "".join(kept).strip()


def is_among(token: str, tokens: list[str]) -> bool:
    """Whether a token was offered, in a time that tells nothing of it."""
    return any(secrets.compare_digest(token.encode(), other.encode()) for other in tokens)


# A constraint also makes pydantic refuse half of a surrogate pair, which could not be stored.
Short = Annotated[str, Field(max_length=200)]


class Seat(BaseModel):
    kind: Kind
    name: str
    level: Level | None = None  # A bot plays the seat while this is set.
    token: str | None = None  # None for a bot, and until a friend has come
    standing: dict[str, int | None] = Field(default_factory=dict)  # For one round, or for all

    @classmethod
    def new(cls, number: int, kind: Kind, name: str, level: Level) -> "Seat":
        name = one_line(name)[:MAX_NAME]
        if kind == "bot":
            return cls(kind=kind, name=name or BOT_NAMES[number % len(BOT_NAMES)], level=level)
        name = name or _("Player {number}").format(number=number + 1)
        return cls(kind=kind, name=name, token=new_token() if kind == "here" else None)

    @property
    def is_open(self) -> bool:
        return self.kind == "friend" and self.token is None

    def public(self, online: bool) -> Json:
        return {
            "name": self.name,
            "kind": self.kind,
            "level": self.level,
            "open": self.is_open,
            "online": online,
        }


class Script(BaseModel):
    """A lesson's dice and opponents: two queues of steps, each played when it is legal."""

    chance: list[Short] = Field(default_factory=list, max_length=1000)
    bots: list[Short] = Field(default_factory=list, max_length=1000)


class Seating(BaseModel):
    seats: list[Seat]
    host: str = Field(default_factory=new_token)
    invite: str = Field(default_factory=new_token)
    tag: str | None = None
    script: Script = Field(default_factory=Script)
    rewound: int = 0  # Added to the count of steps, so that no state's number comes twice

    def is_host(self, tokens: list[str]) -> bool:
        return is_among(self.host, tokens)

    def held(self, tokens: list[str]) -> list[int]:
        """The seats that these tokens hold. The host's holds those at the host's screen."""
        host = self.is_host(tokens)
        return [
            number
            for number, seat in enumerate(self.seats)
            if (host and seat.kind == "here") or (seat.token and is_among(seat.token, tokens))
        ]

    def undoer(self, match: Match, held: list[int]) -> int | None:
        """The one of these seats that may undo now."""
        for number in held:
            if match.can_undo(number) and self.seats[number].level is None:
                return number
        return None

    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

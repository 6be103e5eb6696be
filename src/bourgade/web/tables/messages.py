"""What a page may send on its socket."""

from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from bourgade.web.tables.seating import Patience, Short

LONGEST_PLAN: Final = 200

SeatNumber = Annotated[int, Field(ge=0, lt=100)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True)

    key: str | None = Field(None, max_length=32)  # With one, the page is told that it has arrived.


class Hello(Message):
    type: Literal["hello"]
    tokens: list[Short] = Field(default_factory=list, max_length=16)
    lang: str = "en"
    show: SeatNumber | None = None
    attended: bool = True  # False when a page connects by itself, with perhaps nobody there


class AboutState(Message):
    """It holds only for the state of number `n`."""

    n: int


class Act(AboutState):
    type: Literal["act"]
    action: int
    then: list[int] = Field(default_factory=list, max_length=LONGEST_PLAN)


class Undo(AboutState):
    type: Literal["undo"]


class AskOdds(AboutState):
    """Of the action that would be offered `after` some others."""

    type: Literal["odds"]
    action: int
    after: list[int] = Field(default_factory=list, max_length=LONGEST_PLAN)


class AskHint(AboutState):
    type: Literal["hint"]


class AskPlans(AboutState):
    type: Literal["plans"]
    leave: list[int] = Field(default_factory=list, max_length=64)
    order: Short | None = None
    free: bool = True


class Show(Message):
    type: Literal["show"]
    seat: SeatNumber | None


class Standing(Message):
    type: Literal["standing"]
    id: str
    value: Literal["off", "round", "always"]


class Chat(Message):
    type: Literal["chat"]
    text: str
    name: Short | None = None


class HandOver(Message):
    type: Literal["seat"]
    seat: SeatNumber
    level: Short | None


class Rename(Message):
    type: Literal["rename"]
    seat: SeatNumber
    name: Short


class AboutSeat(Message):
    type: Literal["free", "resign", "agree"]
    seat: SeatNumber


class SetPatience(Message):
    type: Literal["patience"]
    seconds: Patience


class Claim(Message):
    type: Literal["claim"]


class Plain(Message):
    type: Literal["ping", "goals", "rematch"]


Reseating = HandOver | Rename | AboutSeat | SetPatience | Claim
Request = Act | Undo | AskOdds | AskHint | AskPlans | Show | Standing | Chat | Reseating | Plain
REQUEST: Final[TypeAdapter[Request]] = TypeAdapter(Annotated[Request, Field(discriminator="type")])

"""The shape of a script. `script/grammar.py` says which keys go with which."""

from typing import Annotated, Literal

from pydantic import Field

from bourgade.schema import limits
from bourgade.schema.fields import (
    AnyUnit,
    Boon,
    Count,
    CounterId,
    Dice,
    GoodId,
    Had,
    Name,
    NewId,
    PieceId,
    Place,
    SideId,
    Sides,
    Table,
    UnitId,
)
from bourgade.schema.models import Gain
from bourgade.script.grammar import MOST_USES

Period = Literal["turn", "round", "game"]
Difficulty = Literal["easy", "normal", "hard"]
Round = Annotated[int, Field(ge=1, le=limits.MAX_ROUNDS)]
Goods = dict[GoodId, Gain]


class Condition(Table):
    """One of holds, units, pieces, has, counter and you_are. With no bound, it asks for 1."""

    holds: Place | None = Field(None, description="You have units there, and no rival has.")
    units: AnyUnit | None = Field(None, description='Your units of a kind, or "any", on the map.')
    pieces: PieceId | None = Field(None, description="The pieces of a kind on the map.")
    has: Had | None = Field(None, description='Your stock of a good, or your "points".')
    counter: CounterId | None = None
    you_are: SideId | None = None
    in_: Place | None = Field(None, alias="in")
    side: Sides | None = Field(None, description="Whose, if not yours.")
    at_least: Count | None = None
    at_most: Count | None = None


Conditions = Annotated[list[Condition], Field(max_length=limits.MAX_OPTIONS)]


class Effect(Table):
    """One thing that happens. It has one verb, such as score or deploy."""

    score: int | None = Field(None, ge=-limits.MAX_POINTS, le=limits.MAX_POINTS)
    gain: Goods | None = None
    spend: Goods | None = Field(
        None, description="A price in what is chosen; else lose as many as you have."
    )
    raise_: CounterId | None = Field(None, alias="raise")
    lower: CounterId | None = None
    deploy: UnitId | None = Field(None, description="Bring a unit from your reserve.")
    withdraw: AnyUnit | None = Field(None, description="One of your units leaves the map, unhurt.")
    wound: AnyUnit | None = Field(None, description="One of your units takes a Kill.")
    heal: AnyUnit | None = None
    grant: Boon | None = Field(None, description="Give your units a trait, for their fights.")
    place: PieceId | None = None
    remove: PieceId | None = None
    roll: Dice | None = Field(None, description="One die. Each face may have its effects.")
    choose: list["Effect"] | None = Field(None, min_length=2, max_length=limits.MAX_OPTIONS)
    say: Name | None = Field(None, description="A line for the log.")
    win: Sides | None = None
    lose: Sides | None = None
    end: bool | None = Field(None, description="End the game now, by its score.")
    do: list["Effect"] | None = Field(None, min_length=1, description="Several effects as one.")

    by: Gain | None = None
    count: int | None = Field(None, ge=1, le=limits.MAX_UNITS)
    all: bool = Field(False, description="Every one of them, in place of a count.")
    or_less: bool = Field(False, description="Whether a side that has less spends what it has.")
    to: AnyUnit | None = None
    until: Period | None = Field(None, description="The end of which; the turn by default.")
    in_: Place | None = Field(None, alias="in")
    for_each: Condition | None = None
    kill: list["Effect"] | None = None
    disrupt: list["Effect"] | None = None
    push: list["Effect"] | None = None
    shield: list["Effect"] | None = None
    blank: list["Effect"] | None = None
    trample: list["Effect"] | None = None
    otherwise: list["Effect"] | None = None
    side: Sides | None = Field(None, description="Whom it happens to, if not you.")
    if_: Conditions | None = Field(None, alias="if")
    unless: Conditions | None = None
    name: Name | None = Field(None, description="Of an option, on its button.")


class Target(Table):
    """The areas that can be aimed at. For the effects, the chosen one is "here"."""

    units: AnyUnit | None = None
    pieces: PieceId | None = None
    side: Sides | None = Field(None, description="Whose units, if not yours.")
    in_: Place | None = Field(None, alias="in")
    within: int = Field(0, ge=0, le=limits.MAX_RANK, description="Steps from the acting unit.")


class Rule(Table):
    """What events, actions and cards have in common."""

    name: Name | None = None
    text: Name | None = Field(None, description="Replaces the sentence that is made from it.")
    side: SideId | None = Field(None, description="The one side that it is for.")
    round: Round | None = None
    from_round: Round | None = None
    until_round: Round | None = None
    if_: Conditions | None = Field(None, alias="if")
    unless: Conditions | None = None
    uses: int | None = Field(None, ge=1, le=MOST_USES, description="At most, for each side.")
    per: Period | None = Field(None, description="What the uses are for; the game by default.")


class Listed(Rule):
    id: NewId
    difficulty: list[Difficulty] | None = Field(None, description="Those at which it applies.")
    in_: Place | None = Field(None, alias="in", description="Where the unit must be.")
    do: list[Effect] = Field(min_length=1)


class Event(Listed):
    when: Literal["start", "round", "turn", "camp", "end", "enter", "wound", "defeat", "fall"]
    unit: AnyUnit | None = Field(None, description="The unit that enters, is hit, or falls.")
    together: bool = Field(False, description="Whether units that enter together count as one.")


class Action(Listed):
    by: AnyUnit | None = Field(None, description="The units that can take it.")
    bonus: bool = Field(False, description="Whether the unit keeps its action.")
    cost: Goods | None = None
    target: Target | None = None


class Scripted(Rule):
    """What a card may add."""

    target: Target | None = None
    do: list[Effect] | None = None

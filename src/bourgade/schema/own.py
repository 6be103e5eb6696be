"""What format 2 adds to a Village scenario: things of the designer's own, and a script."""

from typing import Annotated, Generic

from pydantic import ConfigDict, Field

from bourgade.schema import limits
from bourgade.schema.fields import (
    AnyUnit,
    Boon,
    Count,
    GoodId,
    Name,
    NewCardId,
    NewId,
    NewUnitId,
    OwnContents,
    Place,
    Spot,
    Table,
    UnitId,
    short,
)
from bourgade.schema.models import Effect, Gain, Hands, Map, Scenario, Unit
from bourgade.schema.pictures import Picture
from bourgade.schema.script import Action, Condition, Difficulty, Event, Goods, Scripted

MOST = limits.MAX_ENTRIES


class Thing(Table):
    name: Name | None = None
    picture: Picture | None = None


class OwnZone(Thing):
    model_config = ConfigDict(json_schema_extra=short("areas"))

    areas: list[Spot] = Field(min_length=1, description="Areas, or whole hexes.")


class Counter(Thing):
    """A number that all sides share."""

    start: Count = 0


class OwnPiece(Thing):
    size: int = Field(1, ge=0, le=2, description="The spaces that it takes. A marker takes none.")
    cover: bool = Field(False, description="Whether it shelters units, as a wall does.")
    fragile: bool = Field(False, description="Whether a Trample destroys it.")


class Level(Table):
    """A hero's next card, which is a bonus action away."""

    unit: UnitId
    cost: Goods


class Aura(Table):
    traits: list[Boon] = Field(min_length=1)
    to: AnyUnit | None = Field(None, description="The units in its area; by default, itself.")
    in_: Place | None = Field(None, alias="in", description="Where it must stand.")


class OwnUnit(Unit):
    picture: Picture | None = None
    becomes: Level | None = None
    grants: list[Aura] | None = Field(None, max_length=limits.MAX_OPTIONS)


class OwnCouncilCard(Scripted):
    picture: Picture | None = None
    count: Count = Field(1, description="Copies in the deck.")
    gain: dict[GoodId, Gain] = Field({})


class OwnLegendCard(OwnCouncilCard, Generic[Effect]):
    cost: Count = Field(description="In Legend tokens.")
    effect: Effect | None = None


class OwnLegend(Hands, Generic[Effect]):
    cards: dict[NewCardId, OwnLegendCard[Effect]] = Field(max_length=MOST)


class OwnScenario(Scenario):
    format: Annotated[int, Field(ge=2, le=2, description="The version of the file format.")]
    about: Name | None = Field(None, description="A line or two, for the list of games.")
    house: bool = Field(False, description="Whether to say that it is not from the booklet.")
    difficulty: Difficulty | None = Field(None, description="The default, if players may choose.")
    map: Map[OwnContents]
    units: dict[NewUnitId, OwnUnit] = Field(max_length=MOST)
    zones: dict[NewId, OwnZone] | None = Field(None, max_length=MOST)
    goods: dict[NewId, Thing] | None = Field(None, max_length=MOST)
    counters: dict[NewId, Counter] | None = Field(None, max_length=MOST)
    pieces: dict[NewId, OwnPiece] | None = Field(None, max_length=MOST)
    events: list[Event] | None = Field(None, max_length=MOST)
    actions: list[Action] | None = Field(None, max_length=MOST)
    ties: list[Condition] | None = Field(
        None,
        max_length=limits.MAX_OPTIONS,
        description="Among equal scores, the most of each wins.",
    )

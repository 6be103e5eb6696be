"""What format 2 adds to a Village scenario: things of the designer's own, and a script."""

from typing import Annotated, Generic, Literal

from pydantic import ConfigDict, Field

from bourgade.schema import limits
from bourgade.schema.fields import Count, Name, Scenario, TomlTable, labels, short
from bourgade.text.locale import N_
from bourgade.village.file.fields import (
    AnyUnit,
    GoodId,
    Granted,
    NewCardId,
    NewId,
    NewUnitId,
    OwnContents,
    Place,
    Spot,
    StockId,
    UnitId,
)
from bourgade.village.file.models import Effect, Gain, Hands, Map, Unit
from bourgade.village.file.pictures import Picture
from bourgade.village.file.powers import Power
from bourgade.village.file.script import Action, Condition, Difficulty, Event, Goods, Scripted
from bourgade.village.file.script import Effect as ScriptEffect

MOST = limits.MAX_ENTRIES


class Thing(TomlTable):
    name: Name | None = Field(None, title=N_("Name"))
    picture: Picture | None = Field(None, title=N_("Picture"))


class OwnZone(Thing):
    model_config = ConfigDict(json_schema_extra=short("areas"))

    areas: list[Spot] = Field(title=N_("Areas"), min_length=1, description="Areas, or whole hexes.")


class Counter(Thing):
    """A number that all sides share."""

    start: Count = Field(0, title=N_("Starts at"))


class OwnPiece(Thing):
    size: int = Field(
        1,
        title=N_("Spaces taken"),
        ge=0,
        le=2,
        description="The spaces that it takes. A marker takes none.",
    )
    cover: bool = Field(
        False, title=N_("Gives cover"), description="Whether it shelters units, as a wall does."
    )
    fragile: bool = Field(
        False, title=N_("A Trample destroys it"), description="Whether a Trample destroys it."
    )
    civilian: bool = Field(
        False, title=N_("A civilian"), description='Whether it is one of the "civilians".'
    )
    hp: int = Field(
        0,
        title=N_("Hit points"),
        ge=0,
        le=limits.MAX_GAIN,
        description="The damage that breaks it. With 0, it takes none.",
    )
    blocks: AnyUnit | None = Field(
        None, title=N_("Keeps out"), description="The units that cannot enter its area."
    )


class Face(Thing):
    model_config = ConfigDict(json_schema_extra=short("count"))

    count: int = Field(1, title=N_("Number"), ge=1, le=MOST)


class Tokens(Thing):
    """Face-down tokens. There are as many faces as there are areas to lay them in."""

    on: Place = Field(title=N_("One in each area of"), description="One lies in each area there.")
    faces: dict[NewId, Face] = Field(title=N_("Faces"), min_length=1, max_length=limits.MAX_OPTIONS)


class Level(TomlTable):
    """A hero's next card, which is a bonus action away."""

    unit: UnitId = Field(title=N_("for the unit"))
    cost: Goods = Field(title=N_("for the price of"))
    do: list[ScriptEffect] | None = Field(None, title=N_("then"))


class Aura(TomlTable):
    traits: list[Granted] = Field(title=N_("the traits"), min_length=1)
    to: AnyUnit | None = Field(
        None, title=N_("to"), description="The units in its area; by default, itself."
    )
    in_: Place | None = Field(None, title=N_("in"), alias="in", description="Where it must stand.")


class Command(TomlTable):
    """As a bonus action under an Activation order, it activates units in other areas."""

    units: int = Field(title=N_("at most this many units"), ge=1, le=limits.MAX_RANK)
    range: int = Field(
        title=N_("within this many hexes"),
        ge=0,
        le=limits.MAX_RANK,
        description="In hexes. With 0 it reaches the adjacent areas.",
    )
    only: AnyUnit | None = Field(None, title=N_("only"), description="The units that obey it.")


class OwnUnit(Unit):
    stock: StockId | None = Field(
        None, title=N_("Stock card"), description="The card of the box that the other keys change."
    )
    printed: bool = Field(
        False, title=N_("As on a printed card"), description="Whether its rules are marked [P]."
    )
    allegiance: Literal["good", "evil"] | None = Field(
        None, title=N_("Allegiance"), json_schema_extra=labels(good=N_("Good"), evil=N_("Evil"))
    )
    picture: Picture | None = Field(None, title=N_("Picture"))
    min_range: int = Field(
        0,
        title=N_("Minimum range"),
        ge=0,
        le=limits.MAX_RANK,
        description="It cannot shoot at fewer hexes than this.",
    )
    hero: bool = Field(
        False, title=N_("A hero"), description="A unit that levels up is a hero in any case."
    )
    command: Command | None = Field(None, title=N_("Commands"))
    becomes: Level | None = Field(None, title=N_("Levels up into"))
    powers: list[Power] | None = Field(None, title=N_("Powers"), max_length=limits.MAX_OPTIONS)
    grants: list[Aura] | None = Field(None, title=N_("Grants"), max_length=limits.MAX_OPTIONS)
    brings: dict[UnitId, Gain] | None = Field(
        None, title=N_("Brings in reserve"), description="Units for its own rules to deploy."
    )
    actions: list[Action] | None = Field(None, title=N_("Actions"), max_length=limits.MAX_OPTIONS)
    events: list[Event] | None = Field(None, title=N_("Events"), max_length=limits.MAX_OPTIONS)


class OwnCouncilCard(Scripted):
    picture: Picture | None = Field(None, title=N_("Picture"))
    count: Count = Field(1, title=N_("Number"), description="Copies in the deck.")
    gain: dict[GoodId, Gain] = Field({}, title=N_("Gain"))


class OwnLegendCard(OwnCouncilCard, Generic[Effect]):
    cost: Count = Field(title=N_("Cost"), description="In Legend tokens.")
    effect: Effect | None = Field(None, title=N_("Effect"))


class OwnLegend(Hands, Generic[Effect]):
    cards: dict[NewCardId, OwnLegendCard[Effect]] = Field(title=N_("Cards"), max_length=MOST)


class OwnScenario(Scenario):
    format: Annotated[int, Field(ge=2, le=2, description="The version of the file format.")]
    about: Name | None = Field(
        None, title=N_("Description"), description="A line or two, for the list of games."
    )
    house: bool = Field(False, description="Whether to say that it is not from the booklet.")
    difficulty: Difficulty | None = Field(
        None, title=N_("Difficulty"), description="The default, if players may choose."
    )
    decks: str | None = Field(
        None,
        title=N_("Decks"),
        description="The core Council and Legend decks, which council and legend may change.",
        json_schema_extra={"enum": ["core"], **labels(core=N_("The core decks"))},
    )
    map: Map[OwnContents]
    units: dict[NewUnitId, OwnUnit] = Field(title=N_("Units"), max_length=limits.MAX_ROSTER)
    zones: dict[NewId, OwnZone] | None = Field(None, title=N_("Zones"), max_length=MOST)
    goods: dict[NewId, Thing] | None = Field(None, title=N_("Goods"), max_length=MOST)
    counters: dict[NewId, Counter] | None = Field(None, title=N_("Counters"), max_length=MOST)
    pieces: dict[NewId, OwnPiece] | None = Field(None, title=N_("Pieces"), max_length=MOST)
    tokens: dict[NewId, Tokens] | None = Field(
        None, title=N_("Face-down tokens"), max_length=limits.MAX_OPTIONS
    )
    events: list[Event] | None = Field(None, title=N_("Events"), max_length=MOST)
    actions: list[Action] | None = Field(None, title=N_("Actions"), max_length=MOST)
    ties: list[Condition] | None = Field(
        None,
        title=N_("A tie goes to the most of"),
        max_length=limits.MAX_OPTIONS,
        description="Among equal scores, the most of each wins.",
    )

"""The shape of a battle file. The descriptions are what text editors show."""

from typing import Literal

from pydantic import Field

from bourgade.schema import limits
from bourgade.schema.fields import Name, NewCouncilId, NewId, SideId, Table, UnitId, Zone, short
from bourgade.schema.models import CoreEffect, Figures, Gain, Order, Rulings
from bourgade.schema.own import OwnCouncilCard, OwnLegend, OwnScenario
from bourgade.schema.vocabulary import CARDS, SCENERY, TROOPS, Vocabulary

VOCABULARY = Vocabulary(
    pieces=SCENERY,
    units=(*TROOPS, "plague_bearers", "cart", "griffin", "cockatrice", "unicorn"),
    cards=(*CARDS, "healing_herbs", "thick_mist"),
    spellings={"battle": "bataille"},
)


class BattleForce(Table):
    unit: UnitId
    at: Zone = Field(description="An area; or a zone or a hex, in which its player places it.")
    count: int = Field(1, ge=1, le=limits.MAX_UNITS)


class BattleSide(Table):
    id: NewId
    name: Name | None = None
    orders: dict[Order, Gain] = Field(
        description="For each round. A bare number is so many Activations.",
        json_schema_extra=short("activation"),
    )
    forces: list[BattleForce] | None = Field(None, max_length=limits.MAX_UNITS)
    reserve: dict[UnitId, Figures] | None = Field(None, description="What a script can deploy.")
    rally: Zone | None = Field(None, description="With none, the side has no infirmary.")
    fallen: Literal["lost", "return"] = Field("lost", description="Or they return to its reserve.")
    team: NewId | None = Field(None, description="Sides with the same one win together.")
    bot: bool = Field(False, description="Whether a bot always plays it.")
    joins: SideId | None = Field(
        None, description="The side that takes it over, for fewer players."
    )


class BattleFile(OwnScenario):
    """The core rules, with sides, points and endings of the designer's own."""

    sides: list[BattleSide] = Field(min_length=2, max_length=4, description="In turn order.")
    rulings: Rulings | None = None
    council: dict[NewCouncilId, OwnCouncilCard] | None = Field(None, max_length=limits.MAX_ENTRIES)
    legend: OwnLegend[CoreEffect] | None = None

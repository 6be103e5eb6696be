"""The shape of a battle file. The descriptions are what text editors show."""

from typing import Literal

from pydantic import Field

from bourgade.schema import limits
from bourgade.schema.fields import (
    Name,
    NewCouncilId,
    NewId,
    SideId,
    Table,
    UnitId,
    Zone,
    labels,
    short,
)
from bourgade.schema.models import CoreEffect, Figures, Gain, Order, Rulings
from bourgade.schema.vocabulary import CARDS, SCENERY, TROOPS, Vocabulary
from bourgade.text.locale import N_
from bourgade.village.file.own import OwnCouncilCard, OwnLegend, OwnScenario

VOCABULARY = Vocabulary(
    pieces=SCENERY,
    units=(*TROOPS, "plague_bearers", "cart", "griffin", "cockatrice", "unicorn"),
    cards=(*CARDS, "healing_herbs", "thick_mist"),
    spellings={"battle": "bataille"},
)


class BattleForce(Table):
    unit: UnitId = Field(title=N_("Unit"))
    at: Zone = Field(
        title=N_("Place"), description="An area; or a zone or a hex, in which its player places it."
    )
    count: int = Field(1, title=N_("Number"), ge=1, le=limits.MAX_UNITS)


class BattleSide(Table):
    id: NewId
    name: Name | None = Field(None, title=N_("Name"))
    orders: dict[Order, Gain] = Field(
        title=N_("Activation orders each round"),
        description="For each round. A bare number is so many Activations.",
        json_schema_extra=short("activation"),
    )
    forces: list[BattleForce] | None = Field(
        None, title=N_("Starting forces"), max_length=limits.MAX_UNITS
    )
    reserve: dict[UnitId, Figures] | None = Field(
        None, title=N_("Reserve"), description="What a script can deploy."
    )
    rally: Zone | None = Field(
        None, title=N_("Rally point"), description="With none, the side has no infirmary."
    )
    fallen: Literal["lost", "return"] = Field(
        "lost",
        title=N_("Destroyed units"),
        description="Or they return to its reserve.",
        json_schema_extra=labels(**{"lost": N_("are lost"), "return": N_("return to the reserve")}),
    )
    team: NewId | None = Field(
        None, title=N_("Team"), description="Sides with the same one win together."
    )
    bot: bool = Field(
        False, title=N_("Always played by a bot"), description="Whether a bot always plays it."
    )
    joins: SideId | None = Field(
        None,
        title=N_("With fewer players, joins"),
        description="The side that takes it over, for fewer players.",
    )


class BattleFile(OwnScenario):
    """The core rules, with sides, points and endings of the designer's own."""

    sides: list[BattleSide] = Field(
        title=N_("Sides"), min_length=2, max_length=4, description="In turn order."
    )
    rulings: Rulings | None = Field(None, title=N_("Rulings"))
    council: dict[NewCouncilId, OwnCouncilCard] | None = Field(
        None, title=N_("Council deck"), max_length=limits.MAX_ENTRIES
    )
    legend: OwnLegend[CoreEffect] | None = Field(None, title=N_("Legend deck"))

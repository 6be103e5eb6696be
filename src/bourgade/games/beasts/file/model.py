"""The shape of a Wild Beasts file. The descriptions are what text editors show."""

from typing import Annotated, Literal

from pydantic import Field

from bourgade.games.beasts.file.vocabulary import VOCABULARY
from bourgade.schema import limits
from bourgade.schema.fields import (
    Count,
    NewCouncilId,
    NewUnitId,
    Table,
    UnitId,
    contents,
)
from bourgade.schema.models import (
    Army,
    CoreEffect,
    CouncilCard,
    Currency,
    Figures,
    Gift,
    Legend,
    Map,
    Rulings,
    Scenario,
    Unit,
)
from bourgade.schema.own import OwnCouncilCard, OwnLegend, OwnScenario


class Sides(Table):
    villagers: Army
    griffin: Army
    cockatrice: Army


class BeastsCosts(Table):
    grove: dict[Currency, Count] = Field(description="A beast heals one wound.")
    unicorn: dict[Currency, Count] = Field(description="The well calls the Unicorn.")


class BeastsRulings(Rulings):
    """Readings of the rules that the booklet leaves open. The first of each is the default."""

    villagers_out: Literal["only_animals_left", "nothing_left"] = Field(
        "only_animals_left", description="When the villagers are eliminated (W4)."
    )
    unicorn: Literal["once", "again"] = Field(
        "once", description="Whether the well can call a destroyed Unicorn again (W13)."
    )
    herd_orders: Literal["any", "activation"] = Field(
        "any", description="The kinds of order that a herd can be given (W14)."
    )


class BeastsFile(Scenario):
    """Villagers and their herds against the Griffin and the Cockatrice."""

    map: Map[Annotated[str, contents(VOCABULARY)]]
    sides: Sides
    costs: BeastsCosts
    council: dict[NewCouncilId, CouncilCard[Gift]] = Field(max_length=limits.MAX_ENTRIES)
    legend: Legend[Gift, CoreEffect]
    units: dict[NewUnitId, Unit] = Field(max_length=limits.MAX_ENTRIES)


class OwnBeastsFile(OwnScenario):
    """Villagers and their herds against the Griffin and the Cockatrice."""

    rulings: BeastsRulings | None = None
    sides: Sides
    reserve: dict[UnitId, Figures] | None = Field(None, description="The villagers', to deploy.")
    costs: BeastsCosts
    council: dict[NewCouncilId, OwnCouncilCard] = Field(max_length=limits.MAX_ENTRIES)
    legend: OwnLegend[CoreEffect]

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
    contents,
)
from bourgade.schema.models import (
    CouncilCard,
    Currency,
    Gift,
    Legend,
    Map,
    Scenario,
    Side,
    Unit,
)


class Sides(Table):
    villagers: Side
    griffin: Side
    cockatrice: Side


class BeastsCosts(Table):
    grove: dict[Currency, Count] = Field(description="A beast heals one wound.")
    unicorn: dict[Currency, Count] = Field(description="The well calls the Unicorn.")


class Beasts(Scenario):
    """Villagers and their herds against the Griffin and the Cockatrice."""

    map: Map[Annotated[str, contents(VOCABULARY)]]
    sides: Sides
    costs: BeastsCosts
    council: dict[NewCouncilId, CouncilCard[Gift]] = Field(max_length=limits.MAX_ENTRIES)
    legend: Legend[Gift, Literal["forced_march", "sure_blow", "healing_herbs", "thick_mist"]]
    units: dict[NewUnitId, Unit] = Field(max_length=limits.MAX_ENTRIES)

"""The words and the shape of a Wild Beasts file. The descriptions are what text editors show."""

from typing import Annotated, Literal

from pydantic import Field

from bourgade.schema import limits
from bourgade.schema.fields import Count, Scenario, TomlTable, labels
from bourgade.schema.vocabulary import Vocabulary
from bourgade.text.locale import N_
from bourgade.village.file.fields import NewCouncilId, NewUnitId, UnitId, contents
from bourgade.village.file.models import (
    Army,
    CoreEffect,
    CouncilCard,
    Currency,
    Gift,
    Legend,
    Map,
    Rulings,
    Unit,
    UnitCount,
)
from bourgade.village.file.own import OwnCouncilCard, OwnLegend, OwnScenario
from bourgade.village.file.vocabulary import CARDS, SCENERY, SPELLINGS, TROOPS

VOCABULARY = Vocabulary(
    pieces=(*SCENERY, "well", "stable", "rally"),
    units=(*TROOPS, "unicorn", "griffin", "cockatrice", "sheep", "ox", "horse", "dog"),
    cards=(*CARDS, "healing_herbs", "thick_mist"),
    sides=("villagers", "griffin", "cockatrice"),
    reserved=("herds", "stable", "unicorn", "peasants", "devoured", "slain", "wounds"),
    spellings={
        **SPELLINGS,
        "beasts": "bêtes, bêtes sauvages, wild beasts",
        "well": "puits",
        "stable": "étable",
        "rally": "rally point, ralliement, point de ralliement",
        "unicorn": "licorne",
        "griffin": "griffon",
        "cockatrice": "cocatrix",
        "villagers": "villageois",
    },
)


class Sides(TomlTable):
    villagers: Army
    griffin: Army
    cockatrice: Army


class BeastsCosts(TomlTable):
    grove: dict[Currency, Count] = Field(description="A beast heals one wound.")
    unicorn: dict[Currency, Count] = Field(description="The well calls the Unicorn.")


class BeastsRulings(Rulings):
    """Readings of the rules that the booklet leaves open. The first of each is the default."""

    villagers_out: Literal["only_animals_left", "nothing_left"] = Field(
        "only_animals_left",
        title=N_("The villagers are out with"),
        description="When the villagers are eliminated (W4).",
        json_schema_extra=labels(
            only_animals_left=N_("only animals left"), nothing_left=N_("nothing left")
        ),
    )
    unicorn: Literal["once", "again"] = Field(
        "once",
        title=N_("The Unicorn comes"),
        description="Whether the well can call a destroyed Unicorn again (W13).",
        json_schema_extra=labels(once=N_("once"), again=N_("again, if destroyed")),
    )
    herd_orders: Literal["any", "activation"] = Field(
        "any",
        title=N_("A herd order is"),
        description="The kinds of order that a herd can be given (W14).",
        json_schema_extra=labels(any=N_("any order"), activation=N_("an Activation")),
    )


class BeastsFile(Scenario):
    """Villagers and their herds against the Griffin and the Cockatrice."""

    map: Map[Annotated[str, contents(VOCABULARY)]]
    sides: Sides = Field(title=N_("Sides"))
    costs: BeastsCosts = Field(title=N_("Costs"))
    council: dict[NewCouncilId, CouncilCard[Gift]] = Field(
        title=N_("Council deck"), max_length=limits.MAX_ENTRIES
    )
    legend: Legend[Gift, CoreEffect] = Field(title=N_("Legend deck"))
    units: dict[NewUnitId, Unit] = Field(title=N_("Units"), max_length=limits.MAX_ENTRIES)


class OwnBeastsFile(OwnScenario):
    """Villagers and their herds against the Griffin and the Cockatrice."""

    rulings: BeastsRulings | None = Field(None, title=N_("Rulings"))
    sides: Sides = Field(title=N_("Sides"))
    reserve: dict[UnitId, UnitCount] | None = Field(
        None, title=N_("Reserve"), description="The villagers', to deploy."
    )
    costs: BeastsCosts = Field(title=N_("Costs"))
    council: dict[NewCouncilId, OwnCouncilCard] = Field(
        title=N_("Council deck"), max_length=limits.MAX_ENTRIES
    )
    legend: OwnLegend[CoreEffect] = Field(title=N_("Legend deck"))

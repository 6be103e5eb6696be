"""The shape of a harbour file. The descriptions are what text editors show."""

from typing import Annotated, Literal

from pydantic import Field

from bourgade.games.harbour.file.vocabulary import VOCABULARY
from bourgade.schema import limits
from bourgade.schema.fields import (
    Count,
    NewCouncilId,
    NewUnitId,
    Positive,
    Table,
    UnitId,
    contents,
)
from bourgade.schema.models import (
    CouncilCard,
    Currency,
    Figures,
    Gain,
    Legend,
    Map,
    Order,
    Orders,
    Rulings,
    Scenario,
    Unit,
)
from bourgade.schema.own import OwnCouncilCard, OwnLegend, OwnScenario

Cargo = Literal["wheat", "wood", "stone", "sheep", "ox", "horse"]
Token = Literal[Cargo, "fish", "flour", "dog", Currency]
HarbourGift = Literal[Token, Order, "card"]
Dwelling = Literal["cottage", "small_house", "big_house"]
Built = Literal[
    "small_house", "big_house", "campfire", "tent", "cart", "wooden_bridge", "stone_bridge"
]
Price = dict[Token, Count]


class Setup(Table):
    """What a player starts with besides the Burgher."""

    dwelling: Dwelling
    units: dict[UnitId, Figures]


class HarbourCosts(Table):
    dwelling: Price
    tent: Price
    campfire: Price
    cart: Price
    wooden_bridge: Price
    stone_bridge: Price
    recruit: Price
    cavalry: Price = Field(description="On top of the price of a recruit.")


class Buildings(Table):
    """The units that each building allows."""

    cottage: list[UnitId]
    small_house: list[UnitId]
    big_house: list[UnitId]
    tent: list[UnitId]


class Discussion(Table):
    safe: dict[HarbourGift, Gain] = Field(description="What the safe answer gives.")
    bold: dict[HarbourGift, Gain] = Field(description="What the bold answer gives on a Shield.")
    loss: Price = Field(description="What the bold answer takes on any other face.")


class Civilians(Table):
    merchant: Discussion
    blacksmith: Discussion
    soothsayer: Discussion
    noble_lady: Discussion
    burgher: Discussion
    priest: Discussion


class HarbourRulings(Rulings):
    """Readings of the rules that the booklet leaves open. The first of each is the default."""

    homes: Literal["safe", "open"] = Field(
        "safe", description="Whether rivals may enter the area of a dwelling (A7)."
    )
    harvest: Literal["one_each", "everything"] = Field(
        "one_each", description="How many pieces a unit takes from the area that it enters (A15)."
    )
    harvest_xp: Literal["any_harvest", "wheat_only"] = Field(
        "any_harvest", description="The harvests that earn XP (A3)."
    )
    builder: Literal["anywhere", "at_home"] = Field(
        "anywhere", description="Where a Peasant stands to build a house or the tent (A19, A21)."
    )
    grinding: Literal["in_or_next_to_hex", "next_to_hex"] = Field(
        "in_or_next_to_hex", description="Where the cart grinds, by the mill's hex (A23)."
    )
    contaminated: Literal["apart", "counts"] = Field(
        "apart", description="Whether a contaminated civilian is a player's only one (A30)."
    )
    civilian_price: Literal["recruit", "free"] = Field(
        "recruit", description="What it costs to recruit a civilian (A31)."
    )
    noble_lady: Literal["bridges", "mill_too"] = Field(
        "bridges", description="Whether the Noble Lady counts the mill as a bridge (A31)."
    )
    soothsayer: Literal["own_cards", "all_cards"] = Field(
        "own_cards", description="Whose Legend cards the Soothsayer counts (A31)."
    )


class Bonus(Table):
    """What a card gives on top, to a village that has grown."""

    per: Literal["building", "soldier"] = Field(
        description="Your Build actions so far, or your Archers, Sergeants and Knights in play."
    )
    gain: dict[HarbourGift, Gain] = Field(description="For each of them.")
    most: int = Field(ge=1, le=limits.MAX_RANK, description="The most of them that count.")


class HarbourCouncilCard(OwnCouncilCard):
    bonus: Bonus | None = None


HarbourEffect = Literal["forced_march", "sure_blow", "silver_tongue", "many_hands", "volunteers"]
Hold = Annotated[list[Cargo], Field(min_length=1, max_length=limits.MAX_SLOTS)]


class HarbourSettings(Table):
    orders: Orders = Field(description="Activation orders for each player, each round.")
    holds_to_fill: Positive = Field(description="The game ends when this many holds are full.")
    fishing: list[Literal["bank", "bridge"]] = Field(
        ["bank", "bridge"],
        min_length=1,
        max_length=2,
        description="Where Peasants may fish. The mill counts as a bridge.",
    )
    holds: list[Hold] = Field(min_length=1, max_length=limits.MAX_ENTRIES)
    setups: list[Setup] = Field(min_length=2, max_length=4, description="In turn order.")
    animals: dict[Literal["sheep", "ox", "horse", "dog"], Count] = Field(
        description="The tokens from which the places marked `animal` are filled."
    )
    army: dict[UnitId, Figures] = Field(description="All the units that one player owns.")
    reserve: dict[Built, Count] = Field(description="The common reserve.")
    costs: HarbourCosts
    buildings: Buildings
    civilians: Civilians


class HarbourFile(HarbourSettings, Scenario):
    """Villages race to fill the holds of a ship."""

    map: Map[Annotated[str, contents(VOCABULARY)]]
    council: dict[NewCouncilId, CouncilCard[HarbourGift]] = Field(max_length=limits.MAX_ENTRIES)
    legend: Legend[HarbourGift, HarbourEffect]
    units: dict[NewUnitId, Unit] = Field(max_length=limits.MAX_ENTRIES)


class OwnHarbourFile(HarbourSettings, OwnScenario):
    """Villages race to fill the holds of a ship."""

    rulings: HarbourRulings | None = None
    council: dict[NewCouncilId, HarbourCouncilCard] = Field(max_length=limits.MAX_ENTRIES)
    legend: OwnLegend[Literal[HarbourEffect, "plunder"]]

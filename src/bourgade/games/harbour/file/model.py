"""The words and the shape of a harbour file. The descriptions are what text editors show."""

from typing import Annotated, Literal

from pydantic import Field

from bourgade.schema import limits
from bourgade.schema.fields import Count, Positive, Scenario, TomlTable, labels
from bourgade.schema.vocabulary import Vocabulary
from bourgade.text.locale import N_
from bourgade.village.file.fields import NewCouncilId, NewUnitId, UnitId, contents
from bourgade.village.file.models import (
    CouncilCard,
    Currency,
    Gain,
    Legend,
    Map,
    Order,
    Orders,
    Rulings,
    Unit,
    UnitCount,
)
from bourgade.village.file.own import OwnCouncilCard, OwnLegend, OwnScenario
from bourgade.village.file.vocabulary import CARDS, SCENERY, SPELLINGS, TROOPS

VOCABULARY = Vocabulary(
    pieces=(*SCENERY, "animal", "civilian"),
    units=(*TROOPS, "plague_bearers", "dogs", "cart", "burgher"),
    cards=(*CARDS, "good_year", "silver_tongue", "many_hands", "volunteers", "plunder"),
    goods=("wheat", "wood", "stone", "sheep", "ox", "horse", "fish", "flour", "dog"),
    reserved=("holds", "devoured", "contaminated", "civilian"),
    spellings={
        **SPELLINGS,
        "harbour": "harbor, port, le port",
        "civilian": "civil",
        "plunder": "pillage",
        "bank": "banks, berge, berges",
        "bridge": "bridges, pont, ponts",
        "tent": "tente",
        "campfire": "feu de camp",
        "plague_bearers": "pestiféré, pestiférés",
        "dogs": "dog, chien, chiens",
        "cart": "charrette, chariot",
        "burgher": "bourgeois",
        "merchant": "marchande",
        "blacksmith": "forgeron",
        "soothsayer": "devin",
        "noble_lady": "noble dame",
        "priest": "prêtre",
        "wheat": "blé",
        "wood": "bois",
        "stone": "pierre",
        "fish": "poisson",
        "flour": "farine",
    },
)


Cargo = Literal["wheat", "wood", "stone", "sheep", "ox", "horse"]
Token = Literal[Cargo, "fish", "flour", "dog", Currency]
HarbourGift = Literal[Token, Order, "card"]
Dwelling = Literal["cottage", "small_house", "big_house"]
Built = Literal[
    "small_house", "big_house", "campfire", "tent", "cart", "wooden_bridge", "stone_bridge"
]
Fishing = Annotated[
    Literal["bank", "bridge"],
    Field(json_schema_extra=labels(bank=N_("River bank"), bridge=N_("Bridge or mill"))),
]
Price = dict[Token, Count]


class Setup(TomlTable):
    """What a player starts with besides the Burgher."""

    dwelling: Dwelling = Field(title=N_("Dwelling"))
    units: dict[UnitId, UnitCount] = Field(title=N_("Units"))


class HarbourCosts(TomlTable):
    dwelling: Price = Field(title=N_("Dwelling"))
    tent: Price
    campfire: Price
    cart: Price
    wooden_bridge: Price
    stone_bridge: Price
    recruit: Price = Field(title=N_("Recruit"))
    cavalry: Price = Field(
        title=N_("Extra for cavalry"), description="On top of the price of a recruit."
    )


class Buildings(TomlTable):
    """The units that each building allows."""

    cottage: list[UnitId]
    small_house: list[UnitId]
    big_house: list[UnitId]
    tent: list[UnitId]


class Discussion(TomlTable):
    safe: dict[HarbourGift, Gain] = Field(
        title=N_("Safe answer"), description="What the safe answer gives."
    )
    bold: dict[HarbourGift, Gain] = Field(
        title=N_("Bold answer, won"), description="What the bold answer gives on a Shield."
    )
    loss: Price = Field(
        title=N_("Bold answer, lost"), description="What the bold answer takes on any other face."
    )


class Civilians(TomlTable):
    merchant: Discussion
    blacksmith: Discussion
    soothsayer: Discussion
    noble_lady: Discussion
    burgher: Discussion
    priest: Discussion


class HarbourRulings(Rulings):
    """Readings of the rules that the booklet leaves open. The first of each is the default."""

    homes: Literal["safe", "open"] = Field(
        "safe",
        title=N_("Homes are"),
        description="Whether rivals may enter the area of a dwelling (A7).",
        json_schema_extra=labels(safe=N_("closed to rivals"), open=N_("open to rivals")),
    )
    harvest: Literal["one_each", "everything"] = Field(
        "one_each",
        title=N_("Units that enter harvest"),
        description="How many pieces a unit takes from the area that it enters (A15).",
        json_schema_extra=labels(one_each=N_("one piece each"), everything=N_("everything")),
    )
    harvest_xp: Literal["any_harvest", "wheat_only"] = Field(
        "any_harvest",
        title=N_("XP is earned for"),
        description="The harvests that earn XP (A3).",
        json_schema_extra=labels(any_harvest=N_("any harvest"), wheat_only=N_("wheat only")),
    )
    builder: Literal["anywhere", "at_home"] = Field(
        "anywhere",
        title=N_("A dwelling or a tent is built from"),
        description="Where a Peasant stands to build a house or the tent (A19, A21).",
        json_schema_extra=labels(anywhere=N_("anywhere"), at_home=N_("home")),
    )
    grinding: Literal["in_or_next_to_hex", "next_to_hex"] = Field(
        "in_or_next_to_hex",
        title=N_("The cart grinds"),
        description="Where the cart grinds, by the mill's hex (A23).",
        json_schema_extra=labels(
            in_or_next_to_hex=N_("in or next to the mill’s hex"),
            next_to_hex=N_("next to the mill’s hex"),
        ),
    )
    contaminated: Literal["apart", "counts"] = Field(
        "apart",
        title=N_("A contaminated civilian"),
        description="Whether a contaminated civilian is a player's only one (A30).",
        json_schema_extra=labels(apart=N_("is kept apart"), counts=N_("counts as your civilian")),
    )
    civilian_price: Literal["recruit", "free"] = Field(
        "recruit",
        title=N_("A civilian costs"),
        description="What it costs to recruit a civilian (A31).",
        json_schema_extra=labels(recruit=N_("as much as a recruit"), free=N_("nothing")),
    )
    noble_lady: Literal["bridges", "mill_too"] = Field(
        "bridges",
        title=N_("The Noble Lady counts"),
        description="Whether the Noble Lady counts the mill as a bridge (A31).",
        json_schema_extra=labels(bridges=N_("bridges"), mill_too=N_("bridges and the mill")),
    )
    soothsayer: Literal["own_cards", "all_cards"] = Field(
        "own_cards",
        title=N_("The Soothsayer counts"),
        description="Whose Legend cards the Soothsayer counts (A31).",
        json_schema_extra=labels(own_cards=N_("your own cards"), all_cards=N_("everyone’s cards")),
    )


class Bonus(TomlTable):
    """What a card gives on top, to a village that has grown."""

    per: Literal["building", "soldier"] = Field(
        title=N_("for each"),
        description="Your Build actions so far, or your Archers, Sergeants and Knights in play.",
        json_schema_extra=labels(building=N_("building"), soldier=N_("soldier")),
    )
    gain: dict[HarbourGift, Gain] = Field(title=N_("gain"), description="For each of them.")
    most: int = Field(
        title=N_("at most"), ge=1, le=limits.MAX_RANK, description="The most of them that count."
    )


class HarbourCouncilCard(OwnCouncilCard):
    bonus: Bonus | None = Field(None, title=N_("as a bonus"))


HarbourEffect = Literal["forced_march", "sure_blow", "silver_tongue", "many_hands", "volunteers"]
Hold = Annotated[list[Cargo], Field(min_length=1, max_length=limits.MAX_SLOTS)]


class HarbourSettings(TomlTable):
    orders: Orders = Field(
        title=N_("Activation orders each round"),
        description="Activation orders for each player, each round.",
    )
    holds_to_fill: Positive = Field(
        title=N_("Full holds that end the game"),
        description="The game ends when this many holds are full.",
    )
    fishing: list[Fishing] = Field(
        ["bank", "bridge"],
        title=N_("Where Peasants may fish"),
        min_length=1,
        max_length=2,
        description="Where Peasants may fish. The mill counts as a bridge.",
    )
    holds: list[Hold] = Field(title=N_("Hold cards"), min_length=1, max_length=limits.MAX_ENTRIES)
    setups: list[Setup] = Field(
        title=N_("Set-ups, in turn order"), min_length=2, max_length=4, description="In turn order."
    )
    animals: dict[Literal["sheep", "ox", "horse", "dog"], Count] = Field(
        title=N_("Animal tokens"),
        description="The tokens from which the places marked `animal` are filled.",
    )
    army: dict[UnitId, UnitCount] = Field(
        title=N_("Each player's army"), description="All the units that one player owns."
    )
    reserve: dict[Built, Count] = Field(
        title=N_("Common reserve"), description="The common reserve."
    )
    costs: HarbourCosts = Field(title=N_("Costs"))
    buildings: Buildings = Field(title=N_("Units that each building allows"))
    civilians: Civilians = Field(title=N_("Discussions"))


class HarbourFile(HarbourSettings, Scenario):
    """Villages race to fill the holds of a ship."""

    map: Map[Annotated[str, contents(VOCABULARY)]]
    council: dict[NewCouncilId, CouncilCard[HarbourGift]] = Field(
        title=N_("Council deck"), max_length=limits.MAX_ENTRIES
    )
    legend: Legend[HarbourGift, HarbourEffect] = Field(title=N_("Legend deck"))
    units: dict[NewUnitId, Unit] = Field(title=N_("Units"), max_length=limits.MAX_ENTRIES)


class OwnHarbourFile(HarbourSettings, OwnScenario):
    """Villages race to fill the holds of a ship."""

    rulings: HarbourRulings | None = Field(None, title=N_("Rulings"))
    council: dict[NewCouncilId, HarbourCouncilCard] = Field(
        title=N_("Council deck"), max_length=limits.MAX_ENTRIES
    )
    legend: OwnLegend[Literal[HarbourEffect, "plunder"]] = Field(title=N_("Legend deck"))

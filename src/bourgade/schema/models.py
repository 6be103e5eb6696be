"""The shape of each family's scenario files. The descriptions are what text editors show."""

from typing import Annotated, Generic, Literal, TypeVar

from pydantic import Field

from bourgade.schema import limits
from bourgade.schema.fields import (
    AreaName,
    Count,
    Dice,
    HexName,
    Name,
    NewCardId,
    NewCouncilId,
    NewUnitId,
    Positive,
    Table,
    Trait,
    UnitId,
    contents,
)

Edge = Literal["n", "ne", "se", "s", "sw", "nw"]
Crossing = Literal["mill", "wooden_bridge", "stone_bridge", "ford"]
Order = Literal["activation", "charge", "interruption", "reactivation"]
Currency = Literal["xp", "legend"]
Cargo = Literal["wheat", "wood", "stone", "sheep", "ox", "horse"]
Token = Literal[Cargo, "fish", "flour", "dog", Currency]
Gift = Literal[Order, Currency, "card"]
HarbourGift = Literal[Token, Order, "card"]
Dwelling = Literal["cottage", "small_house", "big_house"]
Built = Literal[
    "small_house", "big_house", "campfire", "tent", "cart", "wooden_bridge", "stone_bridge"
]
PrincesTerrain = Literal["plain", "mountain", "sea"]

Orders = Annotated[int, Field(ge=1, le=limits.MAX_ORDERS)]
Reach = Annotated[int, Field(ge=1, le=limits.MAX_REACH)]
Figures = Annotated[int, Field(ge=0, le=limits.MAX_UNITS)]
Gain = Annotated[int, Field(ge=0, le=limits.MAX_GAIN)]
Price = dict[Token, Count]

Area = TypeVar("Area")
Gifts = TypeVar("Gifts")
Effect = TypeVar("Effect")


class Scenario(Table):
    format: Annotated[int, Field(ge=1, le=1, description="The version of the file format.")]
    rules: Literal["harbour", "beasts", "princes"]
    name: Name
    rounds: int = Field(ge=1, le=limits.MAX_ROUNDS, description="How long the game lasts.")


class Hex(Table, Generic[Area]):
    """One tile of the map."""

    at: HexName = Field(description="Column and row. Columns B, D, F... sit half a hex lower.")
    turn: int = Field(0, ge=0, le=5, description="Rotates a land tile clockwise, by sixths.")
    river: list[Edge] | None = Field(
        None, min_length=2, max_length=2, description="The two edges that the water crosses."
    )
    crossing: Crossing | None = None
    areas: list[Area] | None = Field(
        None,
        min_length=1,
        max_length=3,
        description="Areas a, b and c, or a river's two banks: a terrain, then what stands there.",
    )
    start: bool = Field(False, description="In the harbour, a village may start here.")


class Map(Table, Generic[Area]):
    hexes: list[Hex[Area]] = Field(min_length=1, max_length=limits.MAX_HEXES)


class Unit(Table):
    """A unit's card. Dice are letters: K black, R red, Y yellow, W white, G purple."""

    name: Name | None = None
    type: Literal["infantry", "cavalry", "flying", "animal"] = "infantry"
    hp: Positive = Field(1, description="Hit points.")
    melee: Dice = ""
    shoot: Dice = ""
    defence: Dice = ""
    fire: Literal["direct", "arcing"] | None = None
    range: int = Field(1, ge=0, le=limits.MAX_RANK, description="Of its shots, in hexes.")
    traits: list[Trait] = Field([])


class CouncilCard(Table, Generic[Gifts]):
    name: Name | None = None
    count: Count = Field(1, description="Copies in the deck.")
    gain: dict[Gifts, Gain]


class LegendCard(Table, Generic[Gifts, Effect]):
    name: Name | None = None
    count: Count = Field(1, description="Copies in the deck.")
    cost: Count = Field(description="In Legend tokens.")
    gain: dict[Gifts, Gain] = Field({})
    effect: Effect | None = None


class Legend(Table, Generic[Gifts, Effect]):
    start_tokens: Count = Field(description="Legend tokens that each player starts with.")
    start_cards: Gain = Field(description="Legend cards that each player starts with.")
    hand: Positive = Field(description="The most cards in a hand.")
    draw_cost: Count = Field(description="The XP that a draw costs.")
    cards: dict[NewCardId, LegendCard[Gifts, Effect]] = Field(max_length=limits.MAX_ENTRIES)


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


HarbourEffect = Literal["forced_march", "sure_blow", "silver_tongue", "many_hands", "volunteers"]
Hold = Annotated[list[Cargo], Field(min_length=1, max_length=limits.MAX_SLOTS)]


class Harbour(Scenario):
    """Villages race to fill the holds of a ship."""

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
    map: Map[Annotated[str, contents("harbour")]]
    animals: dict[Literal["sheep", "ox", "horse", "dog"], Count] = Field(
        description="The tokens from which the places marked `animal` are filled."
    )
    army: dict[UnitId, Figures] = Field(description="All the units that one player owns.")
    reserve: dict[Built, Count] = Field(description="The common reserve.")
    costs: HarbourCosts
    buildings: Buildings
    civilians: Civilians
    council: dict[NewCouncilId, CouncilCard[HarbourGift]] = Field(max_length=limits.MAX_ENTRIES)
    legend: Legend[HarbourGift, HarbourEffect]
    units: dict[NewUnitId, Unit] = Field(max_length=limits.MAX_ENTRIES)


class Force(Table):
    unit: UnitId
    at: AreaName = Field(description="A hex, then a, b or c; r is the water and x the bridge.")
    count: int = Field(1, ge=1, le=limits.MAX_UNITS)


class Side(Table):
    orders: Orders = Field(description="Activation orders each round.")
    forces: list[Force] = Field(min_length=1, max_length=limits.MAX_UNITS)


class Sides(Table):
    villagers: Side
    griffin: Side
    cockatrice: Side


class BeastsCosts(Table):
    grove: dict[Currency, Count] = Field(description="A beast heals one wound.")
    unicorn: dict[Currency, Count] = Field(description="The well calls the Unicorn.")


class Beasts(Scenario):
    """Villagers and their herds against the Griffin and the Cockatrice."""

    map: Map[Annotated[str, contents("beasts")]]
    sides: Sides
    costs: BeastsCosts
    council: dict[NewCouncilId, CouncilCard[Gift]] = Field(max_length=limits.MAX_ENTRIES)
    legend: Legend[Gift, Literal["forced_march", "sure_blow", "healing_herbs", "thick_mist"]]
    units: dict[NewUnitId, Unit] = Field(max_length=limits.MAX_ENTRIES)


class Points(Table):
    plain: Count = Field(description="For a banner on a plain.")
    mountain: Count = Field(description="For a banner on a mountain.")
    island: Count = Field(description="For each island with a banner of yours.")


class Shares(Table):
    """The proportions of the terrains in each wedge of the board."""

    plain: Count
    mountain: Count
    sea: Count


class Court(Table):
    queen: HexName
    princes: list[HexName] = Field(min_length=3, max_length=3)


class PrincesBoard(Table):
    """The board for one number of players."""

    players: int = Field(ge=2, le=4)
    radius: int = Field(ge=2, le=limits.MAX_RADIUS, description="Hexes from centre to rim.")
    centre: PrincesTerrain = "mountain"
    starts: list[Court] = Field(max_length=4, description="One for each seat.")
    fixed: dict[HexName, PrincesTerrain] = Field({}, description="Terrain not left to chance.")


class Princes(Scenario):
    """Each Queen leads three Princes across an unknown sea."""

    banners: Positive = Field(description="For each player.")
    banner_reach: Reach = Field(description="How far from the Queen a banner may be planted.")
    movement: list[Reach] = Field(
        min_length=1,
        max_length=limits.MAX_REACH,
        description="A Prince's points at a distance of 1, 2, 3... from his Queen.",
    )
    points: Points
    shares: Shares
    boards: list[PrincesBoard] = Field(min_length=1, max_length=3)


MODELS: dict[str, type[Scenario]] = {"harbour": Harbour, "beasts": Beasts, "princes": Princes}

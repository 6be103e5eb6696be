"""The tables that files of several rule sets share. The descriptions are what text editors show."""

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
    Positive,
    Table,
    Trait,
    UnitId,
)

Edge = Literal["n", "ne", "se", "s", "sw", "nw"]
Crossing = Literal["mill", "wooden_bridge", "stone_bridge", "ford"]
Order = Literal["activation", "charge", "interruption", "reactivation"]
Currency = Literal["xp", "legend"]
CoreEffect = Literal["forced_march", "sure_blow", "healing_herbs", "thick_mist"]
Gift = Literal[Order, Currency, "card"]

Orders = Annotated[int, Field(ge=1, le=limits.MAX_ORDERS)]
Figures = Annotated[int, Field(ge=0, le=limits.MAX_UNITS)]
Gain = Annotated[int, Field(ge=0, le=limits.MAX_GAIN)]

Area = TypeVar("Area")
Gifts = TypeVar("Gifts")
Effect = TypeVar("Effect")


class Scenario(Table):
    format: Annotated[int, Field(ge=1, le=1, description="The version of the file format.")]
    rules: str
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


class Hands(Table):
    start_tokens: Count = Field(description="Legend tokens that each player starts with.")
    start_cards: Gain = Field(description="Legend cards that each player starts with.")
    hand: Positive = Field(description="The most cards in a hand.")
    draw_cost: Count = Field(description="The XP that a draw costs.")


class Legend(Hands, Generic[Gifts, Effect]):
    cards: dict[NewCardId, LegendCard[Gifts, Effect]] = Field(max_length=limits.MAX_ENTRIES)


class Rulings(Table):
    """Readings of the rules that the booklet leaves open. The first of each is the default."""

    first_pick: Literal["rotates", "last_player"] = Field(
        "rotates", description="Who takes the first Council card of a round (C7)."
    )
    unplayed_orders: Literal["lost", "kept"] = Field(
        "lost", description="What the Camp does with the orders still in hand (C8)."
    )
    rallied: Literal["last_hit_point", "healed"] = Field(
        "last_hit_point", description="How a unit with several hit points rallies (C10)."
    )
    paid_reroll: Literal["one_xp", "none"] = Field(
        "one_xp", description="Whether an attacker may buy a re-roll (C16)."
    )
    cornered: Literal["disrupted", "stays"] = Field(
        "disrupted", description="What a Push does to a unit that has nowhere to go (C21)."
    )
    heal: Literal["itself", "its_area"] = Field(
        "itself", description="Whom a unit with Heal can heal (T9)."
    )


class Force(Table):
    unit: UnitId
    at: AreaName = Field(description="A hex, then a, b or c; r is the water and x the bridge.")
    count: int = Field(1, ge=1, le=limits.MAX_UNITS)


class Army(Table):
    orders: Orders = Field(description="Activation orders each round.")
    forces: list[Force] = Field(min_length=1, max_length=limits.MAX_UNITS)

"""The tables that the files of Village games share. The descriptions are what text editors show."""

from typing import Annotated, Generic, Literal, TypeVar

from pydantic import Field

from bourgade.schema import limits
from bourgade.schema.fields import Count, HexName, Name, Positive, TomlTable, labels
from bourgade.text.locale import N_
from bourgade.village.file.fields import AreaName, Dice, NewCardId, TraitName, UnitId

Edge = Annotated[
    Literal["n", "ne", "se", "s", "sw", "nw"],
    Field(
        json_schema_extra=labels(
            n=N_("North"),
            ne=N_("North-east"),
            se=N_("South-east"),
            s=N_("South"),
            sw=N_("South-west"),
            nw=N_("North-west"),
        )
    ),
]
Crossing = Literal["mill", "wooden_bridge", "stone_bridge", "ford"]
Order = Literal["activation", "charge", "interruption", "reactivation"]
Currency = Literal["xp", "legend"]
CoreEffect = Literal["forced_march", "sure_blow", "healing_herbs", "thick_mist"]
Gift = Literal[Order, Currency, "card"]

Orders = Annotated[int, Field(ge=1, le=limits.MAX_ORDERS)]
UnitCount = Annotated[int, Field(ge=0, le=limits.MAX_UNITS)]
Gain = Annotated[int, Field(ge=0, le=limits.MAX_GAIN)]

Area = TypeVar("Area")
Gifts = TypeVar("Gifts")
Effect = TypeVar("Effect")


class Hex(TomlTable, Generic[Area]):
    """One tile of the map."""

    at: HexName = Field(description="Column and row. Columns B, D, F... sit half a hex lower.")
    name: Name | None = Field(
        None, title=N_("Name"), description='A place name, for "the forest of Coudray" in the log.'
    )
    turn: int = Field(0, ge=0, le=5, description="Rotates a land tile clockwise, by sixths.")
    river: list[Edge] | None = Field(
        None, min_length=2, max_length=2, description="The two edges that the water crosses."
    )
    crossing: Crossing | None = Field(None, title=N_("Crossing"))
    areas: list[Area] | None = Field(
        None,
        min_length=1,
        max_length=3,
        description="Areas a, b and c, or a river's two banks: a terrain, then what stands there.",
    )
    start: bool = Field(False, description="In the harbour, a village may start here.")


class Map(TomlTable, Generic[Area]):
    hexes: list[Hex[Area]] = Field(min_length=1, max_length=limits.MAX_HEXES)


class Unit(TomlTable):
    """A unit's card. Dice are letters: K black, R red, Y yellow, W white, G purple."""

    name: Name | None = Field(None, title=N_("Name"))
    type: Literal["infantry", "cavalry", "flying", "animal"] = Field(
        "infantry",
        title=N_("Type"),
        json_schema_extra=labels(
            infantry=N_("Infantry"), cavalry=N_("Cavalry"), flying=N_("Flying"), animal=N_("Animal")
        ),
    )
    hp: Positive = Field(1, title=N_("Hit points"), description="Hit points.")
    melee: Dice = Field("", title=N_("Melee"))
    shoot: Dice = Field("", title=N_("Shot"))
    defence: Dice = Field("", title=N_("Defence"))
    fire: Literal["direct", "arcing"] | None = Field(
        None, title=N_("Fire"), json_schema_extra=labels(direct=N_("Direct"), arcing=N_("Arcing"))
    )
    range: int = Field(
        1, title=N_("Range"), ge=0, le=limits.MAX_RANK, description="Of its shots, in hexes."
    )
    traits: list[TraitName] = Field([], title=N_("Traits"))


class CouncilCard(TomlTable, Generic[Gifts]):
    name: Name | None = Field(None, title=N_("Name"))
    count: Count = Field(1, title=N_("Number"), description="Copies in the deck.")
    gain: dict[Gifts, Gain] = Field(title=N_("Gain"))


class LegendCard(TomlTable, Generic[Gifts, Effect]):
    name: Name | None = Field(None, title=N_("Name"))
    count: Count = Field(1, title=N_("Number"), description="Copies in the deck.")
    cost: Count = Field(title=N_("Cost"), description="In Legend tokens.")
    gain: dict[Gifts, Gain] = Field({}, title=N_("Gain"))
    effect: Effect | None = Field(None, title=N_("Effect"))


class Hands(TomlTable):
    start_tokens: Count = Field(
        title=N_("Starting tokens"), description="Legend tokens that each player starts with."
    )
    start_cards: Gain = Field(
        title=N_("Starting cards"), description="Legend cards that each player starts with."
    )
    hand: Positive = Field(title=N_("Hand size"), description="The most cards in a hand.")
    draw_cost: Count = Field(title=N_("XP for a draw"), description="The XP that a draw costs.")


class Legend(Hands, Generic[Gifts, Effect]):
    cards: dict[NewCardId, LegendCard[Gifts, Effect]] = Field(
        title=N_("Cards"), max_length=limits.MAX_ENTRIES
    )


class Rulings(TomlTable):
    """Readings of the rules that the booklet leaves open. The first of each is the default."""

    first_pick: Literal["rotates", "last_player"] = Field(
        "rotates",
        title=N_("The first Council card goes to"),
        description="Who takes the first Council card of a round (C7).",
        json_schema_extra=labels(
            rotates=N_("each player in turn"), last_player=N_("the last player")
        ),
    )
    unplayed_orders: Literal["lost", "kept"] = Field(
        "lost",
        title=N_("Unplayed orders are"),
        description="What the Camp does with the orders still in hand (C8).",
        json_schema_extra=labels(lost=N_("lost"), kept=N_("kept")),
    )
    rallied: Literal["last_hit_point", "healed"] = Field(
        "last_hit_point",
        title=N_("A unit rallies with"),
        description="How a unit with several hit points rallies (C10).",
        json_schema_extra=labels(
            last_hit_point=N_("its last hit point"), healed=N_("all its hit points")
        ),
    )
    paid_reroll: Literal["one_xp", "none"] = Field(
        "one_xp",
        title=N_("A paid re-roll costs"),
        description="Whether an attacker may buy a re-roll (C16).",
        json_schema_extra=labels(one_xp=N_("1 XP"), none=N_("(there is none)")),
    )
    cornered: Literal["disrupted", "stays"] = Field(
        "disrupted",
        title=N_("A cornered unit"),
        description="What a Push does to a unit that has nowhere to go (C21).",
        json_schema_extra=labels(disrupted=N_("is disrupted"), stays=N_("stays")),
    )
    heal: Literal["itself", "its_area"] = Field(
        "itself",
        title=N_("Heal works on"),
        description="Whom a unit with Heal can heal (T9).",
        json_schema_extra=labels(itself=N_("the healer"), its_area=N_("its whole area")),
    )


class Force(TomlTable):
    unit: UnitId = Field(title=N_("Unit"))
    at: AreaName = Field(
        title=N_("Place"), description="A hex, then a, b or c; r is the water and x the bridge."
    )
    count: int = Field(1, title=N_("Number"), ge=1, le=limits.MAX_UNITS)


class Army(TomlTable):
    orders: Orders = Field(
        title=N_("Activation orders each round"), description="Activation orders each round."
    )
    forces: list[Force] = Field(
        title=N_("Starting forces"), min_length=1, max_length=limits.MAX_UNITS
    )

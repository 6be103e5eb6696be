"""The shape of a Princes file. The descriptions are what text editors show."""

from typing import Annotated, Literal

from pydantic import Field

from bourgade.schema import limits
from bourgade.schema.fields import Count, HexName, Positive, Scenario, TomlTable
from bourgade.text.locale import N_

PrincesTerrain = Literal["plain", "mountain", "sea"]
Reach = Annotated[int, Field(ge=1, le=limits.MAX_REACH)]


class Points(TomlTable):
    plain: Count = Field(description="For a banner on a plain.")
    mountain: Count = Field(description="For a banner on a mountain.")
    island: Count = Field(title=N_("Island"), description="For each island with a banner of yours.")


class Shares(TomlTable):
    """The proportions of the terrains in each wedge of the board."""

    plain: Count
    mountain: Count
    sea: Count


class Court(TomlTable):
    queen: HexName
    princes: list[HexName] = Field(title=N_("Princes"), min_length=3, max_length=3)


class PrincesBoard(TomlTable):
    """The board for one number of players."""

    players: int = Field(title=N_("Players"), ge=2, le=4)
    radius: int = Field(
        title=N_("Radius"), ge=2, le=limits.MAX_RADIUS, description="Hexes from centre to rim."
    )
    centre: PrincesTerrain = Field("mountain", title=N_("Centre"))
    starts: list[Court] = Field(title=N_("Starts"), max_length=4, description="One for each seat.")
    fixed: dict[HexName, PrincesTerrain] = Field({}, description="Terrain not left to chance.")


class Princes(Scenario):
    """Each Queen leads three Princes across an unknown sea."""

    banners: Positive = Field(title=N_("Banners for each player"), description="For each player.")
    banner_reach: Reach = Field(
        title=N_("Farthest banner from the Queen"),
        description="How far from the Queen a banner may be planted.",
    )
    movement: list[Reach] = Field(
        title=N_("A Prince's points, by distance from his Queen"),
        min_length=1,
        max_length=limits.MAX_REACH,
        description="A Prince's points at a distance of 1, 2, 3... from his Queen.",
    )
    points: Points = Field(title=N_("Points scored"))
    shares: Shares = Field(title=N_("Shares of terrain"))
    boards: list[PrincesBoard] = Field(title=N_("Boards"), min_length=1, max_length=3)

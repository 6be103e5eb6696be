"""What banners are worth (Q6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bourgade.games.princes.rules.codes import TERRAINS
from bourgade.games.princes.rules.islands import root

if TYPE_CHECKING:
    from bourgade.games.princes.rules.state import PrincesState


def islands_held(s: PrincesState, seat: int) -> list[int]:
    """The roots of the islands where the seat has a banner."""
    held: list[int] = []
    for place in s.planted:
        if s.banner[place] == seat:
            island = root(s.islands, place)
            if island not in held:
                held.append(island)
    return held


def score(s: PrincesState, seat: int) -> int:
    total = len(islands_held(s, seat)) * s.tables.island_points
    for place in s.planted:
        if s.banner[place] == seat:
            total += s.tables.terrain_points[s.terrain[place]]
    return total


def points_by_source(s: PrincesState, seat: int) -> dict[str, int]:
    points = {"plain": 0, "mountain": 0}
    for place in s.planted:
        if s.banner[place] == seat:
            terrain = s.terrain[place]
            points[TERRAINS[terrain]] += s.tables.terrain_points[terrain]
    points["islands"] = len(islands_held(s, seat)) * s.tables.island_points
    return points


def banner_gain(s: PrincesState, place: int, held: list[int]) -> int:
    """What a banner on this land would add, for a seat that holds these islands."""
    gain = s.tables.terrain_points[s.terrain[place]]
    return gain if root(s.islands, place) in held else gain + s.tables.island_points

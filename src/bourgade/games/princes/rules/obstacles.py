"""What keeps a piece out of a hex (X3, X6, Q2), or a banner off it (Q4)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bourgade.core.game import Json
from bourgade.games.princes.rules.codes import COURT, FACE_DOWN, NONE, SEA

if TYPE_CHECKING:
    from bourgade.games.princes.rules.state import PrincesState

CLEAR: Final = 0
HIDDEN: Final = 1
OCCUPIED: Final = 2
RIVAL_BANNER: Final = 3
COAST: Final = 4
NO_BANNERS: Final = 5
AT_SEA: Final = 6
PLANTED: Final = 7
QUEEN_FAR: Final = 8

# The name and the rule of each obstacle.
REASONS: Final = {
    HIDDEN: ("face_down", "X3"),
    OCCUPIED: ("occupied", "Q2"),
    RIVAL_BANNER: ("rival_banner", "Q2"),
    COAST: ("coast", "X6"),
    NO_BANNERS: ("no_banners", "Q4"),
    AT_SEA: ("at_sea", "Q4"),
    PLANTED: ("planted", "Q4"),
    QUEEN_FAR: ("queen_far", "Q4"),
}


def to_enter(s: PrincesState, seat: int, place: int) -> int:
    """What keeps any of the seat's pieces out."""
    if s.terrain[place] == FACE_DOWN:
        return HIDDEN
    if s.occupant[place] != NONE:
        return OCCUPIED
    owner = s.banner[place]
    return CLEAR if owner in (NONE, seat) else RIVAL_BANNER


def crosses_coast(s: PrincesState, a: int, b: int) -> bool:
    return (s.terrain[a] == SEA) != (s.terrain[b] == SEA)


def to_step(s: PrincesState, place: int) -> int:
    """What keeps the moving Prince from stepping there with his next point."""
    obstacle = to_enter(s, s.seat, place)
    if obstacle == CLEAR and s.spent > 0 and crosses_coast(s, s.at[s.prince], place):
        return COAST
    return obstacle


def to_plant(s: PrincesState, seat: int, place: int) -> int:
    """What keeps a Prince who ends his move there from planting a banner."""
    if s.stock[seat] == 0:
        return NO_BANNERS
    if s.terrain[place] == SEA:
        return AT_SEA
    if s.banner[place] != NONE:
        return PLANTED
    if s.tables.board.distance(place, s.at[seat * COURT]) > s.tables.banner_reach:
        return QUEEN_FAR
    return CLEAR


def refusal(s: PrincesState, verb: str, place: int, obstacle: int) -> Json:
    """An obstacle, as an entry of a view's `unavailable`."""
    why, rule = REASONS[obstacle]
    return {"verb": verb, "rule": rule, "why": why, "area": s.name(place)}

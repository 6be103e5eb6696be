"""The position as plain data. Nothing in this game is secret: only the choices differ by seat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bourgade.core.game import OVER, Json
from bourgade.core.shapes import Seat, Unit
from bourgade.games.princes.rules.codes import COURT, FACE_DOWN, NONE, SEA, TERRAINS, kind_of
from bourgade.games.princes.rules.islands import root
from bourgade.games.princes.rules.scoring import points_by_source
from bourgade.games.princes.shapes import Move

if TYPE_CHECKING:
    from bourgade.games.princes.rules.state import PrincesState


def make_view(s: PrincesState, seat: int | None) -> Json:
    players = s.tables.players
    prompt = s.prompt()
    move: Move | None = None
    if s.prince != NONE:
        move = {
            "unit": s.prince,
            "points": s.points,
            "spent": s.spent,
            "path": [s.name(place) for place in s.path],
        }
    private = s.private(seat)
    return {
        "seat": seat,
        "player": s.player,
        "turn": _or_null(s.seat),
        "round": s.round,
        "phase": "over" if s.player == OVER else "turn" if s.round else "setup",
        "order": [(max(s.round - 1, 0) + place) % players for place in range(players)],
        "prompt": prompt,
        "actions": private["actions"],
        "unavailable": private["unavailable"],
        "areas": {s.name(place): _area(s, place) for place in range(s.tables.board.size)},
        "units": [_unit(s, unit, prompt.get("unit", s.prince)) for unit in range(len(s.at))],
        "seats": [_seat(s, other, seat) for other in range(players)],
        "council": [],
        "deck": 0,
        "discards": [],
        "combat": None,
        "move": move,
        "wedges": [_tiles(pool) for pool in s.fog.pools[:6]],
        "winners": s.winners(),
    }


def _or_null(number: int) -> int | None:
    return None if number == NONE else number


def _tiles(pool: list[int]) -> Json:
    return {name: pool[terrain] for terrain, name in enumerate(TERRAINS)}


def _area(s: PrincesState, place: int) -> Json:
    terrain = s.terrain[place]
    owner = s.banner[place]
    land = terrain != FACE_DOWN and terrain != SEA
    return {
        "terrain": None if terrain == FACE_DOWN else TERRAINS[terrain],
        "pieces": [] if owner == NONE else [{"piece": "banner", "seat": owner}],
        "holder": _or_null(owner),
        "room": None,
        "orders": [],
        "island": s.name(root(s.islands, place)) if land else None,
    }


def _unit(s: PrincesState, unit: int, moving: int) -> Unit:
    return {
        "id": unit,
        "seat": unit // COURT,
        "kind": kind_of(unit),
        "at": s.name(s.at[unit]),
        "wounds": 0,
        "active": unit == moving,
        "selected": unit == moving,
    }


def _seat(s: PrincesState, seat: int, viewer: int | None) -> Seat:
    points = points_by_source(s, seat)
    return {
        "stock": {"banners": s.stock[seat]},
        "orders": {},
        "hand": [] if viewer == seat else None,
        "cards": 0,
        "effects": [],
        "score": sum(points.values()),
        "points": points,
        "eliminated": False,
    }

"""What a Peasant builds (A19 to A24)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import (
    BRIDGES,
    BUILDINGS,
    CAMPFIRE,
    CART,
    ENLARGES,
    KIT,
    MANY_HANDS,
    PIECES,
    TENT,
)
from bourgade.village.rules.actions import PIECE, PLACE, index_of
from bourgade.village.rules.events import emit, place_name
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import (
    BIG_HOUSE,
    NO_GOODS,
    OPEN,
    SMALL_HOUSE,
    STONE_BRIDGE,
    WOODEN_BRIDGE,
    XP,
    Bundle,
)

RULES: Final = {
    SMALL_HOUSE: "A19",
    BIG_HOUSE: "A19",
    TENT: "A21",
    CAMPFIRE: "A22",
    CART: "A23",
    WOODEN_BRIDGE: "A24",
    STONE_BRIDGE: "A24",
}


def price_of(s: HarbourState, side: Side, piece: int) -> Bundle:
    return NO_GOODS if side.has_effect(MANY_HANDS) else s.tables.price[piece]


def bridge_site(s: HarbourState, area: int) -> int:
    """The place for a bridge over a stretch of river that is next to the area and has none."""
    for deck in s.tables.sites[area]:
        if not s.pieces[deck]:
            return deck
    return NONE


def obstacle(s: HarbourState, side: Side, area: int, piece: int) -> str:
    """Why a Peasant in this area cannot build the piece, the price aside; empty if it can."""
    village = s.villages[side.seat]
    if piece in ENLARGES:
        if village.dwelling != ENLARGES[piece]:
            return "built"
    elif piece in BRIDGES:
        if bridge_site(s, area) == NONE:
            return "no_site"
    elif piece == CART:
        if not s.tables.carts or side.fielded & s.tables.carts:
            return "built"
        if village.cart:
            return ""
    elif village.tent if piece == TENT else village.campfire != NONE:
        return "built"
    if s.tables.builder_at_home and area != side.home and (piece == TENT or piece in ENLARGES):
        return "not_home"
    return "" if s.supply[piece] else "none_left"


def add_buildings(s: HarbourState, side: Side, area: int, legal: list[int]) -> None:
    stock = side.stock
    prey = s.villages[side.seat].prey
    for good, pieces in s.tables.plans:
        if good == NONE or stock[good] or prey[good] or side.has_effect(MANY_HANDS):
            for piece in pieces:
                if s.affords(side, price_of(s, side, piece)) and not obstacle(s, side, area, piece):
                    legal.append(PIECE.action(s, piece))


def unavailable_buildings(s: HarbourState, side: Side, area: int) -> list[Json]:
    found: list[Json] = []
    for piece in BUILDINGS:
        why = obstacle(s, side, area, piece)
        if PIECE.action(s, piece) not in s.legal and why != "built":
            entry: Json = {"verb": "build", "piece": PIECES[piece], "rule": RULES[piece]}
            if not why:
                entry["needs"] = KIT.named(s.lacks(side, price_of(s, side, piece)))
            found.append({**entry, "why": why or "needs"})
    return found


def build(s: HarbourState, side: Side, area: int, piece: int) -> None:
    if piece in BRIDGES:
        s.stack.append(SPAN + ARG * (area * len(PIECES) + piece))
    else:
        _erect(s, side, area, piece)


def _erect(s: HarbourState, side: Side, area: int, piece: int) -> None:
    price = price_of(s, side, piece)
    s.pay(side, price)
    side.end_effect(MANY_HANDS)
    side.stock[XP] += 1
    village = s.edit(side.seat)
    village.built += 1
    if piece != CART or not village.cart:
        s.restock(piece, -1)
    if piece in ENLARGES:
        s.restock(village.dwelling, 1)
        village.dwelling = piece
        area = side.home
    elif piece in BRIDGES:
        s.add_piece(area, piece)
        s.set_gate(area, OPEN)
    elif piece == TENT:
        village.tent = True
        area = side.home
    elif piece == CAMPFIRE:
        village.campfire = area
    else:
        village.cart = True
        s.relocate(side, s.tables.carts & -s.tables.carts, area)
    if s.log is not None:
        facts = {"piece": PIECES[piece], "area": place_name(s, area)}
        emit(s, "build", RULES[piece], side.seat, {**facts, "cost": KIT.named(price)})


class Span(Step[HarbourState]):
    """Picks the water to bridge. The argument is the builder's area and the piece."""

    def run(self, s: HarbourState, arg: int) -> None:
        decks = s.tables.sites[arg // len(PIECES)]
        legal = [PLACE.action(s, deck - 1) for deck in decks if not s.pieces[deck]]
        self.offer(s, arg, s.actor, legal)

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        _erect(s, s.sides[s.actor], index_of(s, action) + 1, arg % len(PIECES))

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        return {"verb": "span", "area": place_name(s, index_of(s, action))}


SPAN: Final = register(Span("span", "A24"))

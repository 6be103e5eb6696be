"""A viewer's picture of a Village game, built up from what that viewer may see."""

from __future__ import annotations

from bourgade.core.game import OVER, Json
from bourgade.core.shapes import Combat, Unit
from bourgade.village.rules.attack import result_facts
from bourgade.village.rules.command import still_in_command
from bourgade.village.rules.empowering import uses_left
from bourgade.village.rules.events import place_name, shown, slot_of, unit_id
from bourgade.village.rules.kit import Piece
from bourgade.village.rules.rounds import CAMP
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import (
    ABSENT,
    HIDDEN,
    NOBODY,
    ORDER_NAMES,
    ORDERS,
    TERRAINS,
    seat_in,
    thing_in,
)


def common_view(s: VillageState, seat: int | None) -> Json:
    """The part of a view that all Village rule sets have."""
    game = s.game
    private = s.private(seat)
    return {
        "seat": seat,
        "player": s.player,
        "turn": None if s.turn == NOBODY else s.turn,
        "round": s.round,
        "phase": phase(s),
        "order": s.order.copy(),
        "prompt": s.prompt(),
        "actions": private["actions"],
        "unavailable": private["unavailable"],
        "areas": _areas(s),
        "units": _units(s),
        "seats": [
            _seat(s, side, private["hand"] if side.seat == seat else None) for side in s.sides
        ],
        "council": [game.council[card].name for card in s.on_offer],
        "deck": sum(s.deck),
        "discards": [game.cards[card].name for card, n in enumerate(s.discards) for _ in range(n)],
        "combat": _combat(s),
        "winners": s.winners(),
    }


def phase(s: VillageState) -> str:
    if s.player == OVER:
        return "over"
    if s.round == 0:
        return "setup"
    if s.turn != NOBODY:
        return "turn"
    return "council" if CAMP in s.stack else "camp"


def _areas(s: VillageState) -> Json:
    names = s.game.board.names
    capacity = s.game.capacity
    areas: Json = {}
    for area, name in enumerate(names):
        terrain = s.terrain[area]
        areas[name] = {
            "terrain": None if terrain == HIDDEN else TERRAINS[terrain],
            "pieces": [_piece(s.game.kit.pieces[piece]) for piece in s.pieces[area]],
            "holder": s.holder[area] if s.present[area] else None,
            "room": s.room(area) if capacity else None,
            "orders": [],
        }
    for area in s.staked:
        areas[names[area]]["pieces"].append({"piece": "stakes", "seat": s.holder[area]})
    for mist in s.mists:
        areas[names[thing_in(mist)]]["pieces"].append({"piece": "mist", "seat": seat_in(mist)})
    for side in s.sides:
        for area, kind in side.orders_laid():
            areas[names[area]]["orders"].append({"seat": side.seat, "order": ORDER_NAMES[kind]})
    return areas


def _piece(piece: Piece) -> Json:
    return {"piece": piece.sort, piece.sort: piece.name} if piece.sort else {"piece": piece.name}


def _units(s: VillageState) -> list[Unit]:
    units: list[Unit] = []
    kind_of = s.game.roster.kind_of
    for side in s.sides:
        acting = side.seat == s.actor
        for slot, place in enumerate(side.where):
            if place != ABSENT:
                units.append(
                    {
                        "id": unit_id(side.seat, slot),
                        "seat": side.seat,
                        "kind": kind_of[slot].name,
                        "at": place_name(s, place),
                        "wounds": side.wounds[slot],
                        "active": acting and (s.ready | s.charging) >> slot & 1 != 0,
                        "selected": acting and place >= 0 and s.group >> slot & 1 != 0,
                        "spent": side.spent >> slot & 1 != 0,
                        "delayed": side.delayed >> slot & 1 != 0,
                    }
                )
    if len(s.uses):
        for unit in units:
            own = [row for row in s.game.powers.limited if row.owners >> slot_of(unit["id"]) & 1]
            if own:
                unit["uses"] = uses_left(s, unit["seat"], own)
    for hero, left, reach in still_in_command(s):
        unit = next(unit for unit in units if unit["id"] == unit_id(s.actor, hero))
        unit["command"] = {"units": left, "range": reach}
    return units


def _seat(s: VillageState, side: Side, hand: list[str] | None) -> Json:
    game = s.game
    points = s.points(side)
    return {
        "stock": dict(zip(game.kit.goods[ORDERS:], side.stock[ORDERS:], strict=True)),
        "orders": {ORDER_NAMES[order]: side.stock[order] for order in range(ORDERS)},
        "hand": hand,
        "cards": len(side.hand),
        "played": side.played,
        "effects": [each.name for n, each in enumerate(game.kit.effects) if side.has_effect(n)],
        "score": sum(points.values()),
        "points": points,
        "eliminated": side.out,
    }


def _combat(s: VillageState) -> Combat | None:
    combat = s.combat
    if combat is None:
        return None
    return {
        "attacker": combat.attacker,
        "defender": None if combat.defender == NOBODY else combat.defender,
        "area": place_name(s, combat.area),
        "attack": shown(combat.attack.dice, combat.attack.faces),
        "defence": shown(combat.defence.dice, combat.defence.faces),
        "results": result_facts(combat.results),
    }

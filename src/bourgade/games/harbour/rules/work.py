"""The harbour's seven new actions, as activated units are offered them (A14)."""

from __future__ import annotations

from bourgade.core.dice import BLACK, SHIELD, chance_of
from bourgade.core.game import Json
from bourgade.games.harbour.rules.actions import GO_FISHING, HIRE, REAP, REAP_ALL, TRANSFORM
from bourgade.games.harbour.rules.ambush import contaminate, devour
from bourgade.games.harbour.rules.building import (
    add_buildings,
    build,
    price_of,
    unavailable_buildings,
)
from bourgade.games.harbour.rules.civilians import hire
from bourgade.games.harbour.rules.gathering import FISHING, grind, reap
from bourgade.games.harbour.rules.recruiting import (
    add_recruits,
    may_infect,
    recruit,
    unavailable_recruits,
    wage_of,
)
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.things import CIVILIANS, KIT, MANY_HANDS, PIECES, PREY, WHEAT
from bourgade.village.rules.actions import KIND, PIECE
from bourgade.village.rules.roster import count, first
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import BUSH


def workplace(s: HarbourState, side: Side) -> int:
    """The area of the ready units: under a harbour order they all stand in one."""
    return side.where[first(s.ready)]


def add_work(s: HarbourState, side: Side, ready: int, legal: list[int]) -> None:
    tables = s.tables
    area = side.where[(ready & -ready).bit_length() - 1]
    peasants = ready & tables.peasants
    if peasants:
        if BUSH in s.pieces[area]:
            legal.append(REAP)
            if peasants & (peasants - 1):
                legal.append(REAP_ALL)
        if tables.waterside[area]:
            legal.append(GO_FISHING)
        add_buildings(s, side, area, legal)
    if ready & tables.bystander:
        add_recruits(s, side, legal)
    if ready & tables.carts and tables.by_mill[area] and side.stock[WHEAT]:
        legal.append(TRANSFORM)
    if ready & (tables.wolves | tables.plague_bearers):
        for piece in s.pieces[area]:
            if piece in PREY:
                if ready & tables.wolves and PIECE + piece not in legal:
                    legal.append(PIECE + piece)
            elif piece in CIVILIANS and ready & tables.plague_bearers and may_infect(s, side):
                legal.append(PIECE + piece)


def _employ(s: HarbourState, units: int) -> None:
    """The first of these units that is ready takes its action."""
    units &= s.ready
    s.ready ^= units & -units


def do_work(s: HarbourState, side: Side, action: int) -> None:
    tables = s.tables
    area = workplace(s, side)
    peasants = s.ready & tables.peasants
    if action == REAP or action == REAP_ALL:
        reap(s, side, peasants if action == REAP_ALL else peasants & -peasants)
    elif action == GO_FISHING:
        _employ(s, peasants)
        s.stack.append(FISHING)
    elif action == TRANSFORM:
        _employ(s, tables.carts)
        grind(s, side, 1)
    elif action < PIECE:
        _employ(s, tables.bystander)
        hire(s, side, area, CIVILIANS[action - HIRE])
    elif action >= KIND:
        _employ(s, tables.bystander)
        recruit(s, side, tables.roster.kinds[action - KIND])
    elif action - PIECE in PREY:
        _employ(s, tables.wolves)
        devour(s, side, area, action - PIECE)
    elif action - PIECE in CIVILIANS:
        _employ(s, tables.plague_bearers)
        contaminate(s, side, area, action - PIECE)
    else:
        if not side.has_effect(MANY_HANDS):
            _employ(s, peasants)
        build(s, side, area, action - PIECE)


def describe_work(s: HarbourState, action: int) -> Json:
    tables = s.tables
    side = s.sides[s.actor]
    if action == REAP:
        return {"verb": "reap", "count": 1}
    if action == REAP_ALL:
        return {"verb": "reap all", "count": count(s.ready & tables.peasants)}
    if action == GO_FISHING:
        chances = {"success": str(chance_of(BLACK, SHIELD))}
        return {"verb": "fish", "risk": "fish", "chances": chances}
    if action == TRANSFORM:
        return {"verb": "grind", "count": 1}
    if action < PIECE:
        civilian = PIECES[CIVILIANS[action - HIRE]]
        return {"verb": "hire", "piece": civilian, "cost": KIT.named(tables.fee)}
    if action >= KIND:
        kind = tables.roster.kinds[action - KIND]
        return {"verb": "recruit", "kind": kind.name, "cost": KIT.named(wage_of(s, side, kind))}
    piece = action - PIECE
    if piece in PREY or piece in CIVILIANS:
        return {"verb": "devour" if piece in PREY else "contaminate", "piece": PIECES[piece]}
    return {"verb": "build", "piece": PIECES[piece], "cost": KIT.named(price_of(s, side, piece))}


def unavailable_work(s: HarbourState, side: Side) -> list[Json]:
    tables = s.tables
    found: list[Json] = []
    if s.ready & tables.peasants:
        if REAP not in s.legal:
            found.append({"verb": "reap", "rule": "A16", "why": "no_bush"})
        if GO_FISHING not in s.legal:
            why = "no_river" if "bank" in tables.fishing else "no_bridge"
            found.append({"verb": "fish", "rule": "A17", "why": why})
        found += unavailable_buildings(s, side, workplace(s, side))
    if s.ready & tables.bystander:
        found += unavailable_recruits(s, side)
    if s.ready & tables.carts and TRANSFORM not in s.legal:
        entry: Json = {"verb": "grind", "rule": "A23", "why": "no_mill"}
        if tables.by_mill[workplace(s, side)]:
            entry.update({"why": "needs", "needs": {"wheat": 1}})
        found.append(entry)
    return found

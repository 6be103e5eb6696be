"""The harbour's seven new actions, as activated units are offered them (A14)."""

from __future__ import annotations

from bourgade.core.dice import BLACK, SHIELD, chance_of
from bourgade.core.game import Json
from bourgade.games.harbour.rules.actions import (
    AMBUSH,
    BOLD_ANSWER,
    GO_FISHING,
    GOOD,
    HIRE,
    HOLD,
    KIND,
    LOADING,
    REAP,
    REAP_ALL,
    SAFE_ANSWER,
    SEAT,
    TRANSFORM,
)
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
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.games.harbour.rules.things import (
    CARGO,
    CIVILIANS,
    KIT,
    MANY_HANDS,
    PIECES,
    PREY,
    WHEAT,
)
from bourgade.village.rules.actions import PIECE, Sizes, family_of, index_of
from bourgade.village.rules.roster import count, first
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import BUSH, LEGEND


def harbour_actions(game: HarbourTables) -> Sizes:
    words = [REAP, REAP_ALL, GO_FISHING, TRANSFORM, SAFE_ANSWER, BOLD_ANSWER, AMBUSH]
    return dict.fromkeys(words, (1, 1)) | {
        HIRE: (len(CIVILIANS), 1),
        GOOD: (LEGEND + 1, 1),
        PIECE: (len(PIECES), 1),
        KIND: (len(game.roster.kinds), 1),
        SEAT: (game.players, 1),
        HOLD: (len(game.holds), 1),
        LOADING: (len(CARGO), len(CARGO)),
    }


def workplace(s: HarbourState, side: Side) -> int:
    """The area of the ready workers: no Command reaches them, so they all stand in one."""
    return side.where[first(s.ready & s.tables.workers)]


def add_work(s: HarbourState, side: Side, ready: int, legal: list[int]) -> None:
    tables = s.tables
    area = side.where[(ready & -ready).bit_length() - 1]
    peasants = ready & tables.peasants
    if peasants:
        if BUSH in s.pieces[area]:
            legal.append(REAP.action(s))
            if peasants & (peasants - 1):
                legal.append(REAP_ALL.action(s))
        if tables.waterside[area]:
            legal.append(GO_FISHING.action(s))
        add_buildings(s, side, area, legal)
    if ready & tables.bystander:
        add_recruits(s, side, legal)
    if ready & tables.carts and tables.by_mill[area] and side.stock[WHEAT]:
        legal.append(TRANSFORM.action(s))
    if ready & (tables.wolves | tables.plague_bearers):
        for piece in s.pieces[area]:
            if piece in PREY:
                if ready & tables.wolves and PIECE.action(s, piece) not in legal:
                    legal.append(PIECE.action(s, piece))
            elif piece in CIVILIANS and ready & tables.plague_bearers and may_infect(s, side):
                legal.append(PIECE.action(s, piece))


def _employ(s: HarbourState, units: int) -> None:
    """The first of these units that is ready takes its action."""
    units &= s.ready
    s.ready ^= units & -units


def do_work(s: HarbourState, side: Side, action: int) -> None:
    tables = s.tables
    area = workplace(s, side)
    peasants = s.ready & tables.peasants
    family, index = family_of(s, action), index_of(s, action)
    if family is REAP or family is REAP_ALL:
        reap(s, side, peasants if family is REAP_ALL else peasants & -peasants)
    elif family is GO_FISHING:
        _employ(s, peasants)
        s.stack.append(FISHING)
    elif family is TRANSFORM:
        _employ(s, tables.carts)
        grind(s, side, 1)
    elif family is HIRE:
        _employ(s, tables.bystander)
        hire(s, side, area, CIVILIANS[index])
    elif family is KIND:
        _employ(s, tables.bystander)
        recruit(s, side, tables.roster.kinds[index])
    elif index in PREY:
        _employ(s, tables.wolves)
        devour(s, side, area, index)
    elif index in CIVILIANS:
        _employ(s, tables.plague_bearers)
        contaminate(s, side, area, index)
    else:
        if not side.has_effect(MANY_HANDS):
            _employ(s, peasants)
        build(s, side, area, index)


def describe_work(s: HarbourState, action: int) -> Json:
    tables = s.tables
    side = s.sides[s.actor]
    family, index = family_of(s, action), index_of(s, action)
    if family is REAP:
        return {"verb": "reap", "count": 1}
    if family is REAP_ALL:
        return {"verb": "reap all", "count": count(s.ready & tables.peasants)}
    if family is GO_FISHING:
        chances = {"success": str(chance_of(BLACK, SHIELD))}
        return {"verb": "fish", "risk": "fish", "chances": chances}
    if family is TRANSFORM:
        return {"verb": "grind", "count": 1}
    if family is HIRE:
        civilian = PIECES[CIVILIANS[index]]
        return {"verb": "hire", "piece": civilian, "cost": KIT.named(tables.fee)}
    if family is KIND:
        kind = tables.roster.kinds[index]
        return {"verb": "recruit", "kind": kind.name, "cost": KIT.named(wage_of(s, side, kind))}
    piece = index
    if piece in PREY or piece in CIVILIANS:
        return {"verb": "devour" if piece in PREY else "contaminate", "piece": PIECES[piece]}
    return {"verb": "build", "piece": PIECES[piece], "cost": KIT.named(price_of(s, side, piece))}


def unavailable_work(s: HarbourState, side: Side) -> list[Json]:
    tables = s.tables
    found: list[Json] = []
    if s.ready & tables.peasants:
        if REAP.action(s) not in s.legal:
            found.append({"verb": "reap", "rule": "A16", "why": "no_bush"})
        if GO_FISHING.action(s) not in s.legal:
            why = "no_river" if "bank" in tables.fishing else "no_bridge"
            found.append({"verb": "fish", "rule": "A17", "why": why})
        found += unavailable_buildings(s, side, workplace(s, side))
    if s.ready & tables.bystander:
        found += unavailable_recruits(s, side)
    if s.ready & tables.carts and TRANSFORM.action(s) not in s.legal:
        entry: Json = {"verb": "grind", "rule": "A23", "why": "no_mill"}
        if tables.by_mill[workplace(s, side)]:
            entry.update({"why": "needs", "needs": {"wheat": 1}})
        found.append(entry)
    return found

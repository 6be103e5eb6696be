"""Harvesting, taming, fishing and milling (A15 to A17, A23, A26)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLACK, SHIELD
from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.harbour.rules.actions import TRANSFORM
from bourgade.games.harbour.rules.neutrals import take_piece
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.things import FISH, FLOUR, GOODS, PIECES, WHEAT, WILD_DOG, YIELD
from bourgade.village.rules.actions import ALL, DONE, PASS, PIECE, index_of
from bourgade.village.rules.events import emit, emit_roll, place_name
from bourgade.village.rules.rolls import Roll
from bourgade.village.rules.roster import count, first
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import XP


def reap(s: HarbourState, side: Side, peasants: int) -> None:
    """These Peasants each harvest one wheat."""
    s.ready &= ~peasants
    sheaves = count(peasants)
    side.stock[WHEAT] += sheaves
    side.stock[XP] += sheaves
    if s.log is not None:
        facts = {"count": sheaves, "area": place_name(s, side.where[first(peasants)])}
        emit(s, "reap", "A16", side.seat, facts)


def grind(s: HarbourState, side: Side, amount: int) -> None:
    side.stock[WHEAT] -= amount
    side.stock[FLOUR] += amount
    if s.log is not None:
        emit(s, "grind", "A23", side.seat, {"count": amount})
    if side.stock[WHEAT]:
        s.stack.append(GRIND)


class Harvest(Step[HarbourState]):
    """The group has just entered an area; the argument is how many of it may still harvest."""

    def run(self, s: HarbourState, arg: int) -> None:
        legal = [PASS]
        for piece in s.pieces[_area(s)]:
            allowed = s.group & ~s.tables.plague_bearers if piece == WILD_DOG else arg
            if piece in YIELD and allowed and legal[-1] != PIECE.action(s, piece):
                legal.append(PIECE.action(s, piece))
        if len(legal) > 1:
            s.ask(s.actor, legal)

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        if action == PASS:
            return
        piece, area = index_of(s, action), _area(s)
        stock = s.sides[s.actor].stock
        take_piece(s, area, piece)
        stock[YIELD[piece]] += 1
        if piece != WILD_DOG:
            stock[XP] += s.tables.harvest_xp
        again = piece == WILD_DOG or s.tables.harvests_all
        s.stack.append(HARVEST + ARG * (arg if again else arg - 1))
        if s.log is not None:
            event, rule = ("tame", "A26") if piece == WILD_DOG else ("harvest", "A15")
            facts = {"piece": PIECES[piece], "token": GOODS[YIELD[piece]]}
            xp = 0 if piece == WILD_DOG else s.tables.harvest_xp
            emit(s, event, rule, s.actor, {**facts, "area": place_name(s, area), "xp": xp})

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        piece = index_of(s, action)
        verb = "tame" if piece == WILD_DOG else "harvest"
        return {"verb": verb, "piece": PIECES[piece], "gain": {GOODS[YIELD[piece]]: 1}}

    def prompt(self, s: HarbourState, arg: int) -> Json:
        return {"area": place_name(s, _area(s))}


def _area(s: HarbourState) -> int:
    return s.sides[s.actor].where[first(s.group)]


class Fishing(Roll[HarbourState]):
    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        if action == SHIELD:
            s.sides[s.actor].stock[FISH] += 1
        if s.log is not None:
            emit_roll(s, "A17", s.actor, "fish", BLACK, [action])
            emit(s, "fish", "A17", s.actor, {"caught": action == SHIELD})


class Grind(Step[HarbourState]):
    """The cart has ground one wheat, and may grind more."""

    def run(self, s: HarbourState, arg: int) -> None:
        several = s.sides[s.actor].stock[WHEAT] > 1
        s.ask(s.actor, [DONE, ALL, TRANSFORM.action(s)] if several else [DONE, TRANSFORM.action(s)])

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        side = s.sides[s.actor]
        if action != DONE:
            grind(s, side, side.stock[WHEAT] if action == ALL else 1)

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        if action == DONE:
            return {"verb": "done"}
        if action == ALL:
            return {"verb": "grind all", "count": s.sides[s.actor].stock[WHEAT]}
        return {"verb": "grind", "count": 1}


HARVEST: Final = register(Harvest("harvest", "A15"))
FISHING: Final = register(Fishing("fish", "A17", BLACK))
GRIND: Final = register(Grind("grind", "A23"))

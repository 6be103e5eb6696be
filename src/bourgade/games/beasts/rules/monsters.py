"""What only the beasts do: change an order in Council, and the gigantic attack (W8, W12)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import PURPLE
from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.beasts.rules.actions import CRUSH, SWAP
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.village.rules.actions import PASS, PIECE, index_of, option_of
from bourgade.village.rules.attack import roll_attack
from bourgade.village.rules.combat import open_combat
from bourgade.village.rules.combat_state import CRUSHING
from bourgade.village.rules.events import emit, place_name
from bourgade.village.rules.groups import spend
from bourgade.village.rules.roster import first
from bourgade.village.rules.state import Side
from bourgade.village.rules.targets import attack_facts
from bourgade.village.rules.things import ORDER_NAMES, ORDERS

GIGANTIC_DICE: Final = 2


class Convert(Step[BeastsState]):
    def run(self, s: BeastsState, arg: int) -> None:
        legal = [PASS]
        for held in range(ORDERS):
            if s.sides[arg].stock[held]:
                for wanted in range(ORDERS):
                    if wanted != held:
                        legal.append(SWAP.action(s, held, wanted))
        self.offer(s, arg, arg, legal)

    def choose(self, s: BeastsState, arg: int, action: int) -> None:
        if action != PASS:
            s.sides[arg].stock[index_of(s, action)] -= 1
            s.sides[arg].stock[option_of(s, action)] += 1
            if s.log is not None:
                emit(s, "convert", "W8", arg, _swap(s, action))

    def describe(self, s: BeastsState, arg: int, action: int) -> Json:
        return {"verb": "pass"} if action == PASS else {"verb": "convert", **_swap(s, action)}


def _swap(s: BeastsState, action: int) -> Json:
    return {"order": ORDER_NAMES[index_of(s, action)], "into": ORDER_NAMES[option_of(s, action)]}


def is_fragile(s: BeastsState, area: int) -> bool:
    """Whether a Trample can destroy something there."""
    for piece in s.pieces[area]:
        if s.game.kit.pieces[piece].fragile:
            return True
    return False


def in_the_way(s: BeastsState, origin: int, area: int) -> bool:
    return area != origin and (s.is_hostile(area, s.actor) or is_fragile(s, area))


def swath(s: BeastsState, origin: int, area: int) -> list[int]:
    """The areas that a gigantic attack from `origin` on the hex of this area would strike."""
    board = s.game.board
    return [
        other for other in board.tiles[board.tile_of[area]].areas if in_the_way(s, origin, other)
    ]


def _lair(s: BeastsState, side: Side) -> int:
    return side.where[first(s.ready & s.tables.beasts)]


def add_crushes(s: BeastsState, side: Side, legal: list[int]) -> None:
    """One action for each hex, named after an area that it strikes: one with units if any."""
    origin = _lair(s, side)
    last = -1
    for near in s.game.adjacent[origin]:
        if s.game.board.tile_of[near] != last:
            last = s.game.board.tile_of[near]
            areas = swath(s, origin, near)
            if areas:
                held = [area for area in areas if s.present[area]]
                legal.append(CRUSH.action(s, (held or areas)[0]))


def describe_crush(s: BeastsState, area: int) -> Json:
    areas = swath(s, _lair(s, s.sides[s.actor]), area)
    return {
        "verb": "gigantic",
        "area": place_name(s, area),
        "areas": [place_name(s, struck) for struck in areas],
        "attack": attack_facts(s, s.ready & s.tables.beasts, area, CRUSHING),
    }


def crush(s: BeastsState, side: Side, area: int) -> None:
    for struck in swath(s, _lair(s, side), area)[::-1]:
        s.stack.append(SMASH + ARG * struck)
    s.group = 1 << first(s.ready & s.tables.beasts)
    spend(s, s.group)


class Smash(Step[BeastsState]):
    def run(self, s: BeastsState, arg: int) -> None:
        combat = open_combat(s, arg, CRUSHING, "W12")
        for _ in range(GIGANTIC_DICE):
            combat.attack.add(PURPLE, s.group)
        roll_attack(s, combat)


class Trample(Step[BeastsState]):
    def run(self, s: BeastsState, arg: int) -> None:
        pieces = sorted({piece for piece in s.pieces[arg] if s.game.kit.pieces[piece].fragile})
        self.offer(s, arg, s.fight().attacker, [PIECE.action(s, piece) for piece in pieces])

    def choose(self, s: BeastsState, arg: int, action: int) -> None:
        piece = index_of(s, action)
        s.remove_piece(arg, piece)
        if s.log is not None:
            facts = {"piece": s.game.kit.pieces[piece].name, "area": place_name(s, arg)}
            emit(s, "trample", "W12", s.fight().attacker, facts)

    def describe(self, s: BeastsState, arg: int, action: int) -> Json:
        return {"verb": "trample", "piece": s.game.kit.pieces[index_of(s, action)].name}

    def prompt(self, s: BeastsState, arg: int) -> Json:
        return {"area": place_name(s, arg)}


CONVERT: Final = register(Convert("convert", "W8"))
SMASH: Final = register(Smash("smash", "W12"))
TRAMPLE_PIECE: Final = register(Trample("trample", "W12"))

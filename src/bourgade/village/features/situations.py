"""Hashes by which a search recalls what it has rated or judged.

Two decisions are alike enough for a playout to answer them the same way if the same question is
put to a side with the same things at stake. For an order or a move, those are its orders and the
units and pieces nearby. For any other question they are its goods. The rest sways a rating a
little, but changes the best action only about once in 50.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from bourgade.village.features.paths import STEP, Atlas
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import ORDERS

NEAR: Final = 2 * STEP
# A hash stays below the prime, so that no build overflows and all agree.
PRIME: Final[i64] = 2_199_023_255_531
FACTOR: Final[i64] = 1_000_003
SHORT: Final = 1 << 40


class Neighbours:
    def __init__(self, areas: list[int]) -> None:
        self.areas = vec[i64](areas)


class Situations:
    def __init__(self, atlas: Atlas, is_scripted: bool) -> None:
        self.atlas = atlas
        self.is_scripted = is_scripted  # A script may send a side wherever its goods are wanted.
        self._near: list[Neighbours | None] = [None] * atlas.game.board.size

    def of(self, s: VillageState, is_on_map: bool) -> int:
        side = s.sides[s.player]
        code = _mixed(_mixed(0, s.asked), s.round * len(s.sides) + side.seat + 1)
        code = _mixed(_mixed(_mixed(code, s.group), s.ready), s.candidates)
        code = _mixed(_mixed(code, s.charging), side.effects)
        code = _mixed(code, s.stack[-1] if len(s.stack) > 0 else 0)
        code = _with_ledger(_with_all(code, s.legal), s)
        for good in range(ORDERS if is_on_map and not self.is_scripted else len(side.stock)):
            code = _mixed(code, side.stock[good])
        combat = s.combat
        if combat is not None:
            code = _mixed(_with_all(code, combat.attack.faces), s.present[combat.area])
        if s.game.roster.sturdy:
            for each in s.sides:
                code = _with_wounds(code, each.fielded & s.game.roster.sturdy, each.wounds)
        if not is_on_map:
            return int(code)
        left = side.fielded & s.active if s.actor == side.seat else side.fielded
        code = _with_all(_mixed(_mixed(code, side.fielded), side.orders), side.ordered)
        while left:
            low = left & -left
            area = side.where[low.bit_length() - 1]
            left &= ~(low | s.units_at(side, area))
            code = self._with_surroundings(_mixed(code, area), s, area)
        return int(code)

    def _with_surroundings(self, code: i64, s: VillageState, origin: int) -> i64:
        near = self._near[origin]
        if near is None:
            distances = self.atlas.air.around(origin)
            areas = [area for area in range(len(distances)) if distances[area] <= NEAR]
            near = self._near[origin] = Neighbours(areas)
        present, pieces = s.present, s.pieces
        for area in near.areas:
            units = present[area]
            code = (code * FACTOR + len(pieces[area])) % PRIME
            if units:
                code = _mixed(_mixed(code, units), s.holder[area])
        return code


def fingerprint(s: VillageState, seat: int, particulars: list[int]) -> int:
    """Of a settled position. The others' hands are guesses, so only their sizes count."""
    code = _mixed(_mixed(_mixed(0, s.asked), s.round + 1), s.turn * len(s.sides) + s.player)
    code = _with_ledger(_with_all(_with_all(code, particulars), s.scores()), s)
    code = _with_all(_with_all(_with_all(code, s.sides[seat].hand), s.staked), s.order)
    for side in s.sides:
        code = _with_all(_with_all(_with_all(code, side.where), side.stock), side.ordered)
        code = _mixed(_mixed(_mixed(code, side.effects), len(side.hand)), side.played)
        code = _with_wounds(code, side.fielded & s.game.roster.sturdy, side.wounds)
    for area in range(len(s.pieces)):
        pieces = s.pieces[area]
        if len(pieces) > 0:
            code = _with_all(_mixed(code, area), pieces)
    if s.terrain is not s.game.terrain:
        for terrain in s.terrain:
            code = _mixed(code, terrain)
    return int(code)


def _mixed(code: i64, number: int) -> i64:
    small: i64 = number if number < SHORT else hash(number)  # A set of units may be any length.
    return (code * FACTOR + small) % PRIME


def _with_all(code: i64, numbers: list[int]) -> i64:
    for number in numbers:
        small: i64 = number  # These lists hold no set of units.
        code = (code * FACTOR + small) % PRIME
    return code


def _with_ledger(code: i64, s: VillageState) -> i64:
    for cell in s.ledger:
        code = _mixed(code, cell)
    return code


def _with_wounds(code: i64, units: int, wounds: list[int]) -> i64:
    while units:
        low = units & -units
        units ^= low
        code = _mixed(code, wounds[low.bit_length() - 1])
    return code

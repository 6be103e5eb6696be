"""Rough sums of what an attack does, from the dice's averages."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLANK, DISRUPT, KILL, PUSH, SHIELD, SIDES, TRAMPLE
from bourgade.skirmish.roster import Kind, count
from bourgade.skirmish.state import Skirmish
from bourgade.skirmish.tables import Tables
from bourgade.skirmish.things import FOREST, VILLAGE

SUPPORT_HITS: Final = 1.0 / 3.0
USEFUL_SHIELDS: Final = 0.8  # The share of Shields that meet a result, in a large attack.


def face_value(kind: Kind, face: int) -> float:
    """What one face of this kind's attack dice is worth, a hit being 1."""
    if face == KILL:
        return 1.1
    if face == DISRUPT or (face == SHIELD and "shields_disrupt" in kind.traits):
        return 1.0
    if face == BLANK and ("blanks_disrupt" in kind.traits or "lucky_blank" in kind.traits):
        return 1.0
    if face == PUSH or face == TRAMPLE or (face == SHIELD and "shields_push" in kind.traits):
        return 0.05
    return 0.0


def die_value(kind: Kind, die: int) -> float:
    total = 0.0
    for face in range(TRAMPLE + 1):
        total += SIDES[die][face] * face_value(kind, face)
    return total / 6.0


def _dice_value(kind: Kind, dice: list[int]) -> float:
    total = 0.0
    for die in dice:
        total += die_value(kind, die)
    return total


def _share(dice: list[int], faces: list[int]) -> float:
    return sum([SIDES[die][face] for die in dice for face in faces]) / 6.0


def total(by_slot: list[float], units: int) -> float:
    result = 0.0
    while units:
        low = units & -units
        result += by_slot[low.bit_length() - 1]
        units ^= low
    return result


class Forces:
    """By slot: the hits, Shields and retaliating hits that a unit rolls on average."""

    def __init__(self, game: Tables) -> None:
        self.roster = game.roster
        kinds = game.roster.kind_of
        self.melee = [_dice_value(kind, kind.melee) for kind in kinds]
        self.shot = [_dice_value(kind, kind.shoot) for kind in kinds]
        self.shields = [_share(kind.defence, [SHIELD]) for kind in kinds]
        self.ripostes = [_share(kind.defence, [KILL, DISRUPT]) for kind in kinds]

    def melee_hits(self, s: Skirmish, units: int, target: int) -> float:
        hits = total(self.melee, units)
        if count(units & self.roster.support) >= 3:
            hits += SUPPORT_HITS
        if s.present[target] & self.roster.terror and not units & self.roster.big:
            hits *= 0.65
        return self.through(s, hits, target)

    def shot_hits(self, s: Skirmish, units: int, target: int) -> float:
        return self.through(s, total(self.shot, units), target)

    def through(self, s: Skirmish, hits: float, target: int) -> float:
        """What is left of so many hits after the defence of an area."""
        defenders = s.present[target]
        shields = total(self.shields, defenders)
        if shields > 0.0 and (s.terrain[target] == FOREST or s.terrain[target] == VILLAGE):
            shields += 0.2
        if defenders & (self.roster.hardy | self.roster.dodge):
            shields += 0.5
        return hits * hits / (hits + USEFUL_SHIELDS * shields) if hits > 0.0 else 0.0

    def riposte(self, s: Skirmish, target: int) -> float:
        return total(self.ripostes, s.present[target] & self.roster.retaliation)

"""The stacks of units on the map, and who can strike whom how soon."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from bourgade.bots.features import Sheet, feature
from bourgade.village.features.fights import MANNER, STAKES, WALL, Outcome
from bourgade.village.features.paths import STEP, Atlas
from bourgade.village.features.troops import Troop, Troops
from bourgade.village.rules.combat_state import HAND_TO_HAND, NO_BOONS, RANGED
from bourgade.village.rules.empowering import boons_of
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import CHARGE, COVERING, HILL

OUT_OF_REACH: Final[i64] = 5  # Moves.


class Stack:
    """The units of one area."""

    def __init__(self, area: int, troop: Troop, hexes: bytes) -> None:
        self.area: i64 = area
        self.hexes = hexes
        self.troop = troop
        self.distances = b""
        self.seat: i64 = 0
        self.team: i64 = 0
        self.hp = 0.0  # What is left.
        self.ground: i64 = 0  # As `fights` numbers it.
        self.worth = 0.0  # Of one hit on it.
        self.range: i64 = 0
        self.is_covered = False


class ContactColumns:
    """The features of a `Contact`."""

    def __init__(self, prefix: str) -> None:
        self.risk_now: i64 = feature(f"{prefix} risk now")
        self.risk_next: i64 = feature(f"{prefix} risk after a move")
        self.risk_later: i64 = feature(f"{prefix} risk later")
        self.prize_now: i64 = feature(f"{prefix} prize now")
        self.prize_next: i64 = feature(f"{prefix} prize after a move")
        self.prize_later: i64 = feature(f"{prefix} prize later")
        self.other_prizes: i64 = feature(f"{prefix} other prizes")
        self.peril: i64 = feature(f"{prefix} peril")


class Contact:
    """What a stack risks and could win, in hits times their worth, by how soon."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.risk_now = self.risk_next = self.risk_later = 0.0
        self.prize_now = self.prize_next = self.prize_later = 0.0
        self.prizes_now = self.peril = 0.0

    def add(self, other: Contact, worth: float) -> None:
        self.risk_now += worth * other.risk_now
        self.risk_next += worth * other.risk_next
        self.risk_later += worth * other.risk_later
        self.prize_now += other.prize_now
        self.prize_next += other.prize_next
        self.prize_later += other.prize_later
        self.prizes_now += other.prizes_now
        self.peril = max(self.peril, other.peril)

    def write(self, sheet: Sheet, columns: ContactColumns) -> None:
        sheet.put_count(columns.risk_now, 2.0 * self.risk_now)
        sheet.put_count(columns.risk_next, 2.0 * self.risk_next)
        sheet.put_count(columns.risk_later, 2.0 * self.risk_later)
        sheet.put_count(columns.prize_now, 2.0 * self.prize_now)
        sheet.put_count(columns.prize_next, 2.0 * self.prize_next)
        sheet.put_count(columns.prize_later, 2.0 * self.prize_later)
        sheet.put_count(columns.other_prizes, self.prizes_now - self.prize_now)
        sheet.put_count(columns.peril, 3.0 * self.peril)


class Field:
    def __init__(self, atlas: Atlas, troops: Troops, teams: list[int], has_boons: bool) -> None:
        self.atlas = atlas
        self.troops = troops
        self.teams = teams
        self.stacks: list[Stack] = []
        self.contact = Contact()
        self.stakes: list[list[float]] = []  # By seat and slot, what a script adds to a worth.
        self._of_area: list[Stack | None] = [None] * atlas.game.board.size
        self._supposed = Stack(0, troops.of(0), b"")
        self._boons = [NO_BOONS] * len(teams)  # By seat, as is the next.
        self._favoured = [0] * len(teams)  # The units that have any.
        self._has_boons = has_boons or len(atlas.game.powers.situational) > 0
        self._covers = bytes([1 if piece.cover else 0 for piece in atlas.game.kit.pieces])

    def muster(self, s: VillageState) -> None:
        """List the stacks of a position."""
        self.stacks = stacks = []
        present = s.present
        for side in s.sides:
            if self._has_boons:
                self._read_boons(s, side)
            left = side.fielded & ~s.game.bystander
            while left:
                area = side.where[(left & -left).bit_length() - 1]
                units = present[area]
                left &= ~units
                stack = self._of_area[area]
                if stack is None:
                    stack = Stack(area, self.troops.of(units), self.atlas.hexes(area))
                    self._of_area[area] = stack
                if self._has_boons or stack.troop.units != units:
                    stack.troop = self.troop(side, units)
                self._settle(s, side, stack)
                stacks.append(stack)

    def troop(self, side: Side, units: int) -> Troop:
        """Some units, with the traits and powers that they are given where they stand."""
        if self._has_boons and units & self._favoured[side.seat]:
            return self.troops.granted(units, self._boons[side.seat])
        return self.troops.of(units)

    def _read_boons(self, s: VillageState, side: Side) -> None:
        """Units that could be given a Charge order are taken to charge."""
        charging = s.game.roster.charge if side.stock[CHARGE] else 0
        charging = s.charging if side.seat == s.actor else charging
        boons = self._boons[side.seat] = boons_of(s, side, side.fielded, charging)
        favoured = 0
        for units in boons:
            favoured |= units
        self._favoured[side.seat] = favoured

    def at(self, area: int) -> Stack:
        """The stack of an area that has units."""
        stack = self._of_area[area]
        assert stack is not None
        return stack

    def suppose(self, s: VillageState, side: Side, troop: Troop, area: int) -> Stack:
        """A troop as it would stand in an area. It holds until the next is supposed."""
        stack = self._supposed
        stack.area = area
        stack.troop = troop
        stack.hexes = self.atlas.hexes(area)
        self._settle(s, side, stack)
        return stack

    def distances(self, s: VillageState, troop: Troop, area: int) -> bytes:
        return (self.atlas.air if troop.flies else self.atlas.ground(s)).around(area)

    def meet(self, stack: Stack) -> Contact:
        """A stack's contact with its rivals. It holds until the next is asked for."""
        contact = self.contact
        contact.clear()
        troop = stack.troop
        for rival in self.stacks:
            if rival.team == stack.team:
                continue
            if rival.troop.hits > 0.0:
                moves = moves_to_strike(rival, stack)
                if moves < OUT_OF_REACH:
                    risk = _best_attack(rival.troop, stack).wounds(i64(stack.hp))
                    if moves == 0:
                        contact.risk_now += risk
                    elif moves == 1:
                        contact.risk_next += risk
                    else:
                        contact.risk_later += risk / float(moves - 1)
            if troop.hits > 0.0:
                moves = moves_to_strike(stack, rival)
                if moves < OUT_OF_REACH:
                    prize = worth_to(troop, rival) * _best_attack(troop, rival).wounds(
                        i64(rival.hp)
                    )
                    if moves == 0:
                        contact.prizes_now += prize
                        contact.prize_now = max(contact.prize_now, prize)
                    elif moves == 1:
                        contact.prize_next = max(contact.prize_next, prize)
                    else:
                        contact.prize_later = max(contact.prize_later, prize / float(moves - 1))
        if troop.is_sturdy:
            risk = contact.risk_now + 0.6 * contact.risk_next + 0.3 * contact.risk_later
            contact.peril = risk / stack.hp
        return contact

    def _settle(self, s: VillageState, side: Side, stack: Stack) -> None:
        troop = stack.troop
        terrain = s.terrain[stack.area]
        stack.distances = self.distances(s, troop, stack.area)
        stack.seat = side.seat
        stack.team = self.teams[side.seat]
        stack.hp = float(hp_left(side, troop))
        stack.worth = troop.worth
        if len(self.stakes) > 0:
            for slot in troop.slots:
                stack.worth += 2.0 * self.stakes[side.seat][slot] / troop.hp
        stack.is_covered = COVERING >> terrain & 1 != 0
        stack.ground = terrain
        for piece in s.pieces[stack.area]:
            if self._covers[piece]:
                stack.ground |= WALL
        if len(s.staked) > 0 and int(stack.area) in s.staked:
            stack.ground |= STAKES
        stack.range = troop.range + 1 if terrain == HILL and troop.range else troop.range


def worth_to(troop: Troop, target: Stack) -> float:
    """Of one hit. With Targeting the attacker picks who takes it."""
    extra = target.troop.best_worth - target.troop.worth if troop.aims else 0.0
    return target.worth + extra


def _best_attack(troop: Troop, target: Stack) -> Outcome:
    manner: i64 = RANGED if troop.shot > troop.melee else HAND_TO_HAND
    return troop.force.against(target.troop.force, target.ground + MANNER * manner)


def hp_left(side: Side, troop: Troop) -> int:
    hp = troop.hp
    if troop.is_sturdy:
        for slot in troop.slots:
            hp -= side.wounds[slot]
    return hp


def moves_to_strike(stack: Stack, target: Stack) -> i64:
    """About how many moves a stack needs before it can attack another."""
    troop = stack.troop
    distance: i64 = stack.distances[target.area]
    steps = (distance + 1) // STEP - 1
    if stack.range > 0 and (troop.arcing or not target.is_covered):
        hexes: i64 = stack.hexes[target.area]
        beyond = (3 * (hexes - stack.range)) // 2
        steps = beyond if beyond < steps else steps
    if steps <= 0:
        return 0
    pace: i64 = troop.pace
    return steps if pace == 1 else (steps + pace - 1) // pace

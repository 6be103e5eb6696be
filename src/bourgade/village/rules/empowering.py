"""Powers in a fight: which ones are in force, and what they do to a side's dice (U3)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.combat_state import NO_POWERS, UNROLLED, Combat, Pool
from bourgade.village.rules.events import emit, unit_facts
from bourgade.village.rules.hands import DISCARD
from bourgade.village.rules.power_table import Row
from bourgade.village.rules.powers import ADD, CHANGE, DEFENDING, REROLL, Power
from bourgade.village.rules.rolls import PoolRoll
from bourgade.village.rules.roster import count, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.traits import BOONS

NO_ROW: Final = -1
ATTACKERS: Final = 0  # The two parties, in a step's argument.
DEFENDERS: Final = 1


def boons_of(s: VillageState, side: Side, units: int, charging: int) -> list[int]:
    """What these units have in a fight beyond their cards, as `game.powers.boons` lists it."""
    boons = s.game.hooks.boons(s, side, units)
    rows = s.game.powers.situational
    if len(rows) == 0:
        return boons
    found = [_situated(s, side, row, units, charging) for row in rows]
    return (boons or [0] * len(BOONS)) + found if max(found) else boons


def _situated(s: VillageState, side: Side, row: Row, units: int, charging: int) -> int:
    if not side.fielded & row.owners:
        return 0
    units &= charging if row.power.needs_charge else side.fielded
    units = _borrowers(s, side, row, units) if row.power.is_lent else units & row.owners
    if row.wounds:
        return sum([1 << slot for slot in slots(units) if side.wounds[slot] >= row.wounds])
    return units


def _borrowers(s: VillageState, side: Side, row: Row, units: int) -> int:
    found = 0
    for slot in slots(side.fielded & row.owners):
        home = side.where[slot]
        areas = [home]
        if row.reach == "hex":
            areas = s.game.board.tiles[s.game.board.tile_of[home]].areas
        elif row.reach == "adjacent":
            areas = [home, *s.game.adjacent[home]]
        for area in areas:
            there = s.units_at(side, area) & units & row.takers
            found |= there & -there if row.is_for_one else there
    return found


def invoke(s: VillageState, combat: Combat) -> None:
    """Put in force the powers that nobody has to ask for."""
    table = s.game.powers
    for row in table.automatic if len(combat.boons) else table.attacking:
        units = holders(s, combat, row, ATTACKERS)
        if units:
            combat.attack.empower(row.number, units)
    for row in table.automatic if len(combat.guards) else table.defending:
        units = holders(s, combat, row, DEFENDERS)
        if units:
            combat.defence.empower(row.number, units)


def holders(s: VillageState, combat: Combat, row: Row, party: int) -> int:
    """The units of one party that have a power, if this fight is one for it."""
    attacks = party == ATTACKERS
    ours = combat.units if attacks else combat.facing
    boons = combat.boons if attacks else combat.guards
    units = ours & (row.units | boons[row.boon] if 0 <= row.boon < len(boons) else row.units)
    if not units:
        return 0
    power = row.power
    moment = 1 << combat.manner if attacks else 1 << combat.manner + DEFENDING
    has_foe = (combat.facing if attacks else combat.units) & row.foes != 0
    if not power.holds(moment, s.terrain[combat.area], has_foe):
        return 0
    if power.least_company:
        spare = count(ours & row.company) - power.least_company
        return units if spare > 0 else units & ~row.company if spare == 0 else 0
    return units


def pool_of(combat: Combat, party: int) -> Pool:
    return combat.attack if party == ATTACKERS else combat.defence


def power_at(s: VillageState, pool: Pool, place: int) -> Power:
    return s.game.powers.rows[pool.rows[place]].power


def having(s: VillageState, pool: Pool, verb: int) -> int:
    """The units with a power in force that does this."""
    units = 0
    for place in range(len(pool.rows)):
        if power_at(s, pool, place).verb == verb:
            units |= pool.holders[place]
    return units


def add_dice(s: VillageState, pool: Pool, unit: int, moments: int, room: int) -> None:
    """Add the dice that a unit's powers give it, up to `room` of them."""
    for place in range(len(pool.rows)):
        power = power_at(s, pool, place)
        if power.verb == ADD and pool.holders[place] & unit and power.moments & moments:
            for die in power.dice:
                if room > 0:
                    pool.add_for(die, unit, power.cause)
                    room -= 1


def claims(s: VillageState, pool: Pool, verb: int) -> list[int]:
    """For each die, the row that changes or re-rolls it, or NO_ROW; empty if no row does any."""
    found = NO_POWERS
    for place in range(len(pool.rows)):
        power = power_at(s, pool, place)
        if power.verb == verb:
            for index in fitting(pool, power, pool.holders[place], found):
                if len(found) == 0:
                    found = [NO_ROW] * len(pool.dice)
                found[index] = pool.rows[place]
    return found


def fitting(pool: Pool, power: Power, units: int, claimed: list[int]) -> list[int]:
    """The places of the dice that a power of these units takes, of those that are not claimed."""
    found: list[int] = []
    while units:
        unit = units & -units
        units ^= unit
        left = power.count
        for index, face in enumerate(pool.faces):
            is_free = face != UNROLLED and (len(claimed) == 0 or claimed[index] == NO_ROW)
            if left and is_free and pool.owners[index] & unit:  # noqa: SIM102
                if power.fits(pool.dice[index], face):
                    found.append(index)
                    left -= 1
    return found


def counted(s: VillageState, pool: Pool) -> list[int]:
    """The face that each die counts as. Do not change the list."""
    changes = claims(s, pool, CHANGE)
    if len(changes) == 0:
        return pool.faces
    rows = s.game.powers.rows
    return [
        pool.faces[index] if row == NO_ROW else rows[row].power.face
        for index, row in enumerate(changes)
    ]


def roll_again(s: VillageState, party: int, places: list[int]) -> None:
    """Roll these dice of a pool, for a power."""
    pool = pool_of(s.fight(), party)
    for index in places[::-1]:
        pool.faces[index] = UNROLLED
        s.stack.append(POWER_ROLLS[party] + ARG * index)


def can_use(s: VillageState, side: Side, row: Row) -> bool:
    """Whether a side has a use left of a power, and can pay for it."""
    is_spent = row.power.uses > 0 and s.uses[row.cell + side.seat] >= row.power.uses
    return not is_spent and side.affords(row.price) and len(side.hand) >= row.discards


def uses_left(s: VillageState, seat: int, rows: list[Row]) -> dict[str, int]:
    """By id, for those that have a limit. One that counts wounds has the least of its rows."""
    found: dict[str, int] = {}
    for row in rows:
        if row.power.uses:
            left = row.power.uses - s.uses[row.cell + seat]
            found[row.power.cause] = min(left, found.get(row.power.cause, left))
    return found


def use(s: VillageState, side: Side, row: Row) -> None:
    if row.power.uses:
        s.uses = s.uses.copy()
        s.uses[row.cell + side.seat] += 1
    side.pay(row.price)
    s.stack.extend([DISCARD + ARG * side.seat] * row.discards)


def renew(s: VillageState, period: str) -> None:
    """A turn or a round begins."""
    if s.uses != s.game.powers.unused:
        s.uses = s.uses.copy()
        for row in s.game.powers.limited:
            for seat in range(s.game.players if row.power.period == period else 0):
                s.uses[row.cell + seat] = 0


def power_facts(s: VillageState, seat: int, row: Row, units: int) -> Json:
    return {"power": row.power.cause, **unit_facts(s, seat, units)}


def cost_of(row: Row) -> Json:
    return dict(row.power.row.get("cost", {}))


def tell_use(s: VillageState, seat: int, row: Row, units: int) -> None:
    emit(s, "power", "U3", seat, {**power_facts(s, seat, row, units), "cost": cost_of(row)})


class Rerolls(Step[VillageState]):
    """The re-rolls that nobody has to ask for. The argument is the party."""

    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        pool = pool_of(combat, arg)
        rows = claims(s, pool, REROLL)
        if s.log is not None:
            seat = combat.attacker if arg == ATTACKERS else combat.defender
            for row in sorted(set(rows) - {NO_ROW}):
                units = sum({pool.owners[n] for n, claim in enumerate(rows) if claim == row})
                tell_use(s, seat, s.game.powers.rows[row], units)
        roll_again(s, arg, [index for index, row in enumerate(rows) if row != NO_ROW])


REROLLS: Final = register(Rerolls("rerolls", "U3"))
POWER_ROLLS: Final = [
    register(PoolRoll("attack_power", "U3", True, False)),
    register(PoolRoll("defence_power", "U3", False, False)),
]

"""The powers that have a price or a limit, which are offered after the roll, and rewards (U3)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import DISRUPT, KILL
from bourgade.core.game import ARG, Json, Step, register
from bourgade.village.rules.actions import GO, PASS
from bourgade.village.rules.attack import hits
from bourgade.village.rules.combat_state import NO_POWERS, Combat
from bourgade.village.rules.defence import getting_through, ripostes
from bourgade.village.rules.empowering import (
    ATTACKERS,
    DEFENDERS,
    can_use,
    cost_of,
    fitting,
    holders,
    pool_of,
    power_facts,
    roll_again,
    tell_use,
    use,
)
from bourgade.village.rules.events import emit, owner_of, slot_of, unit_id
from bourgade.village.rules.hands import receive
from bourgade.village.rules.power_table import Row
from bourgade.village.rules.powers import ADD, GAIN, REROLL
from bourgade.village.rules.roster import count, slots
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import INFIRMARY, NOBODY


def offer_frame(s: VillageState, row: Row, seat: int, slot: int) -> int:
    return OFFER + ARG * (unit_id(seat, slot) * len(s.game.powers.rows) + row.number)


def offered_row(s: VillageState, arg: int) -> Row:
    return s.game.powers.rows[arg % len(s.game.powers.rows)]


def _unit(s: VillageState, arg: int) -> int:
    return arg // len(s.game.powers.rows)


def _party(combat: Combat, seat: int) -> int:
    return ATTACKERS if seat == combat.attacker else DEFENDERS


def standing(s: VillageState, combat: Combat, party: int) -> list[int]:
    """How a party's roll stands: the results by face, and for the defenders their ripostes."""
    if party == ATTACKERS:
        return hits(s, combat)
    return [*getting_through(s, combat), ripostes(s, combat)[KILL], ripostes(s, combat)[DISRUPT]]


def standing_with(s: VillageState, arg: int) -> list[int]:
    """How it would stand with the power on offer, if that rolls nothing."""
    combat, unit = s.fight().copy(), _unit(s, arg)
    party = _party(combat, owner_of(unit))
    pool_of(combat, party).empower(offered_row(s, arg).number, 1 << slot_of(unit))
    return standing(s, combat, party)


def dice_at_stake(s: VillageState, arg: int) -> list[int]:
    """The places of the dice that the power on offer would re-roll."""
    combat, unit = s.fight(), _unit(s, arg)
    pool = pool_of(combat, _party(combat, owner_of(unit)))
    return fitting(pool, offered_row(s, arg).power, 1 << slot_of(unit), NO_POWERS)


class Offers(Step[VillageState]):
    """Stacks an offer for each unit of the party in the argument, and each of its powers."""

    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        seat = combat.attacker if arg == ATTACKERS else combat.defender
        for row in s.game.powers.optional[::-1]:
            for slot in slots(holders(s, combat, row, arg))[::-1]:
                s.stack.append(offer_frame(s, row, seat, slot))


class Offer(Step[VillageState]):
    """A power is offered if it can be paid for, and could change something."""

    def run(self, s: VillageState, arg: int) -> None:
        seat = owner_of(_unit(s, arg))
        if can_use(s, s.sides[seat], offered_row(s, arg)) and self.matters(s, arg):
            s.ask(seat, [PASS, GO])

    def matters(self, s: VillageState, arg: int) -> bool:
        combat, verb = s.fight(), offered_row(s, arg).power.verb
        party = _party(combat, owner_of(_unit(s, arg)))
        if verb != ADD and verb != REROLL:
            return standing_with(s, arg) != standing(s, combat, party)
        if party == DEFENDERS and max(getting_through(s, combat)) == 0:
            return False
        return verb == ADD or len(dice_at_stake(s, arg)) > 0

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        if action == PASS:
            return
        row, seat, unit = offered_row(s, arg), owner_of(_unit(s, arg)), 1 << slot_of(_unit(s, arg))
        party = _party(s.fight(), seat)
        pool = pool_of(s.fight(), party)
        if s.log is not None:
            tell_use(s, seat, row, unit)
        if row.power.verb == REROLL:
            roll_again(s, party, dice_at_stake(s, arg))
        elif row.power.verb == ADD:
            rolled = len(pool.dice)
            for die in row.power.dice:
                pool.add(die, unit)
            roll_again(s, party, list(range(rolled, len(pool.dice))))
        else:
            pool.empower(row.number, unit)
        use(s, s.sides[seat], row)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        return {"verb": "power", "cost": cost_of(offered_row(s, arg))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        unit = _unit(s, arg)
        return power_facts(s, owner_of(unit), offered_row(s, arg), 1 << slot_of(unit))


def reward(s: VillageState, side: Side, row: Row, times: int) -> None:
    if times and can_use(s, side, row):
        use(s, side, row)
        gain = [(good, amount * times) for good, amount in row.gain]
        if s.log is not None:
            facts = {"gain": s.game.kit.named(gain), "because": [row.power.cause]}
            emit(s, "reward", "U3", side.seat, facts)
        receive(s, side, gain)


def reward_advance(s: VillageState) -> None:
    for row in s.game.powers.advancing:
        reward(s, s.sides[s.actor], row, count(s.group & row.units))


class Rewards(Step[VillageState]):
    """What the faces rolled and the enemies destroyed earn for the party in the argument."""

    def run(self, s: VillageState, arg: int) -> None:
        combat = s.fight()
        if combat.defender == NOBODY:
            return
        pool = pool_of(combat, arg)
        ours, theirs = s.sides[combat.attacker], s.sides[combat.defender]
        foes = combat.facing
        if arg == DEFENDERS:
            ours, theirs, foes = theirs, ours, combat.units
        fallen = [slot for slot in slots(foes & ~theirs.fielded) if theirs.where[slot] != INFIRMARY]
        for place, number in enumerate(pool.rows):
            row, units = s.game.powers.rows[number], pool.holders[place]
            if row.power.trigger == "destroy":
                reward(s, ours, row, count(units) * min(len(fallen), row.power.count))
            elif row.power.verb == GAIN:
                reward(s, ours, row, len(fitting(pool, row.power, units, NO_POWERS)))


OFFERS: Final = register(Offers("offers", "U3"))
OFFER: Final = register(Offer("power", "U3"))
REWARDS: Final = register(Rewards("rewards", "U3"))

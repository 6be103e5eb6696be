"""The powers of one game, with the units that have each."""

from __future__ import annotations

from bourgade.village.rules.kit import Kit
from bourgade.village.rules.powers import (
    GAIN,
    IN_ATTACK,
    IN_DEFENCE,
    IN_DOOM,
    MOST_WOUNDS,
    NAMED_POWERS,
    Power,
    power_of,
    rows_of,
)
from bourgade.village.rules.roster import Roster
from bourgade.village.rules.things import CARD_DRAW
from bourgade.village.rules.traits import BOONS


class Row:
    """A power in one game. One that counts wounds has a row for each wound."""

    def __init__(self, roster: Roster, kit: Kit, power: Power, owners: int, wounds: int) -> None:
        self.power = power
        self.number = 0  # Its place in the table.
        self.owners = owners  # The units whose card has it.
        self.units = 0 if power.is_situational else owners  # Those that always have it.
        self.boon = BOONS.index(power.cause) if power.cause in BOONS else -1
        self.wounds = wounds  # The least that a unit must have taken.
        self.foes = sum([k.units for k in roster.kinds if power.is_foe(k.name, k.type)])
        self.company = sum([k.units for k in roster.kinds if k.name in power.company])
        self.takers = sum([k.units for k in roster.kinds if k.name in power.takers])
        self.reach: str = power.row.get("reach", "area")
        self.is_for_one: bool = power.row.get("one", False)
        cost = kit.bundle(power.row.get("cost"))
        self.price = [(good, amount) for good, amount in cost if good != CARD_DRAW]
        self.discards = sum([amount for good, amount in cost if good == CARD_DRAW])
        self.gain = kit.bundle(power.row.get("gain"))
        self.cell = 0  # Where a state counts its uses by the first seat.


class PowerTable:
    def __init__(self, roster: Roster, kit: Kit, players: int) -> None:
        rows = [
            Row(roster, kit, power, roster.having[trait], 0)
            for trait, powers in NAMED_POWERS.items()
            for power in powers
        ]
        own: list[Row] = []
        for kind in [kind for kind in roster.kinds if kind.units]:
            for power in [power_of(row) for row in rows_of(roster.cards, kind.name)]:
                wounds = list(range(1, MOST_WOUNDS + 1)) if power.per_wound else [0]
                own += [Row(roster, kit, power, kind.units, least) for least in wounds]
        self.rows = rows + sorted(own, key=lambda row: row.power.rank)
        self.limited = [row for row in self.rows if row.power.uses]
        self.unused = [0] * (players * len(self.limited))
        for number, row in enumerate(self.limited):
            row.cell = number * players
        for number, row in enumerate(self.rows):
            row.number = number

        in_fights = [row for row in self.rows if row.power.moments != IN_DOOM]
        self.situational = [row for row in in_fights if row.power.is_situational]
        for number, row in enumerate(self.situational):
            row.boon = len(BOONS) + number
        # What each set of units in a list of boons stands for.
        self.boons = [*BOONS, *[row.power.cause for row in self.situational]]
        held = [row for row in in_fights if row.owners]
        self.optional = [row for row in held if row.power.is_optional]
        self.rewards = any([row.power.verb == GAIN for row in held])
        self.advancing = [row for row in held if row.power.trigger == "advance"]
        self.doom = [row for row in self.rows if row.power.moments == IN_DOOM]
        # Those that a fight looks at: if its units have boons, and if they have none.
        self.automatic = [row for row in in_fights if not row.power.is_optional]
        always = [row for row in self.automatic if row.units]
        self.attacking = [row for row in always if row.power.moments & IN_ATTACK]
        self.defending = [row for row in always if row.power.moments & IN_DEFENCE]

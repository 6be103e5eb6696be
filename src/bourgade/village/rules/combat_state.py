"""An attack in progress."""

from __future__ import annotations

from typing import Final

# How the attack is made.
HAND_TO_HAND: Final = 0
RANGED: Final = 1
CRUSHING: Final = 2  # Neither of the two: no Terror, Retaliation, stakes or advance.

UNROLLED: Final = -1
NO_BOONS: Final[list[int]] = []
NO_POWERS: Final[list[int]] = []
NO_CAUSES: Final[list[str]] = []


class Pool:
    """One side's dice. `owners` has each die's unit as a mask: 0 for the die of stakes."""

    def __init__(self, dice: list[int], owners: list[int], faces: list[int]) -> None:
        self.dice = dice
        self.owners = owners
        self.faces = faces
        self.causes = NO_CAUSES  # The traits and cards that added dice. Never mutated.
        self.rows = NO_POWERS  # The powers in force, by their places in the game's table...
        self.holders = NO_POWERS  # ...and the units that have each. Neither is ever mutated.

    def empower(self, row: int, units: int) -> None:
        self.rows = [*self.rows, row]
        self.holders = [*self.holders, units]

    def add(self, die: int, owner: int) -> None:
        self.dice.append(die)
        self.owners.append(owner)
        self.faces.append(UNROLLED)

    def add_for(self, die: int, owner: int, cause: str) -> None:
        self.add(die, owner)
        if cause not in self.causes:
            self.causes = [*self.causes, cause]

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.dice, self.owners, self.faces

    def copy(self) -> Pool:
        twin = Pool(self.dice.copy(), self.owners.copy(), self.faces.copy())
        twin.causes = self.causes
        twin.rows = self.rows
        twin.holders = self.holders
        return twin


class Combat:
    def __init__(self, attacker: int, defender: int, area: int, units: int, manner: int) -> None:
        self.attacker = attacker
        self.defender = defender  # NOBODY when the target is scenery.
        self.area = area
        self.units = units
        self.manner = manner
        self.facing = 0  # The defenders, as the attack found them.
        self.boons = NO_BOONS  # The attackers', then the defenders'. Never mutated.
        self.guards = NO_BOONS
        self.attack = Pool([], [], [])
        self.defence = Pool([], [], [])
        self.terror: list[int] = []  # The faces of the Terror test; replaced, never mutated.
        self.results = [0, 0, 0, 0, 0, 0]  # What is left to give to the defenders, by face.
        self.riposte = [0, 0]  # Kills and Disrupts left to give to the attackers.
        self.dodged = 0
        self.bleeding = 0  # Units that this attack gave a Kill, on the side being hit.
        self.last_fall = area  # Where the latest unit to fall stood.
        self.slain = False  # Whether Slayer has been used.

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.attacker, self.defender, self.area, self.units, self.manner

    def copy(self) -> Combat:
        twin = Combat(self.attacker, self.defender, self.area, self.units, self.manner)
        twin.facing = self.facing
        twin.boons = self.boons
        twin.guards = self.guards
        twin.attack = self.attack.copy()
        twin.defence = self.defence.copy()
        twin.terror = self.terror
        twin.results = self.results.copy()
        twin.riposte = self.riposte.copy()
        twin.dodged = self.dodged
        twin.bleeding = self.bleeding
        twin.last_fall = self.last_fall
        twin.slain = self.slain
        return twin

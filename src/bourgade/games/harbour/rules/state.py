"""The state of a harbour game. All that it adds to the core's is shared between clones."""

from __future__ import annotations

from typing import Final

from bourgade.core.sharing import raised
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.games.harbour.rules.things import GOODS
from bourgade.village.rules.state import NOTHING, Side, VillageState
from bourgade.village.rules.things import COTTAGE, Bundle

NONE: Final = -1


class Village:
    """One player's buildings and renown. Change it through `HarbourState.edit` alone."""

    def __init__(self, prey: list[int]) -> None:
        self.dwelling = COTTAGE
        self.tent = False
        self.campfire = NONE  # Its area.
        self.cart = False  # Whether it has taken one from the common reserve.
        self.civilian = NONE
        self.prey = prey  # By good: devoured animals that are not yet spent. Shared.
        self.loaded = 0
        self.devoured = 0
        self.contaminated = 0
        self.built = 0
        self.levies_slain = 0

    def copy(self) -> Village:
        twin = Village(self.prey)
        twin.dwelling = self.dwelling
        twin.tent = self.tent
        twin.campfire = self.campfire
        twin.cart = self.cart
        twin.civilian = self.civilian
        twin.loaded = self.loaded
        twin.devoured = self.devoured
        twin.contaminated = self.contaminated
        twin.built = self.built
        twin.levies_slain = self.levies_slain
        return twin

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.prey,)

    def add_prey(self, good: int, amount: int) -> None:
        self.prey = raised(self.prey, good, amount)


BARE: Final = Village([0] * len(GOODS))
NO_VILLAGES: Final[list[Village]] = []


class HarbourState(VillageState):
    def __init__(self, tables: HarbourTables) -> None:
        VillageState.__init__(self, tables)
        self.tables = tables
        self.villages = NO_VILLAGES
        self.supply = tables.supply  # By piece: how many are off the map.

        self.rolls = NOTHING  # The faces of the roll for turn order that is under way.
        self.contenders = NOTHING  # The seats that make it.
        self.shields = NOTHING  # By seat, from the first roll.

        self.holds_left = tables.all_holds
        self.hold = NONE
        self.cargo = NOTHING  # By slot: NONE, or a good `with_seat`.
        self.wanted = NOTHING  # What the empty slots ask for, sorted and without repeats.
        self.holds_full = 0
        self.wheat_loaded = 0
        self.passed = 0  # The seats that have passed in this Camp, as bits.

    def clone(self) -> HarbourState:
        twin = HarbourState(self.tables)
        twin.fill(self)
        twin.villages = self.villages
        twin.supply = self.supply
        twin.rolls = self.rolls
        twin.contenders = self.contenders
        twin.shields = self.shields
        twin.holds_left = self.holds_left
        twin.hold = self.hold
        twin.cargo = self.cargo
        twin.wanted = self.wanted
        twin.holds_full = self.holds_full
        twin.wheat_loaded = self.wheat_loaded
        twin.passed = self.passed
        return twin

    def edit(self, seat: int) -> Village:
        """A seat's village, as a copy that belongs to this state alone."""
        self.villages = self.villages.copy()
        self.villages[seat] = village = self.villages[seat].copy()
        return village

    def restock(self, piece: int, amount: int) -> None:
        self.supply = raised(self.supply, piece, amount)

    def affords(self, side: Side, price: Bundle) -> bool:
        for good, amount in price:
            if side.stock[good] + self.villages[side.seat].prey[good] < amount:
                return False
        return True

    def lacks(self, side: Side, price: Bundle) -> Bundle:
        prey = self.villages[side.seat].prey
        short = [(good, amount - side.stock[good] - prey[good]) for good, amount in price]
        return [(good, amount) for good, amount in short if amount > 0]

    def pay(self, side: Side, price: Bundle) -> None:
        """Devoured animals go first: they are good for nothing else, and still score (A30)."""
        for good, amount in price:
            eaten = min(amount, self.villages[side.seat].prey[good])
            if eaten:
                self.edit(side.seat).add_prey(good, -eaten)
            side.stock[good] -= amount - eaten

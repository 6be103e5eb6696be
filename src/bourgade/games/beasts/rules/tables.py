"""What is worked out once for a scenario of the Wild Beasts."""

from __future__ import annotations

from typing import Any, Final

from bourgade.core.game import Json
from bourgade.games.beasts.rules.things import GROVE, KIT, STABLE, WELL
from bourgade.village.rules.hooks import Hooks
from bourgade.village.rules.roster import slots
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import ABSENT, RALLY_POINT, RESERVE

SIDES: Final = ["villagers", "griffin", "cockatrice"]
VILLAGERS: Final = 0
LANDMARKS: Final = [STABLE, WELL, RALLY_POINT]  # Their hexes are never face down.


def _census(scenario: Json) -> dict[str, int]:
    """How many units of each kind the game has: the forces, the reserve and the Unicorn."""
    counts: dict[str, int] = {}
    for name in SIDES:
        for force in scenario["sides"][name]["forces"]:
            counts[force["unit"]] = counts.get(force["unit"], 0) + force.get("count", 1)
    for name, number in scenario.get("reserve", {}).items():
        counts[name] = counts.get(name, 0) + number
    counts.setdefault("unicorn", 1)
    return counts


class BeastsTables(VillageTables):
    def __init__(self, scenario: Json, blank_map: bool, hooks: Hooks[Any]) -> None:
        super().__init__(scenario, len(SIDES), blank_map, hooks, _census(scenario), KIT)
        roster = self.roster
        self.sides = SIDES
        self.set_orders([scenario["sides"][name]["orders"] for name in SIDES])
        self.herds = self.led = roster.of_type("animal")
        self.herd_kinds = [kind for kind in roster.kinds if kind.units & self.herds]
        self.peasants = roster.named("peasants")
        self.unicorn = roster.named("unicorn")
        self.beasts = roster.named("griffin") | roster.named("cockatrice")
        self.sheep = roster.named("sheep")
        self.cattle = roster.named("ox") | roster.named("horse")
        self.burners = roster.having["burner"] & (roster.fighters | roster.shooters)
        self.grove_price = KIT.bundle(scenario["costs"].get("grove"))
        self.unicorn_price = KIT.bundle(scenario["costs"].get("unicorn"))
        self.unicorn_returns = self.ruled("unicorn", "again")
        self.herds_need_activation = self.ruled("herd_orders", "activation")
        self.animals_hold_out = self.ruled("villagers_out", "nothing_left")

        areas = range(self.board.size)
        self.rally_points = [area for area in areas if RALLY_POINT in self.pieces[area]]
        reach = max([1, *[kind.range + 1 for kind in self.roster.kinds if kind.shoot]])
        anywhere = blank_map or scenario.get("format", 1) > 1  # A grove may yet appear.
        groves = {area for area in areas if anywhere or GROVE in self.pieces[area]}
        self.groves_near = [
            [near for near in self.board.within(area, reach) if near in groves] for area in areas
        ]

        self.starts = [[ABSENT] * roster.size for _ in SIDES]  # By seat, each slot's place.
        unplaced = roster.everyone
        for seat, name in enumerate(SIDES):
            for force in scenario["sides"][name]["forces"]:
                for slot in slots(unplaced & roster.named(force["unit"]))[: force.get("count", 1)]:
                    self.starts[seat][slot] = self.board.number[force["at"]]
                    unplaced ^= 1 << slot
        for slot in slots(unplaced):
            self.starts[VILLAGERS][slot] = RESERVE
        self.set_armies(self.starts)
        if blank_map:
            roster.explorer = roster.explorer or roster.everyone & ~self.herds
            held = [place for places in self.starts for place in places if place >= 0]
            marked = [area for area in areas if set(LANDMARKS) & set(self.pieces[area])]
            self.turn_face_down(held + marked)

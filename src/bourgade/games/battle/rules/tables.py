"""What is worked out once for a battle, and its state, which adds nothing to the Village's."""

from __future__ import annotations

from typing import Any, Final

from bourgade.core.game import Json
from bourgade.village.rules.hooks import Hooks
from bourgade.village.rules.kit import OWN_ENDINGS, SCENERY, Kit
from bourgade.village.rules.roster import slots, with_levels
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import ABSENT, RESERVE

BY_ELIMINATION: Final = OWN_ENDINGS
KIT: Final = Kit(pieces={}, goods=[], effects=[], endings=[("elimination", "B4")], aliases={})


def seated(sides: list[Json], players: int) -> list[list[Json]]:
    """For each seat its own side, then those that join it. The last that can join go first."""
    joiners = [side["id"] for side in sides if "joins" in side][::-1][: len(sides) - players]
    return [
        [
            side,
            *[other for other in sides if other["id"] in joiners and other["joins"] == side["id"]],
        ]
        for side in sides
        if side["id"] not in joiners
    ]


def army_of(sides: list[Json]) -> dict[str, int]:
    """How many units of each kind these sides have, their reserves included."""
    counts: dict[str, int] = {}
    for side in sides:
        forces = [(force["unit"], force.get("count", 1)) for force in side.get("forces", [])]
        for name, number in [*forces, *side.get("reserve", {}).items()]:
            counts[name] = counts.get(name, 0) + number
    return counts


def census(seats: list[list[Json]]) -> dict[str, int]:
    """Each seat has its own set of the slots, so a kind needs as many as any one seat fields."""
    armies = [army_of(sides) for sides in seats]
    return {name: max([army.get(name, 0) for army in armies]) for each in armies for name in each}


class BattleTables(VillageTables):
    def __init__(self, scenario: Json, players: int, blank_map: bool, hooks: Hooks[Any]) -> None:
        seats = seated(scenario["sides"], players)
        super().__init__(scenario, players, blank_map, hooks, census(seats), KIT)
        own = [sides[0] for sides in seats]
        self.sides = [side["id"] for side in own]
        self._seats = {side["id"]: seat for seat, sides in enumerate(seats) for side in sides}
        self.bot_seats = [seat for seat, side in enumerate(own) if side.get("bot")]
        names = [("team", side["team"]) if "team" in side else ("side", side["id"]) for side in own]
        self.set_teams([names.index(name) for name in names])
        self.set_orders([_orders(sides) for sides in seats])
        self.trampled += sorted(
            [piece for piece in SCENERY if SCENERY[piece].fragile],
            key=lambda piece: not SCENERY[piece].cover,
        )
        self.rallies = [self._areas(side.get("rally", "")) for side in own]
        self.returning = [side.get("fallen") == "return" for side in own]
        self.starts = [[ABSENT] * self.roster.size for _ in seats]  # By seat, each slot's place.
        self.to_deploy: list[tuple[int, int, list[int]]] = []  # A seat, a slot and its areas.
        for seat, sides in enumerate(seats):
            self._muster(seat, sides)
        self.set_armies(self.starts)
        if blank_map:
            self.roster.explorer = self.roster.explorer or self.roster.everyone
            shown = [place for places in self.starts for place in places if place >= 0]
            for areas in [*self.rallies, *[entry[2] for entry in self.to_deploy]]:
                shown += areas
            self.turn_face_down(shown)

    def seat_of(self, side: str) -> int:
        return self._seats[side]

    def _areas(self, place: str) -> list[int]:
        return self.zones[place] if place in self.zones else self.areas_of([place])

    def _muster(self, seat: int, sides: list[Json]) -> None:
        places = self.starts[seat]
        for name, number in with_levels(self.scenario["units"], army_of(sides)).items():
            for slot in slots(self.roster.named(name))[:number]:
                places[slot] = RESERVE
        waiting = self.roster.everyone
        for side in sides:
            for force in side.get("forces", []):
                areas = self._areas(force["at"])
                for slot in slots(waiting & self.roster.named(force["unit"]))[
                    : force.get("count", 1)
                ]:
                    waiting ^= 1 << slot
                    if force["at"] in self.board.number:
                        places[slot] = areas[0]
                    else:
                        self.to_deploy.append((seat, slot, areas))


def _orders(sides: list[Json]) -> dict[str, int]:
    orders: dict[str, int] = {}
    for side in sides:
        for kind, number in side["orders"].items():
            orders[kind] = orders.get(kind, 0) + number
    return orders


class BattleState(VillageState):
    def __init__(self, tables: BattleTables) -> None:
        VillageState.__init__(self, tables)
        self.tables = tables

    def clone(self) -> BattleState:
        twin = BattleState(self.tables)
        twin.fill(self)
        return twin

"""Planting a banner at the end of a Prince's move (Q4)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json, Step, register
from bourgade.games.princes.rules.codes import NONE, PASS, PLANT, TERRAINS
from bourgade.games.princes.rules.obstacles import CLEAR, QUEEN_FAR, to_plant
from bourgade.games.princes.rules.scoring import banner_gain, islands_held
from bourgade.games.princes.rules.state import PrincesState


class PlantBanner(Step[PrincesState]):
    def run(self, s: PrincesState, arg: int) -> None:
        obstacle = to_plant(s, s.seat, s.at[s.prince])
        if obstacle == CLEAR:
            s.ask(s.seat, [PASS, PLANT])
            return
        if obstacle == QUEEN_FAR and s.log is not None:
            facts: Json = {"area": s.name(s.at[s.prince]), "reach": s.tables.banner_reach}
            s.emit("queen_far", self.rule, s.seat, facts)
        s.prince = NONE

    def choose(self, s: PrincesState, arg: int, action: int) -> None:
        if action == PLANT:
            if s.log is not None:
                s.emit("plant", self.rule, s.seat, _facts(s))
            place = s.at[s.prince]
            s.banner[place] = s.seat
            s.stock[s.seat] -= 1
            planted = s.planted.copy()
            planted.append(place)
            s.planted = planted
        s.prince = NONE

    def describe(self, s: PrincesState, arg: int, action: int) -> Json:
        return {"verb": "pass"} if action == PASS else {"verb": "plant", **_facts(s)}

    def prompt(self, s: PrincesState, arg: int) -> Json:
        return {"unit": s.prince, "banners": s.stock[s.seat], **_facts(s)}


def _facts(s: PrincesState) -> Json:
    place = s.at[s.prince]
    terrain = s.terrain[place]
    gain = banner_gain(s, place, islands_held(s, s.seat))
    return {
        "area": s.name(place),
        "terrain": TERRAINS[terrain],
        "gain": gain,
        "new_island": gain > s.tables.terrain_points[terrain],
    }


PLANT_BANNER: Final = register(PlantBanner("banner", "Q4"))

"""The blocks of the full observation that every game has."""

import numpy as np
from numpy.typing import NDArray

from bourgade.core.game import CHANCE, Game, Json
from bourgade.core.observation.names import PHASES, numbered

Vector = NDArray[np.float32]
Blocks = dict[str, Vector]


class Reader:
    """Fills blocks of zeros from a view. A rule set's subclass adds to `shapes` and to `fill`."""

    def __init__(
        self,
        game: Game,
        prompts: list[str],
        terrains: list[str],
        goods: list[str],
        off_map: list[str],
    ) -> None:
        self.layout = layout = game.layout()
        self.areas = numbered([area["id"] for area in layout["areas"]])
        self.places = numbered([*self.areas, *off_map])
        self.kinds = numbered(list(layout["kinds"]))
        self.prompts = numbered(prompts)
        self.terrains = numbered(terrains)
        self.goods = goods
        seats, areas = game.players, len(self.areas)
        self.shapes: dict[str, tuple[int, ...]] = {
            "seat": (seats,),
            "player": (seats,),
            "turn": (seats,),
            "order": (seats, seats),
            "round": (1,),
            "phase": (len(PHASES),),
            "prompt": (len(prompts),),
            "prompt_area": (areas,),
            "scores": (seats,),
            "stock": (seats, len(goods)),
            "terrain": (areas, len(terrains)),
            "holder": (areas, seats),
            "forces": (len(self.places), seats, len(self.kinds)),
            "units": (len(game.new_state().view(None)["units"]), 7),
        }

    def fill(self, view: Json, blocks: Blocks) -> None:
        self._turn(view, blocks)
        self._map(view, blocks)

    def _turn(self, view: Json, blocks: Blocks) -> None:
        for name in ("seat", "player", "turn"):
            mark(blocks[name], view[name])
        for place, seat in enumerate(view["order"]):
            blocks["order"][place, seat] = 1
        blocks["round"][0] = view["round"]
        blocks["phase"][PHASES.index(view["phase"])] = 1
        prompt = view["prompt"]
        question = "chance" if view["player"] == CHANCE else prompt["id"]
        blocks["prompt"][self.prompts.get(question, 0)] = 1
        mark(blocks["prompt_area"], self.areas.get(prompt.get("area")))
        for seat, entry in enumerate(view["seats"]):
            blocks["scores"][seat] = entry["score"]
            blocks["stock"][seat] = [entry["stock"].get(good, 0) for good in self.goods]

    def _map(self, view: Json, blocks: Blocks) -> None:
        terrain, holder, forces = blocks["terrain"], blocks["holder"], blocks["forces"]
        for name, area in view["areas"].items():
            if area["terrain"] is not None:
                terrain[self.areas[name], self.terrains[area["terrain"]]] = 1
            if area["holder"] is not None:
                holder[self.areas[name], area["holder"]] = 1
        named = view["prompt"].get("units", ())
        rows = []
        for unit in view["units"]:
            place = self.places[unit["at"]]
            forces[place, unit["seat"], self.kinds[unit["kind"]]] += 1
            marks = [unit.get(flag, False) for flag in ("active", "selected", "spent", "delayed")]
            rows.append([place, unit["wounds"], *marks, unit["id"] in named])
        blocks["units"][:] = rows


def mark(block: Vector, index: int | None) -> None:
    """Set one entry; none for nobody, chance or the end."""
    if index is not None and index >= 0:
        block[index] = 1

"""What the Princes' game adds to the full observation."""

from bourgade.core.game import Game, Json
from bourgade.core.observation.full import Blocks, Reader
from bourgade.games.princes.rules.codes import TERRAINS


class PrincesReader(Reader):
    def __init__(self, game: Game, prompts: list[str]) -> None:
        super().__init__(game, prompts, TERRAINS, ["banners"], [])
        areas = len(self.areas)
        self.shapes |= {"island": (areas,), "move": (2,), "path": (areas,), "wedges": (6, 3)}

    def fill(self, view: Json, blocks: Blocks) -> None:
        super().fill(view, blocks)
        numbers: dict[str, int] = {}
        for name, area in view["areas"].items():
            if area["island"] is not None:
                number = numbers.setdefault(area["island"], len(numbers) + 1)
                blocks["island"][self.areas[name]] = number
        if move := view["move"]:
            blocks["move"][:] = move["points"], move["spent"]
            blocks["path"][[self.areas[name] for name in move["path"]]] = 1
        blocks["wedges"][:] = [[wedge[name] for name in TERRAINS] for wedge in view["wedges"]]

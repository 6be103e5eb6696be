"""What the harbour adds to the full observation."""

from bourgade.core.game import Game, Json
from bourgade.core.observation.full import Blocks, mark
from bourgade.core.observation.names import CIVILIANS, DEVOURED
from bourgade.village.observation.full import VillageReader


class HarbourReader(VillageReader):
    def __init__(self, game: Game, prompts: list[str]) -> None:
        super().__init__(game, prompts)
        seats = game.players
        self.shapes |= {
            "hold": (max(map(len, self.layout["holds"])), 2 * len(self.goods) + seats),
            "holds_full": (1,),
            "reserve": (len(self.pieces),),
            "civilian": (seats, len(CIVILIANS)),
            "devoured": (seats, len(DEVOURED)),
            "passed": (seats,),
        }

    def fill(self, view: Json, blocks: Blocks) -> None:
        super().fill(view, blocks)
        goods = self.goods
        for number, slot in enumerate(view["hold"]["slots"] if view["hold"] else ()):
            row = blocks["hold"][number]
            row[goods.index(slot["wants"])] = 1
            if slot["token"] is not None:
                row[len(goods) + goods.index(slot["token"])] = 1
                mark(row[2 * len(goods) :], slot["seat"])
        blocks["holds_full"][0] = view["holds_full"]
        blocks["reserve"][:] = [view["reserve"].get(piece, 0) for piece in self.pieces]
        for seat, entry in enumerate(view["seats"]):
            blocks["civilian"][seat] = [name == entry["civilian"] for name in CIVILIANS]
            blocks["devoured"][seat] = [entry["devoured"][animal] for animal in DEVOURED]
            blocks["passed"][seat] = entry["passed"]

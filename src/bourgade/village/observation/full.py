"""The blocks of the full observation that the Village rule sets share."""

from bourgade.core.dice import DICE, FACES
from bourgade.core.game import Game, Json
from bourgade.core.observation.full import Blocks, Reader, mark
from bourgade.core.observation.names import (
    GOODS,
    LATER_EFFECTS,
    OFF_MAP,
    ORDERS,
    PIECES,
    RESULTS,
    TERRAINS,
    WAITING_EFFECTS,
    numbered,
)
from bourgade.village.rules.traits import BOONS


class VillageReader(Reader):
    def __init__(self, game: Game, prompts: list[str]) -> None:
        scenario = game.scenario
        goods = GOODS + sorted(scenario.get("goods", {}))
        super().__init__(game, prompts, TERRAINS, goods, OFF_MAP)
        self.effects = WAITING_EFFECTS + (LATER_EFFECTS if scenario.get("format", 1) > 1 else [])
        self.cards = numbered(list(self.layout["cards"]))
        self.council = numbered(list(self.layout["council"]))
        self.pieces = numbered(PIECES + sorted(scenario.get("pieces", {})))
        seats, areas = game.players, len(self.areas)
        self.shapes |= {
            "pieces": (areas, len(self.pieces)),
            "owned_pieces": (areas, seats),
            "room": (areas,),
            "orders_given": (areas, seats, len(ORDERS)),
            "orders_left": (seats, len(ORDERS)),
            "eliminated": (seats,),
            "hand": (len(self.cards),),
            "hand_sizes": (seats,),
            "effects": (seats, len(self.effects)),
            "deck": (1,),
            "discards": (len(self.cards),),
            "council": (len(self.council),),
            "combat_seats": (2, seats),
            "combat_area": (areas,),
            "combat_dice": (2, len(DICE), len(FACES) + 1),
            "combat_results": (len(RESULTS),),
            "result": (len(RESULTS),),
        }
        first = game.new_state().view(None)
        if "counters" in first:
            self.shapes |= {
                "counters": (len(first["counters"]),),
                "uses": (seats, len(first["seats"][0]["uses"])),
                "boons": (len(first["units"]), len(BOONS)),
            }
        sets = self.layout["tokens"].items()
        faces = [(name, face) for name, faces in sets for face in (None, *faces)]
        self.faces = {face: column for column, face in enumerate(faces)}
        if faces:
            self.shapes["tokens"] = (areas, len(faces))
        if "counters" in first and any(piece["hp"] for piece in self.layout["pieces"].values()):
            self.shapes["damage"] = (areas,)
        if getattr(game, "laden", 0):
            self.shapes["loads"] = (len(first["units"]), len(self.pieces))
        if any("command" in card for card in scenario["units"].values()):
            self.shapes["command"] = (len(first["units"]), 2)

    def fill(self, view: Json, blocks: Blocks) -> None:
        super().fill(view, blocks)
        self._pieces(view, blocks)
        self._cards(view, blocks)
        self._combat(view, blocks)
        if "counters" in view:
            blocks["counters"][:] = list(view["counters"].values())
            blocks["uses"][:] = [list(seat["uses"].values()) for seat in view["seats"]]
            blocks["boons"][:] = [[b in unit["boons"] for b in BOONS] for unit in view["units"]]
            for row, unit in enumerate(view["units"]):
                for piece in unit.get("carries", ()):
                    blocks["loads"][row, self.pieces[piece]] += 1
        for row, unit in enumerate(view["units"] if "command" in self.shapes else ()):
            if "command" in unit:
                blocks["command"][row] = unit["command"]["units"], unit["command"]["range"]

    def _pieces(self, view: Json, blocks: Blocks) -> None:
        for name, area in view["areas"].items():
            at = self.areas[name]
            for piece in area["pieces"]:
                blocks["pieces"][at, self.pieces[piece.get("civilian", piece["piece"])]] += 1
                if piece.get("seat") is not None:
                    blocks["owned_pieces"][at, piece["seat"]] += 1
                if "damage" in piece:
                    blocks["damage"][at] += piece["damage"]
            if token := area.get("token"):
                blocks["tokens"][at, self.faces[token["tokens"], token["shows"]]] = 1
            if area["room"]:
                blocks["room"][at] = area["room"]
            for order in area["orders"]:
                blocks["orders_given"][at, order["seat"], ORDERS.index(order["order"])] += 1
        for seat, entry in enumerate(view["seats"]):
            blocks["orders_left"][seat] = [entry["orders"][order] for order in ORDERS]
            blocks["eliminated"][seat] = entry["eliminated"]

    def _cards(self, view: Json, blocks: Blocks) -> None:
        for seat, entry in enumerate(view["seats"]):
            blocks["hand_sizes"][seat] = entry["cards"]
            blocks["effects"][seat] = [effect in entry["effects"] for effect in self.effects]
            for card in entry["hand"] or ():
                blocks["hand"][self.cards[card]] += 1
        blocks["deck"][0] = view["deck"]
        for card in view["discards"]:
            blocks["discards"][self.cards[card]] += 1
        for card in view["council"]:
            blocks["council"][self.council[card]] += 1

    def _combat(self, view: Json, blocks: Blocks) -> None:
        blocks["result"][:] = [result == view["prompt"].get("result") for result in RESULTS]
        combat = view["combat"]
        if combat is None:
            return
        mark(blocks["combat_seats"][0], combat["attacker"])
        mark(blocks["combat_seats"][1], combat["defender"])
        mark(blocks["combat_area"], self.areas.get(combat["area"]))
        for side, pool in enumerate(("attack", "defence")):
            for die in combat[pool]:
                face = FACES.index(die["face"]) if die["face"] else len(FACES)
                blocks["combat_dice"][side, DICE.index(die["die"]), face] += 1
        blocks["combat_results"][:] = [combat["results"].get(result, 0) for result in RESULTS]

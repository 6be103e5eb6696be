"""A seat's view as a fixed-size vector of numbers. It is made from the view and the layout alone.

docs/research.md lists the blocks. The vocabularies below give the order of their columns.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

import numpy as np
from numpy.typing import NDArray

from bourgade.core.dice import DICE, FACES
from bourgade.core.game import CHANCE, Game, Json
from bourgade.games.princes.rules import codes
from bourgade.skirmish import things

Vector = NDArray[np.float32]
Blocks = dict[str, Vector]

PHASES = ["setup", "council", "turn", "camp", "over"]
OFF_MAP = ["reserve", "infirmary", "stable", "lost"]
ORDERS = things.ORDER_NAMES
GOODS = ["xp", "legend", "wheat", "wood", "stone", "sheep", "ox", "horse", "fish", "flour", "dog"]
CIVILIANS = ["merchant", "blacksmith", "soothsayer", "noble_lady", "burgher", "priest"]
PIECES = [
    *["tree", "rock", "sheep", "ox", "horse", "dog", "bush", "wall", "church"],
    *["cottage", "small_house", "big_house", "grove", "well", "stable", "rally"],
    *["mill", "wooden_bridge", "stone_bridge", "tent", "campfire", "cart"],
    *["animal_mark", "civilian_mark", *CIVILIANS, "stakes", "mist"],
]
TERRAINS = [terrain for terrain in things.TERRAINS if terrain]
WAITING_EFFECTS = [
    *["forced_march", "sure_blow", "silver_tongue", "healing_herbs", "thick_mist"],
    *["many_hands", "volunteers"],
]
RESULTS = ["kill", "disrupt", "push", "trample"]
DEVOURED = ["sheep", "ox", "horse"]

# The questions that a seat is asked. Every chance step is "chance", and any other id is "other".
_ALWAYS = ["other", "chance", "over"]
_SKIRMISH = [
    *["council", "order", "act", "who", "continue", "interrupt", "free_shot", "discard"],
    *["feint", "reroll", "assign", "push", "advance", "rally"],
    *["forced_march", "march", "healing_herbs", "thick_mist"],
]
_HARBOUR = [
    *["tie", "home", "spread", "big_house", "campfire", "deploy", "free_charge", "free_move"],
    *["step_in", "harvest", "ambush", "muster", "discussion", "grind", "load", "sacrifice"],
    "span",
]
PROMPTS = {
    "princes": [*_ALWAYS, "prince", "move", "step_in", "banner", "queen"],
    "harbour": [*_ALWAYS, *_SKIRMISH, *_HARBOUR],
    "beasts": [*_ALWAYS, *_SKIRMISH, "convert", "grove", "well", "unicorn", "trample"],
}


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


class Encoder:
    """Turns the views of one game into vectors. `shapes` names the blocks, in order."""

    LIMIT = 1e6  # No entry is further from zero.

    def __init__(self, game: Game) -> None:
        layout = game.layout()
        self.rules = game.rules
        princes = self.rules == "princes"
        self.areas = _numbered(area["id"] for area in layout["areas"])
        self.places = _numbered([*self.areas, *([] if princes else OFF_MAP)])
        self.kinds = _numbered(layout["kinds"])
        self.cards = _numbered(layout["cards"])
        self.council = _numbered(layout["council"])
        self.prompts = _numbered(PROMPTS[self.rules])
        self.terrains = _numbered(codes.TERRAINS if princes else TERRAINS)
        self.goods = ["banners"] if princes else GOODS
        units = len(game.new_state().view(None)["units"])
        self.shapes = self._shapes(layout, units)
        self.size = sum(prod(shape) for shape in self.shapes.values())

    def blocks(self, vector: Vector) -> Blocks:
        """A vector's blocks by name, in their shapes. They share its memory."""
        blocks: Blocks = {}
        start = 0
        for name, shape in self.shapes.items():
            blocks[name] = vector[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return blocks

    def encode(self, view: Json) -> Vector:
        vector = np.zeros(self.size, np.float32)
        blocks = self.blocks(vector)
        self._turn(view, blocks)
        self._map(view, blocks)
        if self.rules == "princes":
            self._princes(view, blocks)
        else:
            self._village_map(view, blocks)
            self._cards(view, blocks)
            self._combat(view, blocks)
        if self.rules == "harbour":
            self._harbour(view, blocks)
        return vector.clip(-self.LIMIT, self.LIMIT)

    def _shapes(self, layout: Json, units: int) -> dict[str, tuple[int, ...]]:
        seats, areas = layout["players"], len(self.areas)
        shapes: dict[str, tuple[int, ...]] = {
            "seat": (seats,),
            "player": (seats,),
            "turn": (seats,),
            "order": (seats, seats),
            "round": (1,),
            "phase": (len(PHASES),),
            "prompt": (len(self.prompts),),
            "prompt_area": (areas,),
            "scores": (seats,),
            "stock": (seats, len(self.goods)),
            "terrain": (areas, len(self.terrains)),
            "holder": (areas, seats),
            "forces": (len(self.places), seats, len(self.kinds)),
            "units": (units, 7),
        }
        if self.rules == "princes":
            return shapes | {"island": (areas,), "move": (2,), "path": (areas,), "wedges": (6, 3)}
        shapes |= {
            "pieces": (areas, len(PIECES)),
            "owned_pieces": (areas, seats),
            "room": (areas,),
            "orders_given": (areas, seats, len(ORDERS)),
            "orders_left": (seats, len(ORDERS)),
            "eliminated": (seats,),
            "hand": (len(self.cards),),
            "hand_sizes": (seats,),
            "effects": (seats, len(WAITING_EFFECTS)),
            "deck": (1,),
            "discards": (len(self.cards),),
            "council": (len(self.council),),
            "combat_seats": (2, seats),
            "combat_area": (areas,),
            "combat_dice": (2, len(DICE), len(FACES) + 1),
            "combat_results": (len(RESULTS),),
            "result": (len(RESULTS),),
        }
        if self.rules == "harbour":
            shapes |= {
                "hold": (max(len(hold) for hold in layout["holds"]), 2 * len(GOODS) + seats),
                "holds_full": (1,),
                "reserve": (len(PIECES),),
                "civilian": (seats, len(CIVILIANS)),
                "devoured": (seats, len(DEVOURED)),
                "passed": (seats,),
            }
        return shapes

    def _turn(self, view: Json, blocks: Blocks) -> None:
        for name in ("seat", "player", "turn"):
            _mark(blocks[name], view[name])
        for place, seat in enumerate(view["order"]):
            blocks["order"][place, seat] = 1
        blocks["round"][0] = view["round"]
        blocks["phase"][PHASES.index(view["phase"])] = 1
        prompt = view["prompt"]
        question = "chance" if view["player"] == CHANCE else prompt["id"]
        blocks["prompt"][self.prompts.get(question, 0)] = 1
        _mark(blocks["prompt_area"], self.areas.get(prompt.get("area")))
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
            marks = [unit.get(mark, False) for mark in ("active", "selected", "spent", "delayed")]
            rows.append([place, unit["wounds"], *marks, unit["id"] in named])
        blocks["units"][:] = rows

    def _princes(self, view: Json, blocks: Blocks) -> None:
        numbers: dict[str, int] = {}
        for name, area in view["areas"].items():
            if area["island"] is not None:
                number = numbers.setdefault(area["island"], len(numbers) + 1)
                blocks["island"][self.areas[name]] = number
        if move := view["move"]:
            blocks["move"][:] = move["points"], move["spent"]
            blocks["path"][[self.areas[name] for name in move["path"]]] = 1
        blocks["wedges"][:] = [[wedge[name] for name in self.terrains] for wedge in view["wedges"]]

    def _village_map(self, view: Json, blocks: Blocks) -> None:
        for name, area in view["areas"].items():
            at = self.areas[name]
            for piece in area["pieces"]:
                blocks["pieces"][at, PIECES.index(piece.get("civilian", piece["piece"]))] += 1
                if piece.get("seat") is not None:
                    blocks["owned_pieces"][at, piece["seat"]] += 1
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
            blocks["effects"][seat] = [effect in entry["effects"] for effect in WAITING_EFFECTS]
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
        _mark(blocks["combat_seats"][0], combat["attacker"])
        _mark(blocks["combat_seats"][1], combat["defender"])
        _mark(blocks["combat_area"], self.areas.get(combat["area"]))
        for side, pool in enumerate(("attack", "defence")):
            for die in combat[pool]:
                face = FACES.index(die["face"]) if die["face"] else len(FACES)
                blocks["combat_dice"][side, DICE.index(die["die"]), face] += 1
        blocks["combat_results"][:] = [combat["results"].get(result, 0) for result in RESULTS]

    def _harbour(self, view: Json, blocks: Blocks) -> None:
        for number, slot in enumerate(view["hold"]["slots"] if view["hold"] else ()):
            row = blocks["hold"][number]
            row[GOODS.index(slot["wants"])] = 1
            if slot["token"] is not None:
                row[len(GOODS) + GOODS.index(slot["token"])] = 1
                _mark(row[2 * len(GOODS) :], slot["seat"])
        blocks["holds_full"][0] = view["holds_full"]
        blocks["reserve"][:] = [view["reserve"].get(piece, 0) for piece in PIECES]
        for seat, entry in enumerate(view["seats"]):
            blocks["civilian"][seat] = [name == entry["civilian"] for name in CIVILIANS]
            blocks["devoured"][seat] = [entry["devoured"][animal] for animal in DEVOURED]
            blocks["passed"][seat] = entry["passed"]


def _mark(block: Vector, index: int | None) -> None:
    """Set one entry; none for nobody, chance or the end."""
    if index is not None and index >= 0:
        block[index] = 1

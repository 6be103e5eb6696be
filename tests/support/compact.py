"""The compact observation, made again from a view and the layout: all that a seat may know."""

import numpy as np

from bourgade import CHANCE
from bourgade.core.dice import DICE, FACES
from bourgade.core.observation.names import CIVILIANS, DEVOURED, RESULTS


def slot_of(unit):
    """Each of four seats has 48 ids, then each has 48 more, and so on."""
    return unit // 192 * 48 + unit % 48


def from_view(encoder, layout, view):
    vector = np.zeros(encoder.size, np.float32)
    reading = Reading(encoder.blocks(vector), encoder.names, layout, view)
    reading.common()
    if "wedges" in view:
        reading.princes()
    else:
        reading.board()
        reading.seats()
        reading.units()
        reading.question()
    if "counters" in reading.b:
        reading.b["counters"][:] = [view["counters"][name] for name in encoder.names["counters"]]
        reading.things()
    if "hold" in view:
        reading.harbour()
    return vector


class Reading:
    def __init__(self, blocks, names, layout, view):
        self.b, self.names, self.layout, self.view = blocks, names, layout, view
        self.areas = [area["id"] for area in layout["areas"]]
        self.entries = view["seats"][view["seat"] :] + view["seats"][: view["seat"]]

    def relative(self, seat):
        return (seat - self.view["seat"]) % len(self.entries)

    def mark(self, row, seat):
        if seat is not None and seat >= 0:
            row[self.relative(seat)] = 1

    def code(self, block, name):
        return self.names[block].index(name)

    def common(self):
        b, view = self.b, self.view
        b["seat"][view["seat"]] = 1
        self.mark(b["player"], view["player"])
        self.mark(b["turn"], view["turn"])
        for place, seat in enumerate(view["order"]):
            b["order"][self.relative(seat)] = place
        b["round"][0] = view["round"]
        b["phase"][self.code("phase", view["phase"])] = 1
        asked = "chance" if view["player"] == CHANCE else view["prompt"]["id"]
        b["prompt"][self.code("prompt", asked)] = 1
        b["scores"][:] = [entry["score"] for entry in self.entries]
        terrains = [view["areas"][name]["terrain"] or "hidden" for name in self.areas]
        b["terrain"][:] = [self.code("terrain", terrain) for terrain in terrains]

    def things(self):
        for at, name in enumerate(self.areas):
            area = self.view["areas"][name]
            if damage := sum(piece.get("damage", 0) for piece in area["pieces"]):
                self.b["damage"][at] = damage
            if token := area.get("token"):
                self.b["tokens"][at] = self.code("tokens", token["shows"] or token["tokens"])
        for unit in self.view["units"]:
            for piece in unit.get("carries", [])[:1]:
                row = self.b["loads"][self.relative(unit["seat"])]
                row[slot_of(unit["id"])] = self.code("pieces", piece)

    def board(self):
        b = self.b
        for at, name in enumerate(self.areas):
            area, codes = self.view["areas"][name], []
            for piece in area["pieces"]:
                kind = piece.get("civilian", piece["piece"])
                if kind in ("stakes", "mist"):
                    b["cover"][at] = int(b["cover"][at]) | (1 if kind == "stakes" else 2)
                elif "seat" not in piece or self.layout["rules"] == "beasts":
                    codes.append(self.code("pieces", kind))
            if codes:
                b["pieces"][at] = min(codes), max(codes), len(codes)
            b["ordered"][at] = sum({1 << self.relative(order["seat"]) for order in area["orders"]})

    def seats(self):
        b, view = self.b, self.view
        for seat, entry in enumerate(self.entries):
            stock = entry["orders"] | entry["stock"]
            b["stock"][seat] = [min(stock[good], 99) for good in self.names["stock"]]
            b["eliminated"][seat] = entry["eliminated"]
            b["effects"][seat] = [name in entry["effects"] for name in self.names["effects"]]
            b["hand_sizes"][seat] = entry["cards"]
        b["hand"][:] = [self.entries[0]["hand"].count(card) for card in self.layout["cards"]]
        b["deck"][0] = view["deck"]
        b["discards"][:] = [view["discards"].count(card) for card in self.layout["cards"]]
        b["council"][:] = [view["council"].count(card) for card in self.layout["council"]]

    def units(self):
        b = self.b
        for unit in self.view["units"]:
            seat, slot = self.relative(unit["seat"]), slot_of(unit["id"])
            b["units"][seat, slot] = self.code("units", unit["at"])
            b["resting"][seat, slot] = unit["spent"] + 2 * unit["delayed"]
            b["acting"][slot] += unit["active"] + 2 * unit["selected"]
            if command := unit.get("command"):
                b["command"][self.code("command", str(slot))] = command["units"], command["range"]
            if unit["wounds"]:
                b["wounds"][seat, self.code("wounds", str(slot))] = unit["wounds"]
            if unit["at"] in self.areas:
                b["forces"][self.areas.index(unit["at"]), seat] += 1
                if unit["active"]:
                    b["focus"][self.areas.index(unit["at"])] = 1

    def question(self):
        b, prompt, combat = self.b, self.view["prompt"], self.view["combat"]
        if combat:
            self.mark(b["combat_seats"][0], combat["attacker"])
            self.mark(b["combat_seats"][1], combat["defender"])
            b["focus"][self.areas.index(combat["area"])] = 2
            for side, pool in enumerate(("attack", "defence")):
                for die in combat[pool]:
                    face = FACES.index(die["face"]) if die["face"] else -1
                    b["combat_dice"][side, DICE.index(die["die"]), face] += 1
            b["combat_results"][:] = [combat["results"][result] for result in RESULTS]
        if prompt["id"] in ("act", "order"):
            return
        b["purpose"][0] = self.code("purpose", prompt.get("for", ""))
        b["kind"][0] = self.code("kind", prompt.get("kind", ""))
        b["result"][:] = [prompt.get("result") == result for result in RESULTS]
        b["named"][[slot_of(unit) for unit in prompt.get("units", [])]] = 1
        if prompt.get("area") in self.areas:
            b["focus"][self.areas.index(prompt["area"])] = 2

    def harbour(self):
        b, view = self.b, self.view
        for slot in view["hold"]["slots"] if view["hold"] else []:
            if slot["token"] is None:
                b["wanted"][self.code("stock", slot["wants"])] += 1
            else:
                b["loaded"][self.relative(slot["seat"])] += 1
        b["holds_full"][0], b["wheat_loaded"][0] = view["holds_full"], view["wheat_loaded"]
        b["reserve"][:] = [view["reserve"][piece] for piece in self.names["reserve"]]
        for seat, entry in enumerate(self.entries):
            if entry["home"]:
                b["village"][seat, 0] = self.code("units", entry["home"])
                b["village"][seat, 1] = self.code("pieces", entry["dwelling"])
            b["civilian"][seat] = [entry["civilian"] == name for name in CIVILIANS]
            b["devoured"][seat] = [entry["devoured"][animal] for animal in DEVOURED]
            b["passed"][seat] = entry["passed"]
        for name, area in view["areas"].items():
            for piece in area["pieces"]:
                if piece["piece"] == "tent":
                    b["village"][self.relative(piece["seat"]), 2] = 1
                if piece["piece"] == "campfire":
                    b["village"][self.relative(piece["seat"]), 3] = self.code("units", name)

    def princes(self):
        b, view = self.b, self.view
        areas = [view["areas"][name] for name in self.areas]
        held = {area["island"] for area in areas if area["holder"] == view["seat"]}
        b["stock"][:, 0] = [entry["stock"]["banners"] for entry in self.entries]
        b["islands"][:] = [area["island"] in held for area in areas]
        b["banners"][:] = [
            0 if a["holder"] is None else self.relative(a["holder"]) + 1 for a in areas
        ]
        b["wedges"][:] = [list(wedge.values()) for wedge in view["wedges"]]
        if move := view["move"]:
            b["move"][:] = move["points"], move["spent"]
            b["path"][[self.areas.index(name) for name in move["path"]]] = 1
        for unit in view["units"]:
            b["units"][self.relative(unit["seat"]), unit["id"] % 4] = self.areas.index(unit["at"])
            if unit["active"]:
                b["acting"][unit["id"] % 4] = 1
                self.around(unit["at"])

    def around(self, name):
        """The hexes across each edge, clockwise from the north, and then the unit's own."""
        b, taken = self.b, {unit["at"] for unit in self.view["units"]}
        own = self.layout["areas"][self.areas.index(name)]
        for near in [*own["adjacent"], name]:
            at = self.areas.index(near)
            x, y = np.subtract(self.layout["areas"][at]["centre"], own["centre"])
            row = b["around"][6 if near == name else round(np.arctan2(x, -y) / np.pi * 3) % 6]
            row[int(b["terrain"][at])] = 1
            row[4:] = b["banners"][at] > 0, near in taken, b["islands"][at]

"""What the checker plays: each built-in scenario with each of its options."""

import copy
from dataclasses import dataclass

from support.former import former

from bourgade.scenario import game_of
from bourgade.scenario.options import options_of
from bourgade.scenario.sources import BUILT_IN, built_in


@dataclass(frozen=True)
class Variant:
    name: str
    players: int
    blank_map: bool
    brisk: bool = False  # With numbers that bring rare rules and endings within random reach.
    on_former_map: bool = False

    def __str__(self):
        flags = [flag for flag in ("blank_map", "brisk") if getattr(self, flag)]
        return "-".join([self.name, str(self.players), *flags])

    def game(self):
        document = copy.deepcopy((former if self.on_former_map else built_in)(self.name))
        if self.brisk:
            BRISK[document["rules"]](document)
        return game_of(document, players=self.players, blank_map=self.blank_map)


def variants(names=BUILT_IN):
    found = []
    for name in names:
        document = built_in(name)
        options = options_of(document)
        for blank_map in options["blank_map"]:
            found += [Variant(name, players, blank_map) for players in options["players"]]
        if document["rules"] in BRISK:
            found.append(Variant(name, options["default_players"], False, brisk=True))
    return found


def _brisk_harbour(document):
    document["holds"] = [hold[:3] for hold in document["holds"]]
    document["orders"] = 5
    for price in ("dwelling", "tent", "campfire", "cart", "recruit", "cavalry"):
        document["costs"][price] = {"xp": 1}
    card = document["council"].setdefault("experience", {"count": 2})
    card["gain"] = {"xp": 4, "wheat": 3, "wood": 1, "stone": 1}


def _brisk_beasts(document):
    for kind in ("griffin", "cockatrice", "unicorn"):
        document["units"][kind] |= {"hp": 3, "defence": "Y"}
    document["rounds"] = 10
    document["costs"]["grove"] = {"xp": 1}
    for side in document["sides"].values():
        side["orders"] = 5
    forces = document["sides"]["villagers"]["forces"]
    fighters = [
        force for force in forces if document["units"][force["unit"]].get("type") != "animal"
    ]
    for force in [force for force in fighters if force["unit"] != "peasants"][1:]:
        forces.remove(force)
    document["legend"]["start_tokens"] = 6


BRISK = {"harbour": _brisk_harbour, "beasts": _brisk_beasts}

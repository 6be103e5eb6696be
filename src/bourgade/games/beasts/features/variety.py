"""Other pastures, for training."""

from random import Random

from bourgade.core.board import LAND, Board
from bourgade.core.game import Json
from bourgade.village.features.random_goals import perhaps_script
from bourgade.village.features.variety import nudged, shuffle_tiles, vary_decks


def vary(scenario: Json, random: Random) -> None:
    if random.random() < 0.7:
        shuffle_tiles(scenario, random)
    if random.random() < 0.7:
        _move_forces(scenario, random)
    if random.random() < 0.6:
        scenario["rounds"] = nudged(scenario["rounds"], random, 3)
        for name, side in scenario["sides"].items():
            side["orders"] = nudged(side["orders"], random, 2)
            if name in scenario["units"]:
                card = scenario["units"][name]
                card["hp"] = card.get("hp", 1) + random.choice([0, 0, 1, 2, 3])
    if random.random() < 0.5:
        vary_decks(scenario, random)
    perhaps_script(scenario, random)


def _move_forces(scenario: Json, random: Random) -> None:
    """Each stack may move a few areas, and one may join another."""
    board = Board(scenario["map"]["hexes"])
    forces = [force for side in scenario["sides"].values() for force in side["forces"]]
    for force in forces:
        area = board.number[force["at"]]
        for _ in range(random.choice([0, 0, 1, 2, 3])):
            area = random.choice(board.adjacent[area] or [area])
        there = [other for other in forces if other["at"] == board.names[area]]
        if board.part[area] == LAND and not there:
            force["at"] = board.names[area]
    villagers = scenario["sides"]["villagers"]["forces"]
    for _ in range(random.randint(0, 3)):
        one, other = random.choice(villagers), random.choice(villagers)
        if sum(force.get("count", 1) for force in villagers if force["at"] == other["at"]) < 3:
            one["at"] = other["at"]

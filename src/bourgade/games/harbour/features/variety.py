"""Other harbours, for training."""

from random import Random

from bourgade.core.game import Json
from bourgade.village.features.random_goals import perhaps_script
from bourgade.village.features.variety import (
    blank_tiles,
    far_apart,
    nudged,
    scatter,
    shuffle_tiles,
    vary_decks,
)

WANTS = ["wheat", "wood", "stone", "sheep", "ox", "horse"]
RULINGS = {"homes": ["open", "safe"], "grinding": ["next_to_hex", "in_or_next_to_hex"]}


def vary(scenario: Json, random: Random) -> None:
    if random.random() < 0.75:
        _draw_map(scenario, random)
    else:
        shuffle_tiles(scenario, random)
    if random.random() < 0.6:
        scenario["rounds"] = nudged(scenario["rounds"], random, 3, 2)
        scenario["orders"] = random.choice([2, 2, 2, 3])
        scenario["fishing"] = random.choice([["bridge"], *[["bank", "bridge"]] * 3])
        scenario["army"]["peasants"] = nudged(scenario["army"].get("peasants", 0), random, 5, 2)
    if random.random() < 0.5:
        tastes = [random.random() + 0.05 for _ in WANTS]
        size = random.randint(5, 8)
        scenario["holds"] = [random.choices(WANTS, tastes, k=size) for _ in scenario["holds"]]
    if random.random() < 0.3:
        scenario["format"] = 2
        scenario["rulings"] = {key: random.choice(ways) for key, ways in RULINGS.items()}
    if random.random() < 0.7:
        vary_decks(scenario, random)
    perhaps_script(scenario, random)


def _draw_map(scenario: Json, random: Random) -> None:
    seats = len(scenario["setups"])
    tiles = blank_tiles(random, random.randint(4, 8), random.choice([3, 4, 4]), "mill")
    for tile in far_apart(tiles, seats, random):
        tile |= {"areas": ["village", "plain"], "start": True}
    size = len(tiles)
    for tile in tiles:
        if "river" in tile and random.random() < 0.3:
            tile["areas"][random.randrange(2)] = "plain bush"
    wheat = [random.choice(["field", "plain"]) + " bush bush" for _ in range(random.randint(1, 4))]
    contents = [
        *wheat,
        "village church",
        *["village civilian"] * random.choice([3, 4, 5, 5, 5]),
        *["forest tree"] * random.randint(size // 5, size // 2),
        *["plain animal"] * random.randint(size // 5, size // 2),
        *["rocky rock"] * random.randint(size // 8, size // 4),
        *random.choices(["field", "hill", "plain wall", "marsh", "forest tree tree"], k=size // 4),
    ]
    scatter(tiles, contents, random)
    scenario["map"]["hexes"] = tiles

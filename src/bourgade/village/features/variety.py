"""Changes to a Village scenario's map and decks, so that weights serve maps they never saw."""

from random import Random

from bourgade.core import hexes
from bourgade.core.game import Json

CROSSINGS = ("ford", "wooden_bridge", "stone_bridge")


def nudged(number: int, random: Random, least: int, by: int = 1) -> int:
    return max(least, number + random.randint(-by, by))


def shuffle_tiles(scenario: Json, random: Random) -> None:
    """Swap some land hexes of like shape, and turn others."""
    land = [t for t in scenario["map"]["hexes"] if "river" not in t and not t.get("start")]
    for _ in range(random.randint(0, len(land))):
        one, other = random.choice(land), random.choice(land)
        if len(one["areas"]) == len(other["areas"]):
            one["areas"], other["areas"] = other["areas"], one["areas"]
        one["turn"] = random.randrange(6)


def blank_tiles(random: Random, columns: int, rows: int, river: str | None) -> list[Json]:
    """A block of hexes with a few missing from its rim, and a river with this crossing, if any."""
    tiles: list[Json] = []
    stream = random.randint(1, columns - 2) if river else -1
    crossing = random.randrange(rows)
    for column in range(columns):
        gap = random.choice([0, rows - 1]) if rows > 2 and random.random() < 0.4 else -1
        for row in range(rows):
            tile: Json = {"at": hexes.hex_name((column, row))}
            if column == stream:
                tile |= {"river": ["n", "s"], "areas": ["plain", "plain"]}
                if row == crossing or random.random() < 0.15:
                    tile["crossing"] = river if row == crossing else random.choice(CROSSINGS)
            elif row == gap:
                continue
            else:
                tile |= {"areas": ["plain"] * random.choice([1, 2, 2, 2, 3, 3])}
                tile["turn"] = random.randrange(6)
            tiles.append(tile)
    return tiles


def far_apart(tiles: list[Json], number: int, random: Random) -> list[Json]:
    """So many land hexes, each about as far as can be from those before."""
    land = [tile for tile in tiles if "river" not in tile]
    chosen = [random.choice(land)]

    def remoteness(tile: Json) -> float:
        at = hexes.parse_hex(tile["at"])
        gaps = [hexes.distance(at, hexes.parse_hex(other["at"])) for other in chosen]
        return min(gaps) + random.random() if min(gaps) else -1.0

    chosen = [max(land, key=remoteness)]
    while len(chosen) < number:
        chosen.append(max(land, key=remoteness))
    return chosen


def scatter(tiles: list[Json], contents: list[str], random: Random) -> None:
    """Give these contents, the first ones first, to plain areas drawn at random."""
    free = [
        (tile["areas"], index)
        for tile in tiles
        for index, text in enumerate(tile["areas"])
        if text == "plain" and not tile.get("start")
    ]
    random.shuffle(free)
    for (areas, index), text in zip(free, contents, strict=False):
        areas[index] = text


def vary_decks(scenario: Json, random: Random) -> None:
    for card in scenario["council"].values():
        card["count"] = nudged(card.get("count", 1), random, 1)
    for card in scenario["legend"]["cards"].values():
        card["count"] = random.randint(1, 3)
    scenario["legend"]["start_tokens"] = random.choice([0, 1, 1, 2])

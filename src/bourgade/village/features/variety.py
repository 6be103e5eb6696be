"""Changes to a Village scenario's map and decks, so that weights serve maps they never saw."""

from random import Random

from bourgade.core import hexes
from bourgade.core.dice import BLANK, FACES, PUSH
from bourgade.core.game import Json
from bourgade.village.rules.powers import CIRCUMSTANCES, VERBS

CROSSINGS = ("ford", "wooden_bridge", "stone_bridge")
ORDERS = ("activation", "charge", "interruption", "reactivation")
TOKENS = ("xp", "legend", "card")
PLAIN_CARDS: dict[str, Json] = {
    "forced_march": {"effect": "forced_march"},
    "sure_blow": {"effect": "sure_blow"},
    "insight": {"gain": {"xp": 2}},
    **{order: {"gain": {order: 1}} for order in ORDERS},
}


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


def deal_plain_decks(scenario: Json, random: Random) -> None:
    """Replace both decks by ones that give only what the core game knows."""
    council = scenario["council"] = {}
    for number, good in enumerate([*ORDERS, *TOKENS, *random.choices(ORDERS[:2], k=2)]):
        gain = {good: random.choice([1, 2]) if good in TOKENS else 1}
        if random.random() < 0.5:
            gain.setdefault(random.choice(TOKENS), 1)
        council[f"council_{number}"] = {"count": random.randint(1, 3), "gain": gain}
    cards = random.sample(sorted(PLAIN_CARDS), random.randint(4, len(PLAIN_CARDS)))
    scenario["legend"]["cards"] = {
        f"legend_{name}": {
            "count": random.randint(2, 3),
            "cost": random.choice([1, 1, 2]),
            **PLAIN_CARDS[name],
        }
        for name in cards
    }


def vary_decks(scenario: Json, random: Random) -> None:
    if random.random() < 0.7:
        deal_plain_decks(scenario, random)
    for card in scenario["council"].values():
        card["count"] = nudged(card.get("count", 1), random, 1)
    for card in scenario["legend"]["cards"].values():
        card["count"] = random.randint(1, 3)
    scenario["legend"]["start_tokens"] = random.choice([0, 1, 1, 2])


def random_power(random: Random, kinds: list[str]) -> Json:
    """A valid row for a card that has a melee, in a scenario with these kinds of unit."""
    verb = random.choice([*VERBS, "add", "change", "reroll"])
    attacks = random.choice(["attack", "attack", "melee", "charge"])
    defends = random.choice(["defence", "defence", "melee_defence", "shot_defence"])
    when = random.choice([attacks, defends])
    faces = random.sample(FACES[: BLANK + 1], random.choice([1, 1, 2]))
    rows: dict[str, Json] = {
        "add": {"when": when, "add": random.choice("KRYW")},
        "change": {"when": when, "change": faces, "into": random.choice(FACES[: BLANK + 1])},
        "reroll": {"when": when, "reroll": faces},
        "gain": {"when": when, "gain": {"xp": 1}, "on": random.choice([*faces, "destroy"])},
        "shields": {"when": defends, "shields": random.randint(1, 2)},
        "cancel": {"when": defends, "cancel": random.choice(FACES[: PUSH + 1])},
        "soften": {"when": defends, "soften": [random.choice(FACES[:PUSH])], "into": "push"},
        "strike_back": {"when": "melee_defence", "strike_back": True},
        "remove": {"when": attacks, "remove": random.choice("KRYW")},
        "extra": {"when": attacks, "extra": 1},
        "ignore": {"when": when, "ignore": "terror" if when == attacks else "terrain"},
    }
    selectors = ["any", "infantry", "cavalry", *kinds]
    options: dict[str, Json] = {
        "count": {"count": random.randint(1, 2)},
        "dice": {"dice": "".join(random.sample("KRYW", 3))},
        "per_wound": {"per_wound": True},
        "cost": {"cost": {random.choice(["xp", "legend"]): 1}},
        "uses": {"uses": 1, "per": random.choice(["turn", "round", "game"])},
        "against": {"against": random.choice(selectors)},
        "in": {"in": random.sample(["plain", "village", "forest", "marsh", "rocky"], 3)},
        "with": {"with": random.choice(selectors)},
        "to": {"to": random.choice(selectors), "one": random.random() < 0.5},
    }
    options["to"]["reach"] = random.choice(["area", "adjacent", "hex"])
    row = rows[verb]
    for key, option in options.items():
        chance = 0.1 if key in ("cost", "uses") else 0.35 if key in VERBS[verb] else 0.15
        if key in (*VERBS[verb], *CIRCUMSTANCES) and random.random() < chance:
            row |= option
    return row

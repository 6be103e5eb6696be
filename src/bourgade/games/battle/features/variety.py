"""Other battles, for training: most are made up from nothing."""

from random import Random

from bourgade.core import hexes
from bourgade.core.game import Json
from bourgade.village import stock
from bourgade.village.features.random_goals import Quests
from bourgade.village.features.variety import (
    CROSSINGS,
    blank_tiles,
    far_apart,
    nudged,
    random_power,
    scatter,
)

TROOPS: dict[str, Json] = {
    "peasants": {"melee": "Y", "traits": ["support"]},
    "militia": {
        "melee": "W",
        "traits": ["support"],
        "grants": [{"traits": ["feint"], "in": "field"}],
    },
    "pikemen": {"melee": "W", "defence": "Y", "traits": ["pikes", "cohesion"]},
    "halberdiers": {"melee": "W", "defence": "RW", "traits": ["retaliation", "halberds"]},
    "sergeants": {"melee": "R", "defence": "R", "traits": ["retaliation"]},
    "foot_knights": {"melee": "RR", "defence": "K", "traits": ["retaliation", "steadfast"]},
    "knights": {
        "type": "cavalry",
        "melee": "RR",
        "defence": "K",
        "traits": ["charge", "celerity 2"],
    },
    "archers": {
        "shoot": "YY",
        "fire": "arcing",
        "range": 2,
        "defence": "W",
        "traits": ["shields_disrupt", "stakes"],
    },
    "short_bows": {"shoot": "KK", "fire": "direct", "defence": "W", "traits": ["free_shot"]},
    "wolves": {"melee": "WY", "defence": "Y", "traits": ["dodge", "celerity 2"]},
    "monks": {"defence": "Y", "traits": ["prayer"]},
    "cart": {"hp": 2, "defence": "W"},
}
HEROES: dict[str, Json] = {
    "captain": {
        "hp": 3,
        "melee": "RW",
        "defence": "W",
        "command": {"units": 2, "range": 1},
        "becomes": {"unit": "lord", "cost": {"xp": 3}},
    },
    "marshal": {
        "type": "cavalry",
        "hp": 3,
        "melee": "RW",
        "defence": "K",
        "traits": ["charge", "celerity 2"],
        "command": {"units": 2, "range": 2, "only": "not shooters"},
    },
    "herald": {"hp": 2, "defence": "W", "command": {"units": 3, "range": 1}},
    "squire": {"hp": 2, "melee": "W", "defence": "W", "command": {"units": 1, "range": 0}},
    "smith": {"hp": 2, "melee": "Y", "grants": [{"traits": ["retaliation", "armed"], "to": "any"}]},
    "ogre": {"hp": 4, "melee": "KW", "defence": "W", "traits": ["big", "terror 1", "ruthless"]},
    "griffin": {
        "type": "flying",
        "hp": 4,
        "melee": "KYW",
        "defence": "WW",
        "traits": ["leap 2", "charge", "feint"],
    },
}
LORD = {
    "hp": 4,
    "melee": "RRW",
    "defence": "KW",
    "traits": ["parry", "heal", "survival"],
    "command": {"units": 3, "range": 2},
}
GROUND = ["forest", "forest tree", "village", "field", "hill", "marsh", "rocky", "plain wall"]


def vary(scenario: Json, random: Random) -> None:
    if "difficulty" in scenario:
        scenario["difficulty"] = random.choice(["easy", "normal", "hard"])
    if random.random() < 0.15:
        scenario["rounds"] = nudged(scenario["rounds"], random, 3)
        return
    kept = {key: scenario.pop(key) for key in ("format", "rules", "name")}
    decks: Json = {key: scenario[key] for key in ("council", "legend") if key in scenario}
    scenario.clear()
    scenario |= kept | {"rounds": random.randint(4, 8), "units": _cards(random)}
    if random.random() < 0.6:
        scenario |= _plain(decks)
    river = random.choice([None, None, *CROSSINGS])
    tiles = blank_tiles(random, random.randint(4, 7), random.randint(3, 4), river)
    scenario["map"] = {"hexes": tiles}
    homes = far_apart(tiles, random.choice([2, 2, 2, 2, 2, 3, 4]), random)
    for home in homes:
        home |= {"areas": ["plain", "plain"], "start": True}
    scatter(tiles, random.choices(GROUND, k=len(tiles)), random)
    size = random.randint(2, 5)
    scenario["sides"] = [_side(seat, home, tiles, size, random) for seat, home in enumerate(homes)]
    if len(homes) > 2 and random.random() < 0.6:
        for seat, side in enumerate(scenario["sides"]):
            side["team"] = f"team_{seat % 2}"
    forces = {side["id"]: [force["unit"] for force in side["forces"]] for side in scenario["sides"]}
    quests = Quests(scenario, forces, random)
    for _ in range(random.choice([1, 1, 2, 2, 3])):
        quests.add_any()
    for side, home in zip(scenario["sides"], homes, strict=True):
        del home["start"]
        for kind, count in [pair for pair in side.get("reserve", {}).items() if pair[0] in TROOPS]:
            relief = [{"deploy": kind, "count": count, "in": home["at"]}]
            moment = {"when": "turn", "side": side["id"], "round": random.randint(2, 4)}
            quests.add("events", moment | {"do": relief})


def _cards(random: Random) -> Json:
    """The usual cards. Some have a power drawn at random, and a few give way to stock ones."""
    cards: Json = {**TROOPS, **HEROES, "lord": LORD}
    fighters = sorted(kind for kind, card in cards.items() if "melee" in card)
    for kind in random.sample(fighters, random.choice([0, 4, 8])):
        cards[kind] = cards[kind] | {"powers": [random_power(random, fighters)]}
    for usual, is_hero in ((TROOPS, False), (HEROES, True)):
        firsts = [next(iter(each.cards.items())) for each in stock.entries().values() if each.cards]
        names = [name for name, card in firsts if card.get("hero", False) == is_hero]
        for kind in random.sample(sorted(usual), random.choice([0, 2, 4])):
            cards[kind] = {"stock": random.choice(names)}
    return cards


def _plain(decks: Json) -> Json:
    """Without the cards that have a script, since it speaks of the scenario that they came from."""
    for cards in (decks.get("council", {}), decks.get("legend", {}).get("cards", {})):
        for name in [name for name, card in cards.items() if "do" in card]:
            del cards[name]
    return decks


def _side(seat: int, home: Json, tiles: list[Json], size: int, random: Random) -> Json:
    at = hexes.parse_hex(home["at"])
    near = [t for t in tiles if hexes.distance(at, hexes.parse_hex(t["at"])) <= 1]
    kinds = random.sample(sorted(TROOPS), nudged(size, random, 1))
    counts = {kind: 1 if "K" in str(TROOPS[kind]) else random.randint(1, 3) for kind in kinds}
    counts |= dict.fromkeys(random.sample(sorted(HEROES), random.choice([0, 1, 1, 1, 2])), 1)
    places = [home["at"], home["at"] + "a", *[tile["at"] for tile in random.choices(near, k=2)]]
    side: Json = {
        "id": f"side_{seat}",
        "orders": {"activation": random.randint(2, 3), "charge": random.randint(0, 1)},
        "forces": [{"unit": k, "count": n, "at": random.choice(places)} for k, n in counts.items()],
    }
    if random.random() < 0.4:
        side["rally"] = home["at"]
    if random.random() < 0.3:
        side["reserve"] = {random.choice(sorted(TROOPS)): random.randint(1, 3)}
    return side

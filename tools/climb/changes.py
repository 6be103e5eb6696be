"""Small random changes to a scenario. A harbour keeps its symmetry, so its starts stay equal."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from bourgade.core import hexes
from bourgade.core.board import Board
from bourgade.core.game import Json
from bourgade.core.tiles import land_rim

BOX = Counter(tree=10, bush=6, rock=6, wall=6)
GOODS = ("wheat", "wood", "stone", "sheep", "ox", "horse")
GROUND = ("plain", "field", "hill", "marsh", "plain wall", "forest tree", "rocky rock")
PALETTES = {
    "harbour": (*GROUND, "plain animal", "plain animal", "plain bush", "field bush", "plain tree"),
    "beasts": (*GROUND, "plain", "forest bush", "plain bush"),
}
LANDMARKS = ("civilian", "church", "stable", "well", "rally")
# A mirror takes the edge N to the edge SUM - N.
EAST_WEST, NORTH_SOUTH = 0, 3


def change(document: Json, random: Random) -> None:
    if document["rules"] == "harbour":
        random.choices([_change_mirrored_tiles, _change_holds], [6, 1])[0](document, random)
    else:
        random.choices([_move_group, _change_orders, _change_map], [8, 1, 2])[0](document, random)


def is_allowed(document: Json) -> bool:
    """Whether the map has what the booklet asks for, and no more scenery than the box."""
    areas = [area.split() for tile in document["map"]["hexes"] for area in tile.get("areas", [])]
    pieces = Counter(piece for area in areas for piece in area[1:])
    if not pieces["bush"] or any(pieces[piece] > most for piece, most in BOX.items()):
        return False
    wooded = sum(area[0] == "forest" and "tree" in area for area in areas)
    if document["rules"] == "harbour":
        starts = sum(tile.get("start", False) for tile in document["map"]["hexes"])
        has_goods = wooded >= 4 and pieces["rock"] > 0 and pieces["animal"] >= 2 * starts
        return has_goods and (pieces["civilian"], pieces["church"]) == (5, 1)
    yards = {
        tile["at"] + letter
        for tile in document["map"]["hexes"]
        for letter, area in zip("abc", tile.get("areas", []), strict=False)
        if "stable" in area
    }
    if any(force["at"] in yards for force in document["sides"]["villagers"]["forces"]):
        return False  # An animal that starts at the door would be stabled for nothing.
    return wooded > 0 and all(pieces[piece] == 1 for piece in ("stable", "well", "rally"))


def _change_tiles(tiles: list[Json], palette: tuple[str, ...], random: Random) -> None:
    """Turn a tile, cut it anew, change an area, or swap two areas."""
    tile, other = random.choice(tiles), random.choice(tiles)
    areas = tile["areas"]
    one, two = random.randrange(len(areas)), random.randrange(len(other["areas"]))
    is_free = not set(LANDMARKS) & set(areas[one].split())
    match random.choice(["turn", "swap", "swap", "fill", "fill", "split", "join"]):
        case "turn":
            tile["turn"] = random.randrange(6)
        case "swap":
            areas[one], other["areas"][two] = other["areas"][two], areas[one]
        case "fill" if is_free:
            areas[one] = random.choice(palette)
        case "split" if len(areas) < 3:
            areas.insert(one, random.choice(palette))
        case "join" if len(areas) > 1 and is_free:
            del areas[one]


def _change_mirrored_tiles(document: Json, random: Random) -> None:
    """Change the tiles of one half or quarter, and copy them to the others."""
    tiles = document["map"]["hexes"]
    at = {_spot(tile): tile for tile in tiles}
    middle = tuple(min(axis) + max(axis) for axis in zip(*at, strict=True))
    starts = {spot for spot, tile in at.items() if tile.get("start")}
    mirrors = [
        m for m in (EAST_WEST, NORTH_SOUTH) if {_across(s, m, middle) for s in starts} == starts
    ]

    def images(tile: Json) -> Iterator[tuple[Json, Json]]:
        """Each tile that mirrors this one, and what it should then be."""
        found = [(_spot(tile), tile)]
        for mirror in mirrors:
            found += [(_across(spot, mirror, middle), _mirrored(t, mirror)) for spot, t in found]
        return ((at.get(spot, {}), image) for spot, image in found)

    def is_symmetric(tile: Json) -> bool:
        return all("areas" in twin and _rim(twin) == _rim(image) for twin, image in images(tile))

    free = [
        tile
        for tile in tiles
        if "river" not in tile and not tile.get("start") and is_symmetric(tile)
        if _spot(tile) == min(_spot(twin) for twin, _image in images(tile))
    ]
    drafts = [tile | {"areas": tile["areas"].copy()} for tile in free]
    _change_tiles(drafts, PALETTES["harbour"], random)
    copies = [
        pair
        for draft, tile in zip(drafts, free, strict=True)
        if draft != tile
        for pair in images(draft)
    ]
    rims: dict[str, list[str]] = {}  # A tile on an axis must be its own image.
    if all(rims.setdefault(twin["at"], _rim(image)) == _rim(image) for twin, image in copies):
        for twin, image in copies:
            twin |= {"turn": image.get("turn", 0), "areas": image["areas"].copy()}


def _spot(tile: Json) -> tuple[int, int]:
    """Its column, and its row in half hexes."""
    column, row = hexes.parse_hex(tile["at"])
    return column, 2 * row + column % 2


def _across(spot: tuple[int, int], mirror: int, middle: tuple[int, ...]) -> tuple[int, int]:
    x, y = spot
    return (middle[0] - x, y) if mirror == EAST_WEST else (x, middle[1] - y)


def _mirrored(tile: Json, mirror: int) -> Json:
    return {"turn": (mirror + 1 - tile.get("turn", 0)) % 6, "areas": tile["areas"][::-1]}


def _rim(tile: Json) -> list[str]:
    """What lies along each stretch of its rim, with a mark where an area begins."""
    parts = land_rim(len(tile["areas"]), tile.get("turn", 0))
    return [tile["areas"][part] + "|" * (part != parts[n - 1]) for n, part in enumerate(parts)]


def _change_holds(document: Json, random: Random) -> None:
    """Change one good for another, on half of the cards."""
    old, new = random.sample(GOODS, 2)
    for hold in random.sample(document["holds"], len(document["holds"]) // 2):
        if old in hold and hold.count(new) < 2:
            hold[hold.index(old)] = new
            hold.sort(key=GOODS.index)


def _change_map(document: Json, random: Random) -> None:
    land = [tile for tile in document["map"]["hexes"] if "river" not in tile]
    _change_tiles(land, PALETTES["beasts"], random)


def _move_group(document: Json, random: Random) -> None:
    """Move all the units of one area to an empty one nearby."""
    forces = [force for side in document["sides"].values() for force in side["forces"]]
    taken = sorted({force["at"] for force in forces})
    board, old = Board(document["map"]["hexes"]), random.choice(taken)
    if old in board.number:
        near = [board.names[area] for area in board.within(board.number[old], 1)]
        new = random.choice(
            [name for name in near if name[-1] in "abc" and name not in taken] or [old]
        )
        for force in forces:
            force["at"] = new if force["at"] == old else force["at"]


def _change_orders(document: Json, random: Random) -> None:
    side = random.choice(list(document["sides"].values()))
    least = 2 if len(side["forces"]) > 1 else 1  # One order is too few for many groups.
    side["orders"] = min(4, max(least, side["orders"] + random.choice([-1, 1])))

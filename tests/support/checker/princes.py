"""The Princes' pieces, islands and points, counted again."""

from collections import Counter

from support.checker.contract import check_fog
from support.checker.faults import require


def recount(game, layout, state, view):
    check_fog(state, layout, view)
    areas = view["areas"]
    occupants = {unit["at"]: unit for unit in view["units"]}
    require(len(occupants) == 4 * game.players, "a hex holds one piece")
    cached = [occupants[a["id"]]["id"] if a["id"] in occupants else -1 for a in layout["areas"]]
    require(state.occupant == cached, "the piece on each hex is as counted")
    for at, unit in occupants.items():
        require(areas[at]["holder"] in (None, unit["seat"]), "no piece is on a rival's banner", at)
    islands = _islands(layout, areas)
    pairs = {(island, areas[at]["island"]) for at, island in islands.items()}
    named = len({name for _, name in pairs})
    require(len(pairs) == named == len(set(islands.values())), "the islands are as counted")
    for seat, entry in enumerate(view["seats"]):
        planted = [at for at, area in areas.items() if area["holder"] == seat]
        require(all(at in islands for at in planted), "banners stand on face-up land", seat)
        left = entry["stock"]["banners"]
        require(left >= 0 and left + len(planted) == layout["banners"], "no banner is lost or made")
        terrains = Counter(areas[at]["terrain"] for at in planted)
        score = sum(layout["points"][terrain] * count for terrain, count in terrains.items())
        score += layout["points"]["island"] * len({islands[at] for at in planted})
        require(entry["score"] == score, "points are as counted", entry["score"], score)


def _islands(layout, areas):
    """For each hex of face-up land, the first hex of its island."""
    land = {
        shape["id"]: shape["adjacent"]
        for shape in layout["areas"]
        if areas[shape["id"]]["terrain"] not in (None, "sea")
    }
    islands = {}
    for first in land:
        edge = [first]
        while edge:
            at = edge.pop()
            if at in land and at not in islands:
                islands[at] = first
                edge += land[at]
    return islands

"""The components and victory points of the Wild Beasts, counted again."""

from collections import Counter

from support.checker.contract import check_fog
from support.checker.faults import require
from support.checker.village import check_village, events_by_name, pieces_of, pieces_on

WORTH = {"sheep": 1, "dog": 1, "ox": 2, "horse": 2}
BEASTS = ("griffin", "cockatrice")


def recount(game, layout, state, view):
    check_village(game, layout, state, view)
    events = events_by_name(state.log)
    _check_places(game.scenario, layout, view)
    check_fog(state, layout, view)
    _check_scenery(game, state, view, events)
    points = [_villagers(layout, view), *_beasts(state.log)]
    for seat, entry in enumerate(view["seats"]):
        left = [
            unit
            for unit in view["units"]
            if unit["seat"] == seat
            and unit["kind"] not in WORTH
            and unit["at"] not in ("lost", "reserve")
        ]
        require(entry["eliminated"] == (not left), "a side with no unit left is out", seat)
        expected = points[seat] if left else dict.fromkeys(points[seat], 0)
        require(entry["points"] == expected, "points are as counted", entry["points"], expected)
    standing = sum(not entry["eliminated"] for entry in view["seats"])
    settling = view["combat"] is not None or view["phase"] in ("camp", "over")
    require(standing > 1 or settling, "the game ends when one side at most is left")


def _check_places(scenario, layout, view):
    forces = Counter({(0, "unicorn"): 1})
    for seat, side in enumerate(layout["sides"]):
        for force in scenario["sides"][side]["forces"]:
            forces[seat, force["unit"]] += force.get("count", 1)
    units = view["units"]
    require(Counter((u["seat"], u["kind"]) for u in units) == forces, "no unit is lost or made")
    for unit in units:
        kind, at = unit["kind"], unit["at"]
        require(at != "stable" or kind in WORTH, "only animals are in the stable", unit)
        require(at != "reserve" or kind == "unicorn", "only the Unicorn waits", unit)
        if at == "infirmary":
            require(kind not in WORTH and kind not in BEASTS, "no beast or animal is tended", unit)
            require(view["phase"] != "over", "the infirmary is empty at the end", unit)


def _check_scenery(game, state, view, events):
    tiles = game.scenario["map"]["hexes"]
    laid = pieces_of(tile.get("areas") or [] for tile in tiles)
    laid.update(tile["crossing"] for tile in tiles if tile.get("crossing") not in (None, "ford"))
    laid["grove"] = laid.pop("bush", 0)
    left = [n for pool in state.fog.pools for n, count in enumerate(pool) for _ in range(count)]
    found = pieces_on(view) + pieces_of(game.faces[n] for n in left)
    found["grove"] += found.pop("bush", 0)
    del found["mist"], found["stakes"]
    for event in events("trample"):
        require(event["piece"] not in ("well", "stable", "rally"), "the landmarks stand", event)
        found[event["piece"]] += 1
    found["grove"] += len(events("eat_grove")) + sum(event["burnt"] for event in events("burn"))
    require(found == laid, "no scenery is lost or made", found, laid)


def _villagers(layout, view):
    points = {"herds": 0, "stable": 0, "unicorn": 0, "peasants": 0}
    for unit in view["units"]:
        kind = unit["kind"]
        if unit["at"] in ("lost", "reserve", "infirmary"):
            continue
        points["stable"] += unit["at"] == "stable"
        points["peasants"] += kind == "peasants"
        if kind == "unicorn":
            points["unicorn"] += layout["kinds"][kind]["hp"] - unit["wounds"]
        elif kind != "dog":
            points["herds"] += WORTH.get(kind, 0)
    return points


def _beasts(log):
    """W3 and W17, from the attacks and the losses that the log tells."""
    points = [{"devoured": 0, "slain": 0, "wounds": 0} for _ in range(3)]
    sent_by = {}
    gigantic = False
    for event in log:
        name = event["event"]
        if name == "attack":
            gigantic = event["rule"] == "W12"
        elif name == "wound" and event["kinds"][0] in ("unicorn", *BEASTS):
            points[event["by"]]["wounds"] += event["wounds"]
        elif name == "disrupted":
            sent_by[event["units"][0]] = event["by"]
        elif name in ("destroyed", "death"):
            by = event["by"] if name == "destroyed" else sent_by[event["units"][0]]
            points[by]["slain"] += event["kinds"] == ["peasants"]
            points[by]["devoured"] += 0 if gigantic else WORTH.get(event["kinds"][0], 0)
    return points[1:]

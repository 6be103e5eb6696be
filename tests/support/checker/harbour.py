"""The harbour's components and renown, counted again."""

from collections import Counter

from support.checker.contract import check_fog
from support.checker.faults import require
from support.checker.village import (
    check_village,
    events_by_name,
    has_open_homes,
    pieces_of,
    pieces_on,
)

from bourgade.games.harbour.rules.things import GOODS

CIVILIANS = ["merchant", "blacksmith", "soothsayer", "noble_lady", "burgher", "priest"]
BRIDGES = ["wooden_bridge", "stone_bridge"]


def recount(game, layout, state, view):
    check_village(game, layout, state, view)
    check_fog(state, layout, view)
    events = events_by_name(state.log)
    _check_homes(game, view)
    _check_entry(game, layout, state, view)
    _check_neutrals(game, state, view, events)
    _check_buildings(game.scenario, view, events)
    _check_hold(game.scenario, state, view, events)
    for seat, entry in enumerate(view["seats"]):
        points = _renown(view, events, seat)
        require(entry["points"] == points, "renown is as counted", entry["points"], points)


def _check_homes(game, view):
    homes = {entry["home"]: seat for seat, entry in enumerate(view["seats"]) if entry["home"]}
    for unit in view["units"]:
        is_own = homes.get(unit["at"], unit["seat"]) == unit["seat"]
        require(is_own or has_open_homes(game), "no rival is in a safe home", unit)
        if unit["kind"] == "burgher" and unit["seat"] in homes.values():
            require(unit["at"] != "reserve", "a Burgher never leaves the map", unit)


def _check_entry(game, layout, state, view):
    """The cache of who may enter each area (A18, A26, X11)."""
    everyone, wolves = game.roster.everyone, game.roster.named("wolves")
    for number, shape in enumerate(layout["areas"]):
        area = view["areas"][shape["id"]]
        if area["terrain"] is None or (shape["part"] == "bridge" and not area["pieces"]):
            allowed = 0
        elif shape["part"] == "river":
            allowed = game.roster.flying
        else:
            allowed = everyone & ~wolves if {"piece": "dog"} in area["pieces"] else everyone
        require(
            state.welcome(number) & everyone == allowed, "entry is as the rules say", shape["id"]
        )


def _check_neutrals(game, state, view, events):
    scenario = game.scenario
    laid = pieces_of(tile.get("areas") or [] for tile in scenario["map"]["hexes"])
    left = [n for pool in state.fog.pools for n, count in enumerate(pool) for _ in range(count)]
    found = pieces_on(view) + pieces_of(game.faces[n] for n in left)
    found.update(event["piece"] for event in events("harvest", "tame", "devour"))
    found.update(event["civilian"] for event in events("hire", "contaminate"))
    for piece in ("tree", "rock", "bush", "wall", "church"):
        require(found[piece] == laid[piece], "no scenery is lost or made", piece)
    for animal, tokens in scenario["animals"].items():
        require(found[animal] <= tokens, "no more animals than tokens", animal)
    animals = sum(found[name] for name in [*scenario["animals"], "animal", "animal_mark"])
    require(animals == laid["animal"], "each mark has one animal", animals)
    require(max(found[name] for name in CIVILIANS) <= 1, "each civilian is one of a kind")
    civilians = sum(found[name] for name in [*CIVILIANS[:-1], "civilian", "civilian_mark"])
    require(civilians == laid["civilian"], "each mark has one civilian", civilians)


def _check_buildings(scenario, view, events):
    standing = pieces_on(view)
    standing["cart"] = len({event["seat"] for event in events("build") if event["piece"] == "cart"})
    given = pieces_of(tile.get("areas") or [] for tile in scenario["map"]["hexes"])
    given.update(tile.get("crossing") for tile in scenario["map"]["hexes"])
    given.update(event["piece"] for event in events("home"))
    for piece, left in view["reserve"].items():
        total = scenario["reserve"].get(piece, 0) + given[piece]
        require(left >= 0 and left + standing[piece] == total, "no building is lost or made", piece)
    owned = Counter((unit["seat"], unit["kind"]) for unit in view["units"])
    army = {(n, kind): c for n in range(len(view["seats"])) for kind, c in scenario["army"].items()}
    require(owned == Counter(army), "no unit is lost or made")


def _check_hold(scenario, state, view, events):
    drawn = [len(event["slots"]) for event in events("hold")]
    full = view["holds_full"]
    require(full <= scenario["holds_to_fill"], "the last hold ends the game")
    require(full < scenario["holds_to_fill"] or view["phase"] == "over", "and ends it at once")
    loads = sum(drawn[:full])
    if view["hold"] and len(drawn) > full:
        slots = view["hold"]["slots"]
        loads += sum(slot["token"] is not None for slot in slots)
        empty = {GOODS.index(slot["wants"]) for slot in slots if slot["token"] is None}
        require(state.wanted == sorted(empty), "the empty slots are as counted")
    require(loads == len(events("load")), "each load fills one slot")


def _renown(view, events, seat):
    def own(name):
        return [event for event in events(name) if event["seat"] == seat]

    in_play = [unit for unit in view["units"] if unit["at"] != "reserve"]
    kinds = Counter(unit["kind"] for unit in in_play)
    victims = [event["kinds"][0] for event in events("destroyed") if event["by"] == seat]
    pieces = pieces_on(view)
    bonus = {
        "blacksmith": kinds["knights"] + kinds["sergeants"],
        "burgher": len(events("hold_full")),
        "merchant": sum(event["token"] == "wheat" for event in events("load")) // 2,
        "priest": sum(unit["kind"] == "peasants" and unit["seat"] == seat for unit in in_play),
        "soothsayer": len(own("play")) + victims.count("pikemen") + victims.count("archers"),
        "noble_lady": sum(pieces[name] for name in BRIDGES) + kinds["cart"] + len(own("build")),
    }
    require(len(own("hire")) <= 1, "a player recruits one civilian at most", seat)
    return {
        "holds": len(own("load")),
        "devoured": len(own("devour")),
        "contaminated": 2 * len(own("contaminate")),
        "civilian": sum(bonus[event["civilian"]] for event in own("hire")),
    }

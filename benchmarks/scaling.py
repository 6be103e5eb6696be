"""Memory for a state and for a simulation, and the cost of an action on a much larger map.

python benchmarks/scaling.py
"""

import copy
import gc
import random
import subprocess
import sys
from statistics import median
from time import process_time
from typing import Any

from speed import GAMES

import bourgade
from bourgade.bots import make_bot
from bourgade.core.hexes import hex_name, parse_hex
from bourgade.scenario import game_of
from bourgade.workshop.playing import play_out

TIMES = 10
PEAK = """
import resource, sys
from bourgade.cli import main
try:
    main()
finally:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)
"""


def reachable(root: object, known: set[int]) -> dict[int, int]:
    """The size of each object that `root` leads to, classes and `known` objects aside."""
    sizes: dict[int, int] = {}
    pending = [root]
    while pending:
        item = pending.pop()
        small = type(item) is int and -5 <= item <= 256
        if (
            id(item) not in sizes
            and id(item) not in known
            and not (small or isinstance(item, type))
        ):
            sizes[id(item)] = sys.getsizeof(item)
            pending += gc.get_referents(item)
    return sizes


def state_bytes(game: bourgade.Game) -> list[int]:
    """The size of every state of some games, with all that it does not share with the game."""
    tables = set(reachable(game, set()))
    sizes = []
    for seed in range(20):
        dice = random.Random(seed)
        bot = make_bot("greedy" if seed % 2 else "random", game, seed)
        state = game.new_state()
        while state.player != bourgade.OVER:
            chance = state.player == bourgade.CHANCE
            state.apply(state.sample(dice.random()) if chance else bot.decide(state))
            sizes.append(sum(reachable(state, tables).values()))
    return sizes


def enlarged(scenario: dict[str, Any], tiles: int = 0) -> dict[str, Any]:
    """The scenario on a map of so many tiles, or else of about ten times the hexes."""
    big = copy.deepcopy(scenario)
    if big["rules"] == "princes":
        for board in big["boards"]:
            size = 3 * board["radius"] * (board["radius"] + 1) + 1
            shift = 0
            while 3 * board["radius"] * (board["radius"] + 1) + 1 < TIMES * size:
                board["radius"] += 2
                shift += 2
            for start in board["starts"]:
                start["queen"] = moved(start["queen"], shift, shift)
                start["princes"] = [moved(name, shift, shift) for name in start["princes"]]
        return big
    hexes = big["map"]["hexes"]
    taken = {tile["at"] for tile in hexes}
    land = [tile["areas"] for tile in hexes if "river" not in tile and not tile.get("start")]
    scenery = ("tree", "rock", "bush", "wall")
    places = sorted(((c, r) for c in range(30) for r in range(30)), key=max)
    free = [hex_name(place) for place in places if hex_name(place) not in taken]
    for index, name in enumerate(free[: (tiles or TIMES * len(hexes)) - len(hexes)]):
        areas = [area.split() for area in land[index % len(land)]]
        kept = [" ".join([area[0], *(w for w in area[1:] if w in scenery)]) for area in areas]
        hexes.append({"at": name, "areas": kept})
    return big


def moved(name: str, columns: int, rows: int) -> str:
    column, row = parse_hex(name)
    return hex_name((column + columns, row + rows))


def action_cost(game: bourgade.Game) -> float:
    rng = random.Random(1)
    bots = [make_bot("random", game, 1)] * game.players
    actions = 0
    began = process_time()
    while (spent := process_time() - began) < 0.3:
        actions += play_out(game.new_state(), bots, rng.random, [])
    return spent / actions


def peak_megabytes(games: int) -> float:
    options = ["--bots", "random", "--workers", "1", "--json", "--games", str(games)]
    command = [sys.executable, "-c", PEAK, "simulate", "harbour", *options]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return int(done.stderr.split()[-1]) / (1024**2 if sys.platform == "darwin" else 1024)


def main() -> None:
    # First, because on Linux a process's peak starts from that of its parent.
    for games in (2_000, 20_000):
        print(f"Peak memory of simulate, {games:,} games: {peak_megabytes(games):.1f} MB")
    print()
    print("| Game | State, median kB | Largest | Hexes | Large map | Cost of an action there |")
    print("|---|--:|--:|--:|--:|--:|")
    for label, (name, options) in GAMES.items():
        game = bourgade.load(name, **options)
        big = game_of(enlarged(game.scenario), **options)
        ratio = median(action_cost(big) / action_cost(game) for _ in range(5))
        sizes = " | ".join(str(len(each.layout()["hexes"])) for each in (game, big))
        states = state_bytes(game)
        memory = f"{median(states) / 1000:.1f} | {max(states) / 1000:.1f}"
        print(f"| {label} | {memory} | {sizes} | {ratio:.2f} times |")


if __name__ == "__main__":
    main()

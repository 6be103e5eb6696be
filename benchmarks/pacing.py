"""How long three bots' turns take to watch, at the page's default speed.

python benchmarks/pacing.py [GAME] [--level normal] [--games 2]

The player declines all that they can. A round's time is all that they wait in it, the Council and
the Camp included.
"""

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from playwright.sync_api import sync_playwright
from support.browser import FRUGAL, Visitors
from support.player import Player
from support.server import HERE, running

import bourgade


def rounds_watched(player: Player) -> list[float]:
    watched: dict[str, float] = {}
    while True:
        began, sight = time.perf_counter(), player.look()
        if sight.status == "over":
            return list(watched.values())[1:-1]
        name = (player.page.text_content(".round") or "").partition(" of ")[0]
        watched[name] = watched.get(name, 0) + time.perf_counter() - began
        player.decide(sight)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="harbour")
    parser.add_argument("--level", default="normal")
    parser.add_argument("--games", type=int, default=2)
    args = parser.parse_args()
    bots = [{"kind": "bot", "level": args.level}] * (bourgade.load(args.game).players - 1)
    seconds = []
    with (
        tempfile.TemporaryDirectory() as folder,
        running(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FRUGAL)
        for _ in range(args.games):
            table, tokens = server.create([HERE, *bots], scenario=args.game)
            page = Visitors(browser, server.url)("/", reduced_motion="no-preference")
            page.evaluate("localStorage['bourgade.speed'] = '1'")
            page.goto(f"/t/{table}#token={tokens[0]}")
            seconds += rounds_watched(Player(page, haste=1))
    print(f"{len(seconds)} rounds: median {median(seconds):.1f} s, longest {max(seconds):.1f} s")


if __name__ == "__main__":
    main()

"""The clicks of one seat in whole games, through this page and through an earlier release's.

    python benchmarks/clicks.py OLD_PYTHON [--games 4]

`greedy` plays each game, taking what is free at once. Both pages then replay that record in
Chromium, with the dice and the other seats scripted. Picking up a stack, leaving a unit behind,
following a plan, confirming and opening a folded list are a click each. A drag does the
first and the third at once, and is counted apart. The earlier page is charged one click a question.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from playwright.sync_api import Page, sync_playwright
from support.browser import FRUGAL, Visitors
from support.player import CLICK, Player
from support.server import BOT, HERE, Hosted, Server

import bourgade
from bourgade.bots import make_bot
from bourgade.core.game import Json, State
from bourgade.match import Match
from bourgade.web.plans.offer import Offer
from bourgade.words import Narrator

SEAT = 0


def recorded(name: str, seed: int) -> Match:
    game = bourgade.load(name)
    match, dice, bot = Match(game), random.Random(seed).random, make_bot("greedy", game, seed)
    match.roll(dice)
    while match.state.player != bourgade.OVER:
        gifts = offer_at(match.state)["gifts"] if match.state.player == SEAT else []
        for action in gifts or [bot.decide(match.state)]:
            match.apply(action)
        match.roll(dice)
    return match


def offer_at(state: State, leave: tuple[int, ...] = ()) -> Json:
    game = state.get_game()
    narrator = Narrator(game, "en", list("ABCD")[: game.players])
    return Offer(game, state, narrator, leave=leave).as_json()


def replaying(server: Server, visit: Visitors, match: Match) -> tuple[str, list[str], Page]:
    steps = list(zip(match.steps, match.players, strict=True))
    script = {
        "chance": [text for text, who in steps if who < 0],
        "bots": [text for text, who in steps if who > SEAT],
    }
    seats = [HERE] + [BOT] * (match.game.players - 1)
    table, tokens = server.create(seats, record=Match(match.game).record(), script=script)
    return table, tokens, visit(f"{server.url}/t/{table}#token={tokens[0]}")


def before(server: Server, visit: Visitors, match: Match) -> int:
    table, tokens, page = replaying(server, visit, match)
    player, reader, clicks = Player(page), server.page(table, tokens), 0
    while (sight := player.look()).status != "over":
        reader.sync()
        wanted = next(a for a in reader.view["actions"] if a["text"] == match.steps[sight.n])
        player.has_acted(sight)
        page.evaluate(CLICK, f"#actions [data-action='{wanted['id']}']")
        clicks += 1
    return clicks


def after(server: Hosted, visit: Visitors, match: Match) -> tuple[int, int] | None:
    """The clicks, and how many of them a drag would save. None if the table leaves the record."""
    table, _tokens, page = replaying(server, visit, match)
    views = [match.state_at(at).view(SEAT) for at in range(len(match.steps) + 1)]
    player, clicks, drags, at = Player(page), 0, 0, 0

    def click(selector: str) -> int:
        if not page.locator(selector).count():
            return 0
        page.evaluate(CLICK, selector)
        page.wait_for_selector("#actions:not([aria-busy=true])", state="attached")
        return 1

    while (sight := player.look()).status != "over":
        state = server.lobby.live[table].match.state.clone()
        if state.view(SEAT) not in views[at:]:
            return None
        at = views.index(state.view(SEAT), at)
        selectors = gesture(state, match, views, at)
        moves = any(step.startswith(("move", "melee")) for step in match.steps[at : at + 3])
        player.has_acted(sight)
        made = [page.locator(f"#steps[hidden] {each}").count() + click(each) for each in selectors]
        clicks += sum(made)
        drags += "data-stack" in selectors[0] and len(made) == 2 and made[0] and moves
    return clicks, drags


def gesture(state: State, match: Match, views: list[Json], at: int) -> list[str]:
    """What to press, to go as far along the record as one gesture can."""
    end = next((n for n in range(at, len(views) - 1) if match.players[n] != SEAT), len(views) - 1)

    def reach(steps: list[int]) -> int:
        trial = state.clone()
        for step in steps:
            trial.apply(step)
        view = trial.view(SEAT)
        return next((n - at for n in range(end, at, -1) if views[n] == view), 0)

    def button(plan: Json) -> str:
        return f"[data-plan='{','.join(map(str, plan['steps']))}']"

    offer, step = offer_at(state), f"[data-action='{match.actions[at]}']"
    ways = [(0.5, [step])]
    for shortcut in filter(None, [*offer["repeats"], offer["ending"]]):
        ways.append((reach(shortcut["steps"]), [button(shortcut), "[data-key=confirm]"]))
    kinds = {unit["id"]: unit["kind"] for unit in views[at]["units"]}
    ahead = views[at : end + 1]
    for stack in offer["stacks"]:
        there = [{u["id"] for u in v["units"] if u["at"] == stack["area"]} for v in ahead]
        parties = {(), *(tuple(u for u in stack["units"] if u in units) for units in there)}
        for leave in parties - {tuple(stack["units"])}:
            presses = [f"[data-stack='{stack['area']}']"]
            presses += [f"[data-key=party-{kinds[unit]}]" for unit in leave]
            for each in offer_at(state, leave)["stacks"] if leave else offer["stacks"]:
                for plan in each["plans"] if each["area"] == stack["area"] else ():
                    ways.append((reach(plan["steps"]) - len(leave) / 99, [*presses, button(plan)]))
    return max(ways, key=lambda way: way[0])[1]


def compared(name: str, games: int, old: Server, new: Hosted, visit: Visitors) -> str:
    rows = []
    for match in (recorded(name, seed) for seed in range(games)):
        if counts := after(new, visit, match):
            rows.append((before(old, visit, match), *counts))
        visit.close()
    then, now, drags = (sum(column) / len(rows) for column in zip(*rows, strict=True))
    return f"| {name} | {len(rows)} | {then:.0f} | {now:.0f} | {now - drags:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old_python")
    parser.add_argument("--games", type=int, default=4)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Hosted(Path(folder, "new")) as new:
        serve = ["-I", "-u", "-m", "bourgade", "serve", "--port", "0", "--data-dir", folder]
        process = subprocess.Popen([args.old_python, *serve], stdout=subprocess.PIPE, text=True)
        try:
            old = Server(int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1]))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"), args=FRUGAL
                )
                visit = Visitors(browser, new.url)
                print("| Clicks in a game | Games | Before | Now | With drags |")
                print("|---|--:|--:|--:|--:|")
                for name in ("harbour", "beasts"):
                    print(compared(name, args.games, old, new, visit), flush=True)
        finally:
            process.kill()


if __name__ == "__main__":
    main()

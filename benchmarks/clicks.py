"""The clicks of one seat in whole games.

    python benchmarks/clicks.py [--games 4]

`greedy` plays each game. It takes what is free at once, and gives its plainest order first. The
page then replays that record in Chromium, with the dice and the other seats scripted. Moves and
attacks are dragged with the mouse, and a drag counts as a click. So do picking up a stack, leaving
a unit behind, confirming and opening a folded list.
"""

import argparse
import random
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from playwright.sync_api import Page, sync_playwright
from support.browser import FRUGAL, Visitors
from support.player import CLICK, Player, point_in
from support.server import BOT, HERE, Hosted

import bourgade
from bourgade.bots import make_bot
from bourgade.core.game import Json, State
from bourgade.match import Match
from bourgade.text.narrator import Narrator
from bourgade.web.plans.offer import Offer
from bourgade.web.plans.routes import THRIFT

SEAT = 0
DRAGGED = ("move", "explore", "advance", "melee", "shoot")
TAPPED = ("home", "place", "mist")
DOUBLE_CLICK_MS = 520


@dataclass
class Gesture:
    reach: float  # The steps of the record that it plays.
    presses: list[str]
    stack: Json | None = None
    plan: Json | None = None
    area: str | None = None  # Of a single step that can be tapped on the board.


def recorded(name: str, seed: int) -> Match:
    game = bourgade.load(name)
    match, dice, bot = Match(game), random.Random(seed).random, make_bot("greedy", game, seed)
    match.roll(dice)
    while match.state.player != bourgade.OVER:
        gifts = offer_at(match.state)["gifts"] if match.state.player == SEAT else []
        for action in gifts or [plainest(match.state, bot.decide(match.state))]:
            match.apply(action)
        match.roll(dice)
    return match


def plainest(state: State, action: int) -> int:
    """For an order, the one on the same area that would be least missed."""
    facts = state.describe(action)
    if state.player != SEAT or facts["verb"] not in ("order", "herd"):
        return action
    alike = ({**facts, "order": order} for order in THRIFT)
    return next(a for wanted in alike for a in state.legal if state.describe(a) == wanted)


def offer_at(state: State, leave: tuple[int, ...] = ()) -> Json:
    game = state.get_game()
    narrator = Narrator(game, "en", list("ABCD")[: game.players])
    return Offer(game, state, narrator, leave=leave).as_json()


def replaying(server: Hosted, visit: Visitors, match: Match) -> tuple[str, Page]:
    steps = list(zip(match.steps, match.players, strict=True))
    script = {
        "chance": [text for text, who in steps if who < 0],
        "bots": [text for text, who in steps if who > SEAT],
    }
    seats = [HERE] + [BOT] * (match.game.players - 1)
    table, tokens = server.create(seats, record=Match(match.game).record(), script=script)
    return table, visit(f"{server.url}/t/{table}#token={tokens[0]}")


def clicks_in(server: Hosted, visit: Visitors, match: Match) -> int:
    table, page = replaying(server, visit, match)
    marks = [mark(match.state_at(at)) for at in range(len(match.steps) + 1)]
    player, clicks, at = Player(page), 0, 0
    while (sight := player.look()).status != "over":
        state = server.lobby.live[table].match.state.clone()
        at = marks.index(mark(state), at)
        player.has_acted(sight)
        clicks += perform(page, gesture(state, match, marks, at))
    return clicks


def mark(state: State) -> object:
    """Two positions are alike if they look the same, and have the same steps to come."""
    return state.view(SEAT), state.asked, list(state.stack)


def press(page: Page, selector: str) -> int:
    """Nothing is pressed, or charged, if there is no such button."""
    if not page.locator(selector).count():
        return 0
    fold = page.locator(selector).first.evaluate("(button) => button.closest('[hidden]')?.id")
    opening = press(page, f"[aria-controls={fold}]") if fold else 0
    page.evaluate(CLICK, selector)
    page.wait_for_selector("#actions:not([aria-busy=true])", state="attached")
    return opening + 1


def perform(page: Page, way: Gesture) -> int:
    stack, plan = way.stack, way.plan
    if way.area and not page.locator(f"#steps {way.presses[0]}").count():
        page.wait_for_timeout(DOUBLE_CLICK_MS)
        page.mouse.click(*point_in(page, way.area))
        return 1 + press(page, f".chooser {way.presses[0]}")
    if stack is None or plan is None:
        return sum(press(page, each) for each in way.presses)
    is_dragged = plan["verb"] in DRAGGED
    pick = [f"[data-stack='{stack['area']}']"] if way.presses or not is_dragged else []
    clicks = sum(press(page, each) for each in [*pick, *way.presses])
    if not is_dragged:
        return clicks + press(page, button(plan))
    page.wait_for_timeout(DOUBLE_CLICK_MS)
    page.locator(f"[data-units~='{stack['units'][0]}']").hover(force=True)
    page.mouse.down()
    page.mouse.move(*point_in(page, plan["targets"][0]), steps=3)
    page.mouse.up()
    return clicks + 1 + press(page, f".chooser {button(plan)}")


def button(plan: Json) -> str:
    return f"[data-plan='{','.join(map(str, plan['steps']))}']"


def gesture(state: State, match: Match, marks: list[object], at: int) -> Gesture:
    """The one that goes furthest along the record."""
    end = next((n for n in range(at, len(marks) - 1) if match.players[n] != SEAT), len(marks) - 1)

    def reach(steps: list[int]) -> int:
        trial = state.clone()
        for step in steps:
            trial.apply(step)
        return next((n - at for n in range(end, at, -1) if marks[n] == mark(trial)), 0)

    offer = offer_at(state)
    facts = state.describe(match.actions[at])
    area = facts.get("area") if facts["verb"] in TAPPED else None
    ways = [Gesture(0.5, [f"[data-action='{match.actions[at]}']"], area=area)]
    for shortcut in filter(None, [*offer["repeats"], offer["ending"]]):
        ways.append(Gesture(reach(shortcut["steps"]), [button(shortcut), "[data-key=confirm]"]))
    if offer["queue"] and is_next(offer["queue"]["actions"], match, at):
        ways.append(Gesture(1, ["[data-key=queue]"]))
    views = [match.state_at(n).view(SEAT) for n in range(at, end + 1)]
    kinds = {unit["id"]: unit["kind"] for unit in views[0]["units"]}
    for stack in offer["stacks"]:
        there = [{u["id"] for u in v["units"] if u["at"] == stack["area"]} for v in views]
        parties = {(), *(tuple(u for u in stack["units"] if u in units) for units in there)}
        for leave in parties - {tuple(stack["units"])}:
            presses = [f"[data-key=party-{kinds[unit]}]" for unit in leave]
            for each in offer_at(state, leave)["stacks"]:
                for plan in each["plans"] if each["area"] == stack["area"] else ():
                    ways.append(
                        Gesture(reach(plan["steps"]) - len(presses) / 99, presses, stack, plan)
                    )
    return max(ways, key=lambda way: way.reach)


def is_next(actions: list[int], match: Match, at: int) -> bool:
    ours = [a for a, who in zip(match.actions[at:], match.players[at:], strict=True) if who == SEAT]
    return ours[: len(actions)] == actions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4)
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Hosted(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FRUGAL)
        visit = Visitors(browser, server.url)
        print("| Game | Clicks |\n|---|--:|")
        for name in ("harbour", "beasts"):
            clicks = 0
            for seed in range(args.games):
                clicks += clicks_in(server, visit, recorded(name, seed))
                visit.close()
            print(f"| {name} | {clicks / args.games:.0f} |", flush=True)


if __name__ == "__main__":
    main()

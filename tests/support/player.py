"""Plays through the page as a person would: it reads what is offered, then clicks or types."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, expect

from bourgade.core.game import Json
from bourgade.match import Match

# Resolves once the table is at rest in a state other than the one that was last acted on. The
# timer lets the page send a lone action first.
AT_REST = """([acted, wanted]) => new Promise((resolve, reject) => {
  const read = () => ({ ...document.querySelector(".table")?.dataset });
  const look = async () => {
    const { status, n } = read();
    if (!wanted.includes(status) || (status === "deciding" && Number(n) === acted)) return;
    await new Promise((tick) => setTimeout(tick));
    if (read().status !== status || read().n !== n) return;
    watcher.disconnect();
    const pressable = "#actions :is([data-action], [data-plan], [data-stack]):enabled";
    const offers = [...document.querySelectorAll(pressable)].map((b) => ({
      key: b.dataset.key, verb: b.dataset.verb ?? (b.dataset.stack ? "stack" : "place"),
      area: b.dataset.target ?? b.dataset.stack ?? null, folded: b.closest("[hidden]")?.id ?? null,
    })).filter(({ folded }) => folded !== "steps");
    resolve({ status, n: Number(n), offers });
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["data-status"] });
  setTimeout(() => reject(new Error(`Stuck: ${document.body.innerText.slice(0, 600)}`)), 90000);
  look();
})"""

CLICK = "(selector) => document.querySelector(selector).click()"
DECLINING = ("end", "done", "pass")
RESTING = ("deciding", "curtain", "over")


@dataclass(frozen=True)
class Offer:
    key: str
    verb: str
    area: str | None
    folded: str | None


@dataclass(frozen=True)
class Sight:
    status: str
    n: int
    offers: list[Offer]


def press(page: Page, key: str) -> None:
    """Press a button as assistive software does, which is never half of a double click."""
    page.locator(f'[data-key="{key}"]:enabled:visible').last.dispatch_event("click")


def sit(visit: Any, site: Any, match: Match, seats: list[Json], **options: Any) -> Page:
    """A page at a table that goes on from a match. The server holds no script for it."""
    table, tokens = site.create(seats, record=match.record())
    page: Page = visit(f"/t/{table}#token={tokens[0]}", **options)
    page.wait_for_selector(".table")
    if any(seat["kind"] == "friend" for seat in seats):
        page.wait_for_selector(".lobby")  # It opens a moment later, over the board.
    return page


def choose_file(page: Page, path: Path) -> str:
    """Offer a scenario file to the start screen, and give its name for `start_game`."""
    page.set_input_files("#new-game input[type=file]", path)
    return "file"


def start_game(
    page: Page, scenario: str, seats: list[str], *, blank_map: bool | None = None
) -> None:
    """Fill in the start screen. A seat is "here", "friend" or a bot's level."""
    press(page, f"scenario-{scenario}")
    if (count := page.locator(".setup .segmented button", has_text=str(len(seats)))).count():
        count.dispatch_event("click")
    if blank_map is not None:
        page.set_checked("[data-key=blank-map]", blank_map)
    for seat, choice in enumerate(seats):
        page.select_option(f"[data-key=seat-{seat}]", choice)
    press(page, "start")
    page.wait_for_selector(".table")


def final_scores(page: Page) -> dict[str, int]:
    """Each player's total on the final score sheet, checked against its sources."""
    sheet = page.locator(".score-sheet")
    expect(sheet).to_be_visible()
    names = sheet.locator("thead th span").all_inner_texts()
    totals = [int(text) for text in sheet.locator("tfoot td").all_inner_texts()]
    cells = [int(text.replace("–", "0")) for text in sheet.locator("tbody td").all_inner_texts()]
    heads = sheet.locator("thead th").all()
    for column, (head, total) in enumerate(zip(heads, totals, strict=True)):
        eliminated = head.locator("small").count()
        assert total == (0 if eliminated else sum(cells[column :: len(names)]))
    return dict(zip(names, totals, strict=True))


class Player:
    """Chooses at random among the verbs on offer.

    `haste` is how often it declines when it can. Short of 1, it first makes at least one move.
    It always takes its first chance to explore.
    """

    def __init__(self, page: Page, *, haste: float = 0.2, seed: int = 0) -> None:
        page.wait_for_selector(".table")
        self.page = page
        self.haste = haste
        self.random = random.Random(seed)
        self.verbs: Counter[str] = Counter()
        self._acted = self._picked = -1

    def look(self, statuses: tuple[str, ...] = RESTING) -> Sight:
        seen: dict[str, Any] = self.page.evaluate(AT_REST, [self._acted, list(statuses)])
        return Sight(seen["status"], seen["n"], [Offer(**offer) for offer in seen["offers"]])

    def has_acted(self, sight: Sight) -> None:
        """From now on, `look` waits for a later decision than this one."""
        self._acted = sight.n

    def decide(self, sight: Sight) -> None:
        if sight.status == "curtain":
            press(self.page, "curtain")
            self.look(("deciding",))
            return
        verbs = sorted({offer.verb for offer in sight.offers})
        declining = [verb for verb in verbs if verb in DECLINING]
        doing = [verb for verb in verbs if verb not in DECLINING]
        if "stack" in doing and self._picked == sight.n:
            doing.remove("stack")
        haste = self.haste if self.verbs["move"] or self.haste == 1 else 0
        hurry = declining and (not doing or self.random.random() < haste)
        verb = self.random.choice(declining if hurry else doing)
        if "explore" in verbs and not self.verbs["explore"]:
            verb = "explore"
        self.take(sight, self.random.choice([o for o in sight.offers if o.verb == verb]))

    def take(self, sight: Sight, offer: Offer) -> None:
        if offer.verb == "stack":
            self._picked = sight.n
        else:
            self.has_acted(sight)
        self.verbs[offer.verb] += 1
        self._press(offer)
        if offer.key == "end" and self.page.locator("[data-key=confirm]").count():
            press(self.page, "confirm")

    def play(self, until: Callable[[Sight], object] = lambda sight: False) -> Sight:
        """Play until the condition holds or the game is over."""
        while (sight := self.look()).status != "over" and not until(sight):
            self.decide(sight)
        return sight

    def _press(self, offer: Offer) -> None:
        self.page.evaluate(CLICK, f'#actions [data-key="{offer.key}"]')


class Typist(Player):
    """Plays with the arrows and Enter alone, from wherever the page has put the focus."""

    def _press(self, offer: Offer) -> None:
        if offer.folded:
            self._reach(offer.folded)
            self.page.keyboard.press("Enter")
        self._reach(offer.key)
        self.page.keyboard.press("Enter")

    def _reach(self, key: str) -> None:
        steps = self.page.evaluate(
            """(key) => {
              const shown = [...document.querySelectorAll("#actions button:enabled")]
                .filter((button) => !button.closest("[hidden]"));
              const from = shown.indexOf(document.activeElement);
              return from < 0 ? null : shown.findIndex((b) => b.dataset.key === key) - from;
            }""",
            key,
        )
        assert steps is not None, "the focus has left the actions"
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowDown" if steps > 0 else "ArrowUp")


def point_in(page: Page, area: str | None) -> list[float]:
    """A point of an area at which there is nothing but its ground."""
    point: list[float] | None = page.evaluate(
        """(id) => {
          const area = document.querySelector(`[data-area="${id}"]`);
          const { x, y, width, height } = area.getBoundingClientRect();
          const at = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9];
          const points = at.flatMap((a) => at.map((b) => [x + a * width, y + b * height]));
          const inside = ([px, py]) => [[-2, -2], [2, 2], [-2, 2], [2, -2]].every(([dx, dy]) =>
            document.elementFromPoint(px + dx, py + dy)?.closest("[data-area]") === area);
          return points.find(inside);
        }""",
        area,
    )
    assert point, f"no part of {area} can be clicked"
    return point

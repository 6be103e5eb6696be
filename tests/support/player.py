"""Plays through the page as a person would: it reads what is offered, then clicks or types."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Page, expect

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
    const offers = [...document.querySelectorAll("#actions [data-action]:enabled")].map((b) => ({
      id: b.dataset.action, verb: b.dataset.verb, area: b.dataset.target ?? null,
      folded: b.closest("[hidden]")?.id ?? null,
    }));
    resolve({ status, n: Number(n), offers });
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["data-status"] });
  setTimeout(() => reject(new Error(`Stuck: ${document.body.innerText.slice(0, 600)}`)), 90000);
  look();
})"""

DECLINING = ("end", "done", "pass")
RESTING = ("deciding", "curtain", "over")


@dataclass(frozen=True)
class Offer:
    id: str
    verb: str
    area: str | None
    folded: str | None


@dataclass(frozen=True)
class Sight:
    status: str
    n: int
    offers: list[Offer]


def start_game(
    page: Page, scenario: str, seats: list[str], *, blank_map: bool | None = None
) -> None:
    """Fill in the start screen. A seat is "here", "friend" or a bot's level."""
    page.click(f"[data-key=scenario-{scenario}]")
    if scenario in ("harbour", "princes"):
        page.locator(".setup .segmented button", has_text=str(len(seats))).click()
    if blank_map is not None:
        page.set_checked("[data-key=blank-map]", blank_map)
    for seat, choice in enumerate(seats):
        page.select_option(f"[data-key=seat-{seat}]", choice)
    page.click("[data-key=start]")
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
        self.board_clicks = 0
        self._acted = -1

    def look(self, statuses: tuple[str, ...] = RESTING) -> Sight:
        seen: dict[str, Any] = self.page.evaluate(AT_REST, [self._acted, list(statuses)])
        return Sight(seen["status"], seen["n"], [Offer(**offer) for offer in seen["offers"]])

    def decide(self, sight: Sight) -> None:
        if sight.status == "curtain":
            self.page.click("[data-key=curtain]")
            self.look(("deciding",))
            return
        verbs = sorted({offer.verb for offer in sight.offers})
        declining = [verb for verb in verbs if verb in DECLINING]
        doing = [verb for verb in verbs if verb not in DECLINING]
        haste = self.haste if self.verbs["move"] or self.haste == 1 else 0
        hurry = declining and (not doing or self.random.random() < haste)
        verb = self.random.choice(declining if hurry else doing)
        if "explore" in verbs and not self.verbs["explore"]:
            verb = "explore"
        self.take(sight, self.random.choice([o for o in sight.offers if o.verb == verb]))

    def take(self, sight: Sight, offer: Offer) -> None:
        self._acted = sight.n
        self.verbs[offer.verb] += 1
        self._press(offer)

    def play(self, until: Callable[[Sight], object] = lambda sight: False) -> Sight:
        """Play until the condition holds or the game is over."""
        while (sight := self.look()).status != "over" and not until(sight):
            self.decide(sight)
        return sight

    def _press(self, offer: Offer) -> None:
        if offer.folded == "targets":
            self.board_clicks += 1
            self.page.mouse.click(*self.point_in(offer))
            chooser = self.page.locator(".chooser[open] [data-action]")
            if chooser.count():
                chooser.first.click(force=True)
            return
        if offer.folded:
            self.page.click(f"[data-key={offer.folded}]")
        self.page.click(f'#actions [data-action="{offer.id}"]', force=True)

    def point_in(self, offer: Offer) -> list[float]:
        """A point at which a click reaches the offer's area, which must be lit."""
        point: list[float] | None = self.page.evaluate(
            """(id) => {
              const area = document.querySelector(`[data-area="${id}"].lit`);
              const { x, y, width, height } = area.getBoundingClientRect();
              const at = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9];
              const points = at.flatMap((a) => at.map((b) => [x + a * width, y + b * height]));
              const inside = ([px, py]) => [[-2, -2], [2, 2], [-2, 2], [2, -2]].every(([dx, dy]) =>
                document.elementFromPoint(px + dx, py + dy)?.closest("[data-area]") === area);
              return points.find(inside);
            }""",
            offer.area,
        )
        assert point, f"no part of {offer.area} can be clicked"
        return point


class Typist(Player):
    """Plays with the arrows and Enter alone, from wherever the page has put the focus."""

    def _press(self, offer: Offer) -> None:
        if offer.folded:
            self._reach(f"[data-key={offer.folded}]")
            self.page.keyboard.press("Enter")
        self._reach(f'[data-action="{offer.id}"]')
        self.page.keyboard.press("Enter")

    def _reach(self, selector: str) -> None:
        steps = self.page.evaluate(
            """(selector) => {
              const shown = [...document.querySelectorAll("#actions button:enabled")]
                .filter((button) => !button.closest("[hidden]"));
              const from = shown.indexOf(document.activeElement);
              return from < 0 ? null : shown.findIndex((button) => button.matches(selector)) - from;
            }""",
            selector,
        )
        assert steps is not None, "the focus has left the actions"
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowDown" if steps > 0 else "ArrowUp")

"""On a French phone of 360 px, all that a decision needs is in sight."""

import pytest
from playwright.sync_api import expect
from support.duel import ATTACK, duel
from support.player import Player, sit
from support.server import FRIEND, HERE
from support.tables import asking, reaching

PHONE = (360, 640)

# What sticks out of the screen, or out of any box that would cut it.
CUT = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const inner = each.getBoundingClientRect();
  for (let box = each.parentElement; box; box = box.parentElement) {
    const outer = box.getBoundingClientRect();
    const cuts = getComputedStyle(box).overflowX !== "visible" || box.matches(".ledge, body");
    if (cuts && Math.max(outer.left - inner.left, inner.right - outer.right,
      outer.top - inner.top, inner.bottom - outer.bottom) > 1) return true;
  }
  return !inner.width || each.scrollHeight > each.clientHeight + 2 && each.id === "prompt";
}).map((each) => each.outerHTML.slice(0, 120))"""


def big_fight():
    rolls = ["roll white disrupt"] * 4 + ["roll white blank"] * 12
    return duel(*ATTACK, "all", *rolls, red=4, blue=4)


def won_fight():
    return duel(*ATTACK, *["roll white disrupt"] * 2, *["roll white blank"] * 2)


@pytest.mark.parametrize(
    ("reach", "needed"),
    [
        (lambda: reaching("harbour-estuary", asking("home")), {".area.lit": 8, ".roll small": 1}),
        (big_fight, {".dice-tray .rolled": 16, ".roll small": 2}),
        (won_fight, {"#actions > [data-verb=advance]": 1, "#actions > .declining": 1}),
    ],
    ids=["start hexes", "dice", "advance"],
)
def test_nothing_is_cut(visit, site, reach, needed):
    match = reach()
    players = range(match.state.get_game().players)
    seats = [HERE if seat == match.state.player else FRIEND for seat in players]
    page = sit(visit, site, match, seats, size=PHONE, lang="fr", has_touch=True)
    page.keyboard.press("Escape")
    Player(page).look()
    for selector, count in needed.items():
        expect(page.locator(selector)).to_have_count(count)
    assert page.evaluate(CUT, ", ".join([*needed, "#prompt, .strip .chip, .tab"])) == []

"""Each lesson, followed in Chromium as a learner would."""

import pytest
from playwright.sync_api import expect
from support.browser import NARROW, WIDE, assert_accessible
from support.player import Player, final_scores, press

from bourgade.web.pages.lessons import rehearse

WANTED = "[data-key=coach-next], [data-taught]"
# What to press next, once it is at rest; nothing if the lesson has no wish.
NEXT = """(wanted) => {
  const { status, n } = document.querySelector(".table")?.dataset ?? {};
  const step = document.querySelector(".coach small")?.textContent;
  const found = document.querySelector(wanted);
  const mark = [n, step, found?.dataset.key].join();
  if (!["deciding", "over"].includes(status) || mark === window.pressed) return false;
  window.pressed = mark;
  if (!found) return { step };
  const { x, y, width, height } = found.getBoundingClientRect();
  const seen = found.contains(document.elementFromPoint(x + width / 2, y + Math.min(height, 20)));
  const title = document.querySelector(".coach h2");
  const box = title.getBoundingClientRect();
  const titled = title.contains(document.elementFromPoint(box.x + 5, box.y + 5));
  return { step, key: found.dataset.key, seen: seen && (titled || innerWidth < 1080) };
}"""


def start(visit, name, **options):
    page = visit("/lessons", **options)
    press(page, f"lesson-{name}")
    return page


def expect_page(page, number):
    expect(page.locator(".coach small")).to_contain_text(f"{number}/")


def follow(page, name):
    """Read every page and press what it wants, which must be in sight, up to the last page."""
    plan, read = rehearse(name), set()
    pages = sum(len(beat["pages"]) for beat in plan["beats"]) + len(plan["closing"])
    while True:
        wish = page.wait_for_function(NEXT, arg=WANTED).json_value()
        read.add(wish["step"])
        if wish["step"] == f"{pages}/{pages}":
            break
        assert wish["seen"], wish
        if len(read) == 3:
            assert_accessible(page)
        press(page, wish["key"])
    assert len(read) == pages


@pytest.mark.parametrize(
    ("name", "lang", "size", "farewell"),
    [
        ("princes", "fr", NARROW, "Vous connaissez la carte vierge"),
        ("beasts", "en", WIDE, "You know the Wild Beasts"),
        ("battle", "fr", NARROW, "Vous savez mener une bataille"),
    ],
)
def test_a_short_lesson_can_be_followed_to_its_end(visit, name, lang, size, farewell):
    page = start(visit, name, lang=lang, size=size)
    follow(page, name)
    expect(page.locator(".coach h2")).to_have_text(farewell)
    assert_accessible(page)
    press(page, "coach-done")
    page.reload()
    page.wait_for_selector(".table[data-status=deciding]")
    expect(page.locator(".coach")).to_be_hidden()


def test_the_coach_gives_hints_and_finds_its_place_after_an_undo_and_a_reload(visit):
    page = start(visit, "princes")
    press(page, "coach-next")
    press(page, "hint")
    expect(page.locator(".toast")).to_contain_text("The lesson goes on with")
    page.locator("[data-taught]").dispatch_event("click")
    expect_page(page, 3)
    page.reload()
    expect_page(page, 3)
    press(page, "undo")
    expect_page(page, 2)


def test_the_harbour_is_taught_on_a_phone_and_then_played_to_the_final_score(visit):
    page = start(visit, "harbour", lang="fr", size=(390, 720))
    follow(page, "harbour")
    press(page, "coach-next")
    Player(page, haste=1).play()
    assert max(final_scores(page).values()) >= 3
    expect(page.locator(".coach h2")).to_have_text("Le navire a levé l’ancre")
    expect(page.locator("[data-key=coach-done]")).to_have_count(0)

"""Each lesson, followed in Chromium as a learner would."""

import pytest
from playwright.sync_api import expect
from support.browser import NARROW, WIDE, assert_accessible
from support.player import Player, final_scores

from bourgade import CHANCE
from bourgade.match import Match
from bourgade.web.pages.lessons import LEARNER, rehearse

PATIENCE = 60_000


def decisions(name):
    """Each beat, with the table's state number there and the action as the page is offered it."""
    plan = rehearse(name)
    match = Match.from_record(plan["table"]["record"])
    chance, bots = (iter(plan["table"]["script"][queue]) for queue in ("chance", "bots"))
    for beat in plan["beats"]:
        while match.state.player != LEARNER:
            match.play(next(chance if match.state.player == CHANCE else bots))
        offered = match.state.view(LEARNER)["actions"]
        yield beat, len(match.steps), next(a for a in offered if a["text"] == beat["action"])
        match.play(beat["action"])


def start(visit, name, **options):
    page = visit("/lessons", **options)
    page.click(f"[data-key=lesson-{name}]")
    return page


def expect_page(page, number):
    expect(page.locator(".coach small")).to_contain_text(f"{number}/", timeout=PATIENCE)
    expect(page.locator(".coach p").first).to_be_visible()


def take(page, action):
    """Do it on the board if it is lit there, and else with its button."""
    button = f"[data-action='{action['id']}']"
    assert page.locator("#actions [data-action]:enabled").count() == 1
    if action["verb"] in ("move", "order", "explore", "melee", "shoot", "plant"):
        page.press(f"[data-area={action['area']}].lit", "Enter")
        if page.locator(".chooser").count():
            page.click(f".chooser {button}")
    else:
        page.click(f"#actions {button}")


def follow(page, name):
    """Read every page and take every action, up to the lesson's last page."""
    number = 0
    for beat, n, action in decisions(name):
        if len(beat["offered"]) == 1 and not beat["pages"]:
            continue
        page.wait_for_selector(f".table[data-n='{n}'][data-status=deciding]")
        for index in range(len(beat["pages"])):
            if index:
                assert page.locator("#actions [data-action]:enabled, .lit").count() == 0
                page.click("[data-key=coach-next]")
            number += 1
            expect_page(page, number)
            if number == 2:
                assert_accessible(page)
        take(page, action)
    for index in range(len(rehearse(name)["closing"])):
        if index:
            page.click("[data-key=coach-next]")
        number += 1
        expect_page(page, number)


@pytest.mark.parametrize(
    ("name", "lang", "size", "farewell"),
    [
        ("princes", "fr", NARROW, "Vous connaissez la carte vierge"),
        ("beasts", "en", WIDE, "You know the Wild Beasts"),
    ],
)
def test_a_short_lesson_can_be_followed_to_its_end(visit, name, lang, size, farewell):
    page = start(visit, name, lang=lang, size=size)
    follow(page, name)
    expect(page.locator(".coach h2")).to_have_text(farewell)
    assert_accessible(page)
    page.click("[data-key=coach-done]")
    expect(page.locator(".coach")).to_be_hidden()


def test_the_coach_finds_its_place_after_an_undo_and_a_reload(visit):
    page = start(visit, "princes")
    page.click("[data-key=coach-next]")
    page.click("[data-area=D6].lit", force=True)
    expect_page(page, 3)
    page.reload()
    expect_page(page, 3)
    page.get_by_role("button", name="Undo").click()
    expect_page(page, 2)
    expect(page.locator("[data-area].lit")).to_have_attribute("data-area", "D6")


def test_the_harbour_is_taught_and_then_played_to_the_final_score(visit):
    page = start(visit, "harbour")
    follow(page, "harbour")
    expect(page.locator(".coach h2")).to_have_text("The village is yours")
    page.click("[data-key=coach-next]")
    expect(page.locator(".coach h2")).to_have_text("Make each order count")
    assert_accessible(page)
    Player(page, haste=1).play()
    assert max(final_scores(page).values()) >= 3
    expect(page.locator(".coach h2")).to_have_text("The ship has sailed")

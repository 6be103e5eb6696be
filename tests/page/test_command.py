"""Command, played by pointing."""

import re

from playwright.sync_api import expect
from support.browser import NARROW
from support.player import point_in, press, sit
from support.position import battle
from support.server import BOT, HERE
from support.tables import played

CHIEF = {"chief": {"hp": 3, "melee": "W", "command": {"units": 2, "range": 1}}}


def commanding(visit, site, **options):
    """The chief has its order, and two Pikemen are within its range."""
    game = battle(red="A1: chief; A2: 2 pikemen", units=CHIEF).game
    match = played(game, until=lambda state: state.prompt()["id"] == "order")
    page = sit(visit, site, match, [HERE, BOT], **options)
    press(page, "stack-A1a")
    page.locator("#actions [data-plan][data-verb=command]").dispatch_event("click")
    expect(page.locator("#actions [data-verb=command]", has_text="2 Pikemen")).to_be_visible()
    pikeman = next(unit for unit in match.state.view(0)["units"] if unit["kind"] == "pikemen")
    return page, page.locator(f"[data-units~='{pikeman['id']}']")


def expect_both_moved_for_no_order(page):
    expect(page.locator("[data-area=A3a]")).to_have_accessible_name(re.compile("Pikemen"))
    expect(page.locator("li", has_text="commands a Pikeman")).to_have_count(2)
    expect(page.locator("li", has_text="plays an Activation")).to_have_count(1)


def drag(page, token, area):
    token.hover()
    page.mouse.down()
    page.mouse.move(*point_in(page, area), steps=4)
    page.mouse.up()


def test_a_drag_commands_a_stack_and_asks_before_it_gives_up_the_command(visit, site):
    page, pikemen = commanding(visit, site)
    drag(page, pikemen, "B3a")
    expect(page.locator(".chooser")).to_contain_text("2 ordersGives up Command")
    page.keyboard.press("Escape")
    drag(page, pikemen, "A3a")
    expect_both_moved_for_no_order(page)


def test_on_a_phone_it_is_commanded_by_two_taps(visit, site):
    page, pikemen = commanding(visit, site, size=NARROW, has_touch=True)
    pikemen.tap()
    expect(page.locator("[data-area=A3a]")).to_have_attribute("data-light", "near")
    page.touchscreen.tap(*point_in(page, "A3a"))
    expect_both_moved_for_no_order(page)

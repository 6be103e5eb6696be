"""The editor's Simulate, in a browser."""

import re

from playwright.sync_api import expect
from support.browser import NARROW, assert_accessible
from support.editor import opened, press

from bourgade.scenario.sources import built_in_text


def test_a_draft_is_simulated_compared_and_swept(visit):
    page = opened(visit, built_in_text("princes"), "game")
    page.get_by_label("Rounds").fill("2")
    press(page, "dice")
    dialog, figures = page.get_by_role("dialog"), page.locator(".trial")
    expect(dialog.get_by_label("Bots")).to_have_value("search:20")
    dialog.get_by_label("Bots").select_option("random")
    dialog.get_by_label("Games").select_option("20")

    dialog.get_by_role("button", name="Run").click()
    expect(figures).to_contain_text(re.compile("20 games played.*Finished.*Draws"), timeout=60_000)
    dialog.get_by_role("button", name="Is my edit fairer?").click()
    expect(figures).to_contain_text(re.compile("Finished.*version.*Before"), timeout=60_000)

    dialog.get_by_text("Look for fairer numbers").click()
    dialog.get_by_label("Number to vary").first.select_option(label="Rounds (2)")
    expect(dialog.get_by_label("From", exact=True).first).to_have_value("1")
    dialog.get_by_role("button", name="Try these values").click()
    expect(figures).to_contain_text(re.compile("Finished.*Rounds.*Most wins"), timeout=60_000)
    expect(figures.locator("tbody th")).to_have_text(["1", "2", "3"])
    page.set_viewport_size({"width": NARROW[0], "height": NARROW[1]})
    assert figures.evaluate("element => element.scrollWidth <= element.clientWidth")
    assert_accessible(page)

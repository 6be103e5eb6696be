"""The editor offers the stock with pictures, and a form for powers."""

import tomllib

from playwright.sync_api import expect
from support.editor import downloaded, opened, press, settle

from bourgade.scenario.sources import read_source
from bourgade.village import stock


def test_a_unit_is_taken_from_the_stock_and_given_a_power(visit):
    page = opened(visit, read_source("bridgehead").decode(), "units")
    page.get_by_text("Add a unit from the box").click()
    expect(page.locator(".stock li")).to_have_count(len(stock.entries()))
    page.locator(".stock input").fill("talbot")
    expect(page.locator(".stock li:visible")).to_have_count(1)
    press(page, "stock/talbot/")
    assert tomllib.loads(downloaded(page))["units"]["talbot"] == {"stock": "talbot"}

    press(page, "units/talbot/add")
    page.locator(".offers:visible").get_by_role("button", name="Powers").click()
    settle(page)
    card = tomllib.loads(downloaded(page))["units"]["talbot"]
    assert card == {"stock": "talbot", "powers": [{"when": "melee", "add": "W"}]}
    expect(page.get_by_role("heading", name="Ready to play")).to_be_visible()

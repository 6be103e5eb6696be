"""The editor offers the stock with pictures, the core decks, and forms for Command and powers."""

import tomllib

from playwright.sync_api import expect
from support.editor import downloaded, opened, press, settle

from bourgade.scenario.sources import read_source
from bourgade.village import stock


def add(page, path, offer):
    press(page, f"{path}/add")
    page.locator(".offers:visible").get_by_role("button", name=offer, exact=True).click()
    settle(page)


def test_a_unit_is_taken_from_the_stock_and_given_a_power(visit):
    page = opened(visit, read_source("bridgehead").decode(), "units")
    expect(page.get_by_text("Add a unit from the box")).to_be_in_viewport()
    page.get_by_text("Add a unit from the box").click()
    expect(page.locator(".stock li")).to_have_count(len(stock.entries()))
    page.locator(".stock input").fill("talbot")
    expect(page.locator(".stock li:visible")).to_have_count(1)
    press(page, "stock/talbot/")
    assert tomllib.loads(downloaded(page))["units"]["talbot"] == {"stock": "talbot"}

    add(page, "units/talbot", "Powers")
    card = tomllib.loads(downloaded(page))["units"]["talbot"]
    assert card == {"stock": "talbot", "powers": [{"when": "melee", "add": "W"}]}
    expect(page.get_by_role("heading", name="Ready to play")).to_be_visible()


def test_command_a_limited_power_and_the_core_decks_are_made_in_forms(visit):
    page = opened(visit, read_source("howling").decode(), "cards")
    press(page, "decks/", "page/units")
    page.get_by_label("Name of a new unit").fill("Chief")
    press(page, "units/add")
    expect(page.get_by_role("heading", name="Chief")).to_be_in_viewport()
    add(page, "units/chief", "Commands")
    add(page, "units/chief/command", "only")
    page.locator("[data-key='units/chief/command/units/']").fill("3")
    add(page, "units/chief", "Powers")
    add(page, "units/chief/powers/0", "times at most")
    add(page, "units/chief/powers/0", "for each")
    press(page, "units/chief/powers/0/uses/remove")
    expect(page.locator("[data-told='units/chief']")).to_contain_text("activates up to 3 troops")

    document = tomllib.loads(downloaded(page))
    assert document["decks"] == "core"
    assert document["units"]["chief"]["command"] == {"units": 3, "range": 1, "only": "troops"}
    assert document["units"]["chief"]["powers"] == [{"when": "melee", "add": "W"}]

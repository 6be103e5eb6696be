"""A designer's visit to the editor, from opening a file to playing it."""

import json
import re
import tomllib
from pathlib import Path

from playwright.sync_api import expect
from support.browser import NARROW, Visitors, assert_accessible
from support.designs import design
from support.editor import choose, downloaded, opened, press, settle
from support.recipes import RECIPES

from bourgade.scenario import read_scenario

NAME = "<b>Ogres</b>"


def test_a_file_is_opened_changed_checked_and_played(visit: Visitors) -> None:
    original = design("harbour")
    page = visit("/editor")
    settle(page)
    upload = {"name": "creek.toml", "mimeType": "text/plain", "buffer": original.encode("cp1252")}
    page.locator("input[type=file]").set_input_files(upload)
    expect(page.locator("h1")).to_have_text("The Creek", timeout=60_000)
    assert downloaded(page) == original

    press(page, "tool/terrain:hill")
    choose(page, "D1")
    press(page, "tool/split")
    choose(page, "D1a")
    press(page, "tool/rotate")
    choose(page, "D1a")
    press(page, "tool/piece:wall")
    page.locator("[data-area=D1b]").click()
    press(page, "tool/river")
    choose(page, "B2a", "C3", "D2")

    press(page, "tool/piece:mill")
    choose(page, "B1a")
    expect(page.locator(".problems")).to_contain_text("has no crossing")
    expect(page.locator("[data-alarm]")).to_have_count(1)
    assert_accessible(page)
    page.keyboard.press("Control+z")
    expect(page.locator(".problems")).to_have_text("Ready to play", timeout=60_000)
    press(page, "redo")
    page.reload()
    settle(page)
    expect(page.locator(".problems")).to_contain_text("1 mistake")
    press(page, "undo", "page/units")

    page.get_by_label("Name of a new unit").fill(NAME)
    press(page, "units/add", "units/b_ogres_b/melee/add")
    page.get_by_role("button", name="Red die").click()
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
    press(page, "page/game")
    page.get_by_label("Rounds").fill("0")
    press(page, "page/holds", "holds/0/1/remove", "problem/0/place")
    expect(page.get_by_label("Rounds")).to_be_focused()
    page.get_by_label("Rounds").fill("2")
    press(page, "page/units")
    page.set_viewport_size({"width": NARROW[0], "height": NARROW[1]})
    assert page.evaluate("document.documentElement.scrollWidth") == NARROW[0]
    assert_accessible(page)

    text = downloaded(page)
    assert re.findall("#.*", text) == re.findall("#.*", original)
    expected = tomllib.loads(original) | {"rounds": 2}
    expected["holds"][0].pop()
    expected["units"]["b_ogres_b"] = {"name": {"en": NAME, "fr": NAME}, "melee": "R"}
    expected["map"]["hexes"][3]["river"] = ["n", "se"]
    expected["map"]["hexes"] += [
        {"at": "D1", "areas": ["hill", "hill wall"], "turn": 1},
        {"at": "C3", "river": ["nw", "ne"], "areas": ["plain", "plain"]},
        {"at": "D2", "river": ["sw", "ne"]},
    ]
    assert tomllib.loads(text) == expected

    page.locator("[data-key=play]").click()
    page.wait_for_url(lambda url: "/editor" not in url)
    expect(page.get_by_text("The Creek").first).to_be_visible(timeout=60_000)


def test_what_is_typed_outlasts_a_reload_and_a_server_that_is_down(visit: Visitors) -> None:
    visit.tolerate("ERR_FAILED")
    page = opened(visit, design("harbour"), "game")
    page.get_by_label("Rounds").fill("9")
    page.reload()
    settle(page)
    expect(page.get_by_label("Rounds")).to_have_value("9")

    page.route("**/api/editor/**", lambda route: route.abort())
    page.get_by_label("Rounds").fill("4")
    page.keyboard.press("Tab")
    expect(page.locator(".problems")).to_contain_text("waiting for the server")
    page.reload()
    page.locator("textarea").press("Control+End")
    page.keyboard.type("# Typed in the dark")
    with page.expect_download() as download:
        page.click("[data-key=download]")
    text = Path(download.value.path()).read_text("utf-8")
    assert "# Typed in the dark" in text and "rounds = 4" in text
    page.unroute("**/api/editor/**")
    expect(page.locator(".problems")).to_have_text("Ready to play")
    text = downloaded(page)
    assert "# Typed in the dark" in text and tomllib.loads(text)["rounds"] == 4


def test_two_tabs_and_new_overwrite_no_draft_nor_that_of_release_1(visit: Visitors) -> None:
    page = visit("/static/art/favicon.svg")
    old = [{"name": "old.toml", "text": design("harbour")}]
    page.evaluate("(old) => localStorage['bourgade.editor.versions'] = JSON.stringify(old)", old)
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto("/editor#game")
        expect(tab.locator("h1")).to_have_text("The Creek")
    for tab, rounds in zip(tabs, "56", strict=True):
        tab.get_by_label("Rounds").fill(rounds)
        press(tab, "page/units")
    press(page, "plus", "model/harbour-duel")
    expect(page.locator("h1")).to_have_text("The Harbour for Two, my version")
    drafts = page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes('draft.'))")
    files = [tomllib.loads(json.loads(stored)["text"]) for _key, stored in drafts]
    assert sorted(file["rounds"] for file in files) == [5, 6, 7]


def test_a_double_click_removes_one_and_any_name_makes_a_unit(visit: Visitors) -> None:
    page = opened(visit, design("harbour"), "holds")
    page.locator('[data-key="holds/0/0/remove"]').dblclick(delay=100)
    press(page, "page/units")
    for name in ("Dog", "Loups"):
        page.get_by_label("Name of a new unit").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()
    expect(page.locator(".problems")).not_to_contain_text("mistake")
    before, after = tomllib.loads(design("harbour")), tomllib.loads(downloaded(page))
    assert after["holds"][0] == before["holds"][0][1:]


def test_what_a_tool_drops_is_noted_and_messages_speak_of_forms(visit: Visitors) -> None:
    page = opened(visit, design("harbour"), "map")
    start = next(
        tile for tile in tomllib.loads(design("harbour"))["map"]["hexes"] if "start" in tile
    )
    press(page, "tool/river")
    choose(page, f"{start['at']}a")
    expect(page.locator(".toast")).to_contain_text(re.compile("start", re.IGNORECASE))
    expect(page.locator(".problems")).to_contain_text("mistake")
    expect(page.locator(".problems")).not_to_contain_text("= true")


def test_a_battle_is_made_from_an_empty_map_with_forms_alone(visit: Visitors) -> None:
    page = visit("/editor")
    settle(page)
    press(page, "plus", "model/empty", "page/things")
    page.get_by_label("Name of a new zone").fill("the hill")
    press(page, "zones/add", "page/map", "tool/zone:the_hill")
    choose(page, "B1a")
    press(page, "page/script")
    page.get_by_label("Name of a new event").fill("King")
    press(page, "events/add")
    page.locator('[data-key="events/1/when/"]').select_option("camp")
    expect(page.locator("[data-told='events/king']")).to_contain_text("Camp")
    for menu, offer in (("events/1/do/add", "withdraw"), ("events/1/do/1/add", "all of them")):
        press(page, menu)
        page.get_by_role("button", name=offer, exact=True).click()
    assert_accessible(page)
    document = read_scenario(downloaded(page))
    assert document["zones"]["the_hill"]["areas"] == ["B1a"]
    assert document["events"][1]["do"] == [{"score": 1}, {"withdraw": "pikemen", "all": True}]


def test_tokens_and_selectors_are_made_with_forms_alone(visit: Visitors) -> None:
    page = opened(visit, RECIPES["A mystery"], "things")
    page.get_by_label("Name of a new face").fill("Snake")
    press(page, "tokens/mounds/faces/add")
    expect(page.get_by_text("The number of tokens is 4").first).to_be_attached()
    press(page, "tokens/mounds/on/more")
    page.locator('[data-key="tokens/mounds/on/3"]').select_option("C2b")
    settle(page)
    press(page, "page/script")
    for offer in ("in the rounds", "by"):
        press(page, "actions/1/add")
        page.get_by_role("button", name=offer, exact=True).click()
        settle(page)
    press(page, "actions/1/by/more")
    page.locator('[data-key="actions/1/by/1"]').select_option("not heroes")
    expect(page.locator("[data-told='actions/dig']")).to_contain_text("(heroes excepted)")
    assert_accessible(page)
    document = read_scenario(downloaded(page))
    assert document["tokens"]["mounds"]["on"] == "A1a, A2a, B2a, C2b"
    assert document["actions"][1]["rounds"] == [1]

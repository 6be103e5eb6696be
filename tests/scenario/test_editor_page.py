"""A designer's visit to the editor, from opening a file to playing it."""

import re
import tomllib
from pathlib import Path

from playwright.sync_api import Page, expect
from support.browser import NARROW, Visitors, assert_accessible
from support.designs import design

NAME = "<b>Ogres</b>"


def settle(page: Page) -> None:
    expect(page.locator("body")).to_have_attribute("data-busy", "false", timeout=60_000)


def press(page: Page, *keys: str) -> None:
    for key in keys:
        page.locator(f'[data-key="{key}"]').click()
        settle(page)


def choose(page: Page, *places: str) -> None:
    for place in places:
        page.locator(f"[data-area={place}], [data-slot={place}]").press("Enter")
        settle(page)


def downloaded(page: Page) -> str:
    with page.expect_download() as download:
        press(page, "download")
    return Path(download.value.path()).read_text("utf-8")


def test_a_file_is_opened_changed_checked_simulated_and_played(visit: Visitors) -> None:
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

    press(page, "dice")
    page.get_by_label("Games").select_option("20")
    page.get_by_role("button", name="Run").click()
    expect(page.locator(".trial")).to_contain_text(re.compile(r"\d+ games? played"), timeout=60_000)
    page.keyboard.press("Escape")
    page.locator("[data-key=play]").click()
    page.wait_for_url(lambda url: "/editor" not in url)
    expect(page.get_by_text("The Creek").first).to_be_visible(timeout=60_000)

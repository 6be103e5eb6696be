"""Works the editor's page."""

import tomllib
from pathlib import Path

from playwright.sync_api import Page, expect
from support.browser import Visitors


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


def opened(visit: Visitors, text: str, tab: str) -> Page:
    page = visit("/editor")
    settle(page)
    upload = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(upload)
    expect(page.locator("h1")).to_have_text(tomllib.loads(text)["name"]["en"])
    press(page, f"page/{tab}")
    return page

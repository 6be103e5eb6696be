"""Draws the installed page's icons from the favicon. Usage: python tools/export_icons.py"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ART = Path(__file__).parents[1] / "src" / "bourgade" / "client" / "art"
# A phone may crop an icon to a circle of four fifths of its width.
PAGE = '<body style="margin: 18vw; background: #f3e9d2; overflow: hidden">{}'

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.set_content(PAGE.format((ART / "favicon.svg").read_text("utf-8")))
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=ART / f"icon-{size}.png")

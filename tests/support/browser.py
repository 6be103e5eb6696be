"""Fixtures that drive the pages in Chromium, against a real server on loopback."""

import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright
from support.tabs import Tab

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Chromium otherwise renders an address bar for each context, even with no window to show it in.
FRUGAL = [
    *["--disable-gpu", "--in-process-gpu", "--enable-features=NetworkServiceInProcess2"],
    "--process-per-site",  # A tab keeps its process, and with it the scripts that it has read.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "WebUIReloadButton,PreloadTopChromeWebUI,PaintHolding,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,LensOverlay",
]
PATIENCE = int(os.environ.get("BOURGADE_PATIENCE", "60000"))  # In ms. Only a failure waits so long.
WIDE = (1100, 660)
NARROW = (390, 760)
AUDIT = """async () => {
  window.showPixels?.(true);
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  window.showPixels?.(false);
  return violations;
}"""


class Visitors:
    """Opens pages, each in a browser context of its own, and collects their console errors.

    With `spares`, tabs are taken from there and put back, and only `page.screenshot` draws them.
    """

    def __init__(
        self, browser: Browser, url: str, spares: dict[str, list[Tab]] | None = None
    ) -> None:
        self.browser = browser
        self.url = url
        self.tolerated: list[str] = []
        self._is_chromium = browser.browser_type.name == "chromium"
        self._spares = spares if self._is_chromium else None
        self._tabs: list[tuple[str, Tab]] = []

    def __call__(
        self, path: str = "/", *, lang: str = "en", size: tuple[int, int] = WIDE, **options: Any
    ) -> Page:
        """A new visitor at a path or a full address. `options` go to Playwright's context."""
        if self._is_chromium:  # Firefox cannot be told to.
            options.setdefault("reduced_motion", "reduce")
        kind, viewport = repr((lang, options)), {"width": size[0], "height": size[1]}
        if self._spares and self._spares.get(kind):
            tab = self._spares[kind].pop()
            tab.page.set_viewport_size(viewport)
        else:
            context = self.browser.new_context(
                base_url=self.url, locale=lang, viewport=viewport, **options
            )
            context.set_default_timeout(PATIENCE)
            context.add_init_script("try { localStorage['bourgade.speed'] ??= '0' } catch {}")
            tab = Tab(context, painted=self._spares is None)
        self._tabs.append((kind, tab))
        tab.page.goto(path)
        return tab.page

    def tolerate(self, *fragments: str) -> None:
        """Accept the console errors that contain one of these, such as a refusal's status."""
        self.tolerated.extend(fragments)

    def close(self) -> list[str]:
        """Leave every page, and give the errors that were not tolerated."""
        errors = []
        while self._tabs:
            kind, tab = self._tabs.pop()
            if self._spares is not None and tab.wipe(self.url):
                self._spares.setdefault(kind, []).append(tab)
            else:
                tab.page.context.close()
            errors += tab.errors
            tab.errors.clear()
        return [e for e in errors if not any(part in e for part in self.tolerated)]


def assert_accessible(page: Page) -> None:
    """Fail if axe-core finds a serious or critical fault on the page as it stands."""
    if not AXE.exists():
        pytest.fail("axe-core is missing: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(AUDIT)
    faults = {
        fault["id"]: [(node["html"][:200], node["failureSummary"]) for node in fault["nodes"][:3]]
        for fault in violations
        if fault["impact"] in ("serious", "critical")
    }
    assert not faults, json.dumps(faults, indent=2, ensure_ascii=False)


@pytest.fixture(scope="session")
def chromium() -> Iterator[Browser]:
    """One browser for the whole run: the system's Chromium, or else Playwright's own."""
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        if os.environ.get("BOURGADE_BROWSER") == "firefox":
            browser = playwright.firefox.launch(
                channel="moz-firefox", executable_path=shutil.which("firefox")
            )
        else:
            browser = playwright.chromium.launch(executable_path=path, args=FRUGAL)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Any]:
    """A server process with an empty data directory. It has `.url` and `.restart()`."""
    from support.server import running

    with running(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture(scope="session")
def spare_tabs() -> dict[str, list[Tab]]:
    return {}


@pytest.fixture
def visit(chromium: Browser, site: Any, spare_tabs: dict[str, list[Tab]]) -> Iterator[Visitors]:
    """Opens pages on the site. A console error or an uncaught exception fails the test."""
    visitors = Visitors(chromium, site.url, spare_tabs)
    yield visitors
    errors = visitors.close()
    site.hang_up()
    assert not errors, "\n".join(errors)

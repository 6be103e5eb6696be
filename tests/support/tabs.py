"""Browser tabs that are wiped and used again, as a load then costs a fifth as much."""

from contextlib import suppress
from functools import partial

from playwright.sync_api import Error

BLANK = "/static/art/favicon.svg"
# Chromium lays out a transparent page, and finds what a click hits, but draws no pixel.
UNPAINTED = """{
  const [still, clear] = [new CSSStyleSheet(), new CSSStyleSheet()];
  still.replaceSync(":root { transition: none !important; }");
  clear.replaceSync(":root { opacity: 0; }");
  document.adoptedStyleSheets.push(still, clear);
  window.showPixels = (shown) => { clear.disabled = shown; };
}"""
# Playwright's methods whose effect outlasts a wiping, by the start of their names.
LASTING = (
    *("add_init", "add_locator", "emulate_", "expose_", "grant_", "new_", "on", "route_"),
    *("set_default", "set_extra", "set_geolocation", "set_offline"),
)


class Tab:
    """A page in a browser context of its own, with the errors of its console."""

    def __init__(self, context, *, painted):
        self.errors = []
        self._is_altered = False
        context.on("console", self._note)
        context.on("weberror", lambda failure: self.errors.append(str(failure.error.stack)))
        if not painted:
            context.add_init_script(UNPAINTED)
        self.page = page = context.new_page()
        self._session = None if painted else context.new_cdp_session(page)
        page.screenshot = partial(self._screenshot, page.screenshot)
        for target, starts in (page, LASTING), (context, (*LASTING, "route")), (page.clock, ""):
            for name in dir(target):
                if name.startswith(starts) and not name.startswith("_"):
                    setattr(target, name, partial(self._alter, getattr(target, name)))

    def wipe(self, origin):
        """Leave nothing of the last visitor but the cache, or return False if that cannot be."""
        page = self.page
        is_alone = page.context.pages == [page] and page.url.startswith(f"{origin}/")
        if self._session and is_alone and not self._is_altered:
            with suppress(Error):
                page.unroute_all(behavior="ignoreErrors")
                errors = self.errors[:]
                page.goto(BLANK)
                page.mouse.move(-1, -1)
                page.evaluate("sessionStorage.clear(); localStorage.clear()")
                self._session.send(
                    "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}
                )
                self._session.send("Page.resetNavigationHistory")
                self.errors[:] = errors  # Leaving may have cut a request short.
                return True
        return False

    def _note(self, message):
        if message.type == "error" and not message.location.get("url", "").endswith("favicon.ico"):
            self.errors.append(f"{message.text} ({message.location.get('url')})")

    def _alter(self, method, *arguments, **options):
        self._is_altered = True
        return method(*arguments, **options)

    def _screenshot(self, method, **options):
        self.page.evaluate("window.showPixels?.(true)")
        return method(**options)

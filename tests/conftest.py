import pytest
from support.browser import chromium, site, visit

__all__ = ["chromium", "site", "visit"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Mark the tests that need Chromium, and run them last.

    Playwright keeps an event loop running for as long as the browser is open, which would stop
    any later test from starting its own.
    """
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
    items.sort(key=lambda item: item.get_closest_marker("browser") is not None)

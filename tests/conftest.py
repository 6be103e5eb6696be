import gc
import os
import sys
from pathlib import Path

import pytest
from support.browser import chromium, site, spare_tabs, visit

from bourgade.core import game

COMPILED = not game.__file__.endswith(".py")
WORKING_TREE = Path(game.__file__).is_relative_to(Path(__file__).parents[1] / "src")

__all__ = ["chromium", "site", "spare_tabs", "visit"]

os.environ.pop("BOURGADE_NOTIFY", None)  # The tests must not write to a real chat.

# By default, Python would spend a tenth of the run looking for cycles among what is imported.
gc.set_threshold(100_000)


def pytest_collection_finish() -> None:
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Mark the tests that need Chromium, and run them last.

    Playwright keeps an event loop running for as long as the browser is open, which would stop
    any later test from starting its own.
    """
    for item in items:
        if item.get_closest_marker("uncompiled"):
            item.add_marker(pytest.mark.engine)
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
    items.sort(key=lambda item: item.get_closest_marker("browser") is not None)


def is_for_the_other_pass(item: pytest.Item) -> bool:
    """`make test` runs the `engine` tests on the working tree, then all on the compiled package."""
    if item.get_closest_marker("uncompiled"):
        return COMPILED and not item.get_closest_marker("browser")
    return bool(item.get_closest_marker("compiled")) and WORKING_TREE and not COMPILED


def pytest_runtest_setup(item: pytest.Item) -> None:
    if is_for_the_other_pass(item):
        pytest.skip("it runs on the other build")
    if item.get_closest_marker("compiled") and not COMPILED:
        pytest.fail("the installed package is not compiled")


def refuse_skip(report: pytest.TestReport | pytest.CollectReport) -> None:
    """On Linux, where CI runs, a test that skips itself might never run at all."""
    if report.skipped and sys.platform == "linux":
        report.outcome = "failed"
        report.longrepr = f"Mark it `compiled` or `uncompiled`, and never skip: {report.longrepr}"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item):
    report = yield
    if not is_for_the_other_pass(item):
        refuse_skip(report)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    refuse_skip(report)
    return report

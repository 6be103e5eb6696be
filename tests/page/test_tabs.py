"""A tab that is used again hides no fault from the tests, and brings none."""

import pytest
from support.browser import Visitors, assert_accessible
from support.tabs import BLANK

KEPT = "[Object.keys(localStorage), Object.keys(sessionStorage), document.cookie, innerWidth]"


def test_a_wiped_tab_keeps_nothing_and_an_altered_one_is_dropped(chromium, site):
    visit = Visitors(chromium, site.url, {})
    first = visit(BLANK)
    first.evaluate("localStorage.a = sessionStorage.a = document.cookie = 'a=1'; console.error(7)")
    assert [error[0] for error in visit.close()] == ["7"]
    assert visit(BLANK, size=(400, 400)) is first
    assert first.evaluate(KEPT) == [["bourgade.speed"], [], "", 400]
    first.add_init_script("window.altered = true")
    assert visit.close() == [] and first.is_closed()


def test_an_unpainted_page_is_audited_and_photographed_as_it_looks(visit):
    page = visit("/", size=(400, 400))
    page.wait_for_selector("h1")
    page.evaluate("document.body.innerHTML = '<main><p>Faint</p></main>'")
    page.evaluate("document.querySelector('p').style.cssText = 'color: #eee; background: #fff'")
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)
    before = page.screenshot()
    page.evaluate("document.querySelector('p').style.color = '#000'")
    assert page.screenshot() != before

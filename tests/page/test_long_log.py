"""A log that comes in parts, and the file through which the owner's browser is opened."""

import queue
import webbrowser

import pytest
from playwright.sync_api import expect
from support.server import HERE
from support.workloads import churning

from bourgade.web.browser import opening

pytestmark = pytest.mark.browser

FRAME = """async (id) => {
  const { Link } = await import("/static/js/online/link.js");
  const quiet = () => {};
  const { log } = await new Promise((onFrame) =>
    new Link(id, { onFrame, onChat: quiet, onAnswer: quiet, onStatus: quiet }));
  return log.map((line) => line.text).join("|");
}"""


def test_the_page_puts_a_long_log_together(site, visit):
    table, _tokens = site.create([HERE] * 2, text=churning(2, 12))
    lines = [line["text"] or "" for line in site.page(table).log]
    assert len(lines) > 2000 and visit().evaluate(FRAME, table) == "|".join(lines)


def test_the_private_file_makes_the_browser_the_owners(site, visit, tmp_path, monkeypatch):
    body = {"seats": [HERE] * 2, "scenario": "princes"}
    table = site.http.post("/api/tables", json=body, headers=site.owner).json()["id"]
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    with opening(f"{site.url}/#owner={site.key}", tmp_path):
        page = visit(opened.get(timeout=60))
        expect(page.locator(f'a[href*="{table}"]').first).to_be_attached()

"""Tokens, inputs and what is being typed outlast a bad link, a bad server and an upgrade."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browser import Visitors
from support.player import Player, press, start_game
from support.server import HERE, running

from bourgade.web.storage.store import FILE_NAME

RELEASE = Path(__file__).with_name("release-1.0.0")
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new Error("Blocked"); } });"""
# While `cut` is set, sockets stay open and carry nothing.
WIRE = """window.cut = false;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { if (!cut) send.call(this, data); };"""


def seated(visit, site, script=None):
    """The first seat's page in a browser, and the second's outside it."""
    table, tokens = site.create([HERE, HERE], scenario="princes")
    host = site.page(table, tokens)
    mine, theirs = (host.view["player"], 1 - host.view["player"])
    held = host.doc["you"]["tokens"]
    page = visit("/static/art/favicon.svg")
    if script:
        page.add_init_script(script)
    page.goto(f"/t/{table}#token={held[str(mine)]}")
    page.wait_for_selector(".table[data-status=deciding]")
    return page, site.page(table, [held[str(theirs)]]), mine


def say(page, text):
    page.fill("[data-key=chat]", text)
    page.keyboard.press("Enter")


def test_on_a_dead_link_inputs_are_shown_as_unconfirmed_outlast_the_tab_and_arrive_once(
    visit, site
):
    page, other, _seat = seated(visit, site, WIRE)
    before, player = other.doc["n"], Player(page, haste=1)
    press(page, "tab-chat")
    page.evaluate("cut = true")
    player.decide(player.look())
    say(page, "Still there?")
    expect(page.locator(".unconfirmed")).to_be_visible()
    other.sync()
    assert (other.doc["n"], other.chat) == (before, [])
    table, closed, page = page.url, page, page.context.new_page()
    closed.close()
    page.goto("/")
    expect(page.locator(".saved")).to_contain_text("Open it to send what you entered")
    page.goto(table)
    expect(page.locator(".chat .said")).to_contain_text("Still there?")
    expect(page.locator(".unconfirmed, .unsent .line")).to_have_count(0)
    other.sync()
    assert other.doc["n"] > before and [line["text"] for line in other.chat] == ["Still there?"]


def test_lines_that_were_too_fast_all_arrive(visit, site):
    page, other, _seat = seated(visit, site)
    press(page, "tab-chat")
    page.evaluate(
        """() => { const input = document.querySelector("[data-key=chat]");
          for (let n = 0; n < 11; n++) { input.value = n; input.form.requestSubmit(); } }"""
    )
    other.until(lambda: len(other.chat) == 11)
    assert sorted(int(line["text"]) for line in other.chat) == list(range(11))


def test_anothers_event_leaves_my_typing_alone(visit, site):
    page, other, seat = seated(visit, site)
    press(page, "link")
    name = page.locator(f"[data-key=name-{seat}]")
    name.fill("Bertrand")
    name.press("Home")
    other.ask("rename", seat=1 - seat, name="Odile")
    expect(page.locator("dialog")).to_contain_text("Odile")
    page.keyboard.type("A")
    expect(name).to_have_value("ABertrand")
    other.sync()
    assert "Bertrand" not in other.doc["table"]["seats"][seat]["name"]


def test_chat_written_while_i_was_away_is_marked_and_my_games_stay_live(visit, site):
    page, other, seat = seated(visit, site)
    table = page.url
    page.goto("/")
    expect(page).to_have_title("(1) Bourgade")
    other.ask("chat", text="Your move")
    expect(page.locator(".saved .talk")).to_be_visible()
    page.goto(table)
    expect(page.locator("[data-key=tab-chat]")).to_contain_class("unread")
    expect(page.locator(".chat .since + .line time")).to_have_count(1)
    press(page, "link")
    press(page, f"resign-{seat}")
    press(page, "confirm")
    page.wait_for_selector(".table[data-status=over]")
    page.goto(f"{table}/replay")
    expect(page.locator(".chat")).to_contain_text("Your move")


def test_with_site_data_blocked_the_creator_still_plays(visit):
    page = visit("/static/art/favicon.svg")
    page.add_init_script(NO_STORAGE)
    page.goto("/")
    start_game(page, "princes", ["here", "easy"])
    page.reload()
    expect(page.locator(".seat", has_text="You")).to_have_count(1)
    expect(page.locator(".notices")).to_contain_text("Bookmark this page")


def test_a_tab_that_is_open_over_an_upgrade_reloads(visit, site):
    page, _other, _seat = seated(visit, site)
    with page.expect_navigation():
        page.evaluate("import('/static/js/api.js').then((api) => api.followUpgrade('newer'))")
    page.wait_for_selector(".table[data-status=deciding]")


@pytest.fixture
def own_site(chromium, tmp_path):
    """A server that starts on the database of release 1.0.0."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((RELEASE / "database.sql").read_text("utf-8"))
    with running(tmp_path) as server:
        visitors = Visitors(chromium, server.url)
        yield server, visitors
        visitors.close()


def test_the_seats_of_release_1_open_and_the_wrong_data_folder_erases_none(own_site, tmp_path):
    server, visit = own_site
    stored = json.loads((RELEASE / "browsers.json").read_text("utf-8"))
    path, pages = stored["invitation"].partition("#")[0], []
    for who in ("host", "friend"):
        pages.append(visit("/static/art/favicon.svg"))
        pages[-1].evaluate("(kept) => Object.assign(localStorage, kept)", stored[who])
        pages[-1].goto(path)
        expect(pages[-1].locator(".seat", has_text="You")).to_have_count(1)
    server.restart(tmp_path / "elsewhere")
    expect(pages[1].get_by_role("alert")).to_contain_text("another data folder")
    server.restart(tmp_path)
    pages[1].reload()
    expect(pages[1].locator(".seat", has_text="You")).to_have_count(1)

    guest, owner = visit("/"), visit(f"/#owner={server.key}")
    expect(owner.locator(".saved")).to_have_count(1)
    expect(guest.locator("#saved")).to_contain_text("will wait for you here")
    assert "owner" not in owner.url


def test_deleting_the_games_on_show_brings_up_the_others(visit, site):
    page = visit("/static/art/favicon.svg")
    tables = dict(site.create([HERE, HERE], scenario="princes") for _ in range(9))
    page.evaluate("(tables) => localStorage['bourgade.tables'] = JSON.stringify(tables)", tables)
    page.goto("/")
    press(page, "older-aside")
    expect(page.locator(".saved")).to_have_count(1)
    press(page, "trash")
    press(page, "confirm")
    expect(page.locator(".saved")).to_have_count(8)


def test_the_new_game_form_outlasts_a_change_of_language(visit):
    page = visit("/")
    press(page, "scenario-harbour-duel")
    page.select_option("[data-key=seat-1]", "easy")
    page.fill("[data-key=name-0]", "Perrine")
    page.get_by_label("Language").select_option("fr")
    expect(page.locator(".setup h3")).to_have_text("Le Port à deux")
    expect(page.locator("[data-key=seat-1]")).to_have_value("easy")
    expect(page.locator("[data-key=name-0]")).to_have_value("Perrine")

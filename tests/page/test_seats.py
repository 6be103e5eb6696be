"""What a player sees when a seat changes hands, or an answer is lost."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect
from support.browser import Visitors
from support.company import Company, notes
from support.player import press
from support.server import FRIEND, HERE, running
from support.tables import game, played

from bourgade.web.storage.store import FILE_NAME

RELEASE = Path(__file__).parents[1] / "server" / "release-1.1.0"
BLANK = "/static/art/favicon.svg"
SOCKETS = """window.sockets = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { sockets.push(this); send.call(this, data); };"""


def test_a_lost_answer_costs_no_seat_and_a_freed_one_is_not_offered_again(visit, site):
    visit.tolerate("ERR_FAILED")
    table, tokens = site.create([HERE, FRIEND, FRIEND], scenario="princes")
    host = site.page(table, tokens)
    invitation = f"/t/{table}#invite={host.doc['you']['invite']}"
    page = visit(invitation)
    page.route("**/join?*", lambda route: (route.fetch(), route.abort()), times=1)
    page.fill("[data-key=name]", "Bo")
    press(page, "join")
    expect(page.locator(".seat", has_text="Bo")).to_contain_text("You")
    expect(page.locator("dialog")).to_have_count(0)
    assert site.join(table, host.doc["you"]["invite"]).json()["seat"] == 2

    host.ask("free", seat=1)
    expect(page.locator(".unseated")).to_be_visible()
    expect(page.locator(".seat", has_text="You")).to_have_count(0)
    page.goto("/")
    expect(page.locator(".saved")).to_contain_text("You have no seat")
    expect(page.locator(".saved a")).to_have_text("Watch")
    page.goto(invitation)
    expect(page.locator(".refused")).to_contain_text("no longer valid")
    expect(page.locator("[data-key=accept], [data-key=join]")).to_have_count(0)


def test_the_others_agree_to_go_on_and_the_player_is_told_what_the_bot_did(visit, site):
    match = played(game("princes"), until=lambda s: s.player == 0 and s.view(None)["round"] == 2)
    table, tokens = site.create([HERE, FRIEND], record=match.record(), patience=None)
    host = site.page(table, tokens)
    token = site.join(table, host.doc["you"]["invite"], name="Bo").json()["token"]
    absent = visit(BLANK)
    absent.add_init_script(SOCKETS)
    absent.goto(f"/t/{table}#token={tokens[0]}")
    absent.wait_for_selector(".table[data-status=deciding]")
    host.close()
    guest = visit(f"/t/{table}#token={token}")
    absent.context.set_offline(True)
    visit.tolerate("WebSocket connection to", "ERR_INTERNET_DISCONNECTED")
    absent.evaluate("sockets.at(-1).close()")
    guest.wait_for_selector("[data-key=agree]")
    press(guest, "agree")
    guest.wait_for_selector(".table[data-status=deciding]")

    absent.context.set_offline(False)
    expect(absent.locator(".recap .stood-in")).to_be_visible()
    expect(absent.locator(".recap .badge.bot").first).to_be_visible()
    watcher = site.page(table)
    assert watcher.doc["table"]["seats"][0]["level"] == "normal"
    absent.reload()
    watcher.until(lambda: watcher.doc["table"]["seats"][0]["level"] is None)
    expect(absent.locator(".recap .stood-in")).to_be_visible()


def test_a_resigned_owner_forgets_the_game_and_its_rematch_and_the_key_opens_them(visit, site):
    company = Company(site, headers=site.owner)
    host, bo, cy = company.pages
    host.ask("resign", seat=0)
    company.hang_up(0)
    page = visit(f"/#owner={site.key}")

    def row(table):
        return page.locator(".saved", has=page.locator(f"[data-key=open-{table}]"))

    def remove(table, how):
        row(table).locator("[data-key=trash]").dispatch_event("click")
        expect(page.locator("[data-key=confirm]")).to_have_text(how)
        press(page, "confirm")
        expect(row(table)).to_have_count(0)

    remove(company.table, "Forget")
    assert notes(bo) == [("resigned", 0), ("host", 1)]
    page.goto(f"/t/{company.table}")
    bo.until(lambda: bo.doc["table"]["seats"][0]["online"])

    cy.ask("resign", seat=2)
    bo.ask("rematch")
    page.evaluate(
        """(tables) => { localStorage.clear();
          localStorage["bourgade.tables"] = JSON.stringify(tables); }""",
        {company.table: company.tokens[2]},
    )
    page.goto("/")
    remove(bo.doc["table"]["rematch"], "Forget")
    expect(row(company.table)).to_have_count(1)


def test_what_a_tab_of_release_1_1_had_not_sent_arrives(chromium, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((RELEASE / "database.sql").read_text("utf-8"))
    table = json.loads((RELEASE / "tables.json").read_text("utf-8"))["for ever"]
    with running(tmp_path) as server:
        visit = Visitors(chromium, server.url)
        page, watcher = visit(BLANK), server.page(table["id"])
        page.evaluate(
            "(kept) => { for (const shelf in kept) Object.assign(window[shelf], kept[shelf]); }",
            json.loads((RELEASE / "browser.json").read_text("utf-8")),
        )
        page.goto(f"/t/{table['id']}")
        watcher.until(lambda: watcher.chat)
        assert watcher.doc["n"] > table["n"] and watcher.chat[0]["text"] == "Unsent"
        assert not visit.close()

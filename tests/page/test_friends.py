"""Several people at one table, each in a browser context of their own."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, expect
from support.browser import Visitors, assert_accessible
from support.command import shortened
from support.player import RESTING, Player, choose_file, final_scores, press, start_game

SMALL = (720, 480)
MARKUP = "<img src=x><b>Bé"


def link(page: Page, kind: str) -> str:
    return page.input_value(f"[data-key=link-{kind}]")


def join(page: Page, name: str) -> None:
    page.fill("[data-key=name]", name)
    press(page, "join")
    expect(page.locator(".seat", has_text=name)).to_contain_text("You")


def play_on(players: list[Player], until: Callable[[], object] = lambda: False) -> None:
    while not until():
        sights = [player.look((*RESTING, "waiting")) for player in players]
        if all(sight.status == "over" for sight in sights):
            return
        if all(sight.status != "deciding" for sight in sights):
            players[0].page.wait_for_timeout(100)
        for player, sight in zip(players, sights, strict=True):
            while sight.status == "deciding":
                player.decide(sight)
                sight = player.look((*RESTING, "waiting"))


def test_three_friends_finish_and_start_again_whatever_befalls_them(
    visit: Visitors, site: Any, tmp_path: Path
) -> None:
    visit.tolerate("WebSocket connection to", "establish a connection")
    host = visit("/", size=SMALL)
    host.fill("[data-key=name-0]", "Alix")
    short = choose_file(host, shortened("beasts-pasture", tmp_path, 4))
    start_game(host, short, ["here", "friend", "friend"])
    invitation = link(host, "invite")
    assert invitation.startswith(f"{site.url}/t/")
    assert_accessible(host)
    host.keyboard.press("Escape")
    bea, cy = visit(invitation, size=SMALL), visit(invitation, size=SMALL)
    bea.get_by_role("button", name="Just watch").click()
    bea.reload()
    press(bea, "accept")
    assert_accessible(bea)
    join(bea, "Bea")
    join(cy, "Cy")
    assert "invite" not in bea.url

    def play(*pages: Page, until_round: int = 99) -> None:
        players = [Player(page, haste=1) for page in pages]
        play_on(players, lambda: f"Round {until_round}" in (pages[0].text_content(".round") or ""))

    play(host, bea, cy, until_round=2)
    for page in (host, bea, cy):
        page.evaluate("window.neverReloaded = true")
    site.restart()
    play(host, bea, cy, until_round=3)
    assert all(page.evaluate("window.neverReloaded") for page in (host, bea, cy))

    # Cy's browser forgets everything.
    cy.evaluate("localStorage.clear()")
    cy.goto("about:blank")
    press(host, "link")
    press(host, "free-2")
    press(host, "confirm")
    cy = visit(link(host, "invite"), size=SMALL)
    join(cy, "Cyril")
    expect(bea.locator(".log")).to_contain_text("Cyril")

    # The host vanishes.
    table = host.url
    tokens = host.evaluate("JSON.parse(localStorage['bourgade.tables'])")
    ((table_id, keys),) = tokens.items()
    site.page(table_id, keys).ask("patience", seconds=1)
    site.hang_up()
    host.goto("about:blank")
    awaited = bea.locator(".interlude", has_text="Waiting for Alix")
    play_on([Player(page, haste=1) for page in (bea, cy)], awaited.count)
    press(bea, "link")
    press(bea, "claim")
    bea.select_option("[data-key=seat-0]", "easy")
    bea.keyboard.press("Escape")
    play(bea, cy, until_round=4)
    host.goto(table)
    expect(host.locator(".log")).to_contain_text("Alix has the seat back")
    play(host, bea, cy)

    results = [final_scores(page) for page in (host, bea, cy)]
    assert results[0] == results[1] == results[2] and set(results[0]) == {"Alix", "Bea", "Cyril"}
    press(cy, "rematch")
    for page in (host, bea):
        expect(page.locator("dialog [data-key=rematch]")).to_have_text("Join the rematch")
        press(page, "rematch")
    for page, name in ((host, "Alix"), (bea, "Bea"), (cy, "Cyril")):
        page.wait_for_url(lambda url: url != table)
        expect(page.locator(".seat", has_text=name)).to_contain_text("You")
    assert host.url == bea.url == cy.url


def test_chat_a_carried_seat_and_a_bot_standing_in(visit: Visitors) -> None:
    host = visit("/")
    start_game(host, "princes", ["friend", "here"])
    guest = visit(link(host, "invite"))
    join(guest, MARKUP)
    expect(guest).to_have_title("● Your decision · " + guest.inner_text("h1") + " · Bourgade")
    assert "Your decision" not in host.title()

    guest.click("[data-key=tab-chat]")
    guest.fill("[data-key=chat]", MARKUP)
    guest.keyboard.press("Enter")
    expect(host.locator(".chat .said")).to_have_text(f"{MARKUP} {MARKUP}")
    expect(host.locator("[data-key=tab-chat]")).to_contain_class("unread")
    expect(host.locator("img")).to_have_count(0)

    press(guest, "link")
    other_device = visit(link(guest, "carry"))
    assert Player(other_device).look().status == "deciding"
    assert "token" not in other_device.url
    expect(guest.locator("[data-key=seat-1], [data-key=link-invite]")).to_have_count(0)

    host.select_option("[data-key=seat-0]", "easy")
    assert Player(host).look().status == "deciding"
    expect(other_device.locator(".notices")).to_contain_text("A bot is playing your seat")
    host.select_option("[data-key=seat-0]", "")
    expect(other_device.locator(".notices")).not_to_contain_text("A bot is playing your seat")

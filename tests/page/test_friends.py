"""Several people at one table, each in a browser context of their own."""

from typing import Any

from playwright.sync_api import Page, expect
from support.browser import Visitors, assert_accessible
from support.player import RESTING, Player, final_scores, start_game

SMALL = (720, 480)
MARKUP = "<img src=x><b>Bé"

# A headless browser has no notifications, and its pages never lose the focus.
OUT_OF_SIGHT = """() => {
  window.notices = [];
  document.hasFocus = () => false;
  window.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor(title) { notices.push(title); }
    close() {}
  };
}"""


def link(page: Page, kind: str) -> str:
    return page.input_value(f"[data-key=link-{kind}]")


def join(page: Page, name: str) -> None:
    page.fill("[data-key=name]", name)
    page.click("[data-key=join]")
    expect(page.locator(".seat", has_text=name)).to_contain_text("You")


def test_three_people_a_bot_and_a_spectator_finish_a_game_across_a_restart(
    visit: Visitors, site: Any
) -> None:
    visit.tolerate("WebSocket connection to")
    host = visit("/", size=SMALL)
    host.fill("[data-key=name-0]", "Alix")
    start_game(host, "harbour", ["here", "friend", "friend", "easy"])
    invitation, watching = link(host, "invite"), link(host, "watch")
    assert_accessible(host)
    host.keyboard.press("Escape")
    guests = [visit(invitation, size=SMALL), visit(invitation, size=SMALL)]
    guests[0].wait_for_selector("[data-key=join]")
    assert_accessible(guests[0])
    join(guests[0], "Bea")
    join(guests[1], "Cy")
    assert "invite" not in guests[0].url
    spectator = visit(watching, size=SMALL)

    pages = [host, *guests, spectator]
    players = [Player(page, haste=0.9, seed=seed) for seed, page in enumerate(pages[:3])]
    restarted = False
    while True:
        sights = [player.look((*RESTING, "waiting")) for player in players]
        if all(sight.status == "over" for sight in sights):
            break
        if not restarted and "Round 3" in (host.text_content(".round") or ""):
            for page in pages:
                page.evaluate("window.neverReloaded = true")
            site.restart()
            restarted = True
            for page in pages:
                page.wait_for_selector(".table:not([data-status=offline])")
            expect(spectator.locator(".hand .card, [data-action]")).to_have_count(0)
            continue
        if all(sight.status != "deciding" for sight in sights):
            host.wait_for_timeout(150)
        for player, sight in zip(players, sights, strict=True):
            while sight.status == "deciding":
                player.decide(sight)
                sight = player.look((*RESTING, "waiting"))

    assert restarted
    assert all(page.evaluate("window.neverReloaded") for page in pages)
    assert all(player.verbs["move"] for player in players)
    results = [final_scores(page) for page in pages]
    assert all(result == results[0] for result in results)
    assert {"Alix", "Bea", "Cy"} < set(results[0])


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
    expect(host.locator(".chat .line")).to_have_text(f"{MARKUP} {MARKUP}")
    expect(host.locator("[data-key=tab-chat]")).to_contain_class("unread")
    expect(host.locator("img")).to_have_count(0)

    guest.click("[data-key=link]")
    other_device = visit(link(guest, "carry"))
    assert Player(other_device).look().status == "deciding"
    assert "token" not in other_device.url
    expect(guest.locator("[data-key=seat-1], [data-key=link-invite]")).to_have_count(0)

    host.keyboard.press("Escape")
    host.evaluate(OUT_OF_SIGHT)
    host.click("[data-key=settings]")
    host.get_by_label("Notify me").check()
    host.keyboard.press("Escape")
    host.click("[data-key=link]")
    host.select_option("[data-key=seat-0]", "easy")
    assert Player(host).look().status == "deciding"
    assert host.evaluate("notices") == ["Your decision"]
    expect(other_device.locator("#actions")).to_contain_text("A bot is playing your seat")
    host.select_option("[data-key=seat-0]", "")
    expect(other_device.locator("#actions")).not_to_contain_text("A bot is playing your seat")

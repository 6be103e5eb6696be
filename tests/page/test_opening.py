"""A page shows something at once, asks for all that it needs together, and asks only once."""

import re

import pytest
from playwright.sync_api import expect
from support.player import press
from support.server import BOT, FRIEND, HERE

from bourgade.web.build import BUILD

PRELOADS = "[...document.querySelectorAll('link[rel=modulepreload]')].map((link) => link.href)"
LOADS = "performance.getEntriesByType('resource').map((load) => [load.name, load.transferSize])"


@pytest.mark.parametrize(
    ("path", "drawn"),
    [
        ("/", "[data-key=play-now]"),
        ("/t/ID", ".table"),
        ("/editor", "main.editor"),
        ("/odds", ".site-header"),
    ],
)
def test_a_page_speaks_before_its_scripts_come_and_names_them_all(visit, site, path, drawn):
    table, _tokens = site.create([HERE, FRIEND], scenario="princes")
    page, held = visit("/static/art/favicon.svg", lang="fr"), []
    page.route("**/main.js", lambda route: held.append(route))
    # The start screen's miniatures come afterwards.
    page.route("**/covers.js", lambda route: None if path == "/" else route.continue_())
    page.goto(path.replace("ID", table), wait_until="commit")
    expect(page.get_by_role("status")).to_have_text("Chargement…")
    expect(page.locator(".opening")).to_have_css("text-align", "center")
    expect(page.locator(".opening p + p")).to_be_hidden()
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    page.wait_for_selector(drawn)
    expect(page.locator(".opening")).to_be_hidden()
    loaded = [name for name, _size in page.evaluate(LOADS)]
    assert {name for name in loaded if name.endswith(".js")} == set(page.evaluate(PRELOADS))
    assert sum("catalogue" in name for name in loaded) == 1


def test_the_start_screen_waits_for_no_other_screen_and_is_kept(visit):
    page = visit("/")
    page.wait_for_selector(".hero .cover path")
    heavy = r"/editor/|/board/|/plans/|/table/(?!settings)|/art/(index|covers|people)"
    assert [name for name in page.evaluate(PRELOADS) if re.search(heavy, name)] == []
    page.goto("/lessons")
    page.wait_for_selector(".hero .cover path")
    scripts = [size for name, size in page.evaluate(LOADS) if name.endswith(".js")]
    assert set(scripts) == {0}


def test_a_page_of_another_build_reloads_at_its_first_request(visit):
    """As when a browser restores a tab from its cache, after an upgrade."""
    page = visit("/static/art/favicon.svg")

    def stale(route):
        html = re.sub(r'<script type="importmap">.*?</script>', "", route.fetch().text())
        route.fulfill(content_type="text/html", body=html.replace(BUILD, "0" * 12))

    page.route("**/lessons", stale, times=1)
    page.goto("/lessons", wait_until="commit")
    page.wait_for_selector(f"script[src*='{BUILD}']", state="attached")
    page.wait_for_selector("[data-key=play-now]")


def test_the_start_screen_says_that_the_bots_are_weaker_until_they_are_not(visit):
    page = visit("/static/art/favicon.svg")
    page.clock.install()
    page.route("**/api/engine*", lambda route: route.fulfill(json={"engine": "compiled"}))

    def compiling(route):
        answer = route.fetch().json()
        answer["offer"]["engine"] = "compiling"
        route.fulfill(json=answer)

    page.route("**/api/start*", compiling)
    page.goto("/")
    expect(page.locator("[data-key=engine]")).to_contain_text("The bots are weaker")
    page.clock.fast_forward(3000)
    expect(page.locator("[data-key=engine]")).to_contain_text("full strength")


def test_a_table_with_bots_says_so_too(visit, site):
    table, tokens = site.create([HERE, BOT], scenario="princes")
    page, engine = visit("/static/art/favicon.svg"), {"engine": "compiling"}
    page.clock.install()
    page.route("**/api/engine*", lambda route: route.fulfill(json=engine))
    page.goto(f"/t/{table}#token={tokens[0]}")
    note = page.locator(".table [data-key=engine]")
    expect(note).to_contain_text("The bots are weaker")
    engine["engine"] = "compiled"
    page.clock.fast_forward(3000)
    expect(note).to_contain_text("full strength")
    page.clock.fast_forward(8000)
    expect(note).to_have_count(0)


def test_the_start_screen_asks_the_server_before_it_has_its_translations(visit):
    page, held = visit("/static/art/favicon.svg", lang="fr"), []
    page.route("**/catalogue/*", lambda route: held.append(route))
    with page.expect_response("**/api/start?lang=fr"):
        page.goto("/", wait_until="commit")
    held[0].continue_()
    page.wait_for_selector("[data-key=play-now]")


def test_a_guest_takes_a_seat_before_the_table_has_loaded(visit, site):
    table, tokens = site.create([HERE, FRIEND, FRIEND], scenario="beasts")
    host = site.page(table, tokens)
    page, held = visit("/static/art/favicon.svg"), []
    page.route("**/board/board.js", lambda route: held.append(route))
    page.goto(f"/t/{table}#invite={host.doc['you']['invite']}", wait_until="commit")
    page.fill("[data-key=name]", "Bo")
    side = host.doc["glossary"]["side"][host.doc["layout"]["sides"][2]]["name"]
    page.get_by_label("Your seat").select_option(label=side)
    press(page, "join")
    host.until(lambda: host.doc["table"]["seats"][2]["name"] == "Bo")
    expect(page.get_by_role("status")).to_have_text("Joining the table…")
    held[0].continue_()
    expect(page.locator(".seat", has_text="Bo")).to_contain_text("You")
    expect(page.locator("dialog")).to_have_count(0)
    assert "invite" not in page.url

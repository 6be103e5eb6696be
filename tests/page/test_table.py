"""The table's aids, one at a time."""

import re
from collections.abc import Callable

import tomlkit
from playwright.sync_api import Locator, Page, expect
from support.browser import Visitors, assert_accessible
from support.former import former
from support.player import Player, Sight, choose_file, point_in, press, sit, start_game
from support.server import BOT, HERE
from support.tables import reaching

from bourgade.scenario.sources import built_in_text


def offers(verb: str) -> Callable[[Sight], bool]:
    return lambda sight: any(offer.verb == verb for offer in sight.offers)


def listed(page: Page) -> Locator:
    """Leave a table for the start screen, and find its entry among the saved games."""
    table = page.url.rpartition("/")[2]
    page.goto("/")
    entry = page.locator(f".saved:has(a[href$='{table}'])")
    expect(entry).to_be_visible()
    return entry


def hands(page: Page) -> list[str]:
    return page.locator(".hand h2").all_text_contents()


def test_hands_are_hidden_between_people_who_share_a_screen(visit: Visitors) -> None:
    page = visit("/")
    page.fill("[data-key=name-0]", "Alix")
    page.select_option("[data-key=seat-1]", "here")
    page.fill("[data-key=name-1]", "Bea")
    start_game(page, "harbour-duel", ["here", "here"])
    player = Player(page, haste=1)
    seen: list[str] = []
    while len(seen) < 3 or len(set(seen)) < 2:
        drawn = player.play(until=lambda sight: sight.status == "curtain")
        expect(page.locator(".hand .card, [data-action], .recap")).to_have_count(0)
        name = page.inner_text("[data-key=curtain]").removeprefix("I am ")
        if not seen:
            assert_accessible(page)
        press(page, "curtain")
        # This curtain stays until the server has answered, and must not be taken for the next.
        page.wait_for_selector(f'.table:not([data-status=curtain][data-n="{drawn.n}"])')
        sight = player.look(("deciding", "curtain"))
        if sight.status == "deciding":
            assert hands(page) == [f"Hand: {name}"]
            seen.append(name)
    assert set(seen) == {"Alix", "Bea"}


def test_undo_hint_explanations_settings_and_coming_back(visit: Visitors, tmp_path) -> None:
    # A rival who holds an Interruption is asked after each order, which ends the right to undo.
    text = built_in_text("harbour-duel").replace("interruption = 1", "charge = 1")
    (tmp_path / "duel.toml").write_text(text, "utf-8")
    page = visit("/")
    start_game(page, choose_file(page, tmp_path / "duel.toml"), ["here", "easy"])
    player = Player(page, haste=1)
    sight = player.play(until=offers("end"))
    prompt, place = page.inner_text("#prompt"), page.locator(".prompt").bounding_box()

    press(page, "hint")
    expect(page.locator(".hint small")).to_contain_text(re.compile("Looking ahead|Nothing else"))
    stack = page.locator("[data-stack]").first
    if stack.count():
        stack.dispatch_event("click")
    page.locator("#actions [data-verb=move]:not(:has(.risk))").first.dispatch_event("click")
    expect(page.locator("#prompt")).not_to_have_text(prompt)
    assert page.locator(".prompt").bounding_box() == place
    press(page, "undo")
    expect(page.locator("#prompt")).to_have_text(prompt)
    player.look()

    page.locator(".hold .slot").first.click()
    expect(page.locator("#tooltip strong")).to_be_visible()
    assert_accessible(page)
    rule = page.inner_text("#tooltip a")
    with page.context.expect_page() as opened:
        page.click("#tooltip a")
    expect(opened.value.locator(f"#{rule}")).to_be_visible()
    opened.value.close()

    press(page, "settings")
    assert_accessible(page)
    page.select_option("[data-key=standing-harvest]", "always")
    page.keyboard.press("Escape")
    entry = listed(page)
    assert_accessible(page)
    entry.get_by_role("link", name="Resume").click()
    page.wait_for_selector(".table")
    assert player.look().n > sight.n
    expect(page.locator("#prompt")).to_have_text(prompt)
    press(page, "settings")
    expect(page.locator("[data-key=standing-harvest]")).to_have_value("always")


def ambuscade() -> bytes:
    """A scenario in which the Griffin starts next to a lone unit of Peasants, which has no dice."""
    document = former("beasts")
    places = {"A1": "plain", "A2": "plain", "A3": "village well", "A4": "village stable rally"}
    places |= {"A5": "forest bush", "A6": "plain"}
    document["name"] = {"en": "Ambuscade", "fr": "Embuscade"}
    document["map"] = {"hexes": [{"at": at, "areas": [area]} for at, area in places.items()]}
    document["units"]["griffin"] = {"type": "flying", "hp": 4, "melee": "R"}
    for side, unit, at in [
        ("griffin", "griffin", "A1a"),
        ("villagers", "peasants", "A2a"),
        ("cockatrice", "cockatrice", "A6a"),
    ]:
        document["sides"][side]["forces"] = [{"unit": unit, "at": at}]
    return tomlkit.dumps(document).encode()


def test_an_attack_shows_its_odds_first_and_its_dice_after(visit: Visitors) -> None:
    page = visit("/")
    file = {"name": "ambuscade.toml", "mimeType": "text/plain", "buffer": ambuscade()}
    page.set_input_files("#new-game input[type=file]", file)
    start_game(page, "file", ["here", "here", "here"])
    expect(page.locator("h1")).to_have_text("Ambuscade")
    Player(page, haste=1).play(
        until=lambda sight: ("melee", "A2a") in [(o.verb, o.area) for o in sight.offers]
    )
    page.mouse.click(*point_in(page, "A2a"))
    choice = page.locator(".chooser [data-verb=melee]").first
    # Four of a red die's six faces are a Kill or a Disrupt.
    expect(choice.locator(".chance").first).to_contain_text("2/3")
    expect(page.locator(".dice-tray .rolled")).to_have_count(0)
    assert_accessible(page)
    choice.dispatch_event("click")
    expect(page.locator(".log .rolled").first).to_be_visible()
    expect(page.locator("[data-key=undo]")).to_be_disabled()


def test_a_player_who_comes_back_sees_what_happened(visit: Visitors) -> None:
    page = visit("/")
    start_game(page, "princes", ["here", "easy"])
    player = Player(page, haste=1)
    player.play(until=lambda sight: page.locator(".log .since").count())
    expect(page.locator(".recap")).to_have_count(0)
    page.reload()
    expect(page.locator(".recap")).to_contain_text(page.inner_text("[data-seat='1'] h3"))
    assert_accessible(page)
    player.decide(player.look())
    expect(page.locator(".recap")).to_have_count(0)


def test_a_bad_file_is_explained_and_a_deleted_table_says_so(visit: Visitors) -> None:
    visit.tolerate("status of 4")
    page = visit("/")
    for section, cause in (("new-game", "line 1"), ("saved", "not the record")):
        broken = {"name": "broken", "mimeType": "text/plain", "buffer": b"rules = ["}
        page.set_input_files(f"#{section} input[type=file]", broken)
        expect(page.locator("dialog .error-text")).to_contain_text(cause, ignore_case=True)
        page.keyboard.press("Escape")

    page.click("[data-key=play-now]")
    expect(page.locator(".seat")).to_have_count(4)
    spectator = visit(page.url)
    spectator.wait_for_selector(".table")
    listed(page).locator("[data-key=trash]").click()
    press(page, "confirm")
    expect(spectator.get_by_role("alert")).to_contain_text("no such table")
    assert_accessible(spectator)


def test_a_turn_waits_for_a_hand_even_when_no_card_of_it_can_be_played(visit, site) -> None:
    def is_stuck(state):
        view = state.view(state.player)
        only_ends = [action["verb"] for action in view["actions"]] == ["end"]
        return only_ends and view["seats"][state.player]["cards"]

    match = reaching("harbour", is_stuck)
    seats = [HERE if seat == match.state.player else BOT for seat in range(4)]
    sight = Player(sit(visit, site, match, seats)).look()
    assert (sight.n, [offer.verb for offer in sight.offers]) == (len(match.steps), ["end"])

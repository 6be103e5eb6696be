"""Whole games, played through the page alone. Each also checks the screens that it passes."""

import json
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect
from support.browser import NARROW, Visitors, assert_accessible
from support.command import shortened
from support.player import Player, Typist, choose_file, final_scores, press, start_game
from support.recipes import RECIPES

from bourgade.match import Match


def exported(page: Page, folder: Path) -> Path:
    record = page.locator("[data-key=export][href]").last.evaluate(
        "async (link) => (await fetch(link.href)).text()"
    )
    (folder / "game.json").write_text(record, "utf-8")
    return folder / "game.json"


def assert_sheet_is_the_result(page: Page, folder: Path) -> None:
    """The score sheet agrees with the engine's replay of the exported record."""
    shown = final_scores(page)
    match = Match.from_record(json.loads(exported(page, folder).read_bytes()))
    assert list(shown.values()) == sorted(match.state.scores(), reverse=True)
    expect(page.locator(".score-sheet tfoot .winner")).to_have_count(len(match.state.winners()))


def test_a_harbour_game_its_review_and_another_level(visit: Visitors, tmp_path: Path) -> None:
    page = visit("/")
    page.fill("[data-key=name-0]", "Alix")
    start_game(page, "harbour-estuary", ["here", "easy", "easy", "easy"])
    player = Player(page, haste=0.3)
    player.play(until=lambda sight: player.verbs["move"] >= 2 or player.verbs.total() >= 12)
    expect(page.locator(".seat")).to_have_count(4)
    expect(page.locator(".hold .slot")).to_have_count(6)
    expect(page.locator("#prompt")).to_contain_text("Alix")
    assert_accessible(page)

    player.play()
    assert "Alix" in final_scores(page)
    expect(page.locator(".review polyline")).to_have_count(4, timeout=90_000)
    assert_accessible(page)
    assert_sheet_is_the_result(page, tmp_path)
    expect(page.locator("dialog .results")).to_contain_text("Easy")

    table, turning = page.url, page.locator("[data-key=turning-point] a").first
    title = turning.inner_text()
    turning.dispatch_event("click")
    expect(page.locator(".round")).to_contain_text(title.partition(":")[0])
    page.goto(table)
    press(page, "again-hard")
    page.wait_for_url(lambda url: url != table)
    press(page, "link")
    expect(page.locator("[data-key=seat-3]")).to_have_value("hard")


def test_a_blank_map_harbour_game_by_keyboard(visit: Visitors, tmp_path: Path) -> None:
    page = visit("/")
    short = choose_file(page, shortened("harbour-duel", tmp_path, 3))
    start_game(page, short, ["here", "easy"], blank_map=True)
    player = Typist(page, haste=0.3)
    player.look()
    page.keyboard.press("a")
    player.play()
    assert player.verbs["explore"] > 0
    assert_sheet_is_the_result(page, tmp_path)


@pytest.mark.parametrize(
    ("scenario", "rounds", "seats"),
    [("beasts-pasture", 3, ["easy", "here", "easy"]), ("bridgehead", 6, ["here", "easy"])],
    ids=["as the griffin", "as the french"],
)
def test_a_game_of_fights(visit, tmp_path, scenario, rounds, seats):
    page = visit("/")
    start_game(page, choose_file(page, shortened(scenario, tmp_path, rounds)), seats)
    player = Player(page, haste=0.45)
    player.play(until=lambda sight: player.verbs["move"] == 1)
    expect(page.locator(".health").first).to_be_visible()
    player.play()
    assert player.verbs["move"] > 0
    assert_sheet_is_the_result(page, tmp_path)


def test_a_blank_map_princes_game_on_a_phone_in_french_and_its_replay(
    visit: Visitors, tmp_path: Path
) -> None:
    page = visit("/", lang="fr", size=NARROW, has_touch=True)
    assert_accessible(page)
    short = choose_file(page, shortened("princes", tmp_path, 5))
    start_game(page, short, ["here", "easy"], blank_map=True)
    player = Player(page, haste=0.35)
    player.play(until=lambda sight: page.inner_text(".move-status"))
    expect(page.locator(".move-status")).to_contain_text("restant")
    assert page.evaluate("document.documentElement.scrollWidth") == NARROW[0]
    assert_accessible(page)
    player.play()
    assert player.verbs["explore"] > 0
    assert_sheet_is_the_result(page, tmp_path)

    reader = visit("/")
    reader.set_input_files("#saved input[type=file]", tmp_path / "game.json")
    counter, log = reader.locator(".scrubber output"), reader.locator(".log")
    expect(counter).to_contain_text("1 / ")
    total = int(counter.inner_text().split("/")[1])
    opening = log.inner_text()
    for _ in range(3):
        reader.click("[data-key=next]")
    expect(counter).to_have_text(f"4 / {total}")
    assert log.inner_text() != opening
    for _ in range(3):
        reader.keyboard.press("ArrowLeft")
    expect(counter).to_have_text(f"1 / {total}")
    assert log.inner_text() == opening
    press(reader, "last")
    expect(reader.locator("[data-key=branch]")).to_be_disabled()

    reader.fill("[data-key=position]", str(total // 2))
    expect(counter).to_have_text(f"{total // 2 + 1} / {total}")
    reader.reload()
    expect(counter).to_have_text(f"{total // 2 + 1} / {total}")
    expect(reader.locator(".seats")).not_to_contain_text("Away")
    assert_accessible(reader)
    scores, round_now = reader.locator(".score").all_inner_texts(), reader.inner_text(".round")
    press(reader, "branch")
    reader.select_option("[data-key=seat-1]", "here")
    press(reader, "start")
    reader.wait_for_selector(".table[data-status=deciding]")
    assert reader.locator(".score").all_inner_texts() == scores
    assert reader.inner_text(".round") == round_now


@pytest.mark.parametrize("recipe", ["Escort", "Siege", "King of the hill"])
def test_a_scenario_from_the_manual(visit: Visitors, tmp_path: Path, recipe: str) -> None:
    page = visit("/")
    (tmp_path / "mine.toml").write_text(RECIPES[recipe], "utf-8")
    start_game(page, choose_file(page, tmp_path / "mine.toml"), ["here", "easy"])
    press(page, "tab-goals")
    rule = tomllib.loads(RECIPES[recipe])["events"][-1]["name"]["en"]
    expect(page.locator(".goals")).to_contain_text(rule)
    Player(page, haste=0.3).play()
    assert_sheet_is_the_result(page, tmp_path)


def test_one_player_holds_the_vigil_at_a_difficulty(visit: Visitors) -> None:
    page = visit("/")
    press(page, "scenario-vigil")
    page.locator(".setup .segmented button", has_text="Hard").click()
    page.locator(".setup .segmented button", has_text="1").dispatch_event("click")
    page.select_option("[data-key=seat-0]", "easy")
    press(page, "start")
    player = Player(page, haste=1)
    player.play(
        until=lambda sight: (
            "Round 2" in page.text_content(".round")
            and page.locator("[aria-label*=Cockatrice]").count()
        )
    )
    assert page.locator("[data-area][aria-label*=Cockatrice]").count() == 1
    player.play()
    assert len(final_scores(page)) == 2


def test_a_mystery_shows_its_tokens_and_a_siege_its_damage(visit: Visitors) -> None:
    page = visit("/")
    start_game(page, "howling", ["here", "here"])
    expect(page.locator("[data-tokens=suspects]")).to_have_count(8)
    Player(page, haste=0.1).play(until=lambda sight: page.locator("[data-shows]").count())
    assert page.locator("[data-tokens], [data-shows]").count() == 8

    page = visit("/")
    start_game(page, "breach", ["easy", "here"])
    damaged = page.locator("[data-area][aria-label*=damage]")
    Player(page, haste=0.5).play(until=lambda sight: damaged.count())
    assert damaged.count()

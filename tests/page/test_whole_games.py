"""Whole games, played through the page alone. Each also checks the screens that it passes."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect
from support.browser import NARROW, Visitors, assert_accessible
from support.player import Player, Typist, final_scores, start_game

from bourgade.match import Match


def exported(page: Page, folder: Path) -> Path:
    with page.expect_download() as download:
        page.locator("[data-key=export]").last.click()
    download.value.save_as(folder / "game.json")
    return folder / "game.json"


def assert_sheet_is_the_result(page: Page, folder: Path) -> None:
    """The score sheet agrees with the engine's replay of the exported record."""
    shown = final_scores(page)
    match = Match.from_record(json.loads(exported(page, folder).read_bytes()))
    assert list(shown.values()) == sorted(match.state.scores(), reverse=True)
    expect(page.locator(".score-sheet tfoot .winner")).to_have_count(len(match.state.winners()))


def test_a_harbour_game_by_mouse(visit: Visitors, tmp_path: Path) -> None:
    page = visit("/")
    page.fill("[data-key=name-0]", "Alix")
    start_game(page, "harbour", ["here", "easy", "easy", "easy"])
    player = Player(page, haste=0.3)
    player.play(until=lambda sight: player.verbs["order"] == 2)
    expect(page.locator(".seat")).to_have_count(4)
    expect(page.locator(".hold .slot")).to_have_count(6)
    expect(page.locator("#prompt")).to_contain_text("Alix")
    assert_accessible(page)

    player.play()
    assert player.board_clicks > 0
    assert "Alix" in final_scores(page)
    assert_accessible(page)
    assert_sheet_is_the_result(page, tmp_path)


def test_a_blank_map_harbour_game_by_keyboard(visit: Visitors, tmp_path: Path) -> None:
    page = visit("/")
    start_game(page, "harbour", ["here", "easy"], blank_map=True)
    player = Typist(page, haste=0.3)
    player.look()
    page.keyboard.press("a")
    player.play()
    assert player.verbs["order"] > 0
    assert player.verbs["explore"] > 0
    assert_sheet_is_the_result(page, tmp_path)


@pytest.mark.parametrize(
    ("scenario", "seats"),
    [("beasts", ["here", "easy", "easy"]), ("beasts-river", ["easy", "here", "easy"])],
    ids=["as the villagers", "as the griffin"],
)
def test_a_beasts_game(visit: Visitors, tmp_path: Path, scenario: str, seats: list[str]) -> None:
    page = visit("/")
    start_game(page, scenario, seats)
    player = Player(page, haste=0.45)
    player.play(until=lambda sight: player.verbs["order"] == 1)
    expect(page.locator(".health").first).to_be_visible()
    player.play()
    assert player.verbs["move"] > 0
    assert_sheet_is_the_result(page, tmp_path)


def test_a_blank_map_princes_game_on_a_phone_in_french_and_its_replay(
    visit: Visitors, tmp_path: Path
) -> None:
    page = visit("/", lang="fr", size=NARROW, has_touch=True)
    assert_accessible(page)
    start_game(page, "princes", ["here", "easy"], blank_map=True)
    player = Player(page, haste=0.35)
    player.play(until=lambda sight: any(offer.verb == "explore" for offer in sight.offers))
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
    reader.click("[data-key=last]")
    expect(reader.locator("[data-key=branch]")).to_be_disabled()

    reader.fill("[data-key=position]", str(total // 2))
    expect(counter).to_have_text(f"{total // 2 + 1} / {total}")
    assert_accessible(reader)
    scores, round_now = reader.locator(".score").all_inner_texts(), reader.inner_text(".round")
    reader.click("[data-key=branch]")
    reader.select_option("[data-key=seat-1]", "here")
    reader.click("[data-key=start]")
    reader.wait_for_selector(".table[data-status=deciding]")
    assert reader.locator(".score").all_inner_texts() == scores
    assert reader.inner_text(".round") == round_now

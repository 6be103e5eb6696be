"""The dice calculator's page and what it asks of the server."""

import pytest
from playwright.sync_api import expect
from support.browser import NARROW, assert_accessible
from support.server import Hosted

from bourgade.scenario.sources import built_in_text


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("odds")) as server:
        yield lambda q, path="odds", **more: server.http.post(
            f"/api/odds/{path}", json={"q": q, **more}
        )


def test_the_odds_in_french(ask):
    answer = ask("R : sergents forêt", "odds?lang=fr").json()
    assert answer["headlines"][0]["label"] == "Au moins un Tué ou Hors de combat"
    assert answer["headlines"][0]["p"] == "29/54"
    assert answer["setup"]["defence"] == {"dice": {}, "units": {"sergeants": 1}, "granted": {}}


def test_a_large_attack_gets_a_short_answer(ask):
    response = ask("30R : 30N")
    assert response.json()["outcome_count"] == 5456
    assert len(response.content) < 10_000


@pytest.mark.parametrize("path", ["odds", "roll"])
@pytest.mark.parametrize(
    ("q", "cause"), [("99R", "limit is 40"), ("R : burgher", "A13"), ("wolves : dogs", "A26")]
)
def test_a_mistake_or_a_forbidden_attack_is_refused_with_its_cause(ask, path, q, cause):
    response = ask(q, path)
    assert response.status_code == 400
    assert cause in response.json()["error"]


def test_the_units_of_a_designers_file_are_known(ask):
    text = built_in_text("bridgehead").replace('melee = "RW"', 'melee = "GGG"', 1)
    assert ask("constable : pikemen", text=text).json()["attack"] == ["purple"] * 3
    assert "constable" in ask("", "choices", scenario="bridgehead").json()["units"]


def test_the_page_fits_a_phone_in_french(visit):
    page = visit("/odds?q=griffin : 3 sergents forêt", lang="fr", size=(360, 720))
    expect(page.locator("#odds h2")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_tapping_dice_on_a_phone(visit):
    page = visit("/odds", size=NARROW)
    for key in ("attack-add-red", "attack-add-red", "attack-add-yellow", "attack-add-white"):
        page.locator(f"[data-key={key}]").click()
    for key in ("attack-remove-white", "defence-add-black", "defence-add-black"):
        page.locator(f"[data-key={key}]").click()
    expect(page.locator("#notation")).to_have_value("2R 1Y : 2K")
    expect(page.locator("#status")).to_contain_text("50.5%")
    expect(page.locator("#status")).to_be_in_viewport()
    expect(page.locator("#odds")).to_contain_text("109/216")

    page.get_by_role("button", name="Roll").click()
    expect(page.locator("#roll [role=img]")).to_have_count(5)
    assert page.evaluate("document.documentElement.scrollWidth") <= NARROW[0]
    assert_accessible(page)

    page.reload()
    expect(page.locator("[data-key=attack-add-red] b")).to_have_text("2")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_units_and_every_option_are_written_and_read_back(visit, lang):
    page = visit("/odds", lang=lang)
    page.locator("[data-key=attack-unit]").select_option("griffin")
    page.locator("[data-key=defence-unit]").select_option("short_bows")
    page.locator("[data-key=terrain]").select_option("rocky")
    for option in ("gigantic", "sure_blow", "wall", "stakes"):
        page.locator(f"[data-key={option}]").click()
    page.wait_for_url(lambda url: "stakes" in url or "pieux" in url)
    page.reload()
    expect(page.locator("[aria-pressed=true]")).to_have_count(4)
    expect(page.locator("[data-key=terrain]")).to_have_value("rocky")
    expect(page.locator(".unit")).to_have_count(2)
    expect(page.locator("#odds h2")).to_have_text(
        {"en": "The odds", "fr": "Les probabilités"}[lang]
    )
    assert_accessible(page)


def test_a_mistake_is_shown_as_text_and_can_be_mended(visit):
    visit.tolerate("status of 400")
    page = visit("/odds?q=<img src=x>")
    expect(page.locator("#status")).to_contain_text("“<” is not a die")
    expect(page.get_by_role("button", name="Roll")).to_be_disabled()
    page.locator("#notation").fill("3 peasants")
    expect(page.locator("#odds")).to_contain_text("Support adds a white die")


def test_a_trait_that_a_card_grants_shows_as_pressed_while_the_card_is_there(visit):
    page = visit("/odds?scenario=vigil&q=blacksmith 2 peasants : wolves")
    armed = page.locator("[data-key=attack-peasants-armed]")
    expect(armed).to_have_attribute("aria-pressed", "true")
    page.locator("[data-key=attack-remove-blacksmith]").click()
    expect(armed).to_have_attribute("aria-pressed", "false")

"""The ship on the harbour's sea shows what has been loaded."""

from playwright.sync_api import expect
from support.player import sit
from support.server import HERE
from support.tables import reaching


def test_the_ship_has_a_crate_for_each_filled_slot_and_a_card_shows_its_effect(visit, site):
    def is_well_loaded(state):
        view = state.view(state.player)
        filled = view["hold"] and any(slot["token"] for slot in view["hold"]["slots"])
        is_hiding = view["prompt"]["id"] == "council" and view["seats"][state.player]["cards"]
        return view["holds_full"] and filled and is_hiding

    match = reaching("harbour", is_well_loaded)
    page = sit(visit, site, match, [HERE] * 4)
    loaded = sum(seat["points"]["holds"] for seat in match.state.view(None)["seats"])
    expect(page.locator(".ship .crates > *")).to_have_count(loaded)
    page.click("[data-key=curtain]")
    expect(page.locator("#actions .card-effect").first).to_contain_text("Gain ")

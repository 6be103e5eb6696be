"""What a unit on the board says about itself."""

from playwright.sync_api import expect
from support.player import sit
from support.position import battle
from support.server import BOT, HERE
from support.tables import played


def test_a_unit_s_card_shows_the_uses_left_of_its_powers_and_actions(visit, site):
    card = {"melee": "W", "powers": {"when": "melee", "add": "Y", "uses": 2}}
    card["actions"] = [{"id": "shout", "name": "Loud call", "uses": 1, "do": {"score": 1}}]
    game = battle(red="A1: chief", units={"chief": card}).game
    match = played(game, until=lambda state: state.prompt()["id"] == "order")
    page = sit(visit, site, match, [HERE, BOT])
    chief = next(unit for unit in match.state.view(0)["units"] if unit["kind"] == "chief")
    page.locator(f"[data-units~='{chief['id']}']").hover()
    expect(page.get_by_text("2 uses left — When it attacks in melee")).to_be_visible()
    expect(page.get_by_text("1 use left — Loud call")).to_be_visible()

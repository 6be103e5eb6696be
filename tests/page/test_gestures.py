"""Playing on the board itself, and on a phone."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import NARROW, assert_accessible
from support.player import Player, point_in, press, sit
from support.position import battle
from support.server import BOT, FRIEND, HERE
from support.tables import played, reaching

from bourgade.scenario import game_of
from bourgade.scenario.sources import built_in
from bourgade.text.narrator import Narrator
from bourgade.web.plans.offer import Offer


def ordering(state):
    offered = state.offered(state.player)
    return state.prompt()["id"] == "order" and any(a["verb"] == "order" for a in offered)


class Scene:
    """The estuary, at the first of two orders, with absent friends in the other seats."""

    def __init__(self, visit, site, others=FRIEND, **options):
        match = played(game_of(built_in("harbour-estuary") | {"orders": 2}), until=ordering)
        self.seat = match.state.player
        seats = [HERE if seat == self.seat else others for seat in range(4)]
        self.page = sit(visit, site, match, seats, **options)
        self.page.keyboard.press("Escape")
        self.player = Player(self.page)
        self.sight = self.player.look()
        view = match.state.view(self.seat)
        self.home = view["seats"][self.seat]["home"]
        self.units = [u for u in view["units"] if u["seat"] == self.seat and u["at"] == self.home]
        if stack := [o for o in self.sight.offers if o.key == f"stack-{self.home}"]:
            self.player.take(self.sight, stack[0])

    def token(self, kind):
        unit = next(unit for unit in self.units if unit["kind"] == kind)
        return self.page.locator(f"[data-units~='{unit['id']}']")

    def far_area(self):
        """One that is two orders away, with no risk on the way."""
        plan = self.page.locator("#actions [data-verb=move]:not(:has(.risk))", has_text="2 orders")
        return plan.first.get_attribute("data-target")

    def expect_in(self, area, kind):
        expect(self.page.locator(f"[data-area={area}]")).to_have_attribute(
            "aria-label", re.compile(kind)
        )


def test_a_drag_shows_its_route_and_plays_two_orders_that_one_undo_takes_back(visit, site):
    scene = Scene(visit, site)
    page, goal = scene.page, scene.far_area()
    scene.token("burgher").hover()
    page.mouse.down()
    page.mouse.move(*point_in(page, goal), steps=4)
    expect(page.locator(".marks", has_text="×2")).to_be_visible()
    page.mouse.up()
    scene.expect_in(goal, "Burgher")
    press(page, "undo")
    scene.expect_in(scene.home, "Burgher")


@pytest.mark.parametrize(("goal", "orders", "finger"), [("B3a", 3, False), ("A3a", 2, True)])
def test_a_drag_asks_before_three_orders_or_two_under_a_finger(visit, site, goal, orders, finger):
    game = battle(red="A1: pikemen").game
    match = played(game, until=ordering)
    page = sit(visit, site, match, [HERE, BOT])
    sight = Player(page).look()
    page.locator("[data-unit].lit").hover()
    page.mouse.down()
    if finger:
        page.dispatch_event("body", "pointerdown", {"pointerType": "touch"})
    page.mouse.move(*point_in(page, goal), steps=4)
    page.mouse.up()
    expect(page.locator(".chooser")).to_contain_text(f"{orders} orders")
    assert page.get_attribute(".table", "data-n") == str(sight.n)


def test_a_phone_tells_the_story_and_a_tap_aims_a_scenarios_own_action(visit, site):
    story = {"id": "story", "when": "start", "do": {"say": "Gold lies here."}}
    target = {"in": "A3a", "within": 2}
    dig = {"id": "dig", "name": "Dig", "target": target, "do": [{"say": "Found!"}, {"score": 1}]}
    game = battle(red={"forces": "A1: pikemen", "orders": 1}, events=[story], actions=[dig]).game
    page = sit(visit, site, played(game, until=ordering), [HERE, HERE], size=NARROW, has_touch=True)
    Player(page).look()
    expect(page.locator(".tale")).to_have_text("Gold lies here.")
    expect(page.locator(".tale")).to_be_in_viewport()
    page.touchscreen.tap(*point_in(page, "A3a"))
    page.locator(".chooser [data-verb=use]").dispatch_event("click")
    expect(page.locator(".tale")).to_have_text("Found!")


def test_a_tapped_unit_stays_behind_and_a_risk_is_told_before_the_step(visit, site):
    scene = Scene(visit, site, size=NARROW, has_touch=True)
    page = scene.page
    scene.token("burgher").tap()
    expect(page.locator("[data-key=party-burgher]")).to_have_text("0/1")
    expect(page.locator("#actions")).not_to_have_attribute("aria-busy", "true")
    assert min(scene.token("peasants").bounding_box()[side] for side in ("width", "height")) >= 24
    risky = page.locator("#actions [data-verb=move]:has(.risk)").first.get_attribute("data-target")
    page.locator(f"[data-area={risky}]").press("Enter")
    expect(page.locator(".chooser")).to_contain_text("50% risk of an ambush")
    assert_accessible(page)
    page.keyboard.press("Escape")
    goal = scene.far_area()
    page.locator(f"#actions [data-verb=move][data-target={goal}]").dispatch_event("click")
    scene.expect_in(goal, "Peasant")
    scene.expect_in(scene.home, "Burgher")


@pytest.mark.parametrize("apart", [140, 450])
def test_a_double_click_answers_one_question_and_ending_early_asks_first(visit, site, apart):
    scene = Scene(visit, site)
    page = scene.page
    expect(page.locator("[data-key=end]")).not_to_contain_class("likely")
    page.locator("[data-key=end]").scroll_into_view_if_needed()
    box = page.locator("[data-key=end]").bounding_box()
    spot = box["x"] + 20, box["y"] + 10
    page.evaluate(CLICK_TWICE, [*spot, apart])
    expect(page.locator("dialog")).to_contain_text("End the turn anyway?")
    assert page.get_attribute(".table", "data-n") == str(scene.sight.n)
    assert page.evaluate("heard") == 1


# The times are given to the events, so that a slow machine cannot stretch them.
CLICK_TWICE = """([clientX, clientY, apart]) => {
  window.heard = 0;
  document.addEventListener("click", () => heard++);
  for (const timeStamp of [1e7, 1e7 + apart]) {
    for (const type of ["pointerdown", "mousedown", "click"]) {
      const event = new PointerEvent(type, { clientX, clientY, detail: 1, bubbles: true });
      Object.defineProperty(event, "timeStamp", { value: timeStamp });
      document.elementFromPoint(clientX, clientY).dispatchEvent(event);
    }
  }
}"""

CUT = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => each.checkVisibility())
  .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0
    || each.getBoundingClientRect().right > innerWidth + 1)
  .map((each) => each.textContent)"""


@pytest.mark.parametrize("size", [(360, 720), (740, 360)])
def test_a_phone_cuts_no_name_and_no_tab(visit, site, size):
    page = Scene(visit, site, BOT, size=size, lang="fr").page
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    expect(page.locator(".standing > span")).to_have_count(4)
    assert page.evaluate(CUT, ".standing > span, .tab") == []


def test_the_band_under_a_broad_map_cuts_no_panel(visit, site):
    match = played(game_of(built_in("beasts")), until=ordering)
    page = sit(visit, site, match, [HERE] * 3, size=(1280, 800), lang="fr")
    expect(page.locator(".broad .seat")).to_have_count(3)
    hidden = "(band) => band.scrollHeight - band.clientHeight"
    assert page.locator(".players").evaluate(hidden) == 0
    page.locator(".seat").first.evaluate("(seat) => seat.append('Infirmerie '.repeat(20))")
    assert page.locator(".players").evaluate(hidden) == 0


def test_a_phone_shows_that_the_awaited_player_is_away(visit, site):
    match = reaching("harbour-estuary", ordering)
    table, tokens = site.create([HERE] * 4, record=match.record())
    other = site.page(table, tokens).doc["you"]["tokens"][str((match.state.player + 1) % 4)]
    site.hang_up()
    page = visit(f"/t/{table}#token={other}", size=NARROW)
    expect(page.get_by_text("who is away")).to_be_in_viewport()


def test_a_chance_is_certain_or_impossible_only_if_it_is(visit):
    texts = visit("/").evaluate(
        """async () => {
          const { chanceText } = await import("/static/js/table/odds.js");
          return [0, 2 / 19683, 19681 / 19683, 1].map((share) => chanceText(share));
        }"""
    )
    assert texts == ["0%", "<1%", ">99%", "100%"]


def test_a_stack_that_is_dropped_on_a_bush_is_asked_whether_to_reap(visit, site):
    def near_wheat(state):
        if not ordering(state):
            return False
        offer = Offer(state.get_game(), state, Narrator(state.get_game(), "en", list("ABCD")))
        near_wheat.found = [
            plan
            for stack in offer.as_json()["stacks"]
            for plan in stack["plans"]
            if plan["thing"] == "bush" and len(plan["route"]) > 1
        ]
        return near_wheat.found

    match = played(game_of(built_in("harbour-estuary") | {"orders": 4}), until=near_wheat)
    plan, seat = near_wheat.found[0], match.state.player
    page = sit(visit, site, match, [HERE if each == seat else FRIEND for each in range(4)])
    page.keyboard.press("Escape")
    Player(page).look()
    page.locator(f"[data-units~='{plan['units'][0]}']").hover()
    page.mouse.down()
    x, y = point_in(page, plan["targets"][0])
    boxes = [bush.bounding_box() for bush in page.locator("[data-piece=bush]").all()]
    box = min(boxes, key=lambda box: abs(box["x"] - x) + abs(box["y"] - y))
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()
    expect(page.locator(".chooser [data-verb=move]")).to_be_visible()
    expect(page.locator(".chooser [data-verb^=reap]").first).to_be_visible()

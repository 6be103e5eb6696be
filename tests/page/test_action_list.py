"""What the list of actions puts forward, and what it folds away."""

from playwright.sync_api import expect
from support.player import Player, sit
from support.position import COCKATRICE, beasts, harbour, river
from support.server import FRIEND, HERE
from support.tables import asking, reaching

from bourgade.games import rule_set
from bourgade.text.narrator import Narrator
from bourgade.web.plans.offer import Offer

SHOWN = """async ([offer, view]) => {
  const { planList } = await import("/static/js/plans/panel.js");
  const { Pointer } = await import("/static/js/plans/pointer.js");
  const pointer = new Pointer();
  pointer.begin(offer);
  pointer.pickUp(offer.stacks[0]);
  const desk = { view, odds: { table: () => null }, folds: { draw: () => [] }, allows: () => true };
  const buttons = planList(desk, {}, pointer).filter((each) => each?.dataset?.plan);
  return [buttons.map((each) => each.querySelector(".label").textContent), pointer.lights().areas];
}"""


def at_an_order(visit, site, **options):
    match = reaching("harbour-estuary", asking("order"))
    seats = [HERE if seat == match.state.player else FRIEND for seat in range(4)]
    page = sit(visit, site, match, seats, **options)
    page.keyboard.press("Escape")
    Player(page).look()
    return page


def shown(page, p):
    """The labels of the first stack's unfolded plans, and the lights of the areas."""
    p.game.rule_set = rule_set(p.game.rules)
    offer = Offer(p.game, p.state, Narrator(p.game, "en", list("ABCD"))).as_json()
    return page.evaluate(SHOWN, [offer, p.state.view(p.player)])


def test_deeds_with_no_area_are_never_folded_and_scenery_is_not_lit_as_prey(visit, site):
    page = at_an_order(visit, site)
    bank = river(banks="plain / plain bush")
    p = harbour("plain | plain | plain", B2=bank, red="B2b: 5 peasants", stock={"wood": 3, "ox": 1})
    assert {"Build a cart", "Build a campfire", "Go fishing"} <= set(shown(page, p)[0])

    p = beasts("plain | plain | forest tree", villagers="A1: peasants", cockatrice="A2")
    lights = shown(page, p.turn(COCKATRICE))[1]
    assert [area for area, light in lights.items() if light == "attack"] == ["A1a"]


def test_picking_up_a_stack_shows_the_top_of_its_list(visit, site):
    page = at_an_order(visit, site, size=(360, 560))
    pane = page.locator(".pane:has(#actions)")
    pane.evaluate("(pane) => (pane.querySelector('#actions').style.paddingBlock = '0 600px')")
    assert pane.evaluate("(pane) => (pane.scrollTo(0, 200), pane.scrollTop)")
    page.locator("[data-stack]").first.dispatch_event("click")
    expect(page.locator(".in-hand b")).to_be_in_viewport()
    assert pane.evaluate("(pane) => pane.scrollTop") == 0

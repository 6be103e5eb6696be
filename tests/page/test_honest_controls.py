"""A click does what the page shows, and the page shows what happened."""

import re

import pytest
from playwright.sync_api import expect
from support.duel import ATTACK, duel
from support.player import Player, point_in, press, sit
from support.server import BOT, FRIEND, HERE
from support.tables import asking, reaching

from bourgade.text.narrator import Narrator
from bourgade.web.plans.offer import Offer

HAND = """async (offers) => {
  const { Pointer } = await import("/static/js/plans/pointer.js");
  return offers.flatMap((offer) => offer.stacks.map((last) => {
    const pointer = new Pointer();
    pointer.followed(last);
    pointer.begin(offer);
    return pointer.stack.active;
  }));
}"""


def deciding(visit, site, match, **options):
    players = range(match.state.get_game().players)
    seats = [HERE if seat == match.state.player else FRIEND for seat in players]
    page = sit(visit, site, match, seats, **options)
    page.keyboard.press("Escape")
    Player(page).look()
    return page


def offer_at(state):
    game = state.get_game()
    return Offer(game, state, Narrator(game, "en", list("ABCD"))).as_json()


def out_of_reach(offer):
    """An area that one plan alone leads to, and not one of the stack under orders."""
    aims = [area for stack in offer["stacks"] for p in stack["plans"] for area in p["targets"]]
    plans = (plan for stack in offer["stacks"] if not stack["active"] for plan in stack["plans"])
    moves = (plan["area"] for plan in plans if plan["verb"] == "move")
    return next((area for area in moves if aims.count(area) == 1), None)


def test_a_free_move_is_in_hand_and_no_click_on_the_board_gives_it_up(visit, site):
    def beside_others(prompt):
        return lambda state: asking(prompt)(state) and out_of_reach(offer_at(state))

    matches = [reaching("harbour-estuary", beside_others(p)) for p in ("free_move", "free_charge")]
    offers = [offer_at(match.state) for match in matches]
    page = deciding(visit, site, matches[0])
    assert set(page.evaluate(HAND, offers)) == {True}
    expect(page.locator(".likely[data-forgoes]")).to_have_count(0)

    expect(page.locator(".in-hand b")).to_contain_text("Plague-bearers")
    page.mouse.click(*point_in(page, out_of_reach(offers[0])))
    expect(page.locator(".chooser")).to_contain_text("First:")


def test_units_left_behind_are_in_hand_while_the_question_is_about_them(visit, site):
    page = deciding(visit, site, duel("order activation A2a", red=3))
    press(page, "party-men")
    expect(page.locator("[data-key=party-men]")).to_have_text("2/3")
    expect(page.locator("#actions")).not_to_have_attribute("aria-busy", "true")
    page.locator("#actions [data-plan][data-target=A1a]").dispatch_event("click")
    expect(page.locator("#actions [data-stack]")).to_have_attribute("data-stack", "A1a")


def test_a_counter_counts_every_click_and_the_move_waits_for_the_count(visit, site):
    page = deciding(visit, site, duel("order activation A2a", red=4))
    counter = page.locator("[data-key=party-men]")
    counter.hover()
    page.mouse.down()
    page.mouse.up()
    # The plans for three come while the button is down again.
    page.mouse.down()
    page.wait_for_timeout(150)
    page.mouse.up()
    expect(counter).to_have_text("2/4")
    expect(page.locator("#actions")).not_to_have_attribute("aria-busy", "true")
    # Both in one task, so that the server cannot answer in between.
    page.evaluate(
        """() => ["[data-key=party-men]", "[data-area=A1a]"].forEach((selector) =>
          document.querySelector(selector).dispatchEvent(new Event("click", { bubbles: true })))"""
    )
    expect(page.locator("[data-area=A1a]")).to_have_attribute("aria-label", re.compile(r"Men \("))
    expect(page.locator("[data-area=A2a]")).to_have_attribute("aria-label", re.compile("Men × 3"))


def test_escape_a_right_click_and_a_second_finger_each_cancel_a_drag(visit, site):
    page = deciding(visit, site, duel("order activation A2a"), has_touch=True)
    number = page.get_attribute(".table", "data-n")
    box = page.locator("[data-units]").first.bounding_box()
    start, goal = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), point_in(page, "A1a")
    sheet = page.locator(".ground")
    seen, carried = sheet.get_attribute("viewBox"), page.locator(".carried > g")

    def assert_put_back():
        expect(carried).to_have_count(0)
        assert page.get_attribute(".table", "data-status") == "deciding"
        assert page.get_attribute(".table", "data-n") == number
        assert sheet.get_attribute("viewBox") == seen

    def right_click():
        page.mouse.down(button="right")
        page.mouse.up(button="right")

    for cancel in (lambda: page.keyboard.press("Escape"), right_click):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*goal, steps=2)
        expect(carried).to_have_count(1)
        cancel()
        page.mouse.move(goal[0] + 2, goal[1])
        page.mouse.up()
        assert_put_back()

    def touch(kind, *points):
        for finger, (x, y) in points:
            init = {"pointerId": finger, "isPrimary": finger == 1, "pointerType": "touch"}
            page.evaluate(TOUCH, [kind, init | {"clientX": x, "clientY": y, "bubbles": True}])

    for second in (point_in(page, "A4a"), (5, 5)):  # On the board, then off it.
        touch("pointerdown", (1, start))
        touch("pointermove", (1, goal))
        expect(carried).to_have_count(1)
        touch("pointerdown", (2, second))
        touch("pointerup", (2, second), (1, goal))
        assert_put_back()


TOUCH = """([kind, init]) => document.elementFromPoint(init.clientX, init.clientY)
  .dispatchEvent(new PointerEvent(kind, init))"""


def test_at_a_feint_the_main_button_keeps_the_hits(visit, site):
    match = duel(*ATTACK, "roll white disrupt", "roll white disrupt", traits=["feint"])
    expect(deciding(visit, site, match).locator(".likely")).to_have_text("Keep the dice")


def test_the_die_to_feint_with_comes_first_and_the_main_button_gets_the_focus(visit, site):
    for second, main in (("blank", "(Blank)"), ("disrupt", "Keep the dice")):
        match = duel(*ATTACK, "roll white disrupt", f"roll white {second}", traits=["feint"])
        page = deciding(visit, site, match)
        expect(page.locator("#actions .action").first).to_contain_text(second.title())
        page.keyboard.press("a")
        expect(page.locator(".likely:focus")).to_contain_text(main)


def test_a_hint_is_the_only_main_button(visit, site):
    def on_the_last_order(state):
        return asking("act")(state) and (offer_at(state)["ending"] or {}).get("unplayed") == 0

    page = deciding(visit, site, reaching("harbour-duel", on_the_last_order))
    expect(page.locator(".likely")).to_have_attribute("data-key", "end")
    press(page, "hint")
    expect(page.locator(".hint")).to_be_visible()
    expect(page.locator(".likely")).to_have_attribute("data-key", "follow-hint")


def test_a_replay_shows_a_resignation_only_once_it_has_happened(visit, site):
    match = duel("end", "end")
    match.resigned, match.conceded_to = [0], [1]
    table, _tokens = site.create([HERE, HERE], record=match.record())
    page = visit(f"/t/{table}/replay")
    expect(page.locator(".scrubber output")).to_contain_text("1 /")
    expect(page.locator("main")).not_to_contain_text(re.compile("[Rr]esign|standing in"))
    page.get_by_label("Last position").click()
    expect(page.locator("main")).to_contain_text(re.compile("Resigned.*resigns|resigns.*Resigned"))


def test_an_old_fight_is_off_the_board_at_a_decision_and_after_a_skip(visit, site):
    match = duel(*ATTACK, *["roll white blank"] * 2, traits=["feint"])
    table, tokens = site.create([HERE, FRIEND], record=match.record())
    told = site.page(table, tokens)
    page = visit("/")
    shown = page.evaluate(
        """async ([doc, log]) => {
          const { Scene } = await import("/static/js/table/scene.js");
          (await import("/static/js/table/terms.js")).learn(doc.layout, doc.glossary);
          const scene = new Scene(doc);
          const quiet = { text: "", rule: null, seat: 1, event: { event: "move" } };
          const covers = (lines, news, pace, actions) => {
            scene.show({ ...doc, view: { ...doc.view, actions } }, lines, { news, pace });
            return !document.querySelector(".spectacle").hidden;
          };
          const after = (pace, actions) =>
            [covers(log, log, 1, []), covers([...log, quiet], [quiet], pace, actions)];
          return [after(1, []), after(0, []), after(1, doc.view.actions)];
        }""",
        [told.doc, told.log],
    )
    assert shown == [[True, True], [True, False], [True, False]]


SURRENDER = """
[[events]]
id = "surrender"
when = "{when}"
side = "blue"
do = {{ win = "you" }}
"""


@pytest.mark.parametrize("when", ["start", "turn"])
def test_a_sudden_win_is_told_with_its_reason_and_no_sheet_of_noughts(visit, site, when):
    steps = ["end"] * (when == "turn")
    page = sit(visit, site, duel(*steps, more=SURRENDER.format(when=when)), [HERE, BOT])
    expect(page.locator("dialog .victory strong")).to_contain_text("Victory for")
    expect(page.locator("dialog .reason")).to_contain_text("Surrender")
    expect(page.locator("dialog .reason")).not_to_contain_text("The game is over")
    expect(page.locator(".score-sheet")).to_have_count(0)


def test_a_game_taken_up_near_its_end_is_not_among_the_results(visit, site):
    match = duel("end", "end", more=SURRENDER.format(when="camp"))
    page = sit(visit, site, match, [BOT, HERE])
    expect(page.locator("dialog .results")).to_contain_text("1 won of 1")
    position = {"table": page.url.rpartition("/")[2], "at": len(match.steps) - 1}
    table, tokens = site.create([BOT, HERE], **{"from": position})
    page.goto(f"/t/{table}#token={tokens[0]}")
    Player(page, haste=1).play()
    expect(page.locator("dialog .results")).to_contain_text("1 won of 1")


def test_explanations_and_messages_show_without_popovers(visit, site):
    page = deciding(visit, site, duel("order activation A2a"))
    page.evaluate("delete HTMLElement.prototype.showPopover")
    page.locator("[data-units]").last.click(button="right")
    expect(page.locator(".tooltip")).to_be_in_viewport(ratio=1)
    toast = page.evaluate(
        """async () => {
          (await import("/static/js/chrome.js")).toast("Link copied");
          const element = document.querySelector(".toast");
          const { x, width, bottom } = element.getBoundingClientRect();
          const dark = getComputedStyle(element).backgroundColor.match(/\\d+/g)[1] < 99;
          return [Math.abs(x + width / 2 - innerWidth / 2) < 2, bottom < innerHeight, dark];
        }"""
    )
    assert toast == [True, True, True]

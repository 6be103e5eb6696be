"""The board renderer alone, on a small map, with views written by hand."""

import itertools
import math

import pytest
from support.browser import NARROW, WIDE, assert_accessible

from bourgade import load
from bourgade.core.board import Board
from bourgade.scenario.sources import BUILT_IN
from bourgade.village.words.glossary import glossary

LAYOUT = Board(
    [
        {"at": "A1", "areas": ["village", "plain"], "start": True},
        {"at": "A2", "areas": ["forest", "plain", "rocky"]},
        {"at": "B1", "river": ["n", "se"], "crossing": "mill"},
        {"at": "B2", "areas": ["hill"]},
        {"at": "C1", "areas": ["field", "marsh"], "turn": 1},
        {"at": "C2", "river": ["nw", "se"]},
    ]
).layout() | {"kinds": {"griffin": {"type": "flying", "hp": 4, "size": 2}}}

BENCH = """<!doctype html><html lang="en"><title>Board</title>
<link rel="icon" href="/static/art/favicon.svg"><link rel="stylesheet" href="/static/css/board.css">
<body style="margin: 0"><main style="height: 100vh"></main>"""

MOUNT = """async (layout) => {
  const { Board } = await import("/static/js/board/board.js");
  window.calls = [];
  window.choosing = true;
  window.board = new Board(document.querySelector("main"), layout, {
    onChoose: ({ area, units = [] }) => window.choosing && calls.push(`choose ${area} ${units}`),
    onInspect: ({ category, id, area }) => calls.push(`inspect ${category} ${id} ${area}`),
  });
}"""

# Each stack of an area as the disc that it is drawn on.
DISCS = """(area) => [...document.querySelectorAll(".thing")]
  .map((thing) => new DOMMatrix(thing.style.transform))
  .map(({ a, e, f }) => ({ x: e, y: f, r: 25 * a,
    inside: [...Array(12).keys()].every((n) => document
      .querySelector(`[data-area=${area}] .face`)
      .isPointInFill(new DOMPoint(e + 22 * a * Math.cos(n / 2), f + 22 * a * Math.sin(n / 2)))) }))
"""

# The middle of each letter of each zone's name.
LETTERS = """() => [...document.querySelectorAll(".zones text")].map((text) =>
  [...text.textContent].map((_letter, index) => {
    const { x, y, width, height } = text.getExtentOfChar(index);
    const point = new DOMPoint(x + width / 2, y + height / 2)
      .matrixTransform(text.transform.baseVal.consolidate().matrix);
    return [point.x, point.y];
  }))
"""


def view(*units, **areas):
    """A unit is "KIND AREA" or a dict. An area's keyword gives what differs from bare plain."""
    placed = [
        dict(zip(("kind", "at"), unit.split(), strict=True)) if isinstance(unit, str) else unit
        for unit in units
    ]
    return {
        "areas": {
            area["id"]: {"terrain": "plain", "pieces": []} | areas.get(area["id"], {})
            for area in LAYOUT["areas"]
        },
        "units": [{"id": number, "seat": 0} | unit for number, unit in enumerate(placed)],
    }


def pieces(*names):
    return {"pieces": [{"piece": name} for name in names]}


def show(page, position, **lights):
    page.evaluate(
        "([view, lights]) => { board.show(view, { speed: 0 }); board.light(lights) }",
        [position, lights],
    )


def calls(page):
    return page.evaluate("calls.splice(0)")


def viewpoint(page):
    return page.evaluate("board.viewpoint")


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def bench(visit):
    def open_bench(size=WIDE, layout=LAYOUT, **options):
        page = visit("about:blank", size=size, **options)
        page.route("**/bench", lambda route: route.fulfill(body=BENCH, content_type="text/html"))
        page.goto("/bench")
        page.evaluate(MOUNT, layout)
        return page

    return open_bench


def test_everything_that_the_games_name_has_a_picture(bench):
    drawn = bench().evaluate(
        """async () => Object.entries((await import("/static/js/art/index.js")).PICTURES)
             .flatMap(([category, table]) => Object.keys(table).map((id) => `${category} ${id}`))"""
    )
    pictured = ("kind", "terrain", "piece", "token", "order", "card", "council", "face", "civilian")
    named = {f"scenario {name}" for name in BUILT_IN}
    for name in BUILT_IN:
        terms, own = glossary(load(name), "en"), load(name).layout().get("pictures", {})
        for category in pictured:
            chosen = own.get(category, {})
            named |= {
                f"any {chosen[t]}" if t in chosen else f"{category} {t}" for t in terms[category]
            }
    assert named - set(drawn) == set()


def test_every_picture_is_well_formed_and_an_unknown_id_still_draws(bench):
    broken = bench().evaluate(
        """async () => {
          const { PICTURES, icon } = await import("/static/js/art/index.js");
          const ids = Object.entries(PICTURES).flatMap(([category, table]) =>
            [...Object.keys(table), "constructor"].map((id) => [category, id]));
          return ids.filter(([category, id]) => {
            const picture = document.body.appendChild(icon(category, id, { seat: 1 }));
            return picture.querySelector("parsererror") || !(picture.getBBox().width > 5);
          });
        }"""
    )
    assert broken == []


def test_a_crowd_stays_inside_its_area_and_nothing_is_hidden(bench):
    page = bench()
    army = ["burgher", "peasants", "pikemen", "archers", "knights", "dogs"]
    crowds = [("A1a", 6, 3, 0.13), ("A2a", 3, 1, 0.14), ("B1a", 3, 1, 0.11), ("C2b", 4, 0, 0.17)]
    for area, kinds, buildings, smallest in crowds:
        scenery = pieces(*["big_house", "tent", "rally"][:buildings])
        show(page, view(*[f"{kind} {area}" for kind in army[:kinds]], **{area: scenery}))
        discs = page.evaluate(DISCS, area)
        assert len(discs) == kinds + buildings
        assert all(disc["inside"] for disc in discs), area
        assert max(disc["r"] for disc in discs) > smallest, area
        for a, b in itertools.combinations(discs, 2):
            assert math.dist((a["x"], a["y"]), (b["x"], b["y"])) > a["r"] + b["r"] - 0.03, area


def test_a_great_beast_keeps_its_size_among_scenery_in_a_small_area(bench):
    page = bench()
    for area in ("A2a", "A2b", "A2c"):
        show(page, view(f"griffin {area}", **{area: pieces("rock", "bush") | {"room": 1}}))
        assert max(disc["r"] for disc in page.evaluate(DISCS, area)) > 0.22, area


def test_nothing_stands_on_the_name_of_a_zone(bench):
    zones = {"the market square": ["A1a"], "the town": ["A1"], "the wood": ["A2a"]}
    page = bench(layout=LAYOUT | {"zones": zones})
    kinds, areas = ["burgher", "peasants", "pikemen"], LAYOUT["areas"]
    show(page, view(*[f"{k} {a['id']}" for k in kinds for a in areas if a["part"] == "land"]))
    letters = page.evaluate(LETTERS)
    assert len(letters) == len(zones)
    for disc in page.evaluate(DISCS, "A1a"):
        for letter in itertools.chain(*letters):
            assert math.dist(letter, (disc["x"], disc["y"])) > disc["r"] + 0.05
    for one, other in itertools.combinations(letters, 2):
        assert min(math.dist(a, b) for a in one for b in other) > 0.15


def test_stacks_wounds_room_and_the_stable_are_drawn_and_named(bench):
    page = bench()
    griffin = {"kind": "griffin", "at": "B2a", "seat": 1, "wounds": 3}
    position = view(
        *["peasants A1b"] * 3,
        griffin,
        "sheep stable",
        "archers reserve",
        A1a=pieces("stable"),
        A1b={"room": 3, "orders": [{"seat": 0, "order": "charge"}]},
        B1x=pieces("mill"),
        C1a={"terrain": None},
    )
    show(page, position, areas={"B2a": "attack"}, units=[1])

    def name(area):
        return page.get_attribute(f"[data-area={area}]", "aria-label")

    assert page.text_content("[data-units='0 1 2'] .count") == "3"
    assert name("A1b") == "A1b, plain, peasants × 3 (player 1), charge (player 1), 3 free spaces"
    assert (page.locator(".pip").count(), page.locator(".pip.taken").count()) == (6, 3)
    assert name("B2a") == "Attack B2a, plain, griffin (player 2, 3 wounds)"
    assert name("A1a") == "A1a, plain, stable, sheep (player 1, inside the stable)"
    assert name("C1a") == "C1a, face-down hex"
    assert page.locator("[data-unit='5']").count() == 0
    assert page.is_visible("[data-area=B1x]")
    assert not page.is_visible("[data-area=C2x]"), "no bridge stands there"
    assert_accessible(page)


def test_only_what_changed_is_drawn_again(bench):
    page = bench()
    show(page, view("peasants A1a", "wolves B2a"))
    touched = page.evaluate(
        """(view) => {
          const observer = new MutationObserver(() => {});
          observer.observe(document.body, { subtree: true, childList: true, attributes: true });
          board.show(view, { speed: 0 });
          const nodes = observer.takeRecords().map(({ target }) => target);
          const wolves = document.querySelector("[data-unit='1']").parentNode;
          return {
            areas: [...new Set(nodes.flatMap((node) => node.dataset.area ?? []))].sort(),
            others: nodes.some((node) => wolves.contains(node) || node.closest(".ground")),
          };
        }""",
        view("peasants A1b", "wolves B2a"),
    )
    assert touched == {"areas": ["A1a", "A1b"], "others": False}


def test_clicks_choose_what_is_lit_and_explain_the_rest(bench):
    page = bench()
    position = view("peasants A1a", "peasants A1a", "wolves B2a", A2a=pieces("tree"))
    show(page, position, areas={"B2a": "attack", "C1a": "blocked"}, units=[1])
    page.click("[data-units~='1']")
    assert calls(page) == ["choose A1a 0,1"]
    page.mouse.click(*middle(page, "[data-unit='2']"))
    assert calls(page) == ["choose B2a 2"]
    page.mouse.click(*middle(page, "[data-unit='2']"), button="right")
    assert calls(page) == ["inspect kind wolves B2a"]
    page.evaluate("choosing = false")
    page.click("[data-piece=tree]")
    assert calls(page) == ["inspect piece tree A2a"]
    assert page.locator(".lit").count() == 2


def test_the_keyboard_reaches_the_choices_and_every_area(bench):
    page = bench()
    show(page, view("peasants A1a", B1x=pieces("mill")), areas={"C1b": "move"}, units=[0])
    for key in ["Tab", "Tab", "Enter", "i", "Tab", "Space"]:
        page.keyboard.press(key)
    assert calls(page) == ["choose C1b ", "inspect terrain plain C1b", "choose A1a 0"]
    reached = page.evaluate(
        """() => {
          const found = new Set([document.querySelector("[data-area=A1a]")]);
          for (const area of found) {
            for (const way of ["Left", "Right", "Up", "Down"]) {
              area.focus();
              const press = new KeyboardEvent("keydown", { key: `Arrow${way}`, bubbles: true });
              area.dispatchEvent(press);
              found.add(document.activeElement);
            }
          }
          return [...found].map((area) => area.dataset.area);
        }"""
    )
    assert set(reached) == {area["id"] for area in LAYOUT["areas"]} - {"C2x"}
    page.focus("[data-area=A1a]")
    page.keyboard.press("PageUp")
    assert page.get_attribute(":focus", "data-area") == "C2r"
    page.keyboard.press("+")
    before = viewpoint(page)
    page.keyboard.press("Shift+ArrowUp")
    assert before["zoom"] > 1
    assert viewpoint(page)["y"] < before["y"]


def test_the_wheel_zooms_and_a_drag_pans_without_choosing(bench):
    page = bench()
    show(page, view(), areas={"B2a": "move"})
    x, y = middle(page, "[data-area=B2a]")
    page.mouse.move(x, y)
    for _ in range(3):
        page.mouse.wheel(0, -200)
    page.wait_for_function("() => board.viewpoint.zoom > 1.5")
    before = viewpoint(page)
    page.mouse.down()
    page.mouse.move(x, y + 120, steps=3)
    page.mouse.up()
    assert viewpoint(page)["y"] < before["y"]
    assert calls(page) == []
    page.evaluate("board.fit()")
    assert middle(page, "[data-area=B2a]") == pytest.approx((x, y), abs=1)


def test_two_fingers_zoom_a_phone_and_a_choice_out_of_sight_is_brought_back(bench):
    page = bench(NARROW, has_touch=True)
    show(page, view())
    screen = page.context.new_cdp_session(page)
    for kind, spread in [("touchStart", 20), ("touchMove", 40), ("touchMove", 60), ("touchEnd", 0)]:
        fingers = [{"x": 100 + side * spread, "y": 300} for side in (-1, 1) if spread]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert viewpoint(page)["zoom"] == pytest.approx(3, rel=0.05)
    assert calls(page) == []
    assert middle(page, "[data-area=C1b]")[0] > NARROW[0]
    show(page, view(), areas={"C1b": "move"})
    page.touchscreen.tap(*middle(page, "[data-area=C1b]"))
    page.wait_for_function("() => calls.length")
    assert calls(page) == ["choose C1b "]


@pytest.mark.parametrize(("motion", "animated"), [("no-preference", True), ("reduce", False)])
def test_a_change_is_animated_unless_motion_is_reduced_and_leaves_nothing(bench, motion, animated):
    page = bench(reduced_motion=motion)
    show(page, view("peasants A1a", "wolves A2a", B2a={"terrain": None}))
    events = [
        {"event": "attack", "from": "A1a", "to": "A2a"},
        {"event": "move", "units": [0], "from": "A1a", "to": "A1b"},
    ]
    during, after = page.evaluate(
        """async ([view, events]) => {
          const count = (selector) => document.querySelectorAll(selector).length;
          const look = () => ({ backs: count(".face-down"), props: count(".stage > *") });
          const shown = board.show(view, { events, speed: 4 });
          const during = look();
          await shown;
          return [during, { ...look(), running: document.getAnimations().length }];
        }""",
        [view("peasants A1b", "wolves lost"), events],
    )
    # The sword, its burst, the Peasants on their way and the Wolves fading.
    assert during == ({"backs": 1, "props": 4} if animated else {"backs": 0, "props": 0})
    assert after == {"backs": 0, "props": 0, "running": 0}
    assert page.get_attribute("[data-unit='0']", "aria-label") == "peasants (player 1), A1b"

"""The blank map in the harbour."""

import pytest
from support.position import RED, harbour, harbour_set_up, river

pytestmark = pytest.mark.engine

EMPTY = {"terrain": None, "pieces": [], "holder": None, "room": None, "orders": []}


def blank(lane, red, **more):
    """Red's home is A1. The unused islets are face-down plains; H1 keeps the Burgher aside."""
    return harbour(f"plain | {lane}", homes=["A1"], red=red, blank_map=True, **more)


def test_x10_only_the_start_hexes_and_the_river_begin_face_up():
    p = blank("forest tree | hill / plain animal", "", B2=river("mill"))
    assert [p.area(name) for name in ("A2", "A3a", "A3b", "H5")] == [EMPTY] * 4
    assert [p.area(name)["terrain"] for name in ("A1", "H3", "B2a")] == ["plain"] * 3
    assert p.pieces("B2x") == ["mill"]


def test_x10_a_face_down_tile_has_no_identity():
    one = harbour_set_up("forest tree | hill", blank_map=True)
    other = harbour_set_up("hill | forest tree", blank_map=True)
    assert (one.view, one.game.layout()) == (other.view, other.game.layout())


def test_x10_a_tile_is_drawn_from_the_face_down_tiles_of_its_shape():
    p = blank(
        "marsh | village | hill / field",
        "A1: 2 peasants; H1a: burgher",
        players=4,
        B1="village",
        H1=river(),
    )
    p.order("A1", "explore A2", "unit peasants", "go")
    assert p.odds() == pytest.approx({"turn up marsh": 1 / 3, "turn up village": 2 / 3})
    p.play("turn up village", "done", "explore B1")
    assert p.area("A2")["terrain"] == "village"
    assert p.odds() == pytest.approx({"turn up marsh": 1 / 2, "turn up village": 1 / 2})


def test_x10_the_whole_hex_turns_as_its_back_shows_and_its_figures_are_drawn_then():
    p = blank("plain animal / village civilian church", "A1: peasants; H1: burgher")
    before = p.game.layout()["areas"]
    p.order("A1", "explore A2a", "turn up plain animal / village civilian church")
    p.play("place ox A2a", "place merchant A2b")
    assert (p.pieces("A2a"), p.pieces("A2b")) == (["ox"], ["church", "merchant", "priest"])
    assert p.game.layout()["areas"] == before


@pytest.mark.parametrize("kind", ["peasants", "dogs", "knights", "burgher"])
def test_x11_an_explorer_turns_up_a_hex_and_may_enter_at_no_further_cost(kind):
    p = blank("plain tree", "", B1="plain").put(RED, f"A1: {kind}").order("A1")
    assert (p.targets("explore"), p.offers("move")) == ({"A2", "B1"}, [])
    p.play("explore A2", *([] if kind == "burgher" else [f"unit {kind}", "go"]))
    assert p.play("turn up plain tree").offers() == ["done", "move A2"]
    assert p.play("move A2", "harvest tree").at("A2") == [kind]


@pytest.mark.parametrize(
    "kind", ["pikemen", "archers", "sergeants", "wolves", "plague_bearers", "cart"]
)
def test_x11_nothing_else_explores_or_enters(kind):
    p = blank("plain", f"A1: {kind}; H1: burgher", B1=river()).order("A1")
    assert (p.offers("explore"), p.targets("move")) == ([], {"B1b"})
    assert p.why_not("move", area="A2") == ["face_down"]


def test_x11_a_unit_that_stays_has_spent_that_step_and_the_hex_stays_face_up():
    p = blank("village", "A1: peasants; H1: burgher").order("A1", "explore A2", "turn up village")
    assert (p.play("done").prompt, p.area("A2")["terrain"]) == ("order", "village")


def test_x11_with_celerity_it_may_use_the_next_step():
    p = blank("village | village", "A1: dogs; H1: burgher")
    p.order("A1", "explore A2", "turn up village", "done", "move A2")
    assert (p.at("A2"), p.prompt) == (["dogs"], "order")
    p = blank("village | village", "A1: dogs; H1: burgher")
    p.order("A1", "explore A2", "turn up village", "move A2", "explore A3", "turn up village")
    assert (p.play("move A3").at("A3"), p.prompt) == (["dogs"], "order")


def test_x11_units_that_explore_together_enter_together_and_the_rest_may_follow():
    p = blank("village", "A1: 3 peasants; H1: burgher")
    p.order("A1", "explore A2", "unit peasants", "unit peasants", "go", "turn up village")
    assert p.play("move A2").at("A2") == ["peasants"] * 2
    assert p.play("move A2").at("A2") == ["peasants"] * 3


def test_x11_the_step_in_takes_the_ambush_roll():
    p = blank("forest", "A1: peasants; H1: burgher")
    p.order("A1", "explore A2", "turn up forest", "move A2").roll("black kill")
    assert p.play("ambush wolves A2").at("A1") == ["peasants"]


def test_x11_nothing_is_pushed_into_a_face_down_hex():
    p = blank("plain", "A1: pikemen", blue="B1b: peasants", B1=river()).order("A1", "melee B1b")
    assert (p.roll("white push").at("B1b"), p.at("A2")) == ([], [])

"""Harvesting, fishing, crossing the river and taming dogs."""

import pytest
from support.position import BLUE, RED, harbour, river

pytestmark = pytest.mark.engine


@pytest.mark.parametrize(
    ("piece", "token"),
    [("tree", "wood"), ("rock", "stone"), ("sheep", "sheep"), ("ox", "ox"), ("horse", "horse")],
)
def test_a15_a_harvested_piece_leaves_the_map_and_gives_a_token(piece, token):
    p = harbour(f"plain | plain {piece}", red="A1: pikemen")
    p.order("A1", "move A2", f"harvest {piece}")
    assert (p.pieces("A2"), p.stock(RED)) == ([], {token: 1, "xp": 1})


def test_a15_it_is_optional_and_only_on_entering():
    p = harbour("plain | plain tree", red="A1: peasants").order("A1", "move A2", "pass")
    assert (p.pieces("A2"), p.order("A2").offers()) == (["tree"], ["done", "move A1"])


@pytest.mark.parametrize("units", [1, 2])
def test_a15_each_unit_that_enters_harvests_one_piece(units):
    p = harbour("plain | plain tree tree tree", red=f"A1: {units} peasants").order("A1", "move A2")
    p.play(*["all"] * (units - 1), *["harvest tree"] * units)
    assert (p.prompt, p.stock(RED)["wood"]) == ("order", units)


def test_a15_bushes_walls_and_civilians_are_not_harvested():
    p = harbour("plain | plain bush wall merchant", red="A1: peasants").order("A1", "move A2")
    assert p.prompt == "order"


def test_a16_each_peasant_by_a_bush_harvests_one_wheat_and_the_bush_stays():
    p = harbour("plain bush", red="A1: 3 peasants").order("A1", "reap")
    assert p.stock(RED) == {"wheat": 1, "xp": 1}
    assert (p.play("reap all").stock(RED), p.prompt) == ({"wheat": 3, "xp": 3}, "order")
    p.turn(RED, round=2).order("A1", "reap all")
    assert (p.stock(RED)["wheat"], p.pieces("A1")) == (6, ["bush"])


@pytest.mark.parametrize("forces", ["A1: pikemen", "A2: peasants"])
def test_a16_it_takes_a_peasant_in_the_bushs_own_area(forces):
    p = harbour("plain bush | field", red=forces).order(forces[:2])
    assert (p.prompt, p.offers("reap")) == ("act", [])


@pytest.mark.parametrize(
    ("face", "stock"), [("shield", {"fish": 1}), ("disrupt", {}), ("kill", {})]
)
def test_a17_a_shield_on_a_black_die_gives_a_fish(face, stock):
    p = harbour(B2=river(), red="B2b: peasants").order("B2b", "fish").roll(f"black {face}")
    assert (p.stock(RED), p.at("B2b"), p.prompt) == (stock, ["peasants"], "order")


@pytest.mark.parametrize("crossing", ["mill", "wooden_bridge"])
@pytest.mark.parametrize(
    ("area", "kind", "fishes"),
    [("B2a", "peasants", 1), ("B2x", "peasants", 1), ("A2", "peasants", 0), ("B2b", "pikemen", 0)],
)
def test_a17_a_peasant_fishes_from_a_bank_a_bridge_or_the_mill(crossing, area, kind, fishes):
    p = harbour("plain | plain", B2=river(crossing), red=f"{area}: {kind}").order(area)
    assert (p.prompt, len(p.offers("fish"))) == ("act", fishes)


@pytest.mark.parametrize("crossing", ["mill", "wooden_bridge", "stone_bridge"])
@pytest.mark.parametrize(("area", "why"), [("B2x", []), ("B2b", ["no_bridge"])])
def test_a17_a_scenario_may_keep_fishing_to_the_bridges_and_the_mill(crossing, area, why):
    p = harbour(B2=river(crossing), red=f"{area}: peasants", fishing=["bridge"]).order(area)
    assert (p.offers("fish"), p.why_not("fish")) == ([] if why else ["fish"], why)


def test_a18_the_river_is_not_crossed_without_a_bridge():
    p = harbour("plain | plain", B2=river(), red="B2b: peasants, knights, wolves", blue="B2a: dogs")
    assert (p.order("B2b").targets("move"), p.offers("melee")) == ({"A2"}, [])


@pytest.mark.parametrize("crossing", ["mill", "wooden_bridge", "stone_bridge"])
def test_a18_bridges_and_the_mill_are_crossings(crossing):
    p = harbour(B2=river(crossing), red="B2b: dogs").order("B2b", "move B2x", "move B2a")
    assert p.at("B2a") == ["dogs"]


@pytest.mark.parametrize("kind", ["peasants", "knights", "burgher", "dogs", "cart"])
def test_a26_a_unit_that_enters_may_tame_a_dog_for_a_token_and_no_xp(kind):
    p = harbour("plain | plain dog", red=f"A1: {kind}").order("A1", "move A2")
    assert p.offers() == ["pass", "tame dog"]
    assert (p.play("tame dog").stock(RED), p.pieces("A2")) == ({"dog": 1}, [])


def test_a26_taming_comes_on_top_of_a_harvest():
    p = harbour("plain | plain tree dog", red="A1: peasants")
    p.order("A1", "move A2", "harvest tree", "tame dog")
    assert p.stock(RED) == {"wood": 1, "dog": 1, "xp": 1}


def test_a26_plague_bearers_tame_no_dog():
    p = harbour("plain | plain dog", red="A1: plague_bearers").order("A1", "move A2")
    assert (p.prompt, p.pieces("A2")) == ("order", ["dog"])


def test_a26_deploying_dogs_spends_the_token_which_never_comes_back():
    p = harbour(
        "plain | plain", homes=["A1"], blue="A2: sergeants", stock={"dog": 1}, until="deploy"
    )
    assert (p.play("deploy dogs").at("A1"), p.stock(RED)) == (["burgher", "dogs"], {})
    p.turn(BLUE).order("A2", "melee A1").roll("red disrupt")
    assert (p.at("A1"), p.until("deploy", RED).offers("deploy dogs")) == (["burgher"], [])


def test_a26_dogs_have_no_attack():
    p = harbour("plain | plain | plain", red="A2: dogs", blue="A3: peasants")
    assert p.order("A2").offers() == ["done", "move A1"]


def test_a26_wolves_do_not_attack_an_area_with_dogs_though_others_do():
    lane = "plain | plain | plain"
    p = harbour(lane, red="A2: wolves", blue="A1: peasants; A3: peasants, dogs").order("A2")
    assert p.targets("melee") == {"A1"}
    p = harbour(lane, red="A2: wolves, sergeants", blue="A3: peasants, dogs")
    assert p.order("A2", "melee A3").dice() == ["red"]


def test_a26_wolves_do_not_enter_where_a_neutral_dog_is_until_it_is_tamed():
    p = harbour("plain | plain dog", red="A1: wolves, peasants").order("A1", "move A2")
    assert p.at("A2") == ["peasants"]
    assert harbour("plain | plain dog", B1="plain", red="A1: wolves").order("A1").why_not(
        "move"
    ) == ["dog"]
    assert p.play("tame dog", "move A2").at("A2") == ["peasants", "wolves"]


def test_a26_wolves_do_not_advance_where_a_neutral_dog_is_but_can_be_pushed_there():
    p = harbour("plain | plain dog", red="A1: wolves", blue="A2: peasants").order("A1", "melee A2")
    assert (p.roll("white disrupt, yellow blank").at("A2"), p.prompt) == ([], "order")
    p = harbour("plain | plain | plain dog", red="A1: pikemen", blue="A2: wolves")
    assert p.order("A1", "melee A2").roll("white push, yellow push").at("A3") == ["wolves"]

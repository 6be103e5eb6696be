"""Actions and moves."""

import pytest
from support.position import GRIFFIN, RED, beasts, harbour, river

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain | plain"


def test_c11_each_unit_takes_one_action_and_they_may_differ():
    p = harbour("plain | plain bush | plain", red="A2: 2 peasants, pikemen, sergeants")
    p.order("A2", "reap", "move A1", "unit pikemen", "go", "move A3", "unit peasants", "go")
    assert p.offers() == ["done", "move A1", "move A3"]  # The Sergeants alone are left.
    p.play("done")
    assert [p.at(area) for area in ("A1", "A2", "A3")] == [
        ["pikemen"],
        ["peasants", "sergeants"],
        ["peasants"],
    ]


def test_c11_a_bonus_action_comes_on_top_before_or_after():
    before = harbour(LANE, red="A1: burgher").order("A1", "earn", "move A2")
    after = harbour(LANE, red="A1: burgher").order("A1", "move A2", "earn")
    for p in (before, after):
        assert (p.at("A2"), p.stock(RED)) == (["burgher"], {"xp": 1})


def test_c12_a_move_is_one_step():
    p = harbour(LANE, red="A2: peasants").order("A2")
    assert p.targets("move") == {"A1", "A3"}
    assert p.play("move A3").prompt == "order"


def test_c12_celerity_gives_up_to_that_many_steps_one_at_a_time():
    p = harbour(LANE, red="A1: dogs").order("A1", "move A2")
    assert p.offers() == ["done", "move A1", "move A3"]
    assert (p.play("move A3").at("A3"), p.prompt) == (["dogs"], "order")
    assert p.order("A3", "move A4", "done").at("A4") == ["dogs"]


@pytest.mark.parametrize(
    ("terrain", "prompt"),
    [
        *[("forest", "order"), ("marsh", "order")],
        *[(terrain, "continue") for terrain in ("field", "village", "rocky", "hill")],
    ],
)
def test_c12_entering_forest_or_marsh_ends_the_move(terrain, prompt):
    p = beasts(f"plain | {terrain} | plain", villagers="A1: unicorn").order("A1", "move A2")
    assert p.prompt == prompt


def test_c12_leaving_a_forest_costs_nothing():
    p = beasts("forest | plain | plain", villagers="A1: unicorn")
    assert p.order("A1", "move A2", "move A3").at("A3") == ["unicorn"]


def test_c12_of_units_that_move_together_only_the_fast_go_on_and_some_may_stop():
    p = harbour(LANE, red="A1: peasants, 2 dogs").order("A1", "move A2", "all")
    p.play("move A3", "unit dogs", "go")
    assert (p.at("A2"), p.at("A3"), p.prompt) == (["dogs", "peasants"], ["dogs"], "order")


def test_c13_a_leap_goes_over_any_terrain_and_any_units():
    p = beasts("plain | marsh | plain | plain", villagers="A2: peasants", griffin="A1")
    assert p.turn(GRIFFIN).order("A1").targets("move") == {"A3"}
    p = beasts(B2=river(), griffin="B2b").turn(GRIFFIN).order("B2b")
    assert p.targets("move") == {"B2a", "B2r"}


def test_c13_only_the_last_area_counts_as_entered():
    p = beasts("plain | plain bush | plain", griffin="A1").wound("griffin", 1).give(GRIFFIN, xp=2)
    p.turn(GRIFFIN).order("A1", "move A3")
    assert (p.prompt, p.pieces("A2")) == ("order", ["grove"])


def test_c13_a_charge_may_be_a_leap():
    p = beasts(LANE, villagers="A2: peasants; A4: sergeants", griffin="A1").give(GRIFFIN, charge=1)
    p.turn(GRIFFIN).play("order charge A1", "move A3")
    assert p.offers() == ["done", "melee A2", "melee A4"]


def test_c14_a_charge_is_a_move_then_a_melee():
    p = harbour(LANE, red="A1: knights", blue="A3: peasants", stock={"charge": 1})
    assert p.play("order charge A1", "move A2").offers() == ["done", "melee A3"]
    p.play("melee A3").roll("red kill, red shield").play("pass")
    assert (p.at("A2"), p.at("A3"), p.prompt) == (["knights"], [], "order")


@pytest.mark.parametrize(("kind", "order"), [("knights", "activation"), ("sergeants", "charge")])
def test_c14_a_charge_needs_both_the_order_and_the_trait(kind, order):
    p = harbour(LANE, red=f"A1: {kind}", blue="A3: peasants", stock={"charge": 1})
    assert p.play(f"order {order} A1", "move A2").prompt == "order"


def test_c14_the_melee_of_a_charge_is_pooled_with_the_units_that_stayed():
    p = harbour(LANE, B1="plain", red="A1: knights, pikemen", blue="A2: dogs", stock={"charge": 1})
    p.play("order charge A1", "move B1", "unit knights", "go", "melee A2", "all")
    assert p.dice() == ["red", "red", "white"]
